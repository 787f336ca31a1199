package dice

import "strconv"

// A Comparison holds a total against a target, or a face against a number.
type Comparison string

// The comparisons.
const (
	Under   Comparison = "<"
	AtMost  Comparison = "≤"
	Equal   Comparison = "="
	AtLeast Comparison = "≥"
	Over    Comparison = ">"
)

const comparisons = `<=|>=|==|[<>=≤≥]`

func readComparison(typed string) Comparison {
	switch typed {
	case "<=":
		return AtMost
	case ">=":
		return AtLeast
	case "==":
		return Equal
	}
	return Comparison(typed)
}

// Holds reports whether a stands so to b.
func (c Comparison) Holds(a, b int) bool {
	switch {
	case a < b:
		return c == Under || c == AtMost
	case a > b:
		return c == Over || c == AtLeast
	}
	return c == AtMost || c == Equal || c == AtLeast
}

// A trigger picks the faces that an operator acts on.
type trigger struct {
	Comparison
	face int
}

// triggers pick the faces that any one of them does.
type triggers []trigger

func (all triggers) pick(face int) bool {
	for _, t := range all {
		if t.Holds(face, t.face) {
			return true
		}
	}
	return false
}

// written gives each trigger after its operator, with its comparison unless that
// is the one which the operator takes when it has none.
func (all triggers) written(operator string, usual Comparison) (text string) {
	for _, t := range all {
		text += operator
		if t.Comparison != usual {
			text += string(t.Comparison)
		}
		text += strconv.Itoa(t.face)
	}
	return text
}
