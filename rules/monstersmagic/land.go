package monstersmagic

import (
	"cmp"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Land is the step that does what an act does to one target, by how well it went.
type Land struct {
	Act   Act  `json:"act,omitzero"`
	Saves bool `json:"saves,omitempty"` // the target rolled, and not whoever acts
	Cover int  `json:"cover,omitempty"`

	// Faces are those of the damage so far, which targets share and a bent roll keeps.
	Faces *[]int `json:"faces"`

	done Outcome // the force that has been applied already, before the roll was bent
}

// NewLand makes the step for an act whose damage has yet to be thrown.
func NewLand(a Act, cover int) Land { return Land{Act: a, Cover: cover, Faces: &[]int{}} }

// Attack is the check of an attack roll, on a target that may be nil.
func (l Land) Attack(label string, by, on act.Actor, test Test) act.Check {
	test.Sure = on != nil && act.Helpless(on)
	return act.Check{Label: label, By: by, On: on, Test: test, Pass: act.Steps{l}, Fail: act.Steps{l}}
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
	return Harm{Tally: rules.Tally{Throw: throw}, Element: cmp.Or(l.Act.Element, Physical), Cover: l.Cover}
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
		l.Act.inflict(p, cause, force)
	}
	if hits {
		p.Run(p.Compile(l.Act.Steps, levelOf(cause.From)), cause.From, cause.On)
	}
	l.open(p, cause)
}

// open gives the target an opening for their reaction, after a poor attack or a good save.
func (l Land) open(p *act.Play, cause act.Cause) {
	opens := OutcomeOf(cause.Roll) <= WeakHit
	if l.Saves {
		opens = cause.Roll.Passed
	}
	seat, spotlight := p.World.Order().Seat(cause.On), refereeOf(p).Spotlight
	if !opens || seat == nil || !spotlight.Able(seat) {
		return
	}
	if unused := spotlight.Open(seat); unused {
		p.Record(cause.On, act.Event{Kind: Opening})
	}
}

func levelOf(a act.Actor) int {
	if pc, is := a.(*Character); is {
		return pc.Level
	}
	return a.(*Foe).Tier
}

// Attack makes one attack roll, and moves the spotlight as that demands.
func Attack(p *act.Play, check act.Check) {
	sway(p, check.By, []act.Roll{p.Roll(check)}, false)
}

// StrikeCost is what a foe's attack costs.
func StrikeCost() Cost { return Cost{Name: "Its attack", AP: 2, Repeats: true} }

// Assail makes the foe's attack, which has been paid for.
func (f *Foe) Assail(p *act.Play, test Test, cover int, target act.Actor) {
	if seat := p.World.Order().Seat(f); seat != nil {
		seat.Attacks++
	}
	land := NewLand(Act{Damage: f.Damage, Element: f.Element, Condition: f.Condition, Steps: f.Steps}, cover)
	Attack(p, land.Attack("attack on "+target.Core().Name, f, target, test))
}

// sway moves the spotlight as an action's rolls demand. They are attacks, or else
// the saves of those attacked.
func sway(p *act.Play, actor act.Actor, rolls []act.Roll, saves bool) {
	seat := p.World.Order().Seat(actor)
	slips, atOnce := Slips(rules.Each(rolls, OutcomeOf), saves)
	if seat == nil || seat.Acted || !slips {
		return
	}
	refereeOf(p).Spotlight.Slip(seat, atOnce)
	if atOnce {
		p.Record(actor, act.Event{Kind: Slipped})
	} else {
		p.Record(actor, act.Event{Kind: Slipping})
	}
}

// Bent is a roll as a character would rather have it.
func Bent(pc *Character, check act.Check, roll act.Roll) act.Roll {
	return OutcomeOf(roll).Bent(check.By == act.Actor(pc)).of(roll)
}

// Aims reports whether a check is the character's own doing, and not something
// that was done to them.
func (pc *Character) Aims(check act.Check) bool {
	return cmp.Or(check.From, check.By) == act.Actor(pc) && !landOf(check).Saves
}

func landOf(check act.Check) Land {
	if len(check.Pass) == 0 {
		return Land{}
	}
	return check.Pass[0].(Land)
}

// Bend settles a check again by Bend Luck. What the character's own attack did
// stands, and is built on. What was done to them must have been taken back.
func (pc *Character) Bend(p *act.Play, check act.Check, first act.Roll) {
	bent, land := Bent(pc, check, first), landOf(check)
	p.Decide(bent)
	if land.Faces == nil {
		return // Nothing hung on it.
	}
	own := pc.Aims(check)
	if own {
		land.done = land.force(first)
	}
	from := cmp.Or(check.From, check.By)
	land.Do(p, act.Cause{From: from, On: check.On, Roll: bent})
	if own {
		pc.steady(p, OutcomeOf(first))
	} else if act.FoeOf(from) != nil {
		sway(p, from, []act.Roll{bent}, land.Saves)
	}
}

// steady takes back what an attack did to the spotlight before it was bent one step up.
func (pc *Character) steady(p *act.Play, was Outcome) {
	seat, spotlight := p.World.Order().Seat(pc), refereeOf(p).Spotlight
	switch {
	case seat == nil:
	case was == Miss:
		spotlight.Recover(seat)
	case was == CriticalMiss:
		if resumed := spotlight.Resume(seat); resumed {
			p.Record(pc, act.Event{Kind: Resumed})
		}
	}
}
