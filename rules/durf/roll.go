package durf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Beat is the number that an action roll must be over.
const Beat = 15

// Circumstances are what the table says about one roll.
type Circumstances struct {
	Edge                  rules.Edge
	Modifier              int
	Pushes, Buffs, Breaks int
	FullTurn              bool // of casting
}

var aid = regexp.MustCompile(`^(?:(\d{1,2}) ?)?(push|buff|break)(?:es|s|ed|ing)?(?: ?x? ?(\d{1,2}))?$`)

// Invoke picks out of a list the character's effects that count only when they are
// named, and gives the rest of the list.
func (pc *Character) Invoke(list string) (named rules.Effects, rest string) {
	var others []string
	situational := pc.Situational()
	for _, entry := range rules.SplitList(list, rules.Knows(situational)) {
		if e, has := rules.Exactly(situational, entry); has {
			named.Add(e)
		} else {
			others = append(others, entry)
		}
	}
	return named, strings.Join(others, ", ")
}

// Situational lists the character's effects that count only when they are named.
func (pc *Character) Situational() rules.Effects {
	return rules.Where(pc.AllEffects(), func(e rules.Effect) bool { return e.When != "" })
}

// useUp spends the effects that were good for only so many rolls of a kind.
func useUp(effects *rules.Effects, occasion rules.Occasion) {
	spent := func(e rules.Effect) bool { return e.Once && e.When == "" && e.BearsOn(occasion) }
	for i, e := range *effects {
		if spent(e) {
			(*effects)[i].Count--
		}
	}
	effects.End(func(e rules.Effect) bool { return spent(e) && e.Count <= 0 })
}

// Bring reads a list such as "Push 2, Buff, Break 3".
func (c *Circumstances) Bring(list string) error {
	for _, entry := range rules.SplitList(list, func(string) bool { return false }) {
		m := aid.FindStringSubmatch(rules.Fold(entry))
		if _, slow := rules.Exactly(rules.Words("Full turn", "Turn"), entry); slow {
			c.FullTurn = true
			continue
		} else if m == nil || m[1] != "" && m[3] != "" {
			return rules.Refuse("I cannot use %s. Name Push, Buff or Break, with a number for more than one, "+
				"or Full turn for a spell.", rules.Quote(entry))
		}
		n, err := strconv.Atoi(m[1] + m[3])
		if err != nil {
			n = 1
		}
		*map[string]*int{"push": &c.Pushes, "buff": &c.Buffs, "break": &c.Breaks}[m[2]] += n
	}
	return nil
}

// A Test is a d20 and a score, with everything that bears on it. Each modifier
// with an edge is one Buff or one Break.
type Test struct {
	Stat      rules.Stat      `json:"stat"` // or "Skill"
	Score     int             `json:"score"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
}

// Test sets up a character's roll, and takes the Stress of any pushing.
func (pc *Character) Test(stat rules.Stat, occasion rules.Occasion, c Circumstances) (Test, error) {
	needs := c.Pushes
	if occasion == rules.OnCasting {
		needs++ // for the spell's own Stress
	} else if c.FullTurn {
		return Test{}, rules.Refuse("A full turn helps only with a spell. Leave it out.")
	}
	if c.FullTurn && c.Pushes > 0 {
		return Test{}, rules.Refuse("A spell cast over a full turn needs no roll, so a push would be wasted. " +
			"Leave one of them out.")
	}
	if needs > pc.Empty() {
		return Test{}, rules.Refuse("That needs %s for Stress, and %s has %d. Drop something, or rest.",
			rules.Count(needs, "empty slot"), pc.Name, pc.Empty())
	}
	pc.Stress += c.Pushes
	situation := rules.Modifier{Reason: "the situation", Edge: c.Edge, Roll: c.Modifier}
	mods := slices.Concat(pc.AllEffects().Standing().Modifiers(occasion).With(situation),
		slices.Repeat(rules.Modifiers{{Reason: "Push", Edge: rules.Advantage}}, c.Pushes),
		slices.Repeat(rules.Modifiers{{Reason: "the situation", Edge: rules.Advantage}}, c.Buffs),
		slices.Repeat(rules.Modifiers{{Reason: "the situation", Edge: rules.Disadvantage}}, c.Breaks))
	test := Test{stat, pc.Score(stat) + mods.Stat(), mods}
	useUp(&pc.Effects, occasion)
	return test, nil
}

// Net is the number of Buffs left when Breaks have cancelled them, or below 0 of Breaks.
func (t Test) Net() int {
	return len(t.Modifiers.Reasons(rules.Advantage)) - len(t.Modifiers.Reasons(rules.Disadvantage))
}

// A Roll is a test as it fell.
type Roll struct {
	Test
	Face int   `json:"face"`
	D6s  []int `json:"d6s,omitempty"` // of the Buffs or Breaks
}

// Roll makes the test.
func (t Test) Roll(r dice.Roller) Roll {
	return Roll{t, r.Roll(20), dice.D(max(t.Net(), -t.Net()), 6).Roll(r).Faces}
}

// Swing is the highest d6, added for Buffs or taken off for Breaks.
func (r Roll) Swing() int {
	switch {
	case len(r.D6s) == 0:
		return 0
	case r.Net() < 0:
		return -slices.Max(r.D6s)
	}
	return slices.Max(r.D6s)
}

// Total is the roll with everything added.
func (r Roll) Total() int { return r.Face + r.Score + r.Modifiers.Roll() + r.Swing() }

// Passed reports whether an unopposed roll succeeded.
func (r Roll) Passed() bool { return r.Total() > Beat }

// ways calls f with each total that the test can give, and its probability.
func (t Test) ways(f func(total int, p float64)) {
	n := float64(max(t.Net(), -t.Net()))
	for highest := 1; highest <= 6; highest++ {
		roll, p := Roll{Test: t}, 1.0/6
		if n > 0 {
			roll.D6s, p = []int{highest}, math.Pow(float64(highest)/6, n)-math.Pow(float64(highest-1)/6, n)
		}
		for roll.Face = 1; roll.Face <= 20; roll.Face++ {
			f(roll.Total(), p/20)
		}
	}
}

// Chance is the probability of a total over some number.
func (t Test) Chance(over int) (chance float64) {
	t.ways(func(total int, p float64) {
		if total > over {
			chance += p
		}
	})
	return chance
}

// ChanceAgainst is the probability of winning an opposed roll.
func (t Test) ChanceAgainst(other Test, winsTies bool) (chance float64) {
	other.ways(func(total int, p float64) {
		if winsTies {
			total--
		}
		chance += p * t.Chance(total)
	})
	return chance
}
