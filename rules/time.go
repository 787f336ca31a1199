package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Span is a length of game time, in seconds. Game time moves only when the
// table moves it.
type Span int64

// The spans that every game shares. A round's length is each game's own.
const (
	Minute Span = 60
	Hour        = 60 * Minute
	Day         = 24 * Hour
	Week        = 7 * Day
	Year        = 365 * Day
)

// A Time is a moment of the campaign, counted from dawn of its first day.
type Time int64

const dawn = 6 * Hour

// Add returns a later time.
func (t Time) Add(s Span) Time { return t + Time(s) }

// Day is the number of the day, from 1. A day runs from dawn to dawn.
func (t Time) Day() int { return int(Span(t)/Day) + 1 }

// UntilDawn is how long is left of the day.
func (t Time) UntilDawn() Span { return Day - Span(t)%Day }

func (t Time) String() string {
	clock := (Span(t) + dawn) % Day
	return fmt.Sprintf("Day %d, %02d:%02d", t.Day(), clock/Hour, clock%Hour/Minute)
}

// Beats counts how often something that recurs comes round between two times.
func (t Time) Beats(until Time, every Span) int {
	return int(Span(until)/every - Span(t)/every)
}

// A Pace is how long a game's rounds and turns are.
type Pace struct{ Round, Turn Span }

// Words writes a span in its two largest units.
func (p Pace) Words(s Span) string {
	var words []string
	for _, unit := range []string{"day", "hour", "minute", "round"} {
		if length := p.unit(unit); s >= length && len(words) < 2 {
			words = append(words, Count(int(s/length), unit))
			s %= length
		}
	}
	if len(words) == 0 {
		return "less than a round"
	}
	return strings.Join(words, " ")
}

// unit gives the length of a unit of time, or zero if there is no such unit.
func (p Pace) unit(name string) Span {
	switch strings.TrimSuffix(strings.ToLower(name), "s") {
	case "round", "moment", "rd", "r":
		return p.Round
	case "turn":
		return p.Turn
	case "minute", "min", "m":
		return Minute
	case "hour", "hr", "h":
		return Hour
	case "watch", "watche":
		return 4 * Hour
	case "day", "d":
		return Day
	case "week", "wk", "w":
		return Week
	case "month":
		return 30 * Day
	case "year", "yr", "y":
		return Year
	}
	return 0
}

const longestSpan = 100 * Year

var spanTerm = regexp.MustCompile(`^(?i)(\d{1,6}|an? )\s*([a-z]+)[\s,]*(?:and\s+)?`)

// Parse reads a span such as "10 minutes", "an hour" or "1h 30m".
func (p Pace) Parse(text string) (Span, error) {
	var total Span
	rest := strings.TrimSpace(text)
	for term := spanTerm.FindStringSubmatch(rest); term != nil &&
		p.unit(term[2]) != 0; term = spanTerm.FindStringSubmatch(rest) {
		n, err := strconv.Atoi(term[1])
		if err != nil {
			n = 1 // "a" or "an"
		}
		total += Span(n) * p.unit(term[2])
		rest = rest[len(term[0]):]
	}
	if rest != "" || total <= 0 || total > longestSpan {
		return 0, Refuse("I cannot read %s as a length of time. "+
			"Type a number and a unit, such as 3 rounds, 10 minutes or 2 days, up to 100 years.",
			Quote(text))
	}
	return total, nil
}
