package adventure_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

type (
	exit   = adventure.Exit
	square = adventure.Square
)

func at(x, y int) square { return square{X: x, Y: y} }

func floor(x, y int) []adventure.Rect { return []adventure.Rect{{Square: at(x, y), W: 3, H: 3}} }

// cellar has a lock (L), and a side passage that ends at a secret door (S).
//
//	111   222
//	111L..222
//	111 . 222
//	    S
//	   333
func cellar() *adventure.Adventure {
	lock := adventure.Door{At: at(3, 1), Kind: adventure.Locked, Facing: adventure.East}
	secret := adventure.Door{At: at(4, 3), Kind: adventure.Secret, Facing: adventure.South}
	return &adventure.Adventure{
		Title: "Cellar", Intro: "The cook did it.",
		Rooms: []adventure.Room{
			{Key: "1", Name: "Stair", Text: "Rats.", Foes: "3 rats", Treasure: "2 gp", Floor: floor(0, 0)},
			{Key: "2", Name: "Larder", Trap: &adventure.Trap{Text: "a pit"}, Floor: floor(6, 0)},
			{Key: "3", Name: "Vault", Floor: floor(3, 4)},
		},
		Exits: []exit{
			{
				From: "1", To: "3", Kind: adventure.Secret, FromWall: adventure.East, ToWall: adventure.North,
				Path: []square{at(3, 1), at(4, 1), at(4, 2), at(4, 3)}, Doors: []adventure.Door{lock, secret},
			},
			{
				From: "1", To: "2", Kind: adventure.Locked, FromWall: adventure.East, ToWall: adventure.West,
				Note: "The cook has the key.", Path: []square{at(3, 1), at(4, 1), at(5, 1)}, Doors: []adventure.Door{lock},
			},
		},
		Scenery: adventure.Scenery{Water: []square{at(0, 0), at(3, 4)}, Columns: []adventure.Point{{X: 7, Y: 1}}},
	}
}

func walk(a *adventure.Adventure, keys ...string) (p adventure.Progress) {
	for _, key := range keys {
		p.Enter(a, key)
	}
	return p
}

