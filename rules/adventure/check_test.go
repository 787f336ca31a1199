package adventure_test

import (
	"math"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

func TestCheckNamesWhatIsWrong(t *testing.T) {
	type made = adventure.Adventure
	for want, spoil := range map[string]func(*made){
		"":                         func(*made) {},
		"needs a title":            func(a *made) { a.Title = "" },
		"at least one room":        func(a *made) { a.Rooms = nil },
		"has 501 rooms":            func(a *made) { a.Rooms = make([]adventure.Room, 501) },
		"at most 4000 exits":       func(a *made) { a.Exits = make([]adventure.Exit, 4001) },
		"needs a key":              func(a *made) { a.Rooms[1].Key = "" },
		"Two rooms have the key":   func(a *made) { a.Rooms[1].Key = "A" },
		"hidden character":         func(a *made) { a.Rooms[0].Passages = []string{"a\x02b"} },
		"must be one rectangle":    func(a *made) { a.Rooms[1].Round = true },
		"begins with https":        func(a *made) { a.Rooms[0].Picture = "http://a.example" },
		"leads from “c”":           func(a *made) { a.Exits[0].From = "c" },
		"leads to “c”":             func(a *made) { a.Exits[0].To = "c" },
		"back to that room":        func(a *made) { a.Exits[0].To = "a" },
		"needs a kind":             func(a *made) { a.Exits[0].Kind = "" },
		"to one beside it":         func(a *made) { a.Exits[0].Path[1].X = 9 },
		"a square of that exit's":  func(a *made) { a.Exits[0].Doors[0].At.Y = 9 },
		"no width":                 func(a *made) { a.Rooms[0].Floor[0].W = 0 },
		"larger than 500":          func(a *made) { a.Scenery.Water = []adventure.Square{{X: 500}} },
		"map is larger":            func(a *made) { a.Rooms[0].Floor[0].X = math.MaxInt },
		"500 squares":              func(a *made) { a.Scenery.Columns = []adventure.Point{{X: math.NaN()}} },
		"from 1 to 1000 rows":      func(a *made) { a.Tables = []rules.RandomTable{{Name: "Rats"}} },
		"no table called “Ghosts”": func(a *made) { a.Wandering = "Ghosts" },
	} {
		a := made{
			Title: "Two rooms",
			Rooms: []adventure.Room{{Key: "a", Floor: []adventure.Rect{{W: 2, H: 2}}}, {Key: "b"}},
			Exits: []adventure.Exit{{
				From: "a", To: "b", Kind: adventure.Shut, Path: []adventure.Square{{X: 2}, {X: 3}},
				Doors: []adventure.Door{{At: adventure.Square{X: 2}, Kind: adventure.Shut, Facing: adventure.East}},
			}},
		}
		spoil(&a)
		err := a.Check()
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}
