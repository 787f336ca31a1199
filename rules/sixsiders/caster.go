package sixsiders

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
)

// A KnownSpell is a line of a caster's book.
type KnownSpell struct {
	Name  string `json:"name"`
	Level int    `json:"level" range:"1,3"`
}

// Names implements [rules.Named].
func (k KnownSpell) Names() []string { return []string{k.Name} }

// A Slot holds one memorised spell. After a rest it holds the same again,
// unless another has been chosen for then.
type Slot struct {
	KnownSpell
	Spent bool   `json:"spent,omitempty"`
	Next  string `json:"next,omitempty"`
}

// Knows reports whether a spell is in the hero's book.
func (h *Character) Knows(spell Spell) bool { return slices.Contains(h.Spells, spell.known()) }

// HasSlotFor reports whether the hero has any slot of a spell's level.
func (h *Character) HasSlotFor(spell Spell) bool {
	return slices.ContainsFunc(h.Slots, func(s Slot) bool { return s.Level == spell.Level })
}

func (s Spell) known() KnownSpell { return KnownSpell{s.Name, s.Level} }

func (h *Character) knownOf(level int) []KnownSpell {
	return rules.Where(h.Spells, func(k KnownSpell) bool { return k.Level == level })
}

// Learn writes a spell in the book. It spends a pick that is owed, or else a
// scroll of the spell if there is one in the pack.
func (h *Character) Learn(spell Spell) error {
	switch {
	case !h.Class.Casts():
		return rules.Refuse("%s is a %s, and casts no spells.", h.Name, h.Class.Name)
	case h.Knows(spell):
		return rules.Refuse("%s already knows %s.", h.Name, spell.Name)
	}
	h.Spells = append(h.Spells, spell.known())
	h.SetLevel(h.Level)
	scroll := h.Pack.First(func(item *rules.Item) bool { return item.Is(rules.Scroll) && item.Spell == spell.Name })
	if scroll != nil && h.Unchosen == 0 {
		_, err := h.Pack.Remove(scroll, 1)
		return err
	}
	h.Unchosen = max(h.Unchosen-1, 0)
	return nil
}

// Forget strikes a spell from the book, and from the slots.
func (h *Character) Forget(name string) {
	h.Spells = slices.DeleteFunc(h.Spells, func(k KnownSpell) bool { return k.Name == name })
	for i, slot := range h.Slots {
		if slot.Name == name {
			h.Slots[i].Name = ""
		}
		if slot.Next == name {
			h.Slots[i].Next = ""
		}
	}
	h.SetLevel(h.Level)
}

// SetLevel changes the level, and fits the slots to it. Empty ones are filled
// from the book in order.
func (h *Character) SetLevel(level int) {
	var slots []Slot
	for i, column := range h.Class.Slots {
		held, known := rules.Where(h.Slots, func(s Slot) bool { return s.Level == i+1 }), h.knownOf(i+1)
		for n := range column.At(level) {
			slot := Slot{KnownSpell: KnownSpell{Level: i + 1}}
			if n < len(held) {
				slot = held[n]
			}
			if slot.Name == "" && len(known) > 0 {
				slot.KnownSpell = known[n%len(known)]
			}
			slots = append(slots, slot)
		}
	}
	h.Level, h.Slots = level, slots
}

// NewSpellLevel is the one that the next level opens, or 0.
func (h *Character) NewSpellLevel() int {
	return 1 + slices.IndexFunc(h.Class.Slots, func(c Column) bool { return c.At(h.Level) == 0 && c.At(h.Level+1) > 0 })
}

// SpellsOf lists the spells of one level, in the order of their table.
func (b *Book) SpellsOf(level int) []Spell {
	return rules.Where(b.Spells, func(s Spell) bool { return s.Level == level })
}

// study adds a spell for each slot that the hero's level has just brought: those
// chosen, then random ones. Spells that were copied take the place of none.
func (t Table) study(h *Character, chosen []Spell) {
	for i, column := range h.Class.Slots {
		due := column.At(h.Level)
		if h.Level > 1 {
			due -= column.At(h.Level - 1)
		}
		for _, spell := range chosen {
			if spell.Level == i+1 && due > 0 && !h.Knows(spell) {
				h.Spells, due = append(h.Spells, spell.known()), due-1
			}
		}
		for range due {
			t.stumbleOn(h, i+1)
		}
	}
	h.SetLevel(h.Level)
}