func TestTheFirstRoomShowsItsShapeAndOnePlainDoor(t *testing.T) {
	a := cellar()
	want := &adventure.Adventure{
		Rooms: []adventure.Room{{Key: "1", Name: "Stair", Floor: floor(0, 0)}},
		Exits: []exit{{
			From: "1", Kind: adventure.Shut, FromWall: adventure.East, Path: []square{at(3, 1)},
			Doors: []adventure.Door{{At: at(3, 1), Kind: adventure.Shut, Facing: adventure.East}},
		}},
		Scenery: adventure.Scenery{Water: []square{at(0, 0)}},
	}
	if diff := cmp.Diff(want, a.Seen(walk(a, "1"))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(cellar(), a); diff != "" {
		t.Errorf("looking changed the adventure: %s", diff)
	}
}

func TestAWalkedPassageShowsItsTurningsWhereverTheyLead(t *testing.T) {
	a := cellar()
	walked := a.Exits[1]
	walked.Note = ""
	want := []exit{walked, {Kind: adventure.Open, Path: []square{at(4, 2)}}}
	if diff := cmp.Diff(want, a.Seen(walk(a, "1", "2")).Exits); diff != "" {
		t.Error(diff)
	}

	cut := cellar()
	cut.Rooms, cut.Exits = cut.Rooms[:2], cut.Exits[1:]
	cut.Scenery.Corridors = []adventure.Rect{{Square: at(4, 2), W: 1, H: 1}}
	if diff := cmp.Diff(a.Seen(walk(a, "1", "2")), cut.Seen(walk(cut, "1", "2"))); diff != "" {
		t.Errorf("a dead end differs from the way to a secret door: %s", diff)
	}
}

func TestASecretExitIsSeenOnlyOnceItIsFound(t *testing.T) {
	door := []adventure.Door{{At: at(3, 1), Kind: adventure.Secret, Facing: adventure.East}}
	for name, way := range map[string]exit{
		"with no map":           {Kind: adventure.Secret},
		"with a door":           {Kind: adventure.Secret, Path: []square{at(3, 1)}, Doors: door},
		"with a path alone":     {Kind: adventure.Secret, Path: []square{at(3, 1)}},
		"called something else": {Kind: adventure.Locked, Path: []square{at(3, 1)}, Doors: door},
	} {
		t.Run(name, func(t *testing.T) {
			way.From, way.To = "1", "2"
			a := &adventure.Adventure{Rooms: cellar().Rooms, Exits: []exit{way}}
			p := walk(a, "1")
			if exits := a.Seen(p).Exits; len(exits) > 0 {
				t.Errorf("before the search: %+v", exits)
			}
			hidden := func() bool { return slices.ContainsFunc(a.ExitsOf("1"), p.Hides) }
			wasHidden := hidden()
			p.Reveal(a, "1")
			if !wasHidden || hidden() {
				t.Error("only the first search should find it")
			}
			if exits := a.Seen(p).Exits; len(exits) != 1 || exits[0].To != "" {
				t.Errorf("after the search: %+v", exits)
			}
			if exits := a.Seen(walk(a, "1", "2")).Exits; len(exits) != 1 || exits[0].To != "2" {
				t.Errorf("after going through: %+v", exits)
			}
		})
	}
}

func TestFindingOneEndOfASecretPassageLeavesTheOtherHidden(t *testing.T) {
	a := &adventure.Adventure{Rooms: cellar().Rooms, Exits: []exit{{
		From: "1", To: "2", Kind: adventure.Secret, Path: []square{at(3, 1), at(4, 1), at(5, 1)},
		Doors: []adventure.Door{
			{At: at(3, 1), Kind: adventure.Secret, Facing: adventure.East},
			{At: at(5, 1), Kind: adventure.Secret, Facing: adventure.East},
		},
	}}}
	p := walk(a, "1", "3", "2")
	p.Reveal(a, "2")
	if exits := a.Seen(p).Exits; len(exits) != 1 || exits[0].From != "2" {
		t.Errorf("after one search: %+v", exits)
	}
	if !p.Hides(a.ExitsOf("1")[0]) || p.Hides(a.ExitsOf("2")[0]) {
		t.Error("the exit should be hidden from room 1 alone")
	}
	p.Reveal(a, "1")
	if len(a.Seen(p).Exits) != 2 {
		t.Errorf("after both: %+v", a.Seen(p).Exits)
	}
}

func TestWalkingThroughADoorDoesNotFindTheSecretOneBesideIt(t *testing.T) {
	a := &adventure.Adventure{Rooms: cellar().Rooms, Exits: []exit{
		{From: "1", To: "2", Kind: adventure.Secret}, {From: "2", To: "1", Kind: adventure.Shut},
	}}
	want := []exit{{From: "1", To: "2", Kind: adventure.Shut}}
	if diff := cmp.Diff(want, a.Seen(walk(a, "1", "2")).Exits); diff != "" {
		t.Error(diff)
	}
}

func TestADoorBetweenTwoSeenRoomsIsAnExitOfBoth(t *testing.T) {
	a := &adventure.Adventure{Rooms: cellar().Rooms, Exits: []exit{
		{From: "1", To: "2", Kind: adventure.Open, Path: []square{at(3, 1)}},
	}}
	seen := a.Seen(walk(a, "1", "3", "2"))
	if len(seen.ExitsOf("1")) != 1 || len(seen.ExitsOf("2")) != 1 {
		t.Errorf("the exits are %+v", seen.Exits)
	}
}

func TestProgressListsEachThingOnce(t *testing.T) {
	want := adventure.Progress{At: "1", Seen: []string{"1", "2"}, Walked: []adventure.Link{{"1", "2"}}}
	if diff := cmp.Diff(want, walk(cellar(), "1", "2", "1", "2", "1")); diff != "" {
		t.Error(diff)
	}
}

func TestARoomThatHasBeenDeletedIsForgotten(t *testing.T) {
	a := cellar()
	p := walk(a, "1", "2")
	a.Rooms = slices.Delete(a.Rooms, 1, 2)
	if diff := cmp.Diff(a.Seen(walk(a, "1")), a.Seen(p)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsSeenStaysTheSameWhenAllElseIsCut(t *testing.T) {
	r := dice.Seeded(1)
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, rooms int) {
		p := walk(a, "1")
		for range r.Roll(rooms) {
			ways := rules.Where(a.ExitsOf(p.At), func(e exit) bool { return e.To != "" && e.Kind != adventure.Secret })
			p.Enter(a, dice.Pick(r, ways).To)
		}
		cut := &adventure.Adventure{Scenery: a.Scenery}
		for _, key := range p.Seen {
			cut.Rooms = append(cut.Rooms, *a.Room(key))
		}
		for _, way := range dice.Shuffled(r, a.Exits) {
			if cut.Room(way.From) == nil {
				way = way.Reversed()
			}
			if cut.Room(way.From) == nil || way.Kind == adventure.Secret {
				continue
			}
			if cut.Room(way.To) == nil {
				way.To, way.ToWall = "", ""
			}
			cut.Exits = append(cut.Exits, way)
		}
		if diff := cmp.Diff(a.Seen(p), cut.Seen(p)); diff != "" {
			t.Error(diff)
		}
	})
}
