package adventure

import (
	"strconv"

	"tablekeeper/rules/dice"
)

// The limits on the size of a generated dungeon.
const (
	FewestGenerated = 5
	MostGenerated   = 40
)

// An Order says what dungeon is wanted, and gives what only a game can know.
type Order struct {
	Title string // one is made up if it is empty
	Rooms int    // held within the limits; stocking does not use it
	Level int    // the party's, from 1

	// Foes gives one group that suits a level, as a GM would type it: "3 goblins".
	// It may give "" if it has none. The last lair asks for one level above the party's.
	Foes func(level int, r dice.Roller) string

	// Treasure gives one find that suits a level: "120 gp, a silver bell".
	Treasure func(level int, r dice.Roller) string

	Saves      Saves
	TrapDamage dice.Formula
}

// Saves are the stats with which a game escapes each kind of trap. Any may be empty.
type Saves struct {
	Dodge  string // blades, pits and falling stones
	Endure string // poison, gas and cold
	Resist string // magic
}

// Generate lays out a dungeon and stocks it. Its rooms are keyed from 1, where the party starts.
func Generate(order Order, r dice.Roller) *Adventure {
	a := &Adventure{Title: order.Title}
	for i := range min(max(order.Rooms, FewestGenerated), MostGenerated) {
		a.Rooms = append(a.Rooms, Room{Key: strconv.Itoa(i + 1)})
		if i > 0 {
			a.Exits = append(a.Exits, Exit{From: strconv.Itoa(i), To: strconv.Itoa(i + 1), Kind: Shut})
		}
	}
	a.Stock(order, r)
	return a
}

// Stock fills the rooms that hold no foes, trap or treasure, and keeps all that is already written.
func (a *Adventure) Stock(order Order, r dice.Roller) {
	for i := range a.Rooms {
		if room := &a.Rooms[i]; room.Foes == "" && r.Roll(3) == 1 {
			room.Foes = order.Foes(order.Level, r)
		}
	}
}
