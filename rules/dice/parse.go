package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLength is the most characters that a roll may have, comment included.
const MaxLength = 500

// The rest of the budget for one roll.
const (
	maxDice   = 1000
	maxSides  = 1_000_000
	maxDepth  = 20
	maxNumber = 1_000_000_000_000_000
)

// An Error says why a text cannot be rolled.
type Error struct {
	Problem string
	At      string // the text from the faulty place on; empty if no one place is at fault
	Example string // a roll that works
}

func (e *Error) Error() string {
	place := ""
	if e.At != "" {
		place = fmt.Sprintf(" at “%.20s”", e.At)
	}
	return fmt.Sprintf("%s%s. Try %s.", e.Problem, place, e.Example)
}

// An Expression is a roll that has been read but not thrown.
type Expression struct {
	root    node
	Comment string
}

var (
	plainSigns = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-", "‒", "-",
		"×", "*", "÷", "/", "\u00a0", " ", "\u202f", " ")

	numberToken = regexp.MustCompile(`^\d+`)
	diceToken   = regexp.MustCompile(`^(?i)(\d*)d(\d+|%)`)
	keepToken   = regexp.MustCompile(`^(?i)(k[hl]?|[dp][hl]|d)(\d*)`)
	timesToken  = regexp.MustCompile(`^(?i)x\s*[\d(]`)
	edgeWord    = regexp.MustCompile(`^(?i)(adv|dis|advantage|disadvantage)\b`)
)

// Parse reads dice, whole numbers, + - * / and brackets, keep and drop, and a
// trailing comment. Its error is an [*Error].
func Parse(text string) (Expression, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return Expression{}, &Error{Problem: fmt.Sprintf("A roll can have at most %d characters", MaxLength), Example: "2d6+1"}
	}
	p := parser{text: plainSigns.Replace(text)}
	root, err := p.sum()
	if err != nil {
		return Expression{}, err
	}
	comment, err := p.comment()
	return Expression{root, comment}, err
}

type parser struct {
	text  string
	pos   int
	depth int // of open brackets
	dice  int // asked for so far
}

func (p *parser) rest() string { return p.text[p.pos:] }

func (p *parser) skipSpace() {
	p.pos = len(p.text) - len(strings.TrimLeftFunc(p.rest(), unicode.IsSpace))
}

func (p *parser) fail(problem, example string) error {
	return &Error{Problem: problem, At: p.rest(), Example: example}
}

// sign consumes the next character if it is one of signs.
func (p *parser) sign(signs string) (byte, bool) {
	p.skipSpace()
	if p.rest() == "" {
		return 0, false
	}
	next := p.text[p.pos]
	if timesToken.MatchString(p.rest()) {
		next = '*'
	}
	if strings.IndexByte(signs, next) < 0 {
		return 0, false
	}
	p.pos++
	return next, true
}

func (p *parser) sum() (node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (node, error) { return p.chain("*/", p.operand) }

// chain reads operands joined by signs of one precedence, from the left.
func (p *parser) chain(signs string, operand func() (node, error)) (node, error) {
	left, err := operand()
	for err == nil {
		sign, more := p.sign(signs)
		if !more {
			return left, nil
		}
		var right node
		right, err = operand()
		left = operation{sign, left, right}
	}
	return nil, err
}

func (p *parser) operand() (node, error) {
	switch sign, _ := p.sign("+-("); {
	case sign == '+':
		return p.operand()
	case sign == '-':
		inner, err := p.operand()
		return negative{inner}, err
	case sign == '(':
		return p.bracket()
	case diceToken.MatchString(p.rest()):
		return p.pool()
	case numberToken.MatchString(p.rest()):
		return p.number()
	case p.rest() == "":
		return nil, p.fail("The roll ends where dice or a number should follow", "2d6+1")
	}
	return nil, p.fail("I expected dice or a number", "2d6+1")
}

func (p *parser) bracket() (node, error) {
	if p.depth++; p.depth > maxDepth {
		return nil, p.fail(fmt.Sprintf("Brackets can nest only %d deep", maxDepth), "(2d6+1)*2")
	}
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	if _, closed := p.sign(")"); !closed {
		return nil, p.fail("A closing bracket is missing", "(2d6+1)*2")
	}
	p.depth--
	return bracket{inner}, nil
}

func (p *parser) number() (node, error) {
	digits := numberToken.FindString(p.rest())
	n := count(digits, 0)
	if n > maxNumber {
		return nil, p.fail("That number is too large", "2d6+100")
	}
	p.pos += len(digits)
	return number(n), nil
}

func (p *parser) pool() (node, error) {
	token := diceToken.FindStringSubmatch(p.rest())
	dice := pool{count: count(token[1], 1), sides: count(strings.Replace(token[2], "%", "100", 1), 0)}
	switch {
	case dice.sides < 1 || dice.sides > maxSides:
		return nil, p.fail("A die has from 1 to 1,000,000 sides", "d20")
	case dice.count > maxDice-p.dice:
		return nil, p.fail("One roll can throw at most 1,000 dice", "100d6")
	}
	p.dice += dice.count
	p.pos += len(token[0])
	return p.keep(dice)
}

// keep reads a keep or drop operator, which counts only if it touches its dice.
func (p *parser) keep(dice pool) (node, error) {
	token := keepToken.FindStringSubmatch(p.rest())
	if token == nil {
		return dice, nil
	}
	word, n := strings.ToLower(token[1]), count(token[2], 1)
	if n > dice.count {
		return nil, p.fail(fmt.Sprintf("There are only %d dice to keep or drop", dice.count), "4d6k3")
	}
	p.pos += len(token[0])
	dice.selection = selection{drops: word[0] != 'k', highest: word == "k" || word[len(word)-1] == 'h', count: n, set: true}
	return dice, nil
}

// comment takes what is left, unless that looks like more of the roll.
func (p *parser) comment() (string, error) {
	rest := strings.TrimSpace(p.rest())
	first, _ := utf8.DecodeRuneInString(rest)
	before, _ := utf8.DecodeLastRuneInString(p.text[:p.pos])
	switch spaced := unicode.IsSpace(before); {
	case rest == "":
		return "", nil
	case spaced && (first == '#' || first == '!'):
		return strings.TrimSpace(rest[1:]), nil
	case spaced && (diceToken.MatchString(rest) || unicode.IsDigit(first) || first == '('):
		return "", p.fail("A sign such as + is missing", "d8+d4")
	case edgeWord.MatchString(rest):
		return "", p.fail("For a second d20, say which one to keep", "2d20kh1 or 2d20kl1")
	case !spaced || strings.ContainsRune(")<>=;[", first):
		return "", p.fail("I cannot read the roll", "4d6k3+2, with a space before any comment")
	}
	return rest, nil
}

// count reads digits, saturating so that the caller's own limit refuses them.
func count(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, _ := strconv.Atoi(digits) // the largest int on overflow
	return n
}
