package heroes

import (
	"fmt"
	"maps"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// oddRules gives the rules that a step can name with "do".
func oddRules() map[string]func(oddStep, *act.Play, act.Cause) {
	return map[string]func(oddStep, *act.Play, act.Cause){
		"clone":         oddStep.clone,
		"destroy":       oddStep.destroy,
		"dispel":        oddStep.dispel,
		"dispel divine": oddStep.dispelDivine,
		"feed":          oddStep.feed,
		"fell":          oddStep.fell,
		"permanence":    oddStep.makePermanent,
		"return":        oddStep.comeBack,
		"ruin armor":    oddStep.ruinArmor,
		"ruin metal":    oddStep.ruinMetal,
		"ruin weapon":   oddStep.ruinWeapon,
		"spawn":         oddStep.spawn,
		"sunlight":      oddStep.sunlight,
		"undeath":       oddStep.undeath,
	}
}

// oddHarm reports whether a step is an odd rule that is meant for an enemy.
func oddHarm(step rules.StepEntry) bool {
	harmful := []string{"clone", "destroy", "fell", "ruin armor", "ruin metal", "ruin weapon", "undeath"}
	return !step.Self && slices.Contains(harmful, step.Do)
}

// OddRules lists the names that a step's field "do" can have.
func (*Book) OddRules() []string { return slices.Sorted(maps.Keys(oddRules())) }

// OddStep implements [act.OddReferee].
func (Referee) OddStep(entry rules.StepEntry, level int) act.Step {
	if oddRules()[entry.Do] == nil {
		return nil
	}
	return oddStep{Rule: entry.Do, Amount: entry.Amount, Lasts: entry.Lasts, Level: level}
}

// An oddStep is one of those rules, with the figures of its entry.
type oddStep struct {
	Rule   string         `json:"rule"`
	Amount rules.Scaled   `json:"amount,omitzero"`
	Lasts  rules.Duration `json:"lasts,omitzero"`
	Level  int            `json:"level" range:"0,100"`
}

func (o oddStep) Do(p *act.Play, cause act.Cause) {
	if rule := oddRules()[o.Rule]; rule != nil && cause.On != nil {
		rule(o, p, cause)
	}
}

// until is when the step's length is up, which is at least a round away.
func (o oddStep) until(p *act.Play) rules.Time {
	return p.World.Now().Add(max(o.Lasts.Roll(o.Level, Pace(), p.Dice), Round))
}

func (oddStep) fell(p *act.Play, cause act.Cause) { fell{OutOfAction}.Do(p, cause) }

// destroy kills a creature so that it neither regenerates nor returns.
func (oddStep) destroy(p *act.Play, cause act.Cause) {
	tableOf(p).fell(TargetOf(cause.On), Dead)
	cause.On.Core().Effects.Cure(returning)
	p.Report(cause.On, act.Event{Kind: Finished})
}

// comeBack has a fallen creature get up whole after a time.
func (o oddStep) comeBack(p *act.Play, cause act.Cause) {
	if act.FoeOf(cause.On) != nil {
		e := returning.Effect()
		e.Until = o.until(p)
		p.Begin(cause, e)
	}
}

// spawn has someone whom a creature has just felled rise as one of its kind. A
// hero is not dead until the Out of Action table says so.
func (o oddStep) spawn(p *act.Play, cause act.Cause) {
	slayer, victim := act.FoeOf(cause.From), TargetOf(cause.On)
	switch {
	case slayer == nil || !act.Fallen(cause.On):
	case victim.Hero != nil:
		victim.Hero.RisesAs = slayer.Kind
		warning := fmt.Sprintf("If %s dies of this, they rise as another %s.", victim.Hero.Name, slayer.Kind)
		p.Record(nil, act.Event{Kind: act.Warned, What: warning})
	default:
		p.Begin(cause, rules.Effect{Name: slayer.Kind, Condition: rising, Until: o.until(p)})
	}
}

// feed is a meal that costs no rations.
func (oddStep) feed(p *act.Play, cause act.Cause) {
	p.EndOn(cause.On, func(e rules.Effect) bool { return e.Condition == Hungry })
	p.Record(cause.On, act.Event{Kind: act.Noted, What: "🍞 Fed for the day"})
	if h := TargetOf(cause.On).Hero; h != nil {
		if throw := tableOf(p).Feed(h); throw != nil {
			p.Report(h, act.Event{Kind: act.Healed, Amount: &rules.Tally{Throw: *throw}})
		}
	}
}

// sunlight makes that fact true of every creature in the fight that it matters to.
func (o oddStep) sunlight(p *act.Play, _ act.Cause) {
	light := rules.Effect{}
	if !o.Lasts.IsZero() {
		light.Until = o.until(p)
	}
	for _, a := range act.Able(p.World.Everybody()) {
		foe := act.FoeOf(a)
		if foe == nil || foe.Hidden {
			continue
		}
		for _, name := range []string{"Sunlight", "Daylight"} {
			light.Name = name
			Referee{}.Stack(p, act.Cause{On: a}, p.Timed(light))
		}
	}
}

// clone makes a double of the target, on the other side.
func (oddStep) clone(p *act.Play, cause act.Cause) {
	target := TargetOf(cause.On)
	// What is summoned takes its caller's side, so a blank creature stands in for a caster on the wrong one.
	var beside act.Actor = &Foe{Foe: rules.Foe{Ally: cause.On.Side() == rules.FoesSide}}
	if cause.From.Side() != cause.On.Side() {
		beside = cause.From
	}
	summonCopy(p, target.Opponent(), "Clone", max(target.hp().Max, 1), beside)
}

// undeath makes a creature undead, with the amount as its HD. A hero dies, and their body walks.
func (o oddStep) undeath(p *act.Play, cause act.Cause) {
	hd := rollHD(o.Amount, o.Level, p.Dice)
	foe := TargetOf(cause.On).Foe
	if foe == nil {
		fell{Dead}.Do(p, cause)
		act.Summon{List: fmt.Sprint("Zombie hd ", hd)}.Do(p, cause)
		return
	}
	foe.Tag(Undead, true)
	foe.HD, foe.HP.Max = hd, dice.D(hd, 8).Roll(p.Dice).Total()
	foe.Heal(foe.HP.Max)
	p.Report(foe, act.Event{Kind: act.Noted, What: fmt.Sprintf("✨ It is now undead, of %d HD.", hd)})
}
