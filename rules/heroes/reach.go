package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Reach applies a working to those of the targets that it can touch. It never
// records why it spared one, as that would tell what the creature is.
func (t Table) Reach(p *act.Play, caster *Character, spell Spell, w Working, targets []act.Actor) {
	reached, spared := w.Sort(spell, rules.Each(targets, TargetOf))
	script := p.Compile(spell.Steps, w.Power, act.Spell)
	p.Take(script.Once, act.Cause{From: caster, On: caster})
	hold := act.Steps{TakeHold{w}}
	works := slices.Concat(hold, script.Each)
	for _, target := range reached {
		upon, on := spell.Upon(target), target.actor()
		if upon.Test == nil {
			p.Take(works, act.Cause{From: caster, On: on, Roll: act.Roll{Passed: true}})
			continue
		}
		test := t.Overcoming(caster, upon, target, len(reached))
		p.Aside(act.Check{Label: spell.Name + " on " + on.Core().Name, By: caster, On: on, Test: test, Pass: works, Fail: hold, Final: true})
	}
	for _, target := range spared {
		p.Record(target.actor(), act.Event{Kind: act.Spared})
	}
}

// Release applies a working that has no target. One that lasts stays on its caster's sheet.
func (t Table) Release(p *act.Play, caster *Character, spell Spell, w Working) {
	t.linger(p, caster, spell, w, 0)
	script := p.Compile(spell.Steps, w.Power, act.Spell)
	if spell.Harms() {
		p.Run(script, caster)
	} else {
		p.Run(script, caster, caster)
	}
}

func (t Table) linger(p *act.Play, caster *Character, spell Spell, w Working, against int) {
	if e := t.Lingering(caster, spell, w); e.Until != 0 || e.Test != "" {
		e.Against = against
		caster.Effects.Add(p.Timed(e))
	}
}

// TakeHold is the step that does what a spell's short fields say to one target.
type TakeHold struct {
	Working Working `json:"working"`
}

// Do implements [act.Step].
func (h TakeHold) Do(p *act.Play, cause act.Cause) {
	t, caster, target := tableOf(p), cause.From.(*Character), TargetOf(cause.On)
	spell := t.Spell(caster, h.Working.Spell).Upon(target)
	p.Take(t.shorthand(caster, spell, h.Working, target, cause.Roll.Passed), cause)
	// A foe that is in no fight keeps nothing, so the caster's sheet keeps count of the spell.
	if cause.Roll.Passed && cause.On.Core().ID == "" {
		t.linger(p, caster, spell, h.Working, target.Opponent().HD)
	}
}

// shorthand gives the steps that a spell's short fields stand for. If the caster's
// test failed, only a spell that deals half damage does anything.
func (t Table) shorthand(caster *Character, spell Spell, w Working, target Target, passed bool) act.Steps {
	var steps act.Steps
	if w.Damage != nil {
		// What works from within, minute after minute, is not stopped by armor.
		damage := act.Damage{Amount: act.Thrown(rules.Tally{Throw: *w.Damage}), Kinds: []rules.Tag{act.Spell, rules.Tag(spell.Element)}, Direct: spell.Recurs}
		if !passed {
			damage.Halved = "missed"
		}
		if passed || spell.Test != nil && spell.Test.Half {
			steps = append(steps, damage)
		}
	}
	if !passed {
		return steps
	}
	if w.Heals != nil {
		steps = append(steps, act.Cure{Conditions: []rules.Condition{rotting}}, act.Heal{Amount: act.Thrown(rules.Tally{Throw: *w.Heals})})
	}
	condition := w.condition(spell, target.Opponent().HD)
	lasts := condition != "" || spell.Grants != nil || w.Lasts > 0
	if len(spell.Cures) > 0 {
		steps = append(steps, restore{spell, !lasts && w.Heals == nil})
	}
	switch {
	case condition == Dead || condition == OutOfAction:
		return append(steps, fell{condition})
	case condition == confused:
		return append(steps, confuse{})
	case lasts:
		return append(steps, act.Apply{Effect: t.enchantment(caster, spell, w, target, condition)})
	}
	return steps
}

// restore is the step that ends what a spell cures, up to drain and death.
type restore struct {
	spell Spell
	alone bool // the spell does nothing else
}

func (r restore) Do(p *act.Play, cause act.Cause) {
	target := TargetOf(cause.On)
	before := target.hp().Now
	cured := tableOf(p).cure(r.spell, Working{}, target)
	if len(cured) > 0 || target.hp().Now > before {
		p.Report(cause.On, act.Event{Kind: Restored, Details: cured})
	} else if r.alone {
		p.Record(cause.On, act.Event{Kind: act.Spared})
	}
}

// confuse is the step that has the reaction table say what the target does.
type confuse struct{}

func (confuse) Do(p *act.Play, cause act.Cause) {
	for _, draw := range tableOf(p).Reactions.Roll(p.Dice) {
		p.Record(cause.On, act.Event{Kind: Confused, What: draw.Row.Text, Amount: &rules.Tally{Throw: draw.Throw}})
	}
}

// KeepSlot makes the test that follows a spell's effect, and loses the slot if it fails.
func (t Table) KeepSlot(p *act.Play, h *Character, spell Spell, c Circumstances) (act.Roll, error) {
	test, err := t.SlotTest(h, spell, c)
	if err != nil {
		return act.Roll{}, err
	}
	roll := p.Aside(act.Check{Label: "Slot test", By: h, Test: Prompt{test}, Final: true})
	p.Decide(roll)
	if !roll.Passed {
		h.LoseSlot(spell.Level)
	}
	return roll, nil
}

// Study is the test that sees through an unidentified item.
func (t Table) Study(h *Character, item *rules.Item) act.Check {
	return act.Check{Label: "INT test to identify " + item.Name, By: h, Test: t.Understanding(h), Pass: act.Steps{Identify{item.Name}}}
}

// Identify is the step by which a hero learns what an item is.
type Identify struct {
	Looks string `json:"looks"`
}

// Do implements [act.Step].
func (i Identify) Do(p *act.Play, cause act.Cause) {
	p.Record(cause.From, act.Event{Kind: Understood, What: i.Looks})
}
