package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The ranks of a fight. Between heroes, the initiative total is added.
const (
	Before   rules.Rank = 1000
	Monsters rules.Rank = 2000
	After    rules.Rank = 3000
)

// InitiativeCheck is a hero's test for a place in the order of a fight.
func (t Table) InitiativeCheck(h *Character, f *Fight, c Circumstances) (act.Check, error) {
	test, err := t.Test(h, DEX, rules.OnInitiative, c)
	if err != nil {
		return act.Check{}, err
	}
	for _, kin := range rules.Group(f.Standing(), func(foe *Foe) string { return foe.Kind }) {
		test = test.facing(rules.OnInitiative, kin[0].Kind, kin[0])
	}
	steps := act.Steps{takePlace{Duel: f.Duel}}
	return act.Check{Label: "initiative", By: h, Test: Immediate{test}, Pass: steps, Fail: steps}, nil
}

// takePlace is the step that gives a hero the place which their initiative has earned.
type takePlace struct {
	Duel bool `json:"duel,omitempty"`
}

func (g takePlace) Do(p *act.Play, cause act.Cause) {
	if seat := p.World.Order().Seat(cause.From); seat != nil {
		seat.Rank = RankOf(cause.Roll, g.Duel)
	}
}

// RankOf gives a hero's rank from their roll for initiative.
func RankOf(roll act.Roll, duel bool) rules.Rank {
	rank := After
	if roll.Passed {
		rank = Before
	}
	if duel {
		return rank + rules.Rank(roll.Total)
	}
	return rank
}

// GoFirst gives one side the first turn of a fight, in place of initiative.
func GoFirst(f *Fight, side rules.Side) {
	rank := After
	if side == rules.PartySide {
		rank = Before
	}
	for _, seat := range f.Ranked(rules.Unranked) {
		seat.Rank = rank
	}
}

// Reorder gives the first turn of a fight to a hero whom Lucky has put before
// those who are up, as long as none of them has acted.
func Reorder(f *Fight, h *Character) {
	seat := f.Seat(h.ID)
	if seat != nil && f.Round == 1 && seat.Rank < f.Turn && !slices.ContainsFunc(f.Seats, (*rules.Seat).Done) {
		f.Turn = seat.Rank
	}
}

// An Ambush is a fight that has yet to be seen, and the step by which one hero's
// test decides how it begins.
type Ambush struct {
	Foes []*Foe     `json:"foes"`
	By   rules.Side `json:"by"`
	Edge rules.Edge `json:"edge,omitempty"`
}

// Stat is the one that is tested.
func (a Ambush) Stat() rules.Stat {
	if a.By == rules.FoesSide {
		return WIS
	}
	return DEX
}

// LookOut is the test that a hero makes for the whole party. Its reasons do not name the foes.
func (t Table) LookOut(h *Character, a Ambush, using Aids) (act.Check, error) {
	test, err := t.Test(h, a.Stat(), rules.OnTest, Circumstances{Edge: a.Edge, Using: using})
	if err != nil {
		return act.Check{}, err
	}
	test = test.facing(rules.OnTest, "what waits there", a.Foes...).stalking(a.Foes...)
	steps := act.Steps{a}
	return act.Check{Label: string(a.Stat()) + " test", By: h, Test: test, Pass: steps, Fail: steps, Final: true}, nil
}

// Do implements [act.Step]. The event names the side that goes first, if either does.
func (a Ambush) Do(p *act.Play, cause act.Cause) {
	sprung := act.Event{Kind: Sprung, Step: a}
	if cause.Roll.Passed == (a.By == rules.PartySide) {
		sprung.What = string(a.By)
	}
	p.Record(nil, sprung)
}
