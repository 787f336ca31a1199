package heroes

import (
	"tablekeeper/rules"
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
	case condition == Dead:
		t.Kill(target.Hero)
	default:
		target.Hurt(target.hp().Now)
	}
}

var curable = map[Cure][]rules.Condition{
	"damage": {rotting}, "disease": {Diseased}, "poison": {Poisoned}, "curse": {cursed}, "fear": {fleeing}, "petrification": {petrified},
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
		case cure == "death" && h != nil && h.Status == rules.Dead && t.Now <= h.DiedAt.Add(raisable):
			h.Status, h.HP.Now, cured = "", 1, append(cured, "Death")
		}
	}
	return cured
}

// enchantment is the effect that a spell leaves on a target.
func (t Table) enchantment(caster *Character, spell Spell, w Working, target Target, condition rules.Condition) rules.Effect {
	e := t.Lingering(caster, spell, w)
	e.Condition, e.Against = condition, target.Opponent().HD
	if boon := spell.Grants; boon != nil {
		e.Edge, e.StatBonus, e.Occasions, e.When = boon.Edge, boon.StatBonus, boon.Tests, boon.When
		e.Armor, e.DamageSteps = boon.Armor.At(w.Power).Roll(t.Dice).Total(), boon.DamageSteps
		e.WeaponBonus, e.Actions = boon.WeaponBonus, boon.ExtraActions
	}
	switch {
	case spell.Recurs:
		e.Damage, e.Every, e.Ahead = w.Damage.Formula, rules.Minute, true
	case condition == feebleminded && target.Hero != nil:
		e.Stats = rules.Stats{INT: min(feebleINT-target.Hero.Stats[INT], 0)}
	case len(spell.Cures) == 1 && spell.Cures[0] == "poison":
		e.Condition = poisonProof
	}
	return e
}

// Lingering is a spell as something that lasts, with the test to keep it up.
func (t Table) Lingering(caster *Character, spell Spell, w Working) rules.Effect {
	e := rules.Effect{Name: rules.NameOf(spell)}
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
