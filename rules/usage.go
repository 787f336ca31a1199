package rules

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules/dice"
)

// A UsageDie stands for a supply that runs down. Its value is its sides, and
// zero is a supply that is gone.
type UsageDie int

var usageChain = append([]UsageDie{0}, Each(dice.UsageChain(), func(sides int) UsageDie { return UsageDie(sides) })...)

func (d UsageDie) String() string { return fmt.Sprintf("d%d", int(d)) }

// MarshalText writes the die as "d6".
func (d UsageDie) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText accepts only the dice on the chain from d20 down to d4.
func (d *UsageDie) UnmarshalText(text []byte) error {
	for _, die := range usageChain[1:] {
		if strings.EqualFold(die.String(), string(text)) {
			*d = die
			return nil
		}
	}
	return fmt.Errorf("%q is not d4, d6, d8, d10, d12 or d20", text)
}

// A UsageRoll is one throw of a usage die.
type UsageRoll struct {
	Die  UsageDie
	Face int
}

// Roll throws the die.
func (d UsageDie) Roll(r dice.Roller) UsageRoll { return UsageRoll{d, r.Roll(int(d))} }

// Shrinks reports whether the die steps down, as it does on a 1 or 2.
func (u UsageRoll) Shrinks() bool { return u.Face <= 2 }

// Next is the die to throw next time.
func (u UsageRoll) Next() UsageDie {
	if !u.Shrinks() {
		return u.Die
	}
	return usageChain[max(slices.Index(usageChain, u.Die)-1, 0)]
}
