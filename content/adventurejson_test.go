package content_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// cellar is entered from the south, into a hall. A passage runs east to a junction, which has a vault to its north
// and, behind a secret door, a round room to its east.
const cellar = `{"version": "9", "title": "Lime Kiln", "story": "The burner never left.", "new": true,
"rects": [
 {"x": 5, "y": -6, "w": 3, "h": 2}, {"x": -1, "y": -3, "w": 3, "h": 3},
 {"x": 8, "y": -3, "w": 3, "h": 3, "rotunda": true, "ending": true},
 {"x": 0, "y": 0, "w": 1, "h": 1}, {"x": 2, "y": -2, "w": 1, "h": 1}, {"x": 3, "y": -2, "w": 4, "h": 1},
 {"x": 7, "y": -2, "w": 1, "h": 1}, {"x": 5, "y": -4, "w": 1, "h": 2}],
"doors": [
 {"x": 0, "y": 0, "dir": {"x": 0, "y": -1}, "type": 3}, {"x": 2, "y": -2, "dir": {"x": 1, "y": 0}, "type": 1},
 {"x": 7, "y": -2, "dir": {"x": 1, "y": 0}, "type": 6}, {"x": 5, "y": -4, "dir": {"x": 0, "y": -1}, "type": 4}],
"notes": [{"text": "Ash.", "ref": "2", "pos": {"x": 6.5, "y": -5}}, {"text": "A kiln.", "ref": "1", "pos": {"x": 9.5, "y": -1.5}}],
"columns": [{"x": 0, "y": -2}], "water": [{"x": 1, "y": -1}, {"x": 2, "y": -1}]}`

func TestWatabouDungeonsKeepTheirNumbersAndDoors(t *testing.T) {
	changed := func(old, with string) string { return strings.Replace(cellar, old, with, 1) }
	checkAdventures(t, []adventureCase{
		{"as exported", cellar, []string{
			"title: Lime Kiln", "intro: The burner never left.", "keys: 3 1 2", "2 text: Ash.", "!2 aloud",
			"1 floor: [{{8 -3} 3 3}] round true", "3>: stairs south an entrance",
			"3>2: barred east a portcullis", "3>1: secret east", "2>1: secret south a portcullis",
			"3>2 path: [{2 -2} {3 -2} {4 -2} {5 -2} {5 -3} {5 -4}] [{{2 -2} door east} {{5 -4} barred north}]",
			"scenery: {[] [{1 -1}] [{0 -2}]}",
		}},
		{"a note in a passage", changed(`"notes": [`, `"notes": [{"text": "Bones.", "ref": "3", "pos": {"x": 5, "y": -1.5}},`),
			[]string{"keys: 4 1 2 3", "3 text: Bones.", "4>3: door east", "!4>1"}},
		{"a note in the rock", changed(`"x": 6.5`, `"x": 60`), []string{"intro: The burner never left.¶¶Ash.", "keys: 3 1 2"}},
		{"a new door", changed(`"type": 4`, `"type": 40`), []string{"3>2: door east", "note: I read 1 door of an unknown type…"}},
		{"two doors on a square", changed(`"type": 4}`, `"type": 4}, {"x": 5, "y": -4, "dir": {"x": 0, "y": -1}, "type": 8}`),
			[]string{"3>2: barred east a portcullis"}},
		{"a raw tab", changed("A kiln", "A\tkiln"), []string{"1 text: A kiln.¶This room is the dungeon's goal."}},
		{"no title", changed("Lime Kiln", ""), []string{"title: notes"}},
		{"saved on Windows", "\ufeff" + strings.ReplaceAll(cellar, "\n", "\r\n"), []string{"keys: 3 1 2"}},
	})
}

// donjonFile draws cells from rows in which a digit or a letter is a room, # a corridor and D a door.
func donjonFile(rows []string, bleed int, rest string) string {
	cells := make([][]int, len(rows)+2*bleed)
	for y := range cells {
		cells[y] = make([]int, len(rows[0])+2*bleed)
	}
	for y, row := range rows {
		for x, sign := range []rune(row) {
			cell := map[rune]int{'#': 4, 'D': 0x20004}[sign]
			if id := strings.IndexRune(" 123456789abcdefghijklmnopqrstuvwxyz", sign); id > 0 {
				cell = 2 + id<<6
			}
			cells[y+bleed][x+bleed] = cell
		}
	}
	grid, _ := json.Marshal(cells) // Numbers can always be written.
	return fmt.Sprintf(`{"cell_bit":{"room":2,"corridor":4,"door":131072,"room_id":65472},"cells":%s,`+
		`"settings":{"name":"Rat Run","n_rows":"%d","n_cols":%d},%s}`, grid, len(rows), len(rows[0]), rest)
}

