package mapping_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"strconv"
	"testing"

	"tablekeeper/bot/internal/mapping"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

func dungeon(rooms int, seed uint64) *adventure.Adventure {
	return adventure.Generate(adventure.Order{
		Rooms:    rooms,
		Foes:     func(int, dice.Roller) string { return "3 rats" },
		Treasure: func(int, dice.Roller) string { return "10 gp" },
	}, dice.Seeded(seed))
}

// withoutGeometry leaves an adventure only its rooms' names and its exits' kinds.
func withoutGeometry(a *adventure.Adventure) *adventure.Adventure {
	bare := &adventure.Adventure{Title: a.Title}
	for _, room := range a.Rooms {
		bare.Rooms = append(bare.Rooms, adventure.Room{Key: room.Key, Name: room.Name})
	}
	for _, exit := range a.Exits {
		bare.Exits = append(bare.Exits, adventure.Exit{From: exit.From, To: exit.To, Kind: exit.Kind})
	}
	return bare
}

// wander takes so many steps at random, and finds no secret door.
func wander(a *adventure.Adventure, steps int, r dice.Roller) (p adventure.Progress) {
	p.Enter(a, "1")
	for range steps {
		ways := rules.Where(a.ExitsOf(p.At), func(e adventure.Exit) bool { return e.To != "" && e.Kind != adventure.Secret })
		p.Enter(a, dice.Pick(r, ways).To)
	}
	return p
}

func rect(x, y, w, h int) []adventure.Rect {
	return []adventure.Rect{{Square: adventure.Square{X: x, Y: y}, W: w, H: h}}
}

// twoRooms has a door of some kind between a square room and a round one.
func twoRooms(kind adventure.Kind) *adventure.Adventure {
	at := adventure.Square{X: 5, Y: 2}
	return &adventure.Adventure{
		Rooms: []adventure.Room{
			{Key: "1", Name: "Hall", Floor: rect(0, 0, 5, 5)},
			{Key: "2", Floor: rect(6, 0, 5, 5), Round: true},
		},
		Exits: []adventure.Exit{{
			From: "1", To: "2", Kind: kind, FromWall: adventure.East, ToWall: adventure.West,
			Path: []adventure.Square{at}, Doors: []adventure.Door{{At: at, Kind: kind, Facing: adventure.East}},
		}},
	}
}

