package adventure

import (
	"tablekeeper/rules/adventure/internal/lore"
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
// The last but one is the goal, behind a locked door, and the last is a cache behind a secret one.
func Generate(order Order, r dice.Roller) *Adventure {
	rooms := min(max(order.Rooms, FewestGenerated), MostGenerated)
	a := layOut(rooms, r).fitted()
	a.Title = order.Title
	s := newStocking(a, order, r)
	ordinary, goal, cache := a.Rooms[:rooms-2], &a.Rooms[rooms-2], &a.Rooms[rooms-1]

	s.describeAs(&a.Rooms[0], s.story.Entrance())
	s.describeAs(goal, s.story.Goal())
	s.describeAs(cache, s.story.Cache())
	for i := range ordinary {
		s.describe(&ordinary[i])
		s.fill(&ordinary[i])
	}
	s.fillGoal(goal)
	s.addTreasure(cache, s.order.Level, lore.Hoarded)

	keeper := &ordinary[r.Roll(len(ordinary)-1)]
	addText(keeper, s.story.Line(lore.Key)+" It opens the locked door of room "+goal.Key+".")
	s.explainExits(keeper)
	s.addWanderers()
	if a.Title == "" {
		a.Title = s.story.Title()
	}
	a.Intro = s.story.Intro() + " The goal is room " + goal.Key + ", and its key is in room " + keeper.Key + "."
	return a
}

// explainExits tells the GM how each obstacle in a generated dungeon is passed.
func (s *stocking) explainExits(keeper *Room) {
	for i := range s.Exits {
		exit := &s.Exits[i]
		switch {
		case exit.To == "":
			exit.Note = "The way out."
		case exit.Kind == Locked:
			exit.Note = "Its key is in room " + keeper.Key + "."
		case exit.Kind == Secret:
			exit.Note = s.story.Line(lore.SecretDoor)
		case exit.Kind == Barred:
			exit.Note = "A portcullis, with its winch in room " + exit.To + "."
		}
	}
}
