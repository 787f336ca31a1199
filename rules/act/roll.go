package act

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Test is a roll that one game has set up, with everything that bears on it.
type Test interface {
	Throw(dice.Roller) Roll
}

// A Roll is a test as it fell, in terms that every game shares.
type Roll struct {
	Outcome   rules.Outcome `json:"outcome"`
	Passed    bool          `json:"passed,omitempty"`
	Undecided bool          `json:"undecided,omitempty"` // the GM is to say whether it passed
	Fumbled   bool          `json:"fumbled,omitempty"`

	Faces []Face `json:"faces,omitempty"` // none if there was no need to roll
	Terms []Term `json:"terms,omitempty"`
	Total int    `json:"total"`
	Goal  *Goal  `json:"goal,omitempty"`
	Rival *Rival `json:"rival,omitempty"`

	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	Remarks   []string        `json:"remarks,omitempty"` // reasons that are no modifier
	Chance    float64         `json:"chance,omitempty"`  // of passing
	Odds      []Odds          `json:"odds,omitempty"`    // in place of that, where there are many outcomes
}

// A Face is how one die fell.
type Face struct {
	Value   int  `json:"value"`
	Dropped bool `json:"dropped,omitempty"`
}

// A Term is a number that is added to the dice.
type Term struct {
	Amount int    `json:"amount"`
	Name   string `json:"name,omitempty"`
}

// A Goal is the number that a total was compared with.
type Goal struct {
	Relation string `json:"relation"` // such as "under" or "needing"
	Name     string `json:"name,omitempty"`
	Score    int    `json:"score"`
	Shift    int    `json:"shift,omitempty"`    // added to the score
	Overrule bool   `json:"overrule,omitempty"` // the natural face decided against the total
}

// A Rival is the other half of an opposed roll.
type Rival struct {
	Name string `json:"name"`
	Roll Roll   `json:"roll"`
}

// Odds are the chance of one outcome.
type Odds struct {
	Outcome rules.Outcome `json:"outcome"`
	Chance  float64       `json:"chance"`
}

// Thrown reports whether any dice were needed.
func (r Roll) Thrown() bool { return len(r.Faces) > 0 }

// Natural is the first face that counts, or 0 if none was thrown.
func (r Roll) Natural() int {
	if i := slices.IndexFunc(r.Faces, func(f Face) bool { return !f.Dropped }); i >= 0 {
		return r.Faces[i].Value
	}
	return 0
}

// Plus adds a term to the working, unless it is a nameless 0.
func (r Roll) Plus(amount int, name string) Roll {
	if amount != 0 || name != "" {
		r.Terms = append(slices.Clip(r.Terms), Term{amount, name})
	}
	return r
}

// Ruled is the roll as a plain success or failure.
func (r Roll) Ruled(passed bool) Roll {
	r.Outcome = rules.Judged(passed)
	r.Passed = passed
	r.Undecided = false
	return r
}