func draw(t testing.TB, a *adventure.Adventure, view mapping.View) []byte {
	t.Helper()
	file, err := mapping.Draw(a, view)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestThePlayersMapKeepsItsBytesWhenAllThatIsUnseenIsCut(t *testing.T) {
	for seed := range uint64(4) {
		whole := dungeon(25, seed)
		if seed == 0 {
			whole = withoutGeometry(whole)
		}
		p := wander(whole, 12, dice.Seeded(seed))
		cut := &adventure.Adventure{Scenery: whole.Scenery}
		cut.Rooms = rules.Where(whole.Rooms, func(room adventure.Room) bool { return slices.Contains(p.Seen, room.Key) })
		for _, exit := range whole.Exits {
			if cut.Room(exit.From) == nil {
				exit = exit.Reversed()
			}
			if cut.Room(exit.To) == nil {
				exit.To, exit.ToWall = "", ""
			}
			if cut.Room(exit.From) != nil && exit.Kind != adventure.Secret {
				cut.Exits = append(cut.Exits, exit)
			}
		}
		view := mapping.View{At: p.At}
		if !bytes.Equal(draw(t, whole.Seen(p), view), draw(t, cut.Seen(p), view)) {
			t.Errorf("with seed %d, the picture changes", seed)
		}
		if before, after := mapping.Describe(whole.Seen(p), view), mapping.Describe(cut.Seen(p), view); before != after {
			t.Errorf("with seed %d, %q becomes %q", seed, before, after)
		}
	}
}

func TestAPlanWithoutKeysDoesNotDependOnThem(t *testing.T) {
	a, renumbered := twoRooms(adventure.Shut), twoRooms(adventure.Shut)
	renumbered.Rooms[1].Key, renumbered.Exits[0].To = "17", "17"
	if !bytes.Equal(draw(t, a, mapping.View{}), draw(t, renumbered, mapping.View{})) {
		t.Error("the players' map shows a key")
	}
	if bytes.Equal(draw(t, a, mapping.View{Keys: true}), draw(t, renumbered, mapping.View{Keys: true})) {
		t.Error("the GM's map shows no key")
	}
}

func TestEachKindOfDoorHasItsOwnSign(t *testing.T) {
	kinds := map[string]adventure.Kind{}
	for _, kind := range []adventure.Kind{"open", "door", "stuck", "locked", "barred", "secret", "stairs"} {
		picture := decode(t, draw(t, twoRooms(kind), mapping.View{})).(*image.Paletted)
		aboveLegend := string(picture.Pix[:len(picture.Pix)/2])
		if other, same := kinds[aboveLegend]; same {
			t.Errorf("%s is drawn like %s", kind, other)
		}
		kinds[aboveLegend] = kind
	}
}

func TestEachThingIsDrawnOnItsSquare(t *testing.T) {
	a := twoRooms(adventure.Open)
	a.Scenery.Water = []adventure.Square{{X: 0, Y: 4}}
	a.Scenery.Columns = []adventure.Point{{X: 4, Y: 1}}
	picture := decode(t, draw(t, a, mapping.View{At: "2"}))
	// The plan is 11 by 5 squares. With 2 more on each side, it is drawn at 64 pixels a square within a border of 24.
	for _, spot := range []struct {
		what string
		x, y float64
		want color.RGBA
	}{
		{"floor", 1.5, 0.5, color.RGBA{0xfd, 0xfa, 0xf0, 0xff}},
		{"the west wall", -0.07, 2.5, color.RGBA{0x2b, 0x23, 0x1e, 0xff}},
		{"the doorway", 5.5, 2.5, color.RGBA{0xfd, 0xfa, 0xf0, 0xff}},
		{"water", 0.3, 4.8, color.RGBA{0xb9, 0xd6, 0xdc, 0xff}},
		{"the column's edge", 4.18, 1, color.RGBA{0x2b, 0x23, 0x1e, 0xff}},
		{"the round wall", 8.5 + 1.81, 2.5 + 1.81, color.RGBA{0x2b, 0x23, 0x1e, 0xff}},
		{"the party's marker", 8.5, 2.85, color.RGBA{0xb3, 0x26, 0x1e, 0xff}},
		{"paper", 5.5, 6.5, color.RGBA{0xee, 0xe3, 0xc8, 0xff}},
	} {
		if got := picture.At(24+int((spot.x+2)*64), 24+int((spot.y+2)*64)); got != spot.want {
			t.Errorf("%s is %v, want %v", spot.what, got, spot.want)
		}
	}
}

func TestALargeMapIsCroppedAroundThePartyUnlessItIsWantedWhole(t *testing.T) {
	far := func(x int) *adventure.Adventure {
		a := twoRooms(adventure.Shut)
		a.Rooms = append(a.Rooms, adventure.Room{Key: "3", Floor: rect(x, 0, 3, 3)})
		return a
	}
	if view := (mapping.View{At: "1"}); !bytes.Equal(draw(t, far(60), view), draw(t, far(90), view)) {
		t.Error("a distant room shows on the cropped map")
	}
	if view := (mapping.View{At: "1", Whole: true}); bytes.Equal(draw(t, far(60), view), draw(t, far(90), view)) {
		t.Error("a distant room is missing from the whole map")
	}
}

// extremes are the adventures at the limits that take most drawing.
func extremes() map[string]*adventure.Adventure {
	grid, chain, tower := &adventure.Adventure{}, &adventure.Adventure{}, &adventure.Adventure{}
	for i := range adventure.MostRooms {
		key := strconv.Itoa(i + 1)
		grid.Rooms = append(grid.Rooms, adventure.Room{Key: key, Name: "Hall", Floor: rect(i%25*20, i/25*25, 20, 25)})
		chain.Rooms = append(chain.Rooms, adventure.Room{Key: key, Name: "Hall"})
		if i > 0 {
			exit := adventure.Exit{From: strconv.Itoa(i), To: key, Kind: adventure.Shut, FromWall: adventure.South}
			chain.Exits = append(chain.Exits, exit)
		}
	}
	tower.Rooms = []adventure.Room{{Key: "1", Floor: rect(-99_000, 0, 1, 500), Round: true}}
	return map[string]*adventure.Adventure{"a full grid": grid, "a long chain": chain, "a thin room": tower}
}

func TestTheLargestMapsHaveBoundedPixels(t *testing.T) {
	for name, a := range extremes() {
		size, err := png.DecodeConfig(bytes.NewReader(draw(t, a, mapping.View{At: "1", Keys: true, Whole: true})))
		if err != nil || max(size.Width, size.Height) > 2900 {
			t.Errorf("%s is %d by %d: %v", name, size.Width, size.Height, err)
		}
	}
}

func TestAMapOf25RoomsIsUnder300KB(t *testing.T) {
	for seed := range uint64(3) {
		if size := len(draw(t, dungeon(25, seed), mapping.View{Keys: true, Whole: true})); size >= 300_000 {
			t.Errorf("seed %d takes %d bytes", seed, size)
		}
	}
}

func TestWhatCannotBeDrawnIsAnError(t *testing.T) {
	bare := &adventure.Adventure{Rooms: []adventure.Room{{Key: "1"}}}
	if mapping.Drawable(bare) || mapping.Drawable(&adventure.Adventure{}) {
		t.Error("an adventure with no floor and no exits is drawable")
	}
	vast := &adventure.Adventure{Rooms: []adventure.Room{{Key: "1", Floor: rect(0, 0, 501, 3)}}}
	for _, a := range []*adventure.Adventure{bare, vast} {
		if _, err := mapping.Draw(a, mapping.View{}); err == nil {
			t.Errorf("%+v was drawn", a)
		}
	}
}

func TestANameIsDrawnAsFarAsTheFontsAllow(t *testing.T) {
	named := func(name string) []byte {
		a := twoRooms(adventure.Shut)
		a.Rooms[0].Name = name
		return draw(t, a, mapping.View{})
	}
	for _, name := range []string{"Зал", "Αίθουσα", "地下"} {
		if bytes.Equal(named(name), named("")) {
			t.Errorf("nothing is drawn for %s", name)
		}
	}
	alike := map[string]string{"🔥 Зал": "Зал", "Hầm": "Ham", "Cafe\u0301": "Café", "地下 Hall": "قبو"}
	for name, like := range alike {
		if !bytes.Equal(named(name), named(like)) {
			t.Errorf("%s is not drawn like %s", name, like)
		}
	}
}

func TestAMarkStandsInForWordsThatCannotBeDrawn(t *testing.T) {
	a := &adventure.Adventure{Rooms: []adventure.Room{{Key: "7", Name: "地下"}, {Key: "甲", Name: "Зал"}, {Key: "9"}}}
	for view, want := range map[mapping.View]map[string]string{{}: {"7": "#1"}, {Keys: true}: {"甲": "#2"}} {
		if got := mapping.StandIns(a, view); !maps.Equal(got, want) {
			t.Errorf("%+v has %v, want %v", view, got, want)
		}
	}
}

func TestAManySidedRoomHasItsOwnWalls(t *testing.T) {
	a := twoRooms(adventure.Open)
	a.Rooms[1].Round, a.Rooms[1].Sides = false, 4
	var p adventure.Progress
	p.Enter(a, "1")
	p.Enter(a, "2")
	picture := decode(t, draw(t, a.Seen(p), mapping.View{}))
	// It is a diamond that reaches 2.5 squares from 8.5, 2.5, so its south-east wall runs through 9.75, 3.75.
	for _, spot := range []struct {
		what string
		x, y float64
		want color.RGBA
	}{
		{"the floor inside that wall", 9.6, 3.6, color.RGBA{0xfd, 0xfa, 0xf0, 0xff}},
		{"that wall", 9.8, 3.8, color.RGBA{0x2b, 0x23, 0x1e, 0xff}},
		{"the corner of its square", 10.9, 4.9, color.RGBA{0xee, 0xe3, 0xc8, 0xff}},
	} {
		if got := picture.At(24+int((spot.x+2)*64), 24+int((spot.y+2)*64)); got != spot.want {
			t.Errorf("%s is %v, want %v", spot.what, got, spot.want)
		}
	}
}

func TestACrowdedMapOf192RoomsIsUnder300KB(t *testing.T) {
	a := &adventure.Adventure{Title: "The Warren"}
	for i := range 192 {
		x, y := i%12*5, i/12*5
		a.Rooms = append(a.Rooms, adventure.Room{Key: strconv.Itoa(i + 1), Floor: rect(x, y, 4, 4)})
		if i >= 12 {
			at := adventure.Square{X: x + i%4, Y: y - 1}
			door := adventure.Door{At: at, Kind: adventure.Stuck, Facing: adventure.North}
			a.Exits = append(a.Exits, adventure.Exit{
				From: strconv.Itoa(i + 1), To: strconv.Itoa(i - 11), Kind: door.Kind,
				Path: []adventure.Square{door.At}, Doors: []adventure.Door{door},
			})
		}
	}
	if size := len(draw(t, a, mapping.View{Keys: true, Whole: true})); size >= 300_000 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestDescribe(t *testing.T) {
	a := twoRooms(adventure.Locked)
	for view, want := range map[mapping.View]string{
		{}:                    "A map of 2 rooms.",
		{At: "1"}:             "A map of 2 rooms. The party is in Hall. Exits: east, locked door to a round room 5 squares across.",
		{At: "2", Keys: true}: "A map of 2 rooms. The party is in room 2. Exits: west, locked door to Hall.",
	} {
		if got := mapping.Describe(a, view); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	run := func(name string, a *adventure.Adventure, view mapping.View) {
		b.Run(name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(draw(b, a, view))
			}
			b.ReportMetric(float64(size)/1000, "KB")
		})
	}
	a, whole := dungeon(25, 4), mapping.View{At: "2", Keys: true, Whole: true}
	run("25 rooms cropped", a, mapping.View{At: "2"})
	run("25 rooms whole", a, whole)
	run("25 boxes", withoutGeometry(a), whole)
	for name, a := range extremes() {
		run(name, a, whole)
	}
}
