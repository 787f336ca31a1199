package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A KnownSpell is a line of a caster's book.
type KnownSpell struct {
	Name      string `json:"name"`
	Level     int    `json:"level"`
	Memorised bool   `json:"memorised,omitempty"`
}

// Names implements [rules.Named].
func (k KnownSpell) Names() []string { return []string{k.Name} }

// Slots is the hero's slots of one spell level.
func (h *Character) Slots(level int) rules.Pool {
	if h.Class.Casting == nil {
		return rules.Pool{}
	}
	table := h.Class.Casting.Slots
	row := table[min(h.Might(), len(table))-1]
	if level < 1 || level > len(row) {
		return rules.Pool{}
	}
	lost := rules.Where(h.SlotsLost, func(l int) bool { return l == level })
	return rules.Pool{Now: max(row[level-1]-len(lost), 0), Max: row[level-1]}
}

// SetSlots changes how many slots of a level are left.
func (h *Character) SetSlots(level, left int) {
	h.SlotsLost = slices.DeleteFunc(h.SlotsLost, func(l int) bool { return l == level })
	h.SlotsLost = append(h.SlotsLost, slices.Repeat([]int{level}, max(h.Slots(level).Max-left, 0))...)
}

// CanCast refuses for a class that has no spells.
func (h *Character) CanCast() error {
	if h.Class.Casting == nil {
		return rules.Refuse("%s is a %s, and casts no spells. A scroll or magic item works through /item use.",
			h.Name, h.Class.Name)
	}
	return nil
}

// Knows reports whether a spell is in the hero's book.
func (h *Character) Knows(spell Spell) bool { return h.line(spell) != nil }

func (h *Character) line(spell Spell) *KnownSpell {
	if i := slices.IndexFunc(h.Spells, func(k KnownSpell) bool { return k.Name == rules.NameOf(spell) }); i >= 0 {
		return &h.Spells[i]
	}
	return nil
}

// Learn writes a spell in the hero's book.
func (h *Character) Learn(spell Spell) error {
	if h.Knows(spell) {
		return rules.Refuse("%s already knows %s. /spells show lists the book.", h.Name, spell.Name)
	}
	h.write(spell)
	return nil
}

// write adds a spell, memorised if it can be cast and there is room.
func (h *Character) write(spell Spell) {
	memorised := len(h.Memorised()) < h.Might() && h.Slots(spell.Level).Max > 0
	h.Spells = append(h.Spells, KnownSpell{rules.NameOf(spell), spell.Level, memorised})
	slices.SortStableFunc(h.Spells, func(a, b KnownSpell) int { return cmp.Compare(a.Level, b.Level) })
	h.Unchosen = max(h.Unchosen-1, 0)
}

// Forget strikes a spell from the hero's book.
func (h *Character) Forget(spell Spell) {
	h.Spells = slices.DeleteFunc(h.Spells, func(k KnownSpell) bool { return k.Name == rules.NameOf(spell) })
}

// Memorised lists the spells that need no book.
func (h *Character) Memorised() []KnownSpell {
	return rules.Where(h.Spells, func(k KnownSpell) bool { return k.Memorised })
}

// Memorise learns spells by heart. Others are let go to make room, but all of
// those named are kept.
func (h *Character) Memorise(spells []Spell) {
	room := h.Might() - len(spells)
	for i := range h.Spells {
		known := &h.Spells[i]
		named := slices.ContainsFunc(spells, func(s Spell) bool { return rules.NameOf(s) == known.Name })
		if !named && known.Memorised {
			room--
		}
		known.Memorised = named || known.Memorised && room >= 0
	}
}

// Repertoire lists what the hero can cast: the book, and any gift of the class.
func (b *Book) Repertoire(h *Character) []Spell {
	spells := rules.Each(h.Spells, func(k KnownSpell) Spell { return b.Spell(h, k) })
	feature, _ := h.Class.Feature(gift)
	for _, name := range feature.Spells {
		if spell := b.Spell(h, KnownSpell{Name: name}); !h.Knows(spell) {
			spells = append(spells, spell)
		}
	}
	return spells
}

// A Source is what powers one casting.
type Source struct {
	Gift     string // the feature that makes it free of slots
	FromBook bool   // it is not memorised
	NoBook   bool   // and the book is not in the pack
}

// Draw checks that the hero can cast a spell now, and spends a gift if one
// covers it.
func (t Table) Draw(h *Character, spell Spell) (Source, error) {
	feature, _ := h.Class.Feature(gift)
	isGift := slices.Contains(feature.Spells, spell.Name)
	// Once the gift is spent, a spell that is also in the book falls back on a slot.
	if isGift && (h.UsesLeft(gift, t.Now) > 0 || !h.Knows(spell)) {
		return Source{Gift: feature.Name}, h.Spend(gift, t.Now)
	}
	slots := h.Slots(spell.Level)
	if slots.Max == 0 {
		const text = "%s needs a level %d slot, and %s has none until a higher level."
		return Source{}, rules.Refuse(text, spell.Name, spell.Level, h.Name)
	}
	if slots.Now == 0 {
		const text = "%s has no level %d slot left. A night's /rest brings them back."
		return Source{}, rules.Refuse(text, h.Name, spell.Level)
	}
	fromBook := !h.line(spell).Memorised
	return Source{FromBook: fromBook, NoBook: fromBook && h.Pack.Tagged(spellbook) == nil}, nil
}

// SlotTest sets up the test to keep the slot, which follows the spell's effect.
func (t Table) SlotTest(h *Character, spell Spell, c Circumstances) (Test, error) {
	test, err := t.Test(h, h.Class.Casting.Stat, rules.OnCasting, c)
	if err != nil {
		return Test{}, err
	}
	if feature, _ := h.Class.Feature(illusionist); slices.Contains(feature.Spells, spell.Name) {
		test = test.With(advantage(feature.Name))
	}
	return test.With(rules.Modifier{Reason: "spell level", Roll: spell.Level}), nil
}

// LoseSlot spends one slot of a level.
func (h *Character) LoseSlot(level int) { h.SlotsLost = append(h.SlotsLost, level) }

// KeepSlot makes the test that follows a spell's effect, and loses the slot if it fails.
func (t Table) KeepSlot(p *act.Play, h *Character, spell Spell, c Circumstances) (act.Roll, error) {
	test, err := t.SlotTest(h, spell, c)
	if err != nil {
		return act.Roll{}, err
	}
	roll := p.Aside(act.Check{Label: "Slot test", By: h, Test: Immediate{test}, Final: true})
	p.Decide(roll)
	if !roll.Passed {
		h.LoseSlot(spell.Level)
	}
	return roll, nil
}
