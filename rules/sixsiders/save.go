package sixsiders

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// save sets up anyone's save against some kinds of harm.
func (t Target) save(stat rules.Stat, kinds ...rules.Tag) Test {
	var against []Aid
	if slices.Contains(kinds, bySpell) {
		against = append(against, VsMagic)
	}
	if slices.Contains(kinds, Poison) {
		against = append(against, VsPoison)
	}
	var test Test
	if t.Hero != nil {
		test, _ = t.Hero.Check(stat, rules.OnSave, against) // Neither of those is ever refused.
	} else {
		test = t.Foe.save(stat, against)
	}
	test.Modifiers = slices.Concat(test.Modifiers, act.Cause{On: t.actor(), Kinds: kinds}.Wards())
	return test
}

func (f *Foe) save(stat rules.Stat, against []Aid) Test {
	test := f.test(passMark, rules.OnSave)
	if slices.Contains(against, VsMagic) {
		test = test.Plus(f.Resists, "against magic")
	} else if slices.Contains(against, VsPoison) {
		test = test.Plus(f.ResistsPoison, "against poison")
	}
	return dodging(test, stat, f.Effects)
}

// unmoved reports whether the target can never have a condition.
func (t Target) unmoved(ill rules.Condition) bool {
	if t.Hero != nil {
		return slices.Contains(t.Hero.Race.Immune, ill)
	}
	return slices.Contains(t.Foe.Unmoved, ill)
}

// resist sets up the target's save against a condition. It is nil if they are immune.
func (t Target) resist(ill rules.Condition, harder int) (rules.Stat, *Test) {
	stat, kind := CON, bySpell
	switch ill {
	case charmed:
		stat = WIS
	case Poisoned:
		kind = Poison
	case diseased, rotting:
		kind = "disease"
	}
	if t.unmoved(ill) || t.Foe != nil && slices.Contains(t.Foe.Immune, kind) {
		return stat, nil
	}
	return stat, new(t.save(stat, kind).Plus(-harder, "its power"))
}

// afflict makes a target save against what the foe's touch or gaze does. Its
// charm is the spell's, and so lasts a day for each level.
func (f *Foe) afflict(p *act.Play, target act.Actor, ill rules.Condition) {
	e := affliction(ill)
	if ill == charmed {
		if p.Stopped(target, bySpell) {
			return
		}
		days := max(p.World.Referee().Level(f), 1)
		e.Magic, e.Until = true, p.World.Now().Add(rules.Span(days)*rules.Day)
	}
	withstand(p, act.Cause{From: f, On: target}, e, f.Harder)
}

// withstand makes the save of a cause's target against an effect.
func withstand(p *act.Play, cause act.Cause, e rules.Effect, harder int) {
	stat, save := TargetOf(cause.On).resist(e.Condition, harder)
	if save == nil {
		p.Record(cause.On, act.Event{Kind: Immune, What: string(e.Condition)})
		return
	}
	roll := p.Aside(act.Check{
		Label: fmt.Sprintf("%s save against being %s", stat, e.Condition),
		By:    cause.On, From: cause.From, On: cause.On, Test: *save, Fail: act.Steps{act.Apply{Effect: e}},
	})
	if p.Decided == nil {
		p.Decide(roll)
	}
}

// Afflicts gives the steps that put a condition on someone.
func Afflicts(ill rules.Condition) act.Steps { return act.Steps{act.Apply{Effect: affliction(ill)}} }

// Dodge is the hero's save against a foe's breath, which it only halves.
func (h *Character) Dodge(f *Foe, breath Harm) act.Check { return Target{Hero: h}.dodge(f, breath) }

func (t Target) dodge(f *Foe, breath Harm) act.Check {
	return act.Check{
		Label: "DEX save against " + f.Name + "'s breath", By: t.actor(), From: f, On: t.actor(),
		Test: t.save(DEX, breath.Tags...), Defence: true,
		Pass: act.Steps{breath.Step(true)}, Fail: act.Steps{breath.Step(false)},
	}
}
