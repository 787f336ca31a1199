// Package rules holds what the games share: refusals, names, modifiers, coins,
// packs, game time and timed effects.
//
// Like the games built on it, it does no I/O, reads no clock, and takes its
// dice as an argument.
package rules

import (
	"fmt"
	"strings"
)

// A Refusal is an answer, not a fault: the request cannot be played as asked.
// Its text is for the person who asked, and says what to do instead.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a [Refusal].
func Refuse(format string, args ...any) error {
	return Refusal(fmt.Sprintf(format, args...))
}

// AsRefusal turns the error of reading what someone typed into a refusal.
func AsRefusal(err error) error {
	if err == nil {
		return nil
	}
	return Refuse("%s.", err)
}

// Quote sets off something that a person typed, shortened to fit a sentence.
func Quote(typed string) string {
	const most = 60
	if runes := []rune(typed); len(runes) > most {
		typed = string(runes[:most]) + "…"
	}
	return "“" + typed + "”"
}

// And joins words as a sentence would: "a, b and c".
func And(words []string) string { return series(words, " and ") }

// Or joins alternatives as a sentence would: "a, b or c".
func Or(words []string) string { return series(words, " or ") }

func series(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Count writes a number with a regular noun: "1 day", "3 days".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Each applies f to every item.
func Each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Where returns the items for which keep holds, leaving the original alone.
func Where[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
