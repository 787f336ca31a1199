package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

const (
	feebleINT = 4
	raisable  = rules.Week // how long after death
)

// Withstand takes the target's armor off damage that no weapon dealt.
func (t Target) Withstand(damage rules.Tally) rules.Tally {
	if t.Hero != nil {
		return t.Hero.Withstand(damage, 0)
	}
	return damage.Plus(-t.Foe.armor(), "armor")
}

// Hurt takes HP from the target, and returns how many.
func (t Target) Hurt(damage int) int {
	if t.Hero != nil {
		return t.Hero.Hurt(damage)
	}
	return t.Foe.Hurt(damage)
}

// Heal gives the target HP, and returns how many.
func (t Target) Heal(hp int) int {
	if t.Hero != nil {
		return t.Hero.Heal(hp)
	}
	return t.Foe.Heal(hp)
}

func (t Table) fell(target Target, condition rules.Condition) {
	switch {
	case target.Foe != nil:
		target.Foe.Down, target.Foe.HP.Now = true, 0
		target.Foe.Destroyed = target.Foe.Destroyed || condition == Dead
	case condition == Dead:
		t.Kill(target.Hero)
	default:
		target.Hurt(target.hp().Now)
	}
}

var curable = map[Cure][]rules.Condition{
	"damage": {rotting}, "disease": {Diseased, infected}, "poison": {Poisoned}, "curse": {cursed}, "fear": {fleeing}, "petrification": {petrified},
}

// cure heals, and names what else it ended.
func (t Table) cure(spell Spell, w Working, target Target) []string {
	effects := &target.Creature().Effects
	var cured []string
	if w.Heals != nil {
		cured = rules.Each(effects.Cure(rotting), rules.NameOf)
		target.Heal(w.Heals.Total())
	}
	for _, cure := range spell.Cures {
		cured = append(cured, rules.Each(effects.Cure(curable[cure]...), rules.NameOf)...)
		switch h := target.Hero; {
		case cure == "damage":
			target.Heal(target.hp().Max)
		case cure == "drain" && h != nil && len(h.Drained)+len(h.StatsLost) > 0:
			h.restore()
			cured = append(cured, "Drain")
		case h != nil && t.raises(cure, h):
			h.Status, h.HP.Now, h.RisesAs, cured = "", 1, "", append(cured, "Death")
		case h == nil && (cure == "death" || cure == "rebirth") && target.Foe.Down:
			target.Heal(1)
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

func (t Table) raises(cure Cure, h *Character) bool {
	inTime := cure == "rebirth" || cure == "death" && t.Now <= h.DiedAt.Add(raisable)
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

// enchantment is the effect that a spell leaves on a target.
func (t Table) enchantment(caster *Character, spell Spell, w Working, target Target, condition rules.Condition) rules.Effect {
	e := t.Lingering(caster, spell, w)
	e.Condition, e.Against = condition, target.Opponent().HD
	if boon := spell.Grants; boon != nil {
		e.Edge, e.StatBonus, e.Occasions, e.When = boon.Edge, boon.StatBonus, boon.Tests, boon.When
		e.Armor, e.DamageSteps = boon.Armor.At(w.Power).Roll(t.Dice).Total(), boon.DamageSteps
		e.WeaponBonus, e.Actions = boon.WeaponBonus, boon.ExtraActions
		e.Condition, e.Count = cmp.Or(condition, boon.Condition), boon.Count.At(w.Power).Roll(t.Dice).Total()
		e.Stops, e.Halves, e.Fragile = boon.Stops, boon.Halves, boon.Fragile
	}
	switch {
	case spell.Recurs:
		e.Damage, e.Every, e.Ahead = w.Damage.Formula, rules.Minute, true
	case condition == feebleminded:
		e.Stats = rules.Stats{INT: min(feebleINT-roller(target.actor()).Stats[INT], 0)}
	case len(spell.Cures) == 1 && spell.Cures[0] == "poison":
		e.Condition = poisonProof
	}
	return e
}

// Lingering is a spell as something that lasts, with the test to keep it up.
func (t Table) Lingering(caster *Character, spell Spell, w Working) rules.Effect {
	e := rules.Effect{Name: rules.NameOf(spell), Magic: true}
	if w.Lasts > 0 {
		e.Until = t.Now.Add(w.Lasts)
	}
	if upkeep := spell.Upkeep; upkeep != nil {
		e.Source, e.Test, e.Every = caster.ID, t.spellStat(caster, upkeep.Stat), Round
		if upkeep.Every == "hour" {
			e.Every = rules.Hour
		}
	}
	return e
}
