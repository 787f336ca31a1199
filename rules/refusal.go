// Package rules holds what the games share: refusals, names, modifiers, coins,
// packs, game time and timed effects.
//
// Like the games built on it, it does no I/O, reads no clock, and takes its
// dice as an argument.
package rules

import (
	"fmt"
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
func Quote(typed string) string { return "“" + Shorten(typed, 60) + "”" }
