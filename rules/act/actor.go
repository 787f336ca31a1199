// Package act applies what is attempted, and records what happened.
//
// A [Check] is a roll with the steps that follow from it. A [Play] makes the
// roll, takes the steps, and keeps an [Event] for each thing that came of them.
// Who can act, how long things last and which effects bear on a roll are decided
// here for every game. Each game's arithmetic is behind a [Referee].
package act

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// An Actor is a pointer to any game's character, foe or ally.
type Actor interface {
	rules.Named
	Core() *rules.Creature
	Side() rules.Side
	Health() string
}

type character interface {
	Base() *rules.Sheet
	Down() bool
}

// SheetOf gives a character's sheet, and nil for any other actor.
func SheetOf(a Actor) *rules.Sheet {
	if who, is := a.(character); is {
		return who.Base()
	}
	return nil
}

// FoeOf gives what every foe and ally has, and nil for a character.
func FoeOf(a Actor) *rules.Foe {
	if foe, is := a.(rules.Opponent); is {
		return foe.Base()
	}
	return nil
}

// Actors makes actors of one game's characters or foes.
func Actors[T Actor](all []T) []Actor {
	return rules.Each(all, func(one T) Actor { return one })
}

// Fallen reports whether an actor is down, dead or otherwise out of play.
func Fallen(a Actor) bool {
	if who, is := a.(character); is {
		return who.Down() || who.Base().Status != ""
	}
	return FoeOf(a).Down
}

// noActions is the one mark of all the conditions of a game that allow no actions.
const noActions rules.Condition = "no actions"

// disabling lists the conditions, of any game, under which nobody can act.
var disabling = []rules.Condition{
	"asleep", "frozen", "held", noActions, "paralysed", "petrified", "stunned", "unconscious",
}

// disables reports whether an effect leaves a creature unable to act.
func disables(e rules.Effect) bool { return slices.Contains(disabling, e.Condition) }

// Helpless reports whether an actor can neither act nor defend.
func Helpless(a Actor) bool {
	return Fallen(a) || slices.ContainsFunc(a.Core().Effects, disables)
}

// A faller is a character whose game says what becomes of those who are down.
type faller interface {
	WhileDown() string // a sentence or two that follow the character's name
}

// Ready refuses, with the reason, for an actor who cannot act now. It is asked
// before every attack, spell, test and activity. A save needs no asking.
func Ready(a Actor) error {
	name := a.Core().Name
	if sheet := SheetOf(a); sheet != nil && sheet.Status != "" {
		return rules.Refuse("%s is %s, and so cannot act.", name, sheet.Status)
	}
	if who, explains := a.(faller); explains && Fallen(a) {
		return rules.Refuse("%s %s", name, who.WhileDown())
	}
	if Fallen(a) {
		return rules.Refuse("%s is down. Pick another foe, or raise it with /heal.", name)
	}
	if i := slices.IndexFunc(a.Core().Effects, disables); i >= 0 {
		return rules.Refuse("%s cannot act while %s. The GM can end that with /effect remove.",
			name, disabledBy(a.Core().Effects[i]))
	}
	return nil
}

// disabledBy words an effect so that it can follow "while", as a spell's name cannot.
func disabledBy(e rules.Effect) string {
	if e.Condition == noActions || rules.SameName(e.Name, string(e.Condition)) {
		return e.Name
	}
	return fmt.Sprintf("%s (%s)", e.Condition, e.Name)
}

// Able leaves the helpless out of a group.
func Able[T Actor](group []T) []T {
	return rules.Where(group, func(one T) bool { return !Helpless(one) })
}

// LeaderOf gives the ID of the character whose player runs an actor, who may be
// nil. It is empty for one that the GM runs.
func LeaderOf(a Actor) string {
	if foe := FoeOf(a); foe != nil {
		return foe.Leader
	}
	if sheet := SheetOf(a); sheet != nil {
		return sheet.ID
	}
	return ""
}
