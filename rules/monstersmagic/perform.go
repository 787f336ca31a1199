package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Performance is a spell or a technique that is being used.
type Performance struct {
	Name  string
	Act   Act
	Stat  rules.Stat // that attacks, or sets the DC
	Magic bool
	Aside bool // its roll must not head the part, which is another's
	Situation
}

// Rolls reports whether the user of an act makes a roll for it.
func (b *Book) Rolls(a Act) bool { return b.Harms(a) && a.Save == "" }

// Perform plays an act on its targets: a save each, an attack roll each, or no
// roll if it is kind. It goes on the part that the act heads, and [Conclude]
// follows once it has been paid for.
func (b *Book) Perform(p *act.Play, user act.Actor, f Performance, targets []act.Actor) error {
	if b.Harms(f.Act) || act.Harms(f.Act.Steps) {
		if err := MayAttack(user, targets...); err != nil {
			return err
		}
	}
	land := NewLand(f.Act, f.Cover)
	land.Several = len(targets) > 1
	if f.Magic {
		land.Kinds = []rules.Tag{act.Spell}
	}
	var reached []act.Actor
	for _, target := range targets {
		if target == user || !p.Stopped(target, land.Kinds...) {
			reached = append(reached, target)
		}
	}
	switch {
	case len(targets) > 0 && len(reached) == 0:
	case !b.Harms(f.Act):
		land.bestow(p, user, reached)
	case f.Act.Save != "":
		f.forceSaves(p, user, land, reached)
	default:
		b.attackEach(p, user, f, land, reached)
	}
	return nil
}

func (b *Book) attackEach(p *act.Play, user act.Actor, f Performance, land Land, targets []act.Actor) {
	if len(targets) == 0 {
		targets = []act.Actor{nil}
	}
	for i, target := range targets {
		label, settle := f.Name, p.Mention
		switch {
		case land.Several:
			label = target.Core().Name
		case !f.Aside:
			p.Rehead()
			settle = p.Resolve
		}
		check := land.Attack(label, user, target, b.Aim(user, f.Stat, f.Situation, target))
		roll := check.Test.Throw(p.Dice)
		resolve(p, check, roll, settle)
		if i == 0 {
			p.Decide(roll)
		}
		f.Lucky = "" // A point buys advantage on one roll.
	}
}

// forceSaves has each target save. The foes and allies among them share one throw.
func (f Performance) forceSaves(p *act.Play, user act.Actor, land Land, targets []act.Actor) {
	if len(targets) == 0 && !f.Act.Damage.IsZero() {
		amount := rules.Throw(f.Act.Damage, p.Dice)
		p.Record(nil, act.Event{Kind: act.Damaged, Amount: &amount, Details: []string{"on a missed save"}})
	}
	var shared SharedDice
	kinds := append([]rules.Tag{f.Act.Element}, land.Kinds...)
	for i, target := range targets {
		test := TargetOf(target).Test(f.Act.Save, rules.OnSave)
		test.DC = TargetOf(user).Score(f.Stat)
		test.Modifiers = append(test.Modifiers, act.Cause{On: target, Kinds: kinds}.Wards()...)
		var roll act.Roll
		if act.FoeOf(target) != nil {
			roll = shared.Read(test, p.Dice).Report()
		} else {
			roll = test.Throw(p.Dice)
		}
		resolve(p, land.save("save", user, target, test), roll, p.Mention)
		if i == 0 {
			p.Decide(roll)
		}
	}
}

// bestow does an act that takes no roll.
func (l Land) bestow(p *act.Play, user act.Actor, targets []act.Actor) {
	for _, target := range targets {
		cause := act.Cause{From: user, On: target}
		if !l.Act.Heals.IsZero() {
			act.Heal{Amount: act.Dice(l.Act.Heals)}.Do(p, cause)
		}
		if l.Act.Condition != "" {
			l.inflict(p, cause, StrongHit)
		}
	}
	p.Run(p.Compile(l.Act.Steps, refereeOf(p).Level(user), l.Kinds...), user, targets...)
}

func (r Referee) inBook(e rules.Effect) bool {
	return slices.ContainsFunc(r.Book.Conditions, func(c Condition) bool { return c.Name == e.Name })
}

// usualEnd is when an effect with no length of its own ends, or 0 if time does not
// end it. In a fight, the book's conditions last to the end of the next round.
func (r Referee) usualEnd(p *act.Play, e rules.Effect) rules.Time {
	if !r.inBook(e) || e.WithFight || r.Spotlight == nil {
		return 0
	}
	return EndOfNextRound(p.World.Now())
}

// Stack lets one of the book's conditions build on those of its chain.
func (r Referee) Stack(p *act.Play, cause act.Cause, e rules.Effect) (done bool) {
	if !r.inBook(e) {
		return false
	}
	if e.Until == 0 {
		e.Until = r.usualEnd(p, e)
	}
	r.stack(p, cause, e, Chain{})
	return true
}

func (r Referee) stack(p *act.Play, cause act.Cause, e rules.Effect, chain Chain) {
	kind := rules.Tag(rules.Fold(e.Name))
	if slices.Contains(TargetOf(cause.On).Affinities().Immune, kind) {
		p.Record(cause.On, act.Event{Kind: act.Spared})
		return
	}
	if p.Stopped(cause.On, kind) {
		return
	}
	if e.Condition == charmed && cause.From != nil {
		e.Source = cause.From.Core().ID
	}
	held, choices := r.Apply(&cause.On.Core().Effects, e)
	if len(choices) == 0 {
		p.Show(cause.On, held)
		p.WinOver(cause, held)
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
		blast := act.Harm{Tally: rules.Flat(Detonation), Direct: true, Kinds: []rules.Tag{c.Element}}
		Deal(p, cause.On, HarmOf(blast), c.Tires)
	}
}
