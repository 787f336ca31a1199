package dice

import (
	"regexp"
	"strings"
)

var rollLike = regexp.MustCompile(`(?i)^(?:k[hl]?|d[hl]|r[ro]|cs|min|max)\d+\b|\+ *\d*d\d|\+ *\d+$`)

// LooksLikeRoll reports whether a comment may have been meant as more of its
// roll, as in "4d6+1 k3" or "d8 fire + d6".
func LooksLikeRoll(comment string) bool { return rollLike.MatchString(comment) }

var (
	edgeWord = regexp.MustCompile(`(?i)(?:^|[ (/,])(adv|dis)(?:antage|advantage)?(?:$|[ ).,!])`)

	// What is left of "3d6 !>5" or "3d6 !!" once the first "!" has begun a comment.
	explosionLike = regexp.MustCompile(`^[!<>=≤≥]+\d*(?:$|[-+*/k])`)

	notationLike = regexp.MustCompile(`(?i)` + strings.Join([]string{
		// An operator that is not played here, such as "km2" or "t7ds10".
		`^[a-z]{1,4}(?:` + comparisons + `)?\d`,
		// An operator without its number, or with a space before it.
		`^(?:[bcdefiklrt]|i[er]|k[hlm]|[dp][hl]|r[ro]|cs|s[ad])(?:$| *[-+*/!\d]| [a-z]{1,3}\d| [a-z]$)`,
		`^(?:keep|drop|reroll|explode|target) (?:the )?(?:\d|high|low)`,
		// Dice Maiden's names for the rules of other games.
		`^(?:alien|aliens\d+|cd|conan|cpd|cpr|dheart|fitd|fudge|gbs?|hs[hkn]|mm|mnm|ms[ad]?|p|plot|` +
			`shadowrun\d+|tdhc?|wit|wng|ww)(?:$| *[-+*/!])`,
		// Dice, an operator or arithmetic after the words.
		`\b` + diceStart,
		` ` + numberedOperator + `+$`,
		`(?:^|[ \pL])(?:[*/]|` + comparisons + `) *\d+$`,
		` - *\d+$`,
	}, "|"))
)

func (r roll) commentWarnings() []Warning {
	var warnings []Warning
	edge := edgeWord.FindStringSubmatch(r.caption())
	if edge != nil && !r.hasEdge {
		const text = "Advantage or disadvantage in a comment is not rolled. Put it straight after the roll, as in"
		warnings = append(warnings, Warning{text, "d20+5 " + strings.ToLower(edge[1]) + " stealth"})
	}
	comment := strings.Map(plainSign, r.comment)
	switch {
	case r.marked && explosionLike.MatchString(comment):
		warnings = append(warnings, Warning{"The comment is not rolled. To explode, leave out the space, as in", "3d6!>=5"})
	case LooksLikeRoll(comment), LooksLikeRoll(r.label), !r.marked && notationLike.MatchString(comment):
		const text = "The comment is not rolled. An operator must be one that I know, with its number, " +
			"straight after its dice. All dice go before the comment, as in"
		warnings = append(warnings, Warning{text, "4d6k3 + d8[fire] my comment"})
	}
	return warnings
}
