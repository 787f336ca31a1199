package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// An Outcome is a step on the ladder of results, worst first.
type Outcome int

// The outcomes.
const (
	CriticalMiss Outcome = iota
	Miss
	WeakHit
	StrongHit
	CriticalHit
)

func (o Outcome) String() string {
	return [...]string{"critical-miss", "miss", "weak-hit", "strong-hit", "critical-hit"}[o]
}

// Hits reports whether the outcome is a success of any kind.
func (o Outcome) Hits() bool { return o >= WeakHit }

// Bent is the outcome after Bend Luck, up or down, which reaches no critical.
func (o Outcome) Bent(up bool) Outcome {
	if up {
		return max(min(o+1, StrongHit), o)
	}
	return min(max(o-1, Miss), o)
}

// MostBonus caps all that is ongoing or forward.
const MostBonus = 2

// A Test is two dice and an ability, with everything that bears on them.
type Test struct {
	Stat      rules.Stat      `json:"stat"`
	Score     int             `json:"score"`
	DC        int             `json:"dc,omitempty"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	Talent    Talent          `json:"talent,omitzero"`
	Steps     int             `json:"steps,omitempty"` // up the ladder, after the roll
	Sure      bool            `json:"sure,omitempty"`  // it is at least a weak hit, as its target is helpless
}

// With adds a modifier.
func (t Test) With(m rules.Modifier) Test {
	t.Modifiers = t.Modifiers.With(m)
	return t
}

// Bonus is all that is ongoing or forward, capped above but not below.
func (t Test) Bonus() int { return min(t.Modifiers.Roll(), MostBonus) }

// Edge is none if there is any of both, whatever their counts.
func (t Test) Edge() rules.Edge {
	helps, hinders := len(t.Modifiers.Reasons(rules.Advantage)) > 0, len(t.Modifiers.Reasons(rules.Disadvantage)) > 0
	switch {
	case helps == hinders:
		return ""
	case helps:
		return rules.Advantage
	}
	return rules.Disadvantage
}

// Dice gives the sides of each die to throw.
func (t Test) Dice() []int {
	sides := []int{10, 10, 10}
	if t.Talent.Expert {
		sides = []int{12, 12, 12}
	} else if t.Talent.Name != "" {
		sides[0] = 12
	}
	if t.Edge() == "" {
		return sides[:2]
	}
	return sides
}

// A Roll is a test as it fell.
type Roll struct {
	Test
	Faces   []int   `json:"faces"`
	Dropped int     `json:"dropped"` // the place of the face that does not count; 2 if there are only two
	Total   int     `json:"total"`
	Outcome Outcome `json:"outcome"`
}

// Roll makes the test.
func (t Test) Roll(r dice.Roller) Roll { return t.Read(dice.Formula{Dice: t.Dice()}.Roll(r).Faces) }

// Read judges some faces. Of three it keeps a pair that is critical in the
// edge's direction, and otherwise the two highest or lowest.
func (t Test) Read(faces []int) Roll {
	best, sign := t.pair(faces, 2), 1
	if t.Edge() == rules.Disadvantage {
		sign = -1
	}
	worth := func(r Roll) int {
		if int(r.Outcome-WeakHit)*sign == 2 {
			return sign*r.Total + 1000
		}
		return sign * r.Total
	}
	for dropped := 0; len(faces) == 3 && dropped < 2; dropped++ {
		if other := t.pair(faces, dropped); worth(other) > worth(best) {
			best = other
		}
	}
	best.Outcome = min(max(best.Outcome+Outcome(t.Steps), CriticalMiss), CriticalHit)
	if t.Sure {
		best.Outcome = max(best.Outcome, WeakHit)
	}
	return best
}

func (t Test) pair(faces []int, dropped int) Roll {
	const weak, strong = 11, 16
	a, b := faces[(dropped+1)%3], faces[(dropped+2)%3]
	r := Roll{t, faces, dropped, a + b + t.Score - t.DC + t.Bonus(), WeakHit}
	switch doubles := min(a, 10) == min(b, 10); {
	case r.Total < weak && doubles:
		r.Outcome = CriticalMiss
	case r.Total < weak:
		r.Outcome = Miss
	case r.Total >= strong && doubles:
		r.Outcome = CriticalHit
	case r.Total >= strong:
		r.Outcome = StrongHit
	}
	return r
}

// Chances gives the probability of each outcome.
func (t Test) Chances() (chances [CriticalHit + 1]float64) {
	sides, falls := t.Dice(), 1
	for _, n := range sides {
		falls *= n
	}
	faces := make([]int, len(sides))
	for fall := range falls {
		for i, n := range sides {
			faces[i], fall = fall%n+1, fall/n
		}
		chances[t.Read(faces).Outcome] += 1 / float64(falls)
	}
	return chances
}

// Middle is the result of a group roll: the middle one, or the worse of two.
func Middle(rolls []Roll) Roll {
	worstFirst := slices.SortedStableFunc(slices.Values(rolls), func(a, b Roll) int {
		return cmp.Or(cmp.Compare(a.Outcome, b.Outcome), cmp.Compare(a.Total, b.Total))
	})
	return worstFirst[(len(rolls)-1)/2]
}

// Supplies is what gathering finds.
func (o Outcome) Supplies() int { return int(min(max(o, Miss), StrongHit) - Miss) }
