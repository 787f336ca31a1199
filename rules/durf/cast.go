package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Cast rolls a character's spell, and blunders on a natural 1. Over a full turn
// it needs no roll, and the test is nil.
func (t Table) Cast(p *act.Play, pc *Character, spell Spell, test *Test, targets []act.Actor) (works bool) {
	if test != nil {
		roll := p.Roll(act.Check{Label: "casting " + spell.Name, By: pc, Test: *test})
		if roll.Natural() == 1 {
			t.blunder(p, pc)
		}
		if !roll.Passed {
			return false
		}
	}
	pc.Strain(1)
	t.Work(p, pc, spell, pc.X(), targets)
	return true
}

func (t Table) blunder(p *act.Play, pc *Character) {
	face, blunder := t.Blunder(pc)
	p.Report(pc, act.Event{Kind: Blundered, What: blunder.Text, Amount: new(rules.Flat(face))})
	if blunder.Wounds > 0 {
		p.Hurt(pc, act.Harm{Tally: rules.Flat(blunder.Wounds), Direct: true})
	}
}

// CastByNPC rolls an NPC's spell, of which it has each once a day.
func (t Table) CastByNPC(p *act.Play, caster *Foe, spell Spell, targets []act.Actor) error {
	if err := act.Ready(caster); err != nil {
		return err
	}
	if slices.Contains(caster.Cast, spell.Name) {
		return rules.Refuse("%s has cast %s today, and an NPC casts each spell once a day.", caster.Name, spell.Name)
	}
	roll := p.Roll(act.Check{Label: "casting " + spell.Name, By: caster, Test: caster.Test(rules.OnCasting)})
	if roll.Passed {
		caster.Cast = append(caster.Cast, spell.Name)
		t.Work(p, caster, spell, caster.X(), targets)
	}
	return nil
}

// Work applies a spell that has been cast, by anyone and by any means.
func (t Table) Work(p *act.Play, caster act.Actor, spell Spell, x int, targets []act.Actor) {
	p.Record(nil, act.Event{Kind: Measured, What: spell.Text, Amount: new(rules.Flat(x))})
	if !spell.Count.IsZero() {
		targets = targets[:min(len(targets), spell.Count.At(x).Roll(t.Dice).Total())]
	}
	if spell.Bolts > 0 {
		loose(p, caster, Blow{Damage: rules.Flat(spell.Bolts), Ranged: true}, x, targets)
	}
	effect, lasts := t.Lingering(spell, x)
	script := p.Compile(spell.Steps, x, act.Spell)
	if len(targets) == 0 && !spell.Harms() && (lasts || len(script.Each) > 0) {
		targets = []act.Actor{caster}
	}
	for _, target := range targets {
		p.Take(spell.shorthand(x, effect, lasts), act.Cause{From: caster, On: target})
	}
	p.Run(script, caster, targets...)
}

// shorthand gives the steps that a spell's short fields stand for, on one target.
func (s Spell) shorthand(x int, effect rules.Effect, lasts bool) act.Steps {
	var steps act.Steps
	if !s.Heals.IsZero() {
		steps = append(steps, act.Heal{Amount: act.Dice(s.Heals.At(x))})
	}
	switch {
	case s.Inflicts != "":
		steps = append(steps, act.Save{Stat: WIL, Failed: act.Steps{act.Apply{Effect: effect}}})
	case lasts && s.Bolts == 0:
		steps = append(steps, act.Apply{Effect: effect})
	}
	return steps
}

// loose deals bolts round the targets, each as a ranged attack.
func loose(p *act.Play, caster act.Actor, bolt Blow, bolts int, targets []act.Actor) {
	for i := 0; i < bolts && len(targets) > 0; i++ {
		target := targets[i%len(targets)]
		check := attack(caster, Plain(caster, DEX, rules.OnAttack), Trade{Blow: bolt}, target)
		check.Label = "Bolt"
		if !p.Aside(check).Passed {
			p.Record(target, act.Event{Kind: Dodged})
		}
		targets = rules.Where(targets, func(a act.Actor) bool { return !act.Fallen(a) })
	}
}
