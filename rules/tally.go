package rules

import (
	"fmt"
	"slices"

	"tablekeeper/rules/dice"
)

// A Tally is an amount, such as damage, with the working that led to it.
type Tally struct {
	Throw  dice.Throw `json:"throw"`
	Source string     `json:"source,omitempty"` // how the first amount came about, if Throw cannot say
	Steps  []Step     `json:"steps,omitempty"`
}

// A Step is one change to a tally.
type Step struct {
	Text  string `json:"text"`  // such as "× 2 critical"
	Total int    `json:"total"` // after it
}

// Throw starts a tally with a roll of the dice.
func Throw(f dice.Formula, r dice.Roller) Tally { return Tally{Throw: f.Roll(r)} }

// Flat starts a tally with a plain number.
func Flat(n int) Tally { return Tally{Throw: dice.Throw{Formula: dice.Formula{Flat: n}}} }

// Total is the amount after the last step.
func (t Tally) Total() int {
	if len(t.Steps) == 0 {
		return t.Throw.Total()
	}
	return t.Steps[len(t.Steps)-1].Total
}

// step records a change, unless it changes nothing.
func (t Tally) step(text string, total int) Tally {
	if total != t.Total() {
		t.Steps = append(slices.Clip(t.Steps), Step{text, total})
	}
	return t
}

// Plus adds to the amount, which never falls below zero.
func (t Tally) Plus(n int, reason string) Tally {
	return t.step(Signed(n)+" "+reason, max(t.Total()+n, 0))
}

// Times multiplies the amount.
func (t Tally) Times(n int, reason string) Tally {
	return t.step(fmt.Sprintf("× %d %s", n, reason), t.Total()*n)
}

// Half halves the amount, rounding up.
func (t Tally) Half(reason string) Tally { return t.step("÷ 2 "+reason, Half(t.Total())) }

// AtLeast raises the amount to a minimum.
func (t Tally) AtLeast(n int) Tally {
	return t.step(fmt.Sprintf("(at least %d)", n), max(t.Total(), n))
}

// AtMost lowers the amount to a maximum.
func (t Tally) AtMost(n int) Tally {
	return t.step(fmt.Sprintf("(at most %d)", n), min(t.Total(), n))
}

// Nothing cancels the amount.
func (t Tally) Nothing(reason string) Tally { return t.step("("+reason+")", 0) }

// Signed writes a number as a term of a sum: "+ 2" or "− 2".
func Signed(n int) string {
	if n < 0 {
		return fmt.Sprintf("− %d", -n)
	}
	return fmt.Sprintf("+ %d", n)
}
