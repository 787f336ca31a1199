package tell

import (
	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Voice is one game's words for what every game has.
type Voice struct {
	Pace           rules.Pace
	RollUnder      bool   // a number added to a roll makes it harder
	Helps, Hinders string // its words for the edges
	Armor          string // what an effect's armor is called, if not that
	Down           string // what a character at 0 HP is, unless their health says it
	FoesHit        bool   // a foe's attack is a hit or a miss, and not a success or a failure

	// Sentences has one for each kind of event that the game adds. An empty one says nothing.
	Sentences map[act.Kind]func(act.Event) string
}

// State says how someone stands after harm or healing.
func (v Voice) State(e act.Event) string {
	state := e.State
	health := Barred(state.Pool, bot.Bold(state.Health))
	switch {
	case state.Health == "" && state.Down:
		return bot.Bold(e.Who + " is down")
	case state.Down && !state.Dead:
		return Dots(health, v.Down)
	case state.Dead && v.Down != "":
		return Dots(health, "dead")
	}
	return health
}

// Standing is as State, for an actor as they are now.
func (v Voice) Standing(a act.Actor) string {
	return v.State(act.Event{Who: a.Core().Name, State: act.StateOf(a)})
}
