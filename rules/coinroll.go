package rules

import (
	"regexp"
	"strconv"
	"strings"

	"tablekeeper/rules/dice"
)

var (
	// coinDice matches dice with the sums that go with them, such as 2d6x10 or (d4+1)*100.
	coinDice = regexp.MustCompile(`(?i)(?:\(\s*)*(?:\d+\s*[-+x×*]\s*\(?)*\d*d\d+(?:\s*\))*` +
		`(?:\s*[-+x×*]\s*\(?(?:\d*d\d+|\d+(?:,\d{3})*)(?:\s*\))*)*`)
	coinNouns = regexp.MustCompile(`(?i)\s+(?:pieces?|coins?|pounds?)\b`)
)

// RollCoins is as [ParseCoins], but any number may be dice, as in "2d6x10 gp 3d6 sp".
func RollCoins(text string, r dice.Roller) (Coins, error) {
	text = coinNouns.ReplaceAllString(PlainMinus(text), "")
	if _, err := ParseCoins(coinDice.ReplaceAllString(text, "1")); err != nil {
		if coinDice.MatchString(text) {
			return Coins{}, Refuse("I cannot read %s as coins. Type dice such as 2d6x10 (gold) or 3d6 sp.", Quote(text))
		}
		return Coins{}, err
	}
	var rolled strings.Builder
	done := 0
	for _, place := range coinDice.FindAllStringIndex(text, -1) {
		result, err := dice.RollOne(strings.ReplaceAll(text[place[0]:place[1]], ",", ""), nil, r)
		if err != nil {
			return Coins{}, err
		}
		rolled.WriteString(text[done:place[0]] + strconv.Itoa(max(result.Total, 0)))
		done = place[1]
	}
	return ParseCoins(rolled.String() + text[done:])
}
