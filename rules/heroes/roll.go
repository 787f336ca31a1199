package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

const d20 = 20

// An Outcome is how a test came out.
type Outcome string

// The outcomes.
const (
	Critical Outcome = "critical"
	Special  Outcome = "special"
	Success  Outcome = "success"
	Fate     Outcome = "fate" // exactly on the stat, for the GM to settle
	Failure  Outcome = "failure"
)

// Passed reports whether the outcome is a success of any kind.
func (o Outcome) Passed() bool { return o == Critical || o == Special || o == Success }

// A Test is a d20 to be rolled under a stat, with everything that bears on it.
type Test struct {
	Stat      rules.Stat      `json:"stat"`
	Score     int             `json:"score"`
	Level     int             `json:"level"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	Lucky     bool            `json:"lucky,omitempty"` // it is rolled twice, and the better counts
}

// With adds a modifier.
func (t Test) With(m rules.Modifier) Test {
	t.Modifiers = t.Modifiers.With(m)
	return t
}

// Target is the number to roll under.
func (t Test) Target() int { return t.Score + t.Modifiers.Stat() }

// Edge nets the sources of Advantage against those of Disadvantage.
func (t Test) Edge() rules.Edge {
	switch net := len(t.Modifiers.Reasons(rules.Advantage)) - len(t.Modifiers.Reasons(rules.Disadvantage)); {
	case net > 0:
		return rules.Advantage
	case net < 0:
		return rules.Disadvantage
	}
	return ""
}

// judge gives the outcome for the face of the kept die.
func (t Test) judge(face int) Outcome {
	switch total := face + t.Modifiers.Roll(); {
	case face == 1:
		return Critical
	case face == d20 || total > t.Target():
		return Failure
	case total == t.Target():
		return Fate
	case face <= t.Level:
		return Special
	}
	return Success
}

// Chance is the probability of a success, not counting Fate.
func (t Test) Chance() float64 {
	passing := 0
	for face := 1; face <= d20; face++ {
		if t.judge(face).Passed() {
			passing++
		}
	}
	chance := float64(passing) / d20
	either := func(p float64) float64 { return 1 - (1-p)*(1-p) }
	switch t.Edge() {
	case rules.Advantage:
		chance = either(chance)
	case rules.Disadvantage:
		chance *= chance
	}
	if t.Lucky {
		return either(chance)
	}
	return chance
}

// A Roll is a test as it fell.
type Roll struct {
	Test
	Faces   []int   `json:"faces"`
	Kept    int     `json:"kept"` // the face that counts
	Outcome Outcome `json:"outcome"`
}

// Total is the kept die with every change to the roll.
func (r Roll) Total() int { return r.Kept + r.Modifiers.Roll() }

// Fumbled reports a natural 20.
func (r Roll) Fumbled() bool { return r.Kept == d20 }

// Roll makes the test.
func (t Test) Roll(r dice.Roller) Roll {
	faces := []int{r.Roll(d20)}
	if t.Edge() != "" {
		faces = append(faces, r.Roll(d20))
	}
	kept := slices.Min(faces)
	if t.Edge() == rules.Disadvantage {
		kept = slices.Max(faces)
	}
	roll := Roll{t, faces, kept, t.judge(kept)}
	if t.Lucky {
		return roll.Again(r)
	}
	return roll
}

// Again makes the whole test once more, and keeps the better result.
func (r Roll) Again(roller dice.Roller) Roll {
	r.Lucky = false
	second := r.Roll(roller)
	r.Lucky = true
	r.Faces = slices.Concat(r.Faces, second.Faces)
	r.Kept = min(r.Kept, second.Kept)
	r.Outcome = r.judge(r.Kept)
	return r
}
