// Package watabou reads the JSON that Watabou's One Page Dungeon exports.
package watabou

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/content/internal/floorplan"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// An Export is the file's contents. Rooms, passages and doorways are all among its rects.
type Export struct {
	Title   string
	Story   string
	Rects   []rect
	Doors   []door
	Notes   []note
	Columns []adventure.Point
	Water   []adventure.Square
}

type rect struct {
	adventure.Rect
	Rotunda bool
	Ending  bool
}

type door struct {
	adventure.Square
	Dir  adventure.Square
	Type int
}

type note struct {
	Text string
	Ref  string
	Pos  adventure.Point
}

// Adventure turns the export into an adventure, and says what it passed over.
func (e Export) Adventure() (*adventure.Adventure, []string, error) {
	rectAt, err := e.squares()
	if err != nil {
		return nil, nil, err
	}
	a := &adventure.Adventure{Title: rules.Clean(e.Title), Intro: rules.Clean(e.Story)}
	notes, strays := e.notesByRect(rectAt)
	keys := e.keys(notes)
	if len(keys) > adventure.MostRooms {
		return nil, nil, adventure.TooManyRooms(len(keys))
	}
	a.Rooms = e.rooms(keys, notes)
	plan := floorplan.New()
	for square, place := range rectAt {
		if key, isRoom := keys[place]; isRoom {
			plan.Rooms[square] = key
		} else {
			plan.Passages[square] = floorplan.Passage{}
		}
	}
	remarks, err := e.hangDoors(plan)
	if err != nil {
		return nil, nil, err
	}
	if err := plan.Lay(a); err != nil {
		return nil, nil, err
	}
	a.Scenery.Water = rules.Where(e.Water, plan.HasFloor)
	a.Scenery.Columns = rules.Where(e.Columns, func(p adventure.Point) bool { return plan.HasFloor(p.Square()) })
	if len(strays) > 0 {
		a.Intro = strings.TrimSpace(a.Intro + "\n\n" + strings.Join(strays, "\n"))
		remarks = append(remarks, "The introduction has "+rules.Count(len(strays), "note")+" that lay in no room.")
	}
	return a, remarks, nil
}

// squares gives the place of the rect that covers each square.
func (e Export) squares() (map[adventure.Square]int, error) {
	var extent adventure.Extent
	for _, r := range e.Rects {
		if err := extent.Add(r.Rect); err != nil {
			return nil, err
		}
	}
	rectAt := map[adventure.Square]int{}
	for place, r := range e.Rects {
		for square := range r.Squares() {
			if other, taken := rectAt[square]; !taken || !e.Rects[other].isWide() {
				rectAt[square] = place
			}
		}
	}
	return rectAt, nil
}

func (r rect) isWide() bool { return r.W > 1 && r.H > 1 }

// notesByRect also gives the texts of the notes that lie off the floor.
func (e Export) notesByRect(rectAt map[adventure.Square]int) (notes map[int][]note, strays []string) {
	notes = map[int][]note{}
	for _, n := range e.Notes {
		n.Text, n.Ref = rules.Clean(n.Text), rules.Clean(n.Ref)
		if place, onFloor := rectAt[n.Pos.Square()]; onFloor {
			notes[place] = append(notes[place], n)
		} else if n.Text != "" {
			strays = append(strays, n.Text)
		}
	}
	return notes, strays
}

// keys gives each room its note's number, as on the GM's picture, and numbers the rest after those.
func (e Export) keys(notes map[int][]note) map[int]string {
	keys, taken, highest := map[int]string{}, map[string]bool{}, 0
	for place := range e.Rects {
		if len(notes[place]) == 0 {
			continue
		}
		if ref := notes[place][0].Ref; ref != "" && !taken[ref] {
			keys[place], taken[ref] = ref, true
			highest = max(highest, number(ref))
		}
	}
	for place, r := range e.Rects {
		if keys[place] == "" && (r.isWide() || len(notes[place]) > 0) {
			highest++
			keys[place] = strconv.Itoa(highest)
		}
	}
	return keys
}

// number is 0 for a key that is no number.
func number(key string) int {
	n, err := strconv.ParseInt(key, 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}

func (e Export) rooms(keys map[int]string, notes map[int][]note) []adventure.Room {
	var rooms []adventure.Room
	for place, r := range e.Rects {
		if keys[place] == "" {
			continue
		}
		texts := rules.Each(notes[place], func(n note) string { return n.Text })
		if r.Ending {
			texts = append(texts, "This room is the dungeon's goal.")
		}
		rooms = append(rooms, adventure.Room{
			Key:   keys[place],
			Text:  strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n"),
			Floor: []adventure.Rect{r.Rect},
			Round: r.Rotunda,
		})
	}
	slices.SortStableFunc(rooms, func(a, b adventure.Room) int { return cmp.Compare(number(a.Key), number(b.Key)) })
	return rooms
}

// The types of door at which the dungeon is entered and left.
const (
	entrance = 3
	descent  = 8
)

// doorTypes is indexed by a door's type.
var doorTypes = []floorplan.Passage{
	0:        {},
	1:        {Door: adventure.Shut},
	2:        {Door: adventure.Open},
	entrance: {Door: adventure.Stairs},
	4:        {Door: adventure.Barred, Note: "a portcullis"},
	5:        {Door: adventure.Locked},
	6:        {Door: adventure.Secret},
	7:        {Door: adventure.Barred},
	descent:  {Door: adventure.Stairs},
	9:        {Door: adventure.Stairs},
}

func (e Export) hangDoors(plan *floorplan.Plan) (remarks []string, err error) {
	unknown := 0
	for _, d := range e.Doors {
		passage := floorplan.Passage{Door: adventure.Shut}
		if d.Type >= 0 && d.Type < len(doorTypes) {
			passage = doorTypes[d.Type]
		} else {
			unknown++
		}
		passage.Facing = adventure.Square{}.Toward(d.Dir)
		if passage.Facing == "" || !plan.HasFloor(d.Square) {
			return nil, rules.Refuse("The door at %d,%d is off the floor or faces no way. "+
				"Export the dungeon again.", d.X, d.Y)
		}
		earlier, isPassage := plan.Passages[d.Square]
		if isPassage && passage.Door.Obstacle() >= earlier.Door.Obstacle() { // Two doors may share a square.
			plan.Passages[d.Square] = passage
		}
		switch d.Type {
		case entrance:
			plan.Outlets = append(plan.Outlets, floorplan.Outlet{At: d.Square, Note: "an entrance"})
		case descent:
			plan.Outlets = append(plan.Outlets, floorplan.Outlet{At: d.Square, Note: "the way further down"})
		}
	}
	if unknown > 0 {
		doors := rules.Count(unknown, "door")
		remarks = append(remarks, fmt.Sprintf("I read %s of an unknown type as ordinary.", doors))
	}
	return remarks, nil
}
