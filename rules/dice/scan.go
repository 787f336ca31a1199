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

// The rest of the budget for one command.
const (
	maxDice   = 1000
	maxSides  = 1_000_000
	maxSets   = 30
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

const tooManyDice = "One command can throw at most 1,000 dice, rerolls and explosions included"

// A scanner is a place in typed text.
type scanner struct {
	typed []rune // for comments, which keep their own dashes
	text  string // with plain signs, rune for rune
	pos   int
}

func newScanner(typed string) scanner {
	return scanner{typed: []rune(typed), text: strings.Map(plainSign, typed)}
}

func plainSign(r rune) rune {
	switch {
	case r == '−' || unicode.Is(unicode.Dash, r):
		return '-'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

func (s *scanner) rest() string { return s.text[s.pos:] }

func (s *scanner) skipSpace() { s.pos = len(s.text) - len(strings.TrimLeft(s.rest(), " ")) }

// peek is the next byte that is not a space, or 0 at the end. It spares most
// rolls the patterns that they could not match.
func (s *scanner) peek() byte {
	rest := strings.TrimLeft(s.rest(), " ")
	if rest == "" {
		return 0
	}
	return rest[0]
}

// take consumes a token if it comes next, and returns its groups or nil.
func (s *scanner) take(token *regexp.Regexp) []string {
	groups := token.FindStringSubmatch(s.rest())
	if groups != nil {
		s.pos += len(groups[0])
	}
	return groups
}

// asTyped consumes so many bytes, and returns them as they were typed.
func (s *scanner) asTyped(length int) string {
	s.pos += length
	taken := s.since(s.pos - length)
	return string(s.typed[taken.from:taken.to])
}

// A span is a stretch of the typed text, in runes.
type span struct{ from, to int }

func (s *scanner) since(pos int) span {
	return span{utf8.RuneCountInString(s.text[:pos]), utf8.RuneCountInString(s.text[:s.pos])}
}

func (s *scanner) fail(problem, example string) error { return s.failAt(s.pos, problem, example) }

func (s *scanner) failAt(pos int, problem, example string) error {
	return &Error{Problem: problem, At: strings.TrimSpace(s.text[pos:]), Example: example}
}

// count reads digits, saturating so that the caller's own limit refuses them.
func count(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, _ := strconv.Atoi(digits) // the largest int on overflow
	return n
}
