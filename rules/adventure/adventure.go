// Package adventure is a map and its key, and what a party has done in them.
// It belongs to no one game.
package adventure

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The limits on one adventure.
const (
	MostRooms = 500
	MostSide  = 500 // squares, each way
)

// An Adventure is all that the GM has prepared. Play never changes it.
type Adventure struct {
	Title string `json:"title"`
	Intro string `json:"intro,omitempty"` // for the GM
	Rooms []Room `json:"rooms"`           // the party starts in the first
	Exits []Exit `json:"exits,omitempty"`

	Tables    []rules.RandomTable `json:"tables,omitempty"`
	Wandering string              `json:"wandering,omitempty"` // the name of one of those
	Monsters  string              `json:"monsters,omitempty"`  // its own, as a pack's YAML

	// Scenery is what the map has that belongs to no room or exit.
	Scenery Scenery `json:"scenery,omitzero"`
}

// A Room is one keyed place.
type Room struct {
	Key      string   `json:"key"`
	Name     string   `json:"name,omitempty"`
	Passages []string `json:"passages,omitempty"` // to read aloud
	Text     string   `json:"text,omitempty"`     // for the GM
	Foes     string   `json:"foes,omitempty"`     // as they are typed for a fight
	Trap     *Trap    `json:"trap,omitempty"`
	Treasure string   `json:"treasure,omitempty"` // coins and things, with commas between
	Picture  string   `json:"picture,omitempty"`  // a link

	Floor []Rect `json:"floor,omitempty"` // none, in an adventure with no geometry
	Round bool   `json:"round,omitempty"` // it is the circle within its one rectangle
	Sides int    `json:"sides,omitempty"` // if not 0, it is the polygon within its one rectangle
}

// Names implements [rules.Named].
func (r Room) Names() []string {
	return rules.Where([]string{r.Key, r.Name}, func(name string) bool { return name != "" })
}

// A Trap hurts those who fail a save against it. One with no figures is the GM's to settle.
type Trap struct {
	Text   string       `json:"text"`
	Save   string       `json:"save,omitempty"` // a stat as it was written, which each game reads as its nearest
	Damage dice.Formula `json:"damage,omitzero"`
}

// An Exit joins two rooms, and can be taken either way.
type Exit struct {
	From string `json:"from"`
	To   string `json:"to,omitempty"` // empty if it leads out of the adventure, or to no room
	Kind Kind   `json:"kind"`         // of the greatest obstacle on the way
	Note string `json:"note,omitempty"`

	// These are the walls by which it leaves each of its rooms, where that is known.
	FromWall Direction `json:"from_wall,omitempty"`
	ToWall   Direction `json:"to_wall,omitempty"`

	Path  []Square `json:"path,omitempty"`  // every square between the two rooms, in order, doorways included
	Doors []Door   `json:"doors,omitempty"` // on those squares, in the same order
}

// A Kind says what stands in the way of an exit.
type Kind string

// The kinds of exit.
const (
	Open   Kind = "open"
	Shut   Kind = "door"
	Stuck  Kind = "stuck"
	Locked Kind = "locked"
	Barred Kind = "barred"
	Secret Kind = "secret"
	Stairs Kind = "stairs"
)

// UnmarshalText accepts only the known kinds.
func (k *Kind) UnmarshalText(text []byte) error {
	return rules.OneOf(k, text, Open, Shut, Stuck, Locked, Barred, Secret, Stairs)
}

// Room finds a room by its key, or gives nil.
func (a *Adventure) Room(key string) *Room {
	if i := slices.IndexFunc(a.Rooms, func(r Room) bool { return r.Key == key }); i >= 0 {
		return &a.Rooms[i]
	}
	return nil
}

// ExitsOf lists a room's exits, each turned so that it leads from that room.
func (a *Adventure) ExitsOf(key string) []Exit {
	var exits []Exit
	for _, exit := range a.Exits {
		switch key {
		case exit.From:
			exits = append(exits, exit)
		case exit.To:
			exits = append(exits, exit.Reversed())
		}
	}
	return exits
}

// Reversed is the exit as it is taken the other way.
func (e Exit) Reversed() Exit {
	e.From, e.To, e.FromWall, e.ToWall = e.To, e.From, e.ToWall, e.FromWall
	e.Path, e.Doors = slices.Clone(e.Path), slices.Clone(e.Doors)
	slices.Reverse(e.Path)
	slices.Reverse(e.Doors)
	return e
}
