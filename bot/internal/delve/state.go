package delve

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A mode says what the steps of the delve card are. Exploring, in turns, is stored as the zero mode.
type mode string

const (
	exploring mode = "explore" // as it is typed
	onTheRoad mode = "road"
	inCamp    mode = "camp"
)

// A state is where a campaign's exploring has got to.
type state struct {
	Adventure string `json:"adventure,omitempty"` // the ID of the one that the party is in

	Mode   mode       `json:"mode,omitempty"`
	Before mode       `json:"before,omitempty"` // the mode to go back to when camp is broken
	Camped rules.Time `json:"camped,omitempty"` // when it was made

	// These count what has passed.
	Turns     int `json:"turns,omitempty" range:"0,1e9"`
	Stages    int `json:"stages,omitempty" range:"0,1e9"` // of the road
	Watches   int `json:"watches,omitempty" range:"0,1e9"`
	Unchecked int `json:"unchecked,omitempty" range:"0,1e9"` // turns since the last wandering check

	Lines    []string    `json:"lines,omitempty"` // what the table has seen happen in this step
	Blind    []blindRoll `json:"blind,omitempty"` // in this room
	Attempts []attempt   `json:"attempts,omitempty"`
	Fights   []roomFight `json:"fights,omitempty"`
}

// A roomFight is one that is going on with a room's own foes.
type roomFight struct {
	Fight     string `json:"fight"`
	Adventure string `json:"adventure"`
	Room      string `json:"room"`
}

var states = bot.Kind[*state]{Name: "delve"}

const theDelve = "current"

func stateOf(c *bot.Call) *state { return states.GetOr(c, theDelve, &state{}) }

func (s *state) isExploring() bool { return s.Mode == "" }

// steps counts every press of Next, so that a double click is only one.
func (s *state) steps() int { return s.Turns + s.Stages + s.Watches }

// say adds lines to the delve card, which keeps the latest.
func (s *state) say(lines ...string) {
	const most, longest = 12, 250
	for _, line := range lines {
		s.Lines = append(s.Lines, rules.Shorten(bot.Clean(line), longest))
	}
	s.Lines = latest(s.Lines, most)
}

func latest[T any](all []T, most int) []T { return all[max(len(all)-most, 0):] }

// turnTo changes what the party is doing, and leaves behind what belonged to the place before.
func (s *state) turnTo(next mode) {
	if next == exploring {
		next = ""
	}
	s.Mode = next
	s.Lines, s.Blind, s.Attempts = nil, nil, nil
}

// current gives the adventure that the party is in, or nil.
func current(c *bot.Call) *entry { return entries.Get(c, stateOf(c).Adventure) }

// playing opens the adventure that the party is in, and refuses a control from any other.
func playing(c *bot.Call) (*entry, *adventure.Adventure, error) {
	e := current(c)
	if e == nil || inOption.Given(c) && inOption.In(c) != e.ID {
		return nil, nil, notPlaying(c)
	}
	a, err := e.open(c)
	return e, a, err
}

func notPlaying(c *bot.Call) error {
	if !inOption.Given(c) || !c.IsGM() {
		return rules.Refuse("The party is in no adventure. The GM begins one with /adventure start.")
	}
	e, err := carried(c)
	if err != nil {
		return err
	}
	refusal := rules.Refuse("The party is not in %s just now, so nothing was done.", e.Title)
	return bot.Instead(refusal, bot.Button{Label: startLabel, Action: e.control("adventure start")})
}

// Whereabouts gives all that the table knows of the adventure that the party is in: the rooms
// that it has entered, in order, and the one where it is. Both are nil if it is in none.
func Whereabouts(c *bot.Call) (seen *adventure.Adventure, here *adventure.Room, err error) {
	e := current(c)
	if e == nil {
		return nil, nil, nil
	}
	a, err := e.open(c)
	if err != nil {
		return nil, nil, err
	}
	seen = a.Seen(e.Progress)
	return seen, seen.Room(e.Progress.At), nil
}

// Tables gives the random tables of the adventure that the party is in, and the name
// of the one for wanderers. A player is given none.
func Tables(c *bot.Call) (all []rules.RandomTable, wandering string) {
	e := current(c)
	if e == nil || !e.HasTables || !c.IsGM() {
		return nil, ""
	}
	a, err := e.open(c)
	if err != nil {
		return nil, "" // Any command that is about the adventure itself reports the fault.
	}
	if s := stateOf(c); s.Mode == onTheRoad || s.Mode == inCamp && s.Before == onTheRoad {
		return a.Tables, "" // Its wanderers do not follow the party out of doors.
	}
	return a.Tables, a.Wandering
}

// Monsters gives those of the adventure that the party is in, as a pack. A player is given none.
func Monsters(c *bot.Call) string {
	e := current(c)
	if e == nil || !e.HasMonsters || !c.IsGM() {
		return ""
	}
	a, err := e.open(c)
	if err != nil {
		return "" // Any command that is about the adventure itself reports the fault.
	}
	return a.Monsters
}

// IsRoomFight reports whether a fight that is going on is with a room's own foes.
func IsRoomFight(c *bot.Call, fight string) bool {
	return slices.ContainsFunc(stateOf(c).Fights, func(fought roomFight) bool { return fought.Fight == fight })
}

// FightEnded tells a room whether its foes were beaten, and gives the fight's last card a way back to the room.
func FightEnded(c *bot.Call, fight string, won bool, card *bot.Card) {
	s := stateOf(c)
	for _, fought := range s.Fights {
		if e := entries.Get(c, fought.Adventure); fought.Fight == fight && won && e != nil {
			e.Progress.Beaten = append(e.Progress.Beaten, fought.Room)
		}
	}
	s.Fights = slices.DeleteFunc(s.Fights, func(fought roomFight) bool { return fought.Fight == fight })
	if e := current(c); e != nil && s.isExploring() {
		card.Offer("GM: Back to the room", e.control("room return"))
	}
}
