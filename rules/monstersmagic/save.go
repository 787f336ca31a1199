package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// save is the check of a target's save against what someone does.
func (l Land) save(label string, from, on act.Actor, test act.Test) act.Check {
	l.Saves = true
	return act.Check{Label: label, By: on, From: from, On: on, Test: test, Pass: act.Steps{l}, Fail: act.Steps{l}}
}

// Withstand makes a save on which only an opening and the spotlight hang. Whoever
// causes it may be nil.
func Withstand(p *act.Play, label string, pc *Character, from act.Actor, test Test) {
	p.Roll(NewLand(Act{}, 0).save(label, from, pc, test))
	if from != nil {
		Conclude(p, from)
	}
}

// Save makes one creature's share of a save that the GM has called for.
func (d *SharedDice) Save(p *act.Play, foe *Foe, test Test) {
	roll := d.Read(test, p.Dice).Report()
	resolve(p, NewLand(Act{}, 0).save("", nil, foe, test), roll, p.Mention)
	p.Decide(roll)
}

// Save plays a pack's save step as any other save: it can be critical, give an
// opening and be bent.
func (r Referee) Save(p *act.Play, save act.Save, cause act.Cause) {
	resisted := r.Resist(save.Stat, cause)
	land := NewLand(Act{}, 0)
	land.Failed, land.Saved = save.Failed, save.Saved
	earlier := rules.Where(p.Events, func(e act.Event) bool {
		return e.Part == p.Part() && e.Kind == act.Mentioned && e.What == resisted.Label
	})
	if len(earlier) > 0 {
		land.Several = true
		markSeveral(p)
	}
	shared := sharedWith(cause.On, earlier)
	roll := shared.Read(resisted.Test.(Test), p.Dice).Report()
	resolve(p, land.save(resisted.Label, cause.From, cause.On, resisted.Test), roll, p.Mention)
}

// markSeveral tells the saves that are open in this part that there are others. A step
// is taken on one target at a time, so the first could not know.
func markSeveral(p *act.Play) {
	for _, e := range p.Events {
		if e.Part != p.Part() || e.Open == nil {
			continue
		}
		if land, lands := landOf(e.Open.Check); lands && land.Saves {
			land.Several = true
			e.Open.Check.Pass, e.Open.Check.Fail = act.Steps{land}, act.Steps{land}
		}
	}
}

// sharedWith gives the dice that another foe or ally has just thrown for the same
// save. A character throws their own, and so does anyone who saves a second time.
func sharedWith(saver act.Actor, earlier []act.Event) SharedDice {
	again := slices.ContainsFunc(earlier, func(e act.Event) bool { return e.Actor == saver })
	first := slices.IndexFunc(earlier, func(e act.Event) bool { return act.FoeOf(e.Actor) != nil })
	if act.FoeOf(saver) == nil || again || first < 0 {
		return SharedDice{}
	}
	return SharedDice{rules.Each(earlier[first].Roll.Faces, func(face act.Face) int { return face.Value })}
}

// afterSave gives the pack's steps that follow from a save.
func (l Land) afterSave(p *act.Play, force Outcome) act.Steps {
	switch {
	case force == CriticalHit:
		return critical(p, l.Failed, slices.ContainsFunc(l.Failed, damages))
	case force.Hits():
		return l.Failed
	}
	return l.Saved
}

func damages(step act.Step) bool {
	if only, is := step.(act.Only); is {
		return slices.ContainsFunc(only.Steps, damages)
	}
	_, is := step.(act.Damage)
	return is
}

// critical gives steps twice their damage dice or, if they do not hurt, gives
// their conditions 2 rounds more.
func critical(p *act.Play, steps act.Steps, hurts bool) act.Steps {
	return rules.Each(steps, func(step act.Step) act.Step {
		switch step := step.(type) {
		case act.Only:
			step.Steps = critical(p, step.Steps, hurts)
			return step
		case act.Damage:
			step.Amount = act.Thrown(doubled(step.Amount.Tally(p.Dice).Throw, p.Dice))
			return step
		case act.Apply:
			until := cmp.Or(step.Effect.Until, refereeOf(p).usualEnd(p, step.Effect))
			if until != 0 && !hurts {
				step.Effect.Until = until.Add(2 * Round)
			}
			return step
		}
		return step
	})
}

func doubled(first dice.Throw, r dice.Roller) rules.Tally {
	more := dice.Formula{Dice: first.Formula.Dice}.Roll(r)
	both := dice.Throw{Formula: first.Formula.Plus(more.Formula), Faces: slices.Concat(first.Faces, more.Faces)}
	return rules.Tally{Throw: both}
}
