package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Land is the step that does what an act does to one target, by how well it went.
type Land struct {
	Act     Act         `json:"act,omitzero"`
	Kinds   []rules.Tag `json:"kinds,omitempty"`   // of its harm besides the element, such as a spell
	Saves   bool        `json:"saves,omitempty"`   // the target rolled, and not whoever acts
	Several bool        `json:"several,omitempty"` // there are other targets, so this roll alone loses nobody the spotlight
	Cover   int         `json:"cover,omitempty"`

	// These are what a pack's steps hang on a save.
	Failed act.Steps `json:"failed,omitempty"`
	Saved  act.Steps `json:"saved,omitempty"`

	// Faces are those of the damage so far, which targets share and a bent roll keeps.
	Faces *[]int `json:"faces"`

	done Outcome // the force that has been applied already, before the roll was bent
}

// NewLand makes the step for an act whose damage has yet to be thrown.
func NewLand(a Act, cover int) Land { return Land{Act: a, Cover: cover, Faces: &[]int{}} }

// Attack is the check of an attack roll, on a target that may be nil.
func (l Land) Attack(label string, by, on act.Actor, test Test) act.Check {
	test.Sure = on != nil && act.Helpless(on)
	return act.Check{Label: label, By: by, On: on, Test: test, Pass: act.Steps{l}, Fail: act.Steps{l}, Attack: true}
}

// force is how well the act went, whichever side rolled.
func (l Land) force(roll act.Roll) Outcome {
	outcome := OutcomeOf(roll)
	switch {
	case !l.Saves:
		return outcome
	case outcome == CriticalMiss:
		return CriticalHit
	case outcome == Miss:
		return StrongHit
	}
	return CriticalMiss
}

// harm rolls the damage, with twice the dice for a critical.
func (l Land) harm(force Outcome, r dice.Roller) Harm {
	formula := l.Act.Damage
	if force == CriticalHit {
		formula = formula.Plus(dice.Formula{Dice: formula.Dice})
	}
	for len(*l.Faces) < len(formula.Dice) {
		*l.Faces = append(*l.Faces, r.Roll(formula.Dice[len(*l.Faces)]))
	}
	throw := dice.Throw{Formula: formula, Faces: (*l.Faces)[:len(formula.Dice)]}
	element := cmp.Or(l.Act.Element, Physical)
	return Harm{Tally: rules.Tally{Throw: throw}, Element: element, Kinds: l.Kinds, Cover: l.Cover}
}

// Do implements [act.Step].
func (l Land) Do(p *act.Play, cause act.Cause) {
	force := l.force(cause.Roll)
	hits := force.Hits() && !l.done.Hits()
	hurts := hits && !l.Act.Damage.IsZero()
	if cause.On == nil {
		if hurts {
			p.Record(nil, act.Event{Kind: act.Damaged, Amount: new(l.harm(force, p.Dice).Tally)})
		}
		return
	}
	if hurts {
		Deal(p, cause.On, l.harm(force, p.Dice), l.Act.Tires)
	}
	beaten := act.FoeOf(cause.On) != nil && act.Fallen(cause.On)
	if force >= StrongHit && l.done < StrongHit && l.Act.Condition != "" && !beaten {
		l.inflict(p, cause, force)
	}
	if hits {
		p.Run(p.Compile(l.Act.Steps, refereeOf(p).Level(cause.From), l.Kinds...), cause.From, cause.On)
	}
	p.Take(l.afterSave(p, force), cause)
	l.open(p, cause)
}

// opens reports whether a roll gives its target an opening, as a poor attack or a good save does.
func (l Land) opens(roll act.Roll) bool {
	if l.Saves {
		return roll.Passed
	}
	return OutcomeOf(roll) <= WeakHit
}

// open gives the target an opening for their reaction, if the roll leaves one.
func (l Land) open(p *act.Play, cause act.Cause) {
	seat, spotlight := p.World.Order().Seat(cause.On), refereeOf(p).Spotlight
	if !l.opens(cause.Roll) || seat == nil || !spotlight.Able(seat) {
		return
	}
	if unused := spotlight.Open(seat); unused {
		p.Record(cause.On, act.Event{Kind: Opening})
	}
}

// inflict applies the condition of an act that has taken hold.
func (l Land) inflict(p *act.Play, cause act.Cause, force Outcome) {
	r := refereeOf(p)
	e := r.Condition(l.Act.Condition).AsEffect()
	e.Until, e.Magic = EndOfNextRound(p.World.Now()), slices.Contains(l.Kinds, act.Spell)
	if force == CriticalHit && l.Act.Damage.IsZero() {
		e.Until = e.Until.Add(2 * Round)
	}
	if l.Act.Concentration > 0 {
		e.Source, e.Count = cause.From.Core().ID, max(l.Act.Concentration-2, 0)
	}
	r.stack(p, cause, e, Chain{Element: l.Act.Element, Tires: l.Act.Tires})
}

// Attack makes one attack roll, and moves the spotlight as that demands.
func Attack(p *act.Play, check act.Check) {
	resolve(p, check, check.Test.Throw(p.Dice), p.Resolve)
	Conclude(p, check.By)
}

// Conclude moves the spotlight as the rolls of the current part demand: an actor's
// attacks or, if they made none, the saves of those whom they attacked.
func Conclude(p *act.Play, actor act.Actor) {
	var attacks, saves []act.Roll
	for _, e := range p.Events {
		switch {
		case e.Part != p.Part() || e.Roll == nil:
		case e.Attack && e.Actor == actor:
			attacks = append(attacks, *e.Roll)
		case !e.Attack && e.Actor != actor:
			saves = append(saves, *e.Roll)
		}
	}
	if len(attacks) > 0 {
		sway(p, actor, attacks, false)
	} else {
		sway(p, actor, saves, true)
	}
}

// sway moves the spotlight as an action's rolls demand. They are attacks, or else
// the saves of those attacked.
func sway(p *act.Play, actor act.Actor, rolls []act.Roll, saves bool) {
	order := p.World.Order()
	seat := order.Seat(actor)
	slips, atOnce := Slips(rules.Each(rolls, OutcomeOf), saves)
	if seat == nil || seat.Acted || !slips {
		return
	}
	spotlight := refereeOf(p).Spotlight
	// A reaction, or a save that is called for out of turn, has no spotlight to lose.
	if seat.Rank != order.Turn && seat != spotlight.Acting() {
		return
	}
	spotlight.Slip(seat, atOnce)
	if atOnce {
		p.Record(actor, act.Event{Kind: Slipped})
	} else {
		p.Record(actor, act.Event{Kind: Slipping})
	}
}
