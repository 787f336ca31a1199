package heroes

import (
	"cmp"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// TakeHold is the step that does what a spell's short fields say to one target.
type TakeHold struct {
	Working Working `json:"working"`
}

// Do implements [act.Step].
func (h TakeHold) Do(p *act.Play, cause act.Cause) {
	t := tableOf(p)
	caster, target := cause.From, TargetOf(cause.On)
	spell := t.entry(caster, h.Working).between(caster.Side(), target)
	tookHold := cause.Roll.Passed
	if victimSaves(caster, cause.On) && spell.needsSave() {
		tookHold = !cause.Roll.Passed
		spell.Test = &SpellTest{Half: !spell.Recurs}
	}
	p.Take(t.shortSteps(caster, spell, h.Working, target, tookHold), cause)
	if !tookHold {
		return
	}
	if spell.Final && target.Hero != nil {
		target.Hero.Lost = target.Hero.Status == rules.Dead
	}
	// A foe that is in no fight keeps nothing, so the caster's sheet keeps count of the spell.
	if cause.On.Core().ID == "" && cause.On != caster {
		t.linger(p, caster, spell, h.Working, target.Opponent().HD)
	}
}

// entry gives the spell behind a working. Its level tells apart two of one name.
func (b *Book) entry(caster act.Actor, w Working) Spell {
	spell := b.Spell(roller(caster), w.Spell)
	if act.FoeOf(caster) != nil {
		if cast, err := b.creatureSpell(w.Spell.Name); err == nil && cast.Level == w.Spell.Level {
			spell = cast
		}
	}
	if spell.Wielded {
		spell = spell.Strike()
	}
	spell.Element = cmp.Or(w.Element, spell.Element)
	return spell
}

// shortSteps gives the steps that a spell's short fields stand for. If it did not take
// hold, only a spell that deals half damage does anything.
func (t Table) shortSteps(caster act.Actor, spell Spell, w Working, target Target, tookHold bool) act.Steps {
	var steps act.Steps
	halves := spell.Test != nil && spell.Test.Half
	if w.Damage != nil && (tookHold || halves) {
		steps = append(steps, spellDamage(caster, spell, w, target, tookHold))
	}
	if !tookHold {
		return steps
	}
	if w.Heals != nil {
		steps = append(steps,
			act.Cure{Conditions: []rules.Condition{rotting}},
			act.Heal{Amount: act.Thrown(rules.Tally{Throw: *w.Heals})})
	}
	condition := w.condition(spell, target.Opponent().HD)
	lasts := condition != "" || spell.Grants != nil || w.Lasts > 0
	if len(spell.Cures) > 0 {
		steps = append(steps, restore{spell: spell, alone: !lasts && w.Heals == nil})
	}
	switch {
	case condition == Dead || condition == OutOfAction:
		return append(steps, fell{condition})
	case condition == confused:
		return append(steps, confuse{})
	case lasts:
		e := t.enchantment(roller(caster), spell, w, target, condition)
		if victimSaves(caster, target.actor()) && e.Test != "" { // The victim rolls to shake it off.
			e.Test = spell.saveStat()
			e.Against = opponentOf(caster).HD
		}
		return append(steps, act.Apply{Effect: e})
	}
	return steps
}

// spellDamage is the step that deals a working's damage, or half if it did not take hold.
func spellDamage(caster act.Actor, spell Spell, w Working, target Target, tookHold bool) act.Damage {
	damage := act.Damage{
		Amount: act.Thrown(rules.Tally{Throw: *w.Damage}),
		Kinds:  append([]rules.Tag{act.Spell, rules.Tag(spell.Element)}, opponentOf(caster).nature()...),
		Direct: spell.Recurs, // What works from within, minute after minute, is not stopped by armor.
	}
	if tookHold {
		return damage
	}
	damage.Halved = "missed"
	if victimSaves(caster, target.actor()) {
		damage.Halved = "saved"
	}
	return damage
}

// confuse is the step that has the reaction table say what the target does.
type confuse struct{}

func (confuse) Do(p *act.Play, cause act.Cause) {
	for _, draw := range tableOf(p).Reactions.Roll(p.Dice) {
		p.Record(cause.On, act.Event{Kind: Confused, What: draw.Row.Text, Amount: &rules.Tally{Throw: draw.Throw}})
	}
}

// enchantment is the effect that a spell leaves on a target.
func (t Table) enchantment(caster *Character, spell Spell, w Working, on Target, ill rules.Condition) rules.Effect {
	e := t.Lingering(caster, spell, w)
	e.Condition = ill
	e.Against = on.Opponent().HD
	if spell.Grants != nil {
		e = spell.Grants.addTo(e, w.Power, t.Dice)
	}
	switch {
	case spell.Recurs:
		e.Damage = w.Damage.Formula
		e.Every = rules.Minute
		e.Ahead = true
	case ill == feebleminded:
		const feebleINT = 4
		e.Stats = rules.Stats{INT: min(feebleINT-roller(on.actor()).Stats[INT], 0)}
	case len(spell.Cures) == 1 && spell.Cures[0] == "poison":
		e.Condition = poisonProof
	}
	return e
}

// addTo gives an effect the boon's figures, as they roll at a caster's level.
func (b Boon) addTo(e rules.Effect, level int, r dice.Roller) rules.Effect {
	e.Edge = b.Edge
	e.StatBonus = b.StatBonus
	e.Occasions = b.Tests
	e.When = b.When
	e.Armor = b.Armor.At(level).Roll(r).Total()
	e.DamageSteps = b.DamageSteps
	e.WeaponBonus = b.WeaponBonus
	e.Actions = b.ExtraActions
	e.Condition = cmp.Or(e.Condition, b.Condition)
	e.Count = b.Count.At(level).Roll(r).Total()
	e.Stops = b.Stops
	e.Halves = b.Halves
	e.Fragile = b.Fragile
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
