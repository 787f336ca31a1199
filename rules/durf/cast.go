package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Cast rolls a character's spell, and blunders on a natural 1. Over a full turn
// it needs no roll, and the test is nil.
func (t Table) Cast(p *act.Play, pc *Character, spell Spell, test *Test, targets []act.Actor) (works bool) {
	works = true
	if test != nil {
		roll := p.Roll(act.Check{Label: "casting " + spell.Name, By: pc, Test: *test})
		works = roll.Passed
		if roll.Natural() == 1 {
			blunder := t.blunder(p, pc, spell)
			works = (works || blunder.Works) && !blunder.Strays
		}
	}
	if !works || act.Fallen(pc) {
		return false
	}
	pc.Strain(1)
	t.Work(p, pc, spell, pc.X(), targets)
	return true
}

func (t Table) blunder(p *act.Play, pc *Character, spell Spell) Blunder {
	face, blunder := t.Blunder(pc)
	p.Report(pc, act.Event{Kind: Blundered, What: blunder.Text, Amount: new(rules.Flat(face))})
	if blunder.Wounds > 0 {
		p.Hurt(pc, act.Harm{Tally: rules.Flat(blunder.Wounds), Direct: true})
	}
	if blunder.Leaves != "" {
		until := t.Now.Add(max(blunder.For.Roll(1, Pace(), t.Dice), Round))
		p.Begin(act.Cause{On: pc}, rules.Effect{Name: blunder.Leaves, Until: until, Magic: true})
	}
	if blunder.Douses {
		for _, a := range p.World.Everybody() {
			douse(p, a)
		}
	}
	if blunder.Noisy {
		p.Record(pc, act.Event{Kind: Heard})
	}
	if blunder.Strays {
		p.Record(pc, act.Event{Kind: Strayed, What: spell.Name})
	}
	return blunder
}

// MaySpeak refuses a spell to someone who cannot speak.
func MaySpeak(caster act.Actor) error {
	if act.EffectsOn(caster).Has(gagged, silenced) {
		return rules.Refuse("%s cannot speak, and so cannot cast. The GM can end that with /effect remove.",
			caster.Core().Name)
	}
	return nil
}

// CastByNPC rolls an NPC's spell at the head of a part, as one of its actions.
func (r Referee) CastByNPC(p *act.Play, caster *Foe, spell Spell, targets []act.Actor) error {
	if err := act.Ready(caster); err != nil {
		return err
	}
	caster.CountAction(p.World.Order().Seat(caster))
	return r.castByNPC(p, caster, spell, targets, p.Roll)
}

// castByNPC makes the roll by one of the play's methods. An NPC has each spell once
// a day, unless a power of its own says how often.
func (r Referee) castByNPC(
	p *act.Play, caster *Foe, spell Spell, targets []act.Actor, roll func(act.Check) act.Roll,
) error {
	if err := MaySpeak(caster); err != nil {
		return err
	}
	ledger, entry := &caster.Used, "cast "+rules.Fold(spell.Name)
	if caster.ID == "" {
		ledger, entry = r.Outsiders(), caster.Kind+" "+entry
	}
	counted := slices.ContainsFunc(caster.Powers, func(power rules.Power) bool {
		return power.Daily > 0 && rules.SameName(power.Spell, spell.Name)
	})
	if !counted && (ledger.Used(entry, r.Now) > 0 || slices.Contains(caster.Cast, spell.Name)) {
		return rules.Refuse("%s has cast %s today, and an NPC casts each spell once a day.", caster.Name, spell.Name)
	}
	cast := roll(act.Check{Label: "casting " + spell.Name, By: caster, Test: Plain(caster, WIL, rules.OnCasting)})
	p.Decide(cast)
	if cast.Passed {
		ledger.Use(entry, r.Now)
		r.Work(p, caster, spell, caster.X(), targets)
	}
	return nil
}

// Work applies a spell that has been cast, by anyone and by any means.
func (t Table) Work(p *act.Play, caster act.Actor, spell Spell, x int, targets []act.Actor) {
	p.Record(nil, act.Event{Kind: Measured, What: spell.Text, Amount: new(rules.Flat(x))})
	if !spell.Count.IsZero() {
		targets = targets[:min(len(targets), max(spell.Count.At(x).Roll(t.Dice).Total(), 0))]
	}
	effect, lasts := t.Lingering(spell, x)
	effect.Magic = true
	script := p.Compile(spell.Steps, x, act.Spell)
	if len(targets) == 0 && !spell.Harms() && (lasts || len(script.Each) > 0) {
		targets = []act.Actor{caster}
	}
	var reached []act.Actor
	for _, target := range targets {
		if target == caster || !p.Stopped(target, act.Spell) {
			reached = append(reached, target)
		}
	}
	if spell.Bolts > 0 {
		loose(p, caster, Blow{Damage: rules.Flat(spell.Bolts), Ranged: true}, x, reached)
	}
	for _, target := range reached {
		p.Take(spell.shorthand(x, effect, lasts), act.Cause{From: caster, On: target})
	}
	p.Run(script, caster, reached...)
}

// shorthand gives the steps that a spell's short fields stand for, on one target.
func (s Spell) shorthand(x int, effect rules.Effect, lasts bool) act.Steps {
	var steps act.Steps
	if !s.Heals.IsZero() {
		steps = append(steps, act.Heal{Amount: act.Dice(s.Heals.At(x))})
	}
	switch {
	case s.Inflicts != "":
		steps = append(steps, act.Save{
			Stat:   WIL,
			Kinds:  []rules.Tag{act.Spell},
			Failed: act.Steps{act.Apply{Effect: effect}},
		})
	case lasts && s.Bolts == 0:
		steps = append(steps, act.Apply{Effect: effect})
	}
	return steps
}

// loose deals bolts round the targets, each as a ranged attack.
func loose(p *act.Play, caster act.Actor, bolt Blow, bolts int, targets []act.Actor) {
	for i := 0; i < bolts && len(targets) > 0; i++ {
		target := targets[i%len(targets)]
		trade := Trade{Blow: bolt, Kinds: []rules.Tag{act.Spell}}
		check := attack(caster, Plain(caster, DEX, rules.OnAttack), trade, target)
		check.Label = "Bolt"
		if !p.Aside(check).Passed {
			p.Record(target, act.Event{Kind: Dodged})
		}
		targets = rules.Where(targets, func(a act.Actor) bool { return !act.Fallen(a) })
	}
}
