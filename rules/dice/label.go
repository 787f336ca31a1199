package dice

import (
	"regexp"
	"strings"
)

const (
	bracketedLabel = `\([^()]*\)`
	plainLabel     = `\pL[\pL\pM'’]*(?:[ -]+\pL[\pL\pM'’]*)*(?: *: *| +)`

	// A round bracket cannot follow words, or "round (d6/2)" would be a label and its dice.
	afterWords = `(?:\{ *|floor\(|ceil\()?` + diceStart
)

var (
	labelInBrackets = regexp.MustCompile(`^(?i)( *` + bracketedLabel + `) *\+?` + setsAhead + diceAhead)
	labelInWords    = regexp.MustCompile(`^(?i)( *` + plainLabel + `)` + setsAhead + ` *` + afterWords)
	anyWord         = regexp.MustCompile(`\pL+`)
	anyDice         = regexp.MustCompile(`(?i)\b` + diceStart)

	// In Dice Maiden these words make a roll private, or play it by one game's rules.
	privateFlag = regexp.MustCompile(`^(?i)(?:(?:s|nr|ul) +)*p(?: |$)`)
	gameFlag    = regexp.MustCompile(`^(?i)(?:(?:s|nr|ul) +)*(?:gbs?|wng|dh)(?: |$)`)
)

// Labelled reports whether the text began with a label.
func (e Expression) Labelled() bool { return len(e.rolls) > 0 && e.rolls[0].label != "" }

// label reads the name before a roll, as in "(Attack) d20" and "attack d20".
func (p *parser) label() (string, error) {
	next := p.peek()
	if p.amount || '0' <= next && next <= '9' {
		return "", nil
	}
	if next == '(' {
		return p.bracketedLabel(), nil
	}
	return p.plainLabel()
}

func (p *parser) bracketedLabel() string {
	token := labelInBrackets.FindStringSubmatch(p.rest())
	if token == nil {
		return ""
	}
	text := token[1]
	word := anyWord.FindString(text)
	if word == "" || anyDice.MatchString(text) {
		return ""
	}
	// "(STR) - d4" and "(2x3) + d4" are sums.
	after := strings.TrimLeft(p.rest()[len(text):], " ")
	signed := after[0] == '+' || after[0] == '-'
	if signed && (strings.ContainsAny(text, "0123456789") || p.isStat(word)) {
		return ""
	}
	return strings.Trim(p.asTyped(len(text)), " ()")
}

func (p *parser) isStat(word string) bool {
	if p.stats == nil {
		return false
	}
	_, _, found := p.stats(word)
	return found
}

func (p *parser) plainLabel() (string, error) {
	if startsPool(strings.TrimLeft(p.rest(), " ")) {
		return "", nil
	}
	token := labelInWords.FindStringSubmatch(p.rest())
	if token == nil {
		return "", nil
	}
	words := strings.TrimSpace(token[1])
	if privateFlag.MatchString(words) {
		return "", p.fail("I do not take “p” for a private roll", "the option secret, and the dice alone")
	}
	if gameFlag.MatchString(words) {
		return "", p.fail("I do not know that game's way of rolling", "its dice in full, such as 4d6t4")
	}
	return strings.Trim(p.asTyped(len(token[1])), " :"), nil
}
