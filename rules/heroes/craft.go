package heroes

import (
	"slices"

	"tablekeeper/rules"
)

const (
	goldPerSpellLevel = 100
	enchantedUsage    = rules.UsageDie(6)
	firstArmsLevel    = 5 // for +1; each further point takes two more levels
)

// A Work is a magic item in the making.
type Work struct {
	Item  rules.Item  `json:"item"`
	Cost  rules.Coins `json:"cost"`
	Takes rules.Span  `json:"takes"`
	Ready rules.Time  `json:"ready"`
}

// ScrollWork plans a scroll: a day and 100 gp for each level of the spell.
func ScrollWork(h *Character, spell Spell) (Work, error) {
	if !h.Class.Can(Scribe) {
		return Work{}, rules.Refuse("%s cannot write scrolls: only a Magic-User can.", h.Name)
	}
	return Work{Item: scrollOf(spell, h.Might()), Cost: spellCost(spell), Takes: rules.Span(spell.Level) * rules.Day}, nil
}

// SpellWork plans binding a spell into an item: a week and 100 gp for each level.
func SpellWork(h *Character, vessel rules.Item, spell Spell) (Work, error) {
	item := renamed(vessel, vessel.Name+" of "+spell.Name)
	item.Spell, item.Power, item.Usage, item.Bundle, item.Wear = rules.NameOf(spell), h.Might(), enchantedUsage, 0, rules.Wear{}
	item.Tags, item.Price = append(slices.Clip(item.Tags), Magic), rules.Coins{}
	return Work{Item: item, Cost: spellCost(spell), Takes: rules.Span(spell.Level) * rules.Week}, h.canEnchant()
}

// ArmsWork plans a magic weapon or armor. The book gives a cost and a time
// only for +1; for more, they are left at zero for the GM to set.
func ArmsWork(h *Character, arms rules.Item, bonus int) (Work, error) {
	needs := firstArmsLevel + 2*(bonus-1)
	switch err := h.canEnchant(); {
	case err != nil:
		return Work{}, err
	case arms.Kind == "" || arms.Kind == rules.Light || arms.Is(Magic):
		return Work{}, rules.Refuse("Only an ordinary weapon, armor or shield takes a bonus. For %s, give a spell.", arms.Name)
	case h.Level < needs:
		return Work{}, rules.Refuse("A +%d item takes a caster of level %d, and %s is level %d.", bonus, needs, h.Name, h.Level)
	case bonus > 1:
		return Work{Item: enchanted(arms, bonus)}, nil
	}
	return Work{Item: enchanted(arms, 1), Cost: arms.Price.Times(5), Takes: 5 * rules.Week}, nil
}

func (h *Character) canEnchant() error {
	if !h.Class.Can(Enchant) {
		return rules.Refuse("%s cannot enchant items: only an Elf or a Magic-User can.", h.Name)
	}
	return nil
}

func spellCost(spell Spell) rules.Coins { return rules.Coins{Gold: goldPerSpellLevel * spell.Level} }

// Begin pays for a work, which starts when the one before it is done.
func (t Table) Begin(h *Character, w Work) (Work, error) {
	const mostWorks = 10
	if len(h.Works) >= mostWorks {
		return w, rules.Refuse("%s already has %d items in the making. Let time pass first.", h.Name, mostWorks)
	}
	start := t.Now
	if len(h.Works) > 0 {
		start = max(start, h.Works[len(h.Works)-1].Ready)
	}
	w.Item, w.Ready = w.Item.Of(1), start.Add(w.Takes)
	h.Works = append(h.Works, w)
	return w, h.Pay(w.Cost)
}

// Finish puts the works that are ready in the hero's pack, and returns them.
// One that a full pack cannot take waits.
func (t Table) Finish(h *Character) []rules.Item {
	var done []rules.Item
	for len(h.Works) > 0 && h.Works[0].Ready <= t.Now {
		if _, err := h.Gain(h.Works[0].Item); err != nil {
			break
		}
		done, h.Works = append(done, h.Works[0].Item), h.Works[1:]
	}
	return done
}

// SingleUse reports whether an item is gone after one use.
func SingleUse(item rules.Item) bool { return item.Is(scroll) || item.Is(Potion) && item.Usage == 0 }
