package rules

import (
	"fmt"
	"strings"

	"tablekeeper/rules/dice"
)

// Scaled is an amount that may grow with a level, written "1d6 + 1/level".
type Scaled struct{ fixed, perLevel dice.Formula }

// At gives the dice for a level.
func (s Scaled) At(level int) dice.Formula { return s.fixed.Plus(s.perLevel.Times(level)) }

// IsZero reports whether there is no amount at any level.
func (s Scaled) IsZero() bool { return s.At(1).IsZero() }

// UnmarshalText reads terms joined by +, each with or without "/level".
func (s *Scaled) UnmarshalText(text []byte) error {
	*s = Scaled{}
	for term := range strings.SplitSeq(string(text), "+") {
		amount, scales := strings.CutSuffix(strings.TrimSpace(term), "/level")
		var f dice.Formula
		if err := f.UnmarshalText([]byte(amount)); err != nil {
			return err
		}
		if scales {
			s.perLevel = s.perLevel.Plus(f)
		} else {
			s.fixed = s.fixed.Plus(f)
		}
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

// UnmarshalText reads an amount and then a unit.
func (d *Duration) UnmarshalText(text []byte) error {
	space := strings.LastIndexByte(string(text), ' ')
	if d.unit = string(text[space+1:]); space < 0 || d.Unit(Pace{1, 1}) == 0 {
		return fmt.Errorf("%q is not a duration such as 10 minutes or 1/level rounds", text)
	}
	return d.Scaled.UnmarshalText(text[:space])
}

func (d Duration) String() string {
	terms := Where([]string{d.fixed.String(), d.perLevel.String() + " per level"}, func(term string) bool { return term[0] != '0' })
	if d.fixed.IsZero() {
		return fmt.Sprintf("%s %s per level", d.perLevel, d.unit)
	}
	return strings.Join(terms, " + ") + " " + d.unit
}