func warren(bleed int) string {
	return donjonFile([]string{"11D22D###", "11 22  # ", "       # "}, bleed, `"rooms":[null,
{"id":1,"doors":{"east":[{"row":0,"col":2,"type":"trapped","desc":"Trapped and Stuck Door","trap":"Dart"}]},
 "contents":{"detail":{"room_features":"A magical well heals, and straw covers the floor",
 "monster":["2 x 1st Level Warrior Orc (cr 1, mm 2) and 1 x Spider Swarm; easy, 50 xp","--","Treasure: 9 sp;\nJet (10 gp);\nhoard total 11 gp"],
 "trap":["Pit (10', 2d6 damage)"],"hidden_treasure":["Locked Chest","--","5 gp"]}}},
{"id":2,"shape":"circle","doors":{"east":[{"row":0,"col":5,"type":"arch","desc":"Archway"}]},"contents":{}}],
"details":{"walls":"Brick","special":null},"stairs":[{"row":0,"col":8,"dir":"west","key":"up"}],
"corridor_features":{"a":{"detail":"Net Trap","marks":[{"row":0,"col":6}]}},
"wandering_monsters":{"2":"3 x Kobold, lost","1":"1 x Ghoul, hungry"}`)
}

func TestDonjonDungeonsAreReadWithOrWithoutBleed(t *testing.T) {
	want := []string{
		"title: Rat Run", "intro: Walls: Brick¶Corridor a: Net Trap", "keys: 2 1",
		"1 aloud: Straw covers the floor.", "1 text: A magical well heals.¶2 x 1st Level…",
		"1 foes: 2 Orcs", "1 treasure: 9 sp, Jet (10 gp), 5 gp", "1 trap: Pit (10', 2d6 damage)//2d6",
		"1 floor: [{{0 0} 2 2}] round false", "2 floor: [{{3 0} 2 2}] round true",
		"1>2: stuck east Trapped and Stuck Door: Dart", "2>: stairs east Archway; in the corridor: Net Trap; stairs up",
		"table Wandering monsters: d2: 1 1 x Ghoul, hungry; 2 3 x Kobold, lost", "wandering: Wandering monsters",
		"scenery: {[{{7 1} 1 2}] [] []}", "note: These are not in the bestiary, so they are only in their rooms' text: Spider Swarm.",
	}
	cave := donjonFile([]string{"11##2", "1 ##2", "    3"}, 0, `"rooms":[null,{"id":1},{"id":2},{"id":3}]`)
	checkAdventures(t, []adventureCase{
		{"plain", warren(0), want},
		{"with bleed", warren(4), want},
		{"a cave", cave, []string{"1 floor: [{{0 0} 2 1} {{0 1} 1 1}] round false", "1>2: open east", "2>3: open south", "!1>3"}},
	})
}

func TestADonjonRoomKeepsItsShape(t *testing.T) {
	for shape, want := range map[string]string{
		`"shape":"circle"`:               "round true, 0 sides",
		`"shape":"polygon","polygon":6`:  "round false, 6 sides",
		`"shape":"polygon","polygon":40`: "round true, 0 sides",
		`"shape":"polygon","polygon":-1`: "round false, 0 sides",
		`"shape":"square","polygon":6`:   "round false, 0 sides",
	} {
		a := mustRead(t, strings.Replace(warren(0), `"shape":"circle"`, shape, 1))
		if got := fmt.Sprintf("round %t, %d sides", a.Room("2").Round, a.Room("2").Sides); got != want {
			t.Errorf("%s gave %s, want %s", shape, got, want)
		}
		comesBackTheSame(t, a)
	}
}

func TestALongCorridorJoinsItsRoomsWithFewExitsAndNeverThroughASecretDoor(t *testing.T) {
	const keys = "123456789abcdefghijklmnopqrstu"
	rooms := []string{"null"}
	for i := range keys {
		kind := []string{"door", "secret", "locked"}[i%3]
		rooms = append(rooms, fmt.Sprintf(`{"id":%d,"doors":{"south":[{"row":1,"col":%d,"type":%q}]}}`, i+1, 2*i, kind))
	}
	rows := []string{strings.Join(strings.Split(keys, ""), " ") + " ", strings.Repeat("D ", 30), strings.Repeat("#", 60)}
	a := mustRead(t, donjonFile(rows, 0, `"rooms":[`+strings.Join(rooms, ",")+`]`))
	if len(a.Exits) > 2*len(a.Rooms) {
		t.Errorf("30 rooms have %d exits", len(a.Exits))
	}
	for hardest, want := range map[adventure.Kind]int{adventure.Shut: 10, adventure.Locked: 20, adventure.Secret: 30} {
		reached := []string{"1"}
		for i := 0; i < len(reached); i++ {
			passable := rules.Where(a.ExitsOf(reached[i]), func(e adventure.Exit) bool { return e.Kind.Obstacle() <= hardest.Obstacle() })
			for _, exit := range passable {
				if !slices.Contains(reached, exit.To) {
					reached = append(reached, exit.To)
				}
			}
		}
		if len(reached) != want {
			t.Errorf("past nothing harder than %s, %d rooms are reached; want %d", hardest, len(reached), want)
		}
	}
}
