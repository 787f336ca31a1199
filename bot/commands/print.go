package commands

import (
	"cmp"

	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Kinds names a lone foe, and counts several by their kinds.
func Kinds[F Foe](foes []F) string {
	if len(foes) == 1 {
		return foes[0].Base().Name
	}
	return tell.Counted(rules.Each(foes, func(foe F) string { return cmp.Or(foe.Base().Kind, foe.Base().Name) }))
}

// If gives the text when a condition holds, and otherwise nothing.
func If(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
