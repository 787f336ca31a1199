// Package dice reads dice notation and throws dice.
//
// A roll is a structure that the caller prints later. Nothing here holds
// global randomness: every throw takes a [Roller].
package dice

import (
	crypto "crypto/rand"
	"math/rand/v2"
)

// A Roller throws one die and returns a face from 1 to sides.
type Roller interface {
	Roll(sides int) int
}

// Fair throws uniform dice. It is not safe for concurrent use.
type Fair struct{ source *rand.Rand }

// NewFair returns dice that nobody can predict.
func NewFair() Fair {
	var seed [32]byte
	_, _ = crypto.Read(seed[:])                  // documented never to fail
	return Fair{rand.New(rand.NewChaCha8(seed))} //nolint:gosec // ChaCha8 is a cryptographic generator
}

// Seeded returns fair dice that fall the same way for the same seed.
func Seeded(seed uint64) Fair {
	return Fair{rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // meant to repeat
}

// Roll implements [Roller].
func (f Fair) Roll(sides int) int { return f.source.IntN(sides) + 1 }

// Loaded shows chosen faces first, and then falls back on other dice.
type Loaded struct {
	Faces map[int][]int // the next faces of each die, by its sides
	Then  Roller
}

// Roll implements [Roller].
func (l *Loaded) Roll(sides int) int {
	next := l.Faces[sides]
	if len(next) == 0 {
		return l.Then.Roll(sides)
	}
	l.Faces[sides] = next[1:]
	return next[0]
}

// A Die is one die as it fell.
type Die struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
}

// A Tray remembers every die thrown through it.
type Tray struct {
	Roller Roller
	Thrown []Die
}

// Roll implements [Roller].
func (t *Tray) Roll(sides int) int {
	face := t.Roller.Roll(sides)
	t.Thrown = append(t.Thrown, Die{Sides: sides, Face: face})
	return face
}

// Pick returns one of the choices, which must not be empty, at random.
func Pick[T any](r Roller, choices []T) T {
	return choices[r.Roll(len(choices))-1]
}

// Shuffled returns the choices in a random order.
func Shuffled[T any](r Roller, choices []T) []T {
	mixed := make([]T, len(choices))
	for i, choice := range choices {
		j := r.Roll(i+1) - 1
		mixed[i], mixed[j] = mixed[j], choice
	}
	return mixed
}
