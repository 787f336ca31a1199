package rules

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/rules/dice"
)

// Scaled is an amount that may grow with a level, written "1d6 + 1/level".
// A term "/half" counts for half the level, rounded up.
type Scaled struct{ fixed, perLevel, perHalf dice.Formula }

// At gives the dice for a level.
func (s Scaled) At(level int) dice.Formula {
	return s.fixed.Plus(s.perLevel.Times(level)).Plus(s.perHalf.Times(Half(level)))
}

// IsZero reports whether there is no amount at any level.
func (s Scaled) IsZero() bool { return s.At(1).IsZero() }

// MarshalText writes the amount as it is read.
func (s Scaled) MarshalText() ([]byte, error) {
	var terms []string
	for _, part := range []struct {
		amount dice.Formula
		per    string
	}{{s.fixed, ""}, {s.perLevel, "/level"}, {s.perHalf, "/half"}} {
		if part.amount.IsZero() {
			continue
		}
		for term := range strings.SplitSeq(part.amount.String(), "+") {
			terms = append(terms, term+part.per)
		}
	}
	return []byte(cmp.Or(strings.Join(terms, " + "), "0")), nil
}

// UnmarshalText reads terms joined by +, each with or without "/level".
func (s *Scaled) UnmarshalText(text []byte) error {
	*s = Scaled{}
	for term := range strings.SplitSeq(string(text), "+") {
		amount, per, _ := strings.Cut(strings.TrimSpace(term), "/")
		part := map[string]*dice.Formula{"": &s.fixed, "level": &s.perLevel, "half": &s.perHalf}[per]
		var f dice.Formula
		if err := f.UnmarshalText([]byte(amount)); err != nil || part == nil {
			return fmt.Errorf("%q is not an amount such as 1d6 + 1/level", text)
		}
		*part = part.Plus(f)
	}
	return nil
}

// A Duration is a scaled number of some unit of time, written "1d4 rounds".
type Duration struct {
	Scaled
	unit string
}

// Unit is the length of one of its units in a game.
func (d Duration) Unit(pace Pace) Span { return pace.unit(d.unit) }

// MarshalText writes the duration as it is read.
func (d Duration) MarshalText() ([]byte, error) {
	amount, err := d.Scaled.MarshalText()
	return append(amount, " "+d.unit...), err
}

// UnmarshalText reads an amount and then a unit.
func (d *Duration) UnmarshalText(text []byte) error {
	space := strings.LastIndexByte(string(text), ' ')
	d.unit = string(text[space+1:])
	if space < 0 || d.Unit(Pace{1, 1}) == 0 {
		return fmt.Errorf("%q is not a duration such as 10 minutes or 1/level rounds", text)
	}
	return d.Scaled.UnmarshalText(text[:space])
}

func (d Duration) String() string {
	terms := []string{d.fixed.String(), d.perLevel.String() + " per level", d.perHalf.String() + " per two levels"}
	terms = Where(terms, func(term string) bool { return term[0] != '0' })
	if amount, per, _ := strings.Cut(strings.Join(terms, ""), " "); len(terms) == 1 {
		if amount == "1" {
			return strings.TrimSpace("1 " + strings.TrimSuffix(d.unit, "s") + " " + per)
		}
		return strings.TrimSpace(amount + " " + d.unit + " " + per)
	}
	return "(" + strings.Join(terms, " + ") + ") " + d.unit
}

// Roll gives the span at a level.
func (d Duration) Roll(level int, pace Pace, r dice.Roller) Span {
	return Span(d.At(level).Roll(r).Total()) * d.Unit(pace)
}