// stumbleOn adds a random spell, or the other of its row. If both are known,
// the player has a choice.
func (t Table) stumbleOn(h *Character, level int) {
	rolled, other := t.randomSpell(level)
	if i := slices.IndexFunc([]Spell{rolled, other}, func(s Spell) bool { return !h.Knows(s) }); i >= 0 {
		h.Spells = append(h.Spells, []Spell{rolled, other}[i].known())
	} else {
		h.Unchosen++
	}
}

// randomSpell rolls on a level's table, and also gives the other spell of the row.
func (t Table) randomSpell(level int) (rolled, other Spell) {
	spells, row, even := t.SpellsOf(level), t.d6()-1, 1-t.d6()%2
	return spells[(2*row+even)%len(spells)], spells[(2*row+1-even)%len(spells)]
}

// Memorise puts spells in the first slots of their levels. Once any has been
// cast, the change waits for the next rest.
func (h *Character) Memorise(spells []KnownSpell) error {
	if h.Pack.Tagged(spellbook) == nil {
		return rules.Refuse("%s needs the spellbook for that. /item buy replaces a lost one.", h.Name)
	}
	waits := slices.ContainsFunc(h.Slots, func(s Slot) bool { return s.Spent })
	filled := map[int]int{}
	for _, spell := range spells {
		first := slices.IndexFunc(h.Slots, func(s Slot) bool { return s.Level == spell.Level })
		i := first + filled[spell.Level]
		filled[spell.Level]++
		if first < 0 || i >= len(h.Slots) || h.Slots[i].Level != spell.Level {
			return rules.Refuse("%s has no level %d slot left for %s.", h.Name, spell.Level, spell.Name)
		}
		h.Slots[i].Next = spell.Name
	}
	if !waits {
		h.Sleep()
	}
	return nil
}

// Sleep memorises the spells afresh, if the book is at hand.
func (h *Character) Sleep() {
	for i, slot := range h.Slots {
		if h.Pack.Tagged(spellbook) != nil {
			h.Slots[i] = Slot{KnownSpell: KnownSpell{cmp.Or(slot.Next, slot.Name), slot.Level}}
		}
	}
}

// CanCast refuses a spell that is not memorised, and any in armor that is too heavy.
func (h *Character) CanCast(name string) error {
	switch {
	case h.Effects.Has(gaseous, toad):
		return rules.Refuse("%s has no hands to cast with in that shape. The GM can end it with /effect remove.",
			h.Name)
	case h.burden() > h.Class.CastsIn:
		return rules.Refuse("%s's armor is too heavy to cast in. Take it off with /item unequip.", h.Name)
	case h.slotOf(name) < 0:
		return rules.Refuse("%s does not have %s memorised. "+
			"A /rest brings spells back, and /spells memorize changes which.", h.Name, name)
	}
	return nil
}

func (h *Character) slotOf(name string) int {
	return slices.IndexFunc(h.Slots, func(s Slot) bool { return s.Name == name && !s.Spent })
}

// Spend forgets one memorised copy of a spell, as casting does.
func (h *Character) Spend(name string) error {
	if err := h.CanCast(name); err != nil {
		return err
	}
	h.Slots[h.slotOf(name)].Spent = true
	h.Effects.Cure(Casting)
	return nil
}

// ScrollWork plans a scroll, which takes a week.
func (b *Book) ScrollWork(h *Character, spell KnownSpell) (rules.Work, error) {
	if !h.Class.Scribes {
		return rules.Work{}, rules.Refuse("Only a wizard can write scrolls.")
	}
	cost := rules.Coins{Gold: Column(b.ScrollCosts).At(spell.Level)}
	return rules.Work{Item: rules.ScrollOf(spell.Name, h.Level), Cost: cost, Takes: rules.Week}, nil
}
