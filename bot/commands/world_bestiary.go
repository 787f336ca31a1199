package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// knownOutsiders finds foes in the bestiary. A player gets one of the GM's own only
// if they face it, or give its whole name, which they can have had only from the GM.
func (w World[C, F]) knownOutsiders(c *bot.Call, typed string) ([]F, error) {
	foes, err := w.Outsiders(c, typed)
	var withheld []string
	if w.Withheld != nil {
		withheld = w.Withheld(c)
	}
	if len(withheld) == 0 {
		return foes, err
	}
	// A near miss and a far one get the same answer, or a name could be spelt out.
	unknown := rules.Refuse("I know no monster called %s. Pick one of the suggestions, give its HD, or ask the GM.", rules.Quote(typed))
	if err != nil {
		return nil, unknown
	}
	for _, foe := range foes {
		kind := foe.Base().Kind
		if !slices.Contains(withheld, kind) {
			continue
		}
		faced := slices.ContainsFunc(w.Known(c), func(seen F) bool { return seen.Base().Kind == kind })
		if !faced && !strings.Contains(rules.Fold(typed), rules.Fold(kind)) {
			return nil, unknown
		}
		if c.Secrecy == bot.ToMe {
			c.Secrecy = bot.ToGM // The roll shows the monster's figures, so the GM is to know of it.
		}
	}
	return foes, nil
}
