package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Performance is a spell or a technique that has been paid for.
type Performance struct {
	Name  string
	Act   Act
	Stat  rules.Stat // that sets the DC
	Cover int

	// Aim sets up one attack roll.
	Aim func() Test
}

// Perform plays an act on its targets: a save each, an attack roll each, or no
// roll if it is kind. It goes on the part that the act heads.
func (b *Book) Perform(p *act.Play, pc *Character, f Performance, targets []act.Actor) {
	land := NewLand(f.Act, f.Cover)
	switch {
	case !b.Harms(f.Act):
		f.Act.bestow(p, pc, targets)
	case f.Act.Save != "":
		f.forceSaves(p, pc, land, targets)
	case len(targets) > 1:
		var rolls []act.Roll
		for _, target := range targets {
			rolls = append(rolls, p.Aside(land.Attack(target.Core().Name, pc, target, f.Aim())))
		}
		p.Decide(rolls[0])
		sway(p, pc, rolls, false)
	default:
		var target act.Actor
		if len(targets) == 1 {
			target = targets[0]
		}
		p.Rehead()
		Attack(p, land.Attack(f.Name, pc, target, f.Aim()))
	}
}

// forceSaves has each target save. The foes among them share one throw.
func (f Performance) forceSaves(p *act.Play, pc *Character, land Land, targets []act.Actor) {
	if len(targets) == 0 {
		if !f.Act.Damage.IsZero() {
			p.Record(nil, act.Event{Kind: act.Damaged, Amount: new(rules.Throw(f.Act.Damage, p.Dice)), Details: []string{"on a missed save"}})
		}
		return
	}
	land.Saves = true
	var shared SharedDice
	var rolls []act.Roll
	for _, target := range targets {
		test := TargetOf(target).Test(f.Act.Save, rules.OnSave)
		test.DC = pc.Score(f.Stat)
		test.Modifiers = append(test.Modifiers, act.Cause{On: target, Kinds: []rules.Tag{f.Act.Element}}.Wards()...)
		var roll act.Roll
		if act.FoeOf(target) != nil {
			roll = shared.Read(test, p.Dice).Report()
		} else {
			roll = test.Throw(p.Dice)
		}
		p.Mention(act.Check{Label: "save", By: target, From: pc, On: target, Test: test, Pass: act.Steps{land}, Fail: act.Steps{land}}, roll)
		rolls = append(rolls, roll)
	}
	p.Decide(rolls[0])
	sway(p, pc, rolls, true)
}

// bestow does an act that takes no roll.
func (a Act) bestow(p *act.Play, pc *Character, targets []act.Actor) {
	for _, target := range targets {
		cause := act.Cause{From: pc, On: target}
		if !a.Heals.IsZero() {
			act.Heal{Amount: act.Dice(a.Heals)}.Do(p, cause)
		}
		if a.Condition != "" {
			a.inflict(p, cause, StrongHit)
		}
	}
	p.Run(p.Compile(a.Steps, pc.Level), pc, targets...)
}

// inflict applies the condition of an act that has taken hold.
func (a Act) inflict(p *act.Play, cause act.Cause, force Outcome) {
	r := refereeOf(p)
	e := r.Condition(a.Condition).AsEffect()
	e.Until = EndOfNextRound(p.World.Now())
	if force == CriticalHit && a.Damage.IsZero() {
		e.Until = e.Until.Add(2 * Round)
	}
	if a.Concentration > 0 {
		e.Source, e.Count = cause.From.Core().ID, max(a.Concentration-2, 0)
	}
	r.stack(p, cause, e, Chain{Element: a.Element, Tires: a.Tires})
}

// Stack lets one of the book's conditions build on those of its chain. In a fight
// it lasts to the end of the next round, unless it has a length of its own.
func (r Referee) Stack(p *act.Play, cause act.Cause, e rules.Effect) (done bool) {
	if !slices.ContainsFunc(r.Book.Conditions, func(c Condition) bool { return c.Name == e.Name }) {
		return false
	}
	if e.Until == 0 && !e.WithFight && r.Spotlight != nil {
		e.Until = EndOfNextRound(p.World.Now())
	}
	r.stack(p, cause, e, Chain{})
	return true
}

func (r Referee) stack(p *act.Play, cause act.Cause, e rules.Effect, chain Chain) {
	held, choices := r.Apply(&cause.On.Core().Effects, e)
	if len(choices) == 0 {
		p.Show(cause.On, held)
		return
	}
	chain.Name = held.Name
	names := rules.Each(choices, func(choice Combo) string { return string(choice) })
	p.Record(cause.On, act.Event{Kind: Chained, What: held.Name, Details: names, Cause: cause, Step: chain})
}

// A Chain is a chained condition that has been applied again, and the step that
// plays the combo which is then chosen.
type Chain struct {
	Name    string    `json:"name"`
	Element rules.Tag `json:"element,omitempty"`
	Tires   bool      `json:"tires,omitempty"`
	Combo   Combo     `json:"-"`
}

// Do implements [act.Step].
func (c Chain) Do(p *act.Play, cause act.Cause) {
	r := refereeOf(p)
	left, err := r.Combine(&cause.On.Core().Effects, c.Name, c.Combo)
	switch {
	case err != nil:
		p.Record(nil, act.Event{Kind: act.Warned, What: err.Error()})
	case left != nil:
		p.Show(cause.On, *left)
	case r.Condition(c.Name).Status:
		TargetOf(cause.On).Body().Ease(Detonation)
		p.Report(cause.On, act.Event{Kind: Eased, Amount: new(rules.Flat(Detonation))})
	default:
		Deal(p, cause.On, HarmOf(act.Harm{Tally: rules.Flat(Detonation), Direct: true, Kinds: []rules.Tag{c.Element}}), c.Tires)
	}
}
