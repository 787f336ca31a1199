// Package light tells how the party's torches and lanterns burn.
package light

import (
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Gauge says how much of a light is left, and reports whether it has any fuel to burn.
type Gauge func(pack rules.Pack, light *rules.Item) (left string, fuelled bool)

// PackOf gives what a character or an ally carries.
func PackOf(bearer act.Actor) *rules.Pack {
	if sheet := act.SheetOf(bearer); sheet != nil {
		return &sheet.Pack
	}
	return &act.FoeOf(bearer).Pack
}

// Lit gives the light that someone has burning, or nil.
func Lit(bearer act.Actor) *rules.Item { return PackOf(bearer).Equipped(rules.Light) }

// Lamps are a game's rules for lights that last so many turns.
type Lamps interface {
	Left(pack rules.Pack, light *rules.Item) (turns int, burns bool)
	Burn(pack *rules.Pack, light *rules.Item, turns int) (left int)
}

// Timed burns lights in turns of ten minutes.
type Timed struct {
	Lamps Lamps
	Words func(turns int) string
}

const turn = 10 * rules.Minute

// InTurns words a length of light in a game that counts turns.
func InTurns(turns int) string { return rules.Count(turns, "turn") }

// InMinutes words it in a game that does not.
func InMinutes(turns int) string {
	return rules.Pace{Round: rules.Minute}.Words(rules.Span(turns) * turn)
}

// Gauge is the [Gauge] of these lights.
func (t Timed) Gauge(pack rules.Pack, light *rules.Item) (left string, fuelled bool) {
	turns, burns := t.Lamps.Left(pack, light)
	if !burns {
		return "", true
	}
	return t.Words(turns) + " left", turns > 0
}

// Burn has each bearer's light burn for the time that has passed.
func (t Timed) Burn(s *scene.Scene, bearers []act.Actor, since rules.Time) {
	turns := since.Beats(s.World.Now(), turn)
	for _, bearer := range bearers {
		lit := Lit(bearer)
		if lit == nil || turns == 0 {
			continue
		}
		if _, burns := t.Lamps.Left(*PackOf(bearer), lit); !burns {
			continue
		}
		left := t.Lamps.Burn(PackOf(bearer), lit, turns)
		if left == 0 {
			s.SayOf(bearer, "⚠️ "+lit.Name+" goes out")
		} else {
			s.SayOf(bearer, lit.Name+" has "+t.Words(left)+" left")
		}
	}
}
