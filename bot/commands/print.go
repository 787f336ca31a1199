package commands

import (
	"cmp"
	"fmt"

	"tablekeeper/rules"
)

// Kinds names a lone foe, and counts several by their kinds.
func Kinds[F Foe](foes []F) string {
	if len(foes) == 1 {
		return foes[0].Base().Name
	}
	kindOf := func(foe F) string { return cmp.Or(foe.Base().Kind, foe.Base().Name) }
	return rules.And(rules.Each(rules.Group(foes, kindOf), func(kin []F) string {
		if len(kin) == 1 {
			return kindOf(kin[0])
		}
		return fmt.Sprint(len(kin), " ", cmp.Or(kin[0].Base().Plural, rules.Plural(kindOf(kin[0]))))
	}))
}

// If gives the text when a condition holds, and otherwise nothing.
//
// Deprecated: Write an if statement.
func If(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
