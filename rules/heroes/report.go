package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Throw implements [act.Test].
func (t Test) Throw(r dice.Roller) act.Roll { return t.Roll(r).Report() }

// Report gives the roll in the terms that every game shares.
func (r Roll) Report() act.Roll {
	roll := act.Roll{
		Outcome:   rules.Outcome(r.Outcome),
		Passed:    r.Outcome.Passed(),
		Undecided: r.Outcome == Fate,
		Fumbled:   r.Fumbled(),
		Total:     r.Total(),
		Modifiers: r.Modifiers,
		Chance:    r.Chance(),
		Goal:      &act.Goal{Relation: r.relation(), Name: string(r.Stat), Score: r.Score, Shift: r.Modifiers.Stat()},
	}
	kept := slices.Index(r.Faces, r.Kept)
	for i, face := range r.Faces {
		roll.Faces = append(roll.Faces, act.Face{Value: face, Dropped: i != kept})
	}
	if r.Edge() == "" && len(r.Modifiers.Reasons(rules.Advantage)) > 0 {
		roll.Remarks = append(roll.Remarks, "they cancel")
	}
	if r.Lucky {
		roll.Remarks = append(roll.Remarks, "Lucky: two tries")
	}
	return roll.Plus(r.Modifiers.Roll(), "")
}

func (r Roll) relation() string {
	switch {
	case r.Total() < r.Target():
		return "under"
	case r.Total() == r.Target():
		return "exactly"
	}
	return "over"
}

// Retry makes a test once more for Lucky, and keeps the better of the two rolls.
func (t Test) Retry(first act.Roll, r dice.Roller) Roll {
	faces := rules.Each(first.Faces, func(f act.Face) int { return f.Value })
	return Roll{Test: t, Faces: faces, Kept: first.Natural()}.Again(r)
}

// An Immediate test cannot wait for the GM, so Fate counts as a failure in it.
type Immediate struct{ Test }

// Throw implements [act.Test].
func (t Immediate) Throw(r dice.Roller) act.Roll { return t.Settle(t.Test.Throw(r)) }

// Settle makes a failure of a roll that is Fate.
func (Immediate) Settle(roll act.Roll) act.Roll {
	if !roll.Undecided {
		return roll
	}
	roll.Remarks = append(roll.Remarks, "Fate counts as a failure here, and the GM may add a twist")
	return roll.Ruled(false)
}

// TestIn gives a check's test, whether or not it is an immediate one.
func TestIn(c act.Check) Test {
	if immediate, is := c.Test.(Immediate); is {
		return immediate.Test
	}
	test, _ := c.Test.(Test)
	return test
}
