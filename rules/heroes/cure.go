package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// raisable is how long after death a hero can be raised.
const raisable = rules.Week

var curable = map[Cure][]rules.Condition{
	"damage":        {rotting},
	"disease":       {Diseased, infected},
	"poison":        {Poisoned},
	"curse":         {cursed},
	"fear":          {fleeing},
	"petrification": {petrified},
}

// restore is the step that ends what a spell cures, up to drain and death.
type restore struct {
	spell Spell
	alone bool // the spell does nothing else
}

func (r restore) Do(p *act.Play, cause act.Cause) {
	target := TargetOf(cause.On)
	before := target.hp().Now
	cured := tableOf(p).cure(r.spell, target)
	if len(cured) > 0 || target.hp().Now > before {
		p.Report(cause.On, act.Event{Kind: Restored, Details: cured})
	} else if r.alone {
		p.Record(cause.On, act.Event{Kind: act.Spared})
	}
}

// cure ends what a spell cures, and names it.
func (t Table) cure(spell Spell, target Target) []string {
	var cured []string
	for _, cure := range spell.Cures {
		ended := target.Creature().Effects.Cure(curable[cure]...)
		cured = append(cured, rules.Each(ended, rules.NameOf)...)
		switch h := target.Hero; {
		case cure == "damage":
			target.Heal(target.hp().Max)
		case cure == "drain" && h != nil && len(h.Drained)+len(h.StatsLost) > 0:
			h.restore()
			cured = append(cured, "Drain")
		case t.raises(cure, target):
			target.raise()
			cured = append(cured, "Death")
		case h != nil && len(cured) == 0:
			// Of several things that it could be meant for, it takes the first.
			if item := h.Pack.First(cure.mends); item != nil {
				cured = append(cured, cure.mend(item))
			}
		}
	}
	return cured
}

// raises reports whether a cure brings a target back to life.
func (t Table) raises(cure Cure, target Target) bool {
	if cure != "death" && cure != "rebirth" {
		return false
	}
	h := target.Hero
	if h == nil {
		return target.Foe.Down
	}
	inTime := cure == "rebirth" || t.Now <= h.DiedAt.Add(raisable)
	return inTime && h.Status == rules.Dead && !h.Lost
}

// mends reports whether an item has what the cure takes away.
func (c Cure) mends(item *rules.Item) bool {
	return c == "curse" && item.Curse != "" || c == "enchantment" && (item.Is(rules.Magic) || item.Spell != "")
}

// mend takes a curse or all magic from an item, and says what has gone.
func (c Cure) mend(item *rules.Item) string {
	item.Curse = ""
	if c == "curse" {
		return "the curse on " + item.Name
	}
	gone := "the magic of " + item.Name
	plain := rules.Item{Name: item.Name, Kind: item.Kind, Fine: item.Fine, Weight: item.Weight, Damage: item.Damage}
	plain.Quantity, plain.Equipped = item.Quantity, item.Equipped
	plain.Tags = rules.Where(item.Tags, func(tag rules.Tag) bool { return tag != rules.Magic && tag != rules.Scroll })
	if item.Kind != "" {
		plain.Armor = item.Armor
	}
	plain.Name = strings.TrimSuffix(item.Name, fmt.Sprintf(" +%d", item.Bonus))
	if plain.Name == item.Name {
		plain.Name = "Spent " + item.Name
	}
	*item = plain
	return gone
}

// OnItems reports whether the spell can be cast on one thing in a pack.
func (s Spell) OnItems() bool {
	return slices.Contains(s.Cures, "curse") || slices.Contains(s.Cures, "enchantment")
}

// Mend casts such a spell on an item that a hero holds.
func (s Spell) Mend(p *act.Play, holder *Character, item *rules.Item) {
	for _, cure := range s.Cures {
		if cure.mends(item) {
			p.Report(holder, act.Event{Kind: Restored, Details: []string{cure.mend(item)}})
			return
		}
	}
	p.Record(nil, act.Event{Kind: act.Noted, What: "No effect on " + item.Name + "."})
}
