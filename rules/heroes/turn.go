package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Fight is one of this game's.
type Fight = rules.Fight[*Foe]

// The marks that the rules put on a seat.
const (
	drew   rules.Tag = "drew"   // has had their Quick Draw
	lagged rules.Tag = "lagged" // lost their last turn to being slowed
)

// parried marks a hero who has given up this round's action.
func parried(f *Fight) rules.Tag { return rules.Tag(fmt.Sprintf("parried %d", f.Round)) }

// MayParry refuses a hero who has used this round's action. The fight may be nil.
func (h *Character) MayParry(f *Fight) error {
	if f != nil && f.Seat(h.ID) != nil && f.Seat(h.ID).Done() {
		return rules.Refuse("%s has used this round's action, and a parry takes it. Defend as usual.", h.Name)
	}
	return nil
}

// ParryIn gives up the hero's action in a fight, which may be nil, for a parry.
func (h *Character) ParryIn(f *Fight) error {
	if err := h.Parry(); err != nil {
		return err
	}
	if err := act.Ready(h); err != nil {
		return err
	}
	if err := h.MayParry(f); err != nil {
		return err
	}
	if f != nil {
		seat := f.Join(h.ID)
		seat.Acted = true
		seat.Mark(parried(f))
	}
	return nil
}

// SwingIn notes what an attack in a fight shoots, and refuses one by a hero who has parried.
func (h *Character) SwingIn(f *Fight, swing Swing) error {
	seat := f.Join(h.ID)
	if swing.Shoots != "" {
		seat.Mark(swing.Shoots)
	}
	if seat.Marked(parried(f)) {
		return rules.Refuse("%s gave up this round's action to parry. Attack again next round.", h.Name)
	}
	return nil
}

// DrawIn notes a Quick Draw, and refuses one that comes too late or a second time.
func (h *Character) DrawIn(f *Fight) error {
	seat := f.Join(h.ID)
	late := f.Round > 0 || seat.Marked(drew)
	seat.Mark(drew)
	if late {
		return rules.Refuse("Quick Draw comes once, before initiative, and not in an ambush. Make an ordinary attack.")
	}
	return nil
}

// HordeOn lists the foes that mob a hero and can still fight. The fight may be nil.
func HordeOn(f *Fight, h *Character) []*Foe {
	if f == nil {
		return nil
	}
	horde := rules.Where(f.Standing(), func(foe *Foe) bool { return foe.Horde == h.ID && foe.Active() })
	return horde[:min(len(horde), MaxHorde)]
}

// Regenerate gives each foe that does so its HP for the round.
func Regenerate(p *act.Play, f *Fight) {
	for _, foe := range f.Foes {
		if !foe.Down && foe.Heal(foe.Regenerates) > 0 && !foe.Hidden {
			p.Record(foe, act.Event{Kind: Regenerated})
		}
	}
}

// BeginTurn takes every other turn from the slowed, starting with their next, and
// makes the tests that come round with a hero's turn.
func (t Table) BeginTurn(p *act.Play, f *Fight) {
	up := func(a act.Actor) bool { return f.Seat(a.Core().ID) != nil && f.Seat(a.Core().ID).Rank == f.Turn }
	for _, a := range rules.Where(p.World.Everybody(), up) {
		if foe := act.FoeOf(a); act.Fallen(a) || foe != nil && foe.Hidden {
			continue
		}
		seat := f.Seat(a.Core().ID)
		if rested := seat.Unmark(lagged); !rested && a.Core().Effects.Has(Slowed) {
			seat.Mark(lagged)
			seat.Acted = true
			p.Record(a, act.Event{Kind: Lagged})
		}
	}
	for _, r := range retests(p) {
		if up(r.tester) && r.effect.Every == Round {
			p.Aside(t.retest(r))
		}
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

// LookOut is the test that a hero makes for the whole party.
func (t Table) LookOut(h *Character, a Ambush) act.Check {
	test := t.test(h, a.Stat(), rules.OnTest, Circumstances{Edge: a.Edge})
	if a.By == rules.FoesSide && slices.ContainsFunc(a.Foes, (*Foe).Ambushes) {
		test = test.With(disadvantage("well hidden"))
	}
	return act.Check{Label: string(a.Stat()) + " test", By: h, Test: test, Pass: act.Steps{a}, Fail: act.Steps{a}, Final: true}
}

// Do implements [act.Step]. The event names the side that goes first, if either does.
func (a Ambush) Do(p *act.Play, cause act.Cause) {
	sprung := act.Event{Kind: Sprung, Step: a}
	if cause.Roll.Passed == (a.By == rules.PartySide) {
		sprung.What = string(a.By)
	}
	p.Record(nil, sprung)
}
