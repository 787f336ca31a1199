package adventure

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tablekeeper/rules"
)

// The limits on the parts of an adventure.
const (
	MostExits   = 4000
	MostTables  = 100
	FewestSides = 3 // of a room that is a polygon
	MostSides   = 12
	LongestKey  = 20  // in characters
	LongestName = 100 // of a room or of the adventure
)

// Check refuses an adventure that is past the limits, or whose parts do not fit together.
// One that passes can be played and drawn in bounded time.
func (a Adventure) Check() error {
	switch {
	case a.Title == "" || utf8.RuneCountInString(a.Title) > LongestName:
		return rules.Refuse("An adventure needs a title of at most %d characters.", LongestName)
	case len(a.Rooms) == 0:
		return rules.Refuse("An adventure needs at least one room.")
	case len(a.Rooms) > MostRooms:
		return TooManyRooms(len(a.Rooms))
	case len(a.Exits) > MostExits:
		return ErrTooManyExits
	}
	for _, check := range []func() error{a.checkTexts, a.checkRooms, a.checkExits, a.checkTables, a.checkMap} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// These refuse an adventure that is past [MostExits] or [MostTables].
var (
	ErrTooManyExits  = rules.Refuse("An adventure can have at most %d exits. Split it in two.", MostExits)
	ErrTooManyTables = rules.Refuse("An adventure can have at most %d tables. Move some to /table add.", MostTables)
)

// TooManyRooms refuses an adventure that is past [MostRooms].
func TooManyRooms(count int) error {
	return rules.Refuse("That adventure has %d rooms, and the most is %d. Split it in two.", count, MostRooms)
}

func (a Adventure) checkTexts() error {
	texts := []string{a.Title, a.Intro, a.Wandering}
	for _, room := range a.Rooms {
		texts = append(texts, room.Key, room.Name, room.Text, room.Foes, room.Treasure, room.Picture)
		texts = append(texts, room.Passages...)
		if room.Trap != nil {
			texts = append(texts, room.Trap.Text, room.Trap.Save)
		}
	}
	for _, exit := range a.Exits {
		texts = append(texts, exit.Note)
	}
	for _, table := range a.Tables {
		texts = append(texts, table.Name)
		for _, row := range table.Rows {
			texts = append(texts, row.Text)
		}
		for _, column := range table.Columns {
			texts = append(append(texts, column.Heading), column.Cells...)
		}
	}
	isHidden := func(r rune) bool { return r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) }
	for _, text := range texts {
		if strings.ContainsFunc(text, isHidden) {
			return rules.Refuse("The text %s has a hidden character. Type it again.", rules.Quote(rules.Clean(text)))
		}
	}
	return nil
}

func (a Adventure) checkRooms() error {
	keys := map[string]bool{}
	for _, room := range a.Rooms {
		key := strings.ToLower(room.Key)
		switch {
		case key == "" || utf8.RuneCountInString(room.Key) > LongestKey:
			return rules.Refuse("Every room needs a key of at most %d characters, such as 7 or B2.", LongestKey)
		case keys[key]:
			return rules.Refuse("Two rooms have the key %s. Give each its own.", rules.Quote(room.Key))
		case utf8.RuneCountInString(room.Name) > LongestName:
			return rules.Refuse("The name of room %s is over %d characters. Shorten it.", room.Key, LongestName)
		case room.Round && len(room.Floor) != 1:
			return rules.Refuse("Room %s is round, so its floor must be one rectangle.", room.Key)
		case room.Sides != 0 && (room.Sides < FewestSides || room.Sides > MostSides):
			return rules.Refuse("Room %s can have from %d to %d sides.", room.Key, FewestSides, MostSides)
		case room.Sides != 0 && (room.Round || len(room.Floor) != 1):
			return rules.Refuse("Room %s has %d sides, so its floor must be one rectangle, and not round.",
				room.Key, room.Sides)
		case room.Picture != "" && !strings.HasPrefix(room.Picture, "https://"):
			return rules.Refuse("The picture of room %s must be a link that begins with https://.", room.Key)
		}
		keys[key] = true
	}
	return nil
}

func (a Adventure) checkExits() error {
	keys := map[string]bool{}
	for _, room := range a.Rooms {
		keys[room.Key] = true
	}
	for _, exit := range a.Exits {
		switch {
		case !keys[exit.From]:
			return rules.Refuse("An exit leads from %s, which is not the key of a room.", rules.Quote(exit.From))
		case exit.To != "" && !keys[exit.To]:
			return rules.Refuse("An exit of room %s leads to %s, which is not the key of a room.",
				exit.From, rules.Quote(exit.To))
		case exit.To == exit.From:
			return rules.Refuse("An exit of room %s leads back to that room. Take it out.", exit.From)
		case !slices.Contains(kindsByObstacle, exit.Kind):
			return rules.Refuse("An exit of room %s needs a kind, such as open or door.", exit.From)
		case !exit.isUnbroken():
			return rules.Refuse("The path of an exit of room %s must run from each square to one beside it.", exit.From)
		case !exit.hasDoorsOnPath():
			return rules.Refuse("Each door on an exit of room %s needs a kind, a facing and a square of that exit's "+
				"path, in the path's order.", exit.From)
		}
	}
	return nil
}

func (e Exit) isUnbroken() bool {
	for i := 1; i < len(e.Path); i++ {
		if e.Path[i-1].Toward(e.Path[i]) == "" {
			return false
		}
	}
	return true
}

func (e Exit) hasDoorsOnPath() bool {
	rest := e.Path
	for _, door := range e.Doors {
		place := slices.Index(rest, door.At)
		if place < 0 || !slices.Contains(kindsByObstacle, door.Kind) || !slices.Contains(Directions(), door.Facing) {
			return false
		}
		rest = rest[place+1:]
	}
	return true
}

func (a Adventure) checkTables() error {
	if len(a.Tables) > MostTables {
		return ErrTooManyTables
	}
	names := map[string]bool{}
	for _, table := range a.Tables {
		if table.Name == "" || names[table.Name] {
			return rules.Refuse("Each of an adventure's tables needs a name of its own.")
		}
		names[table.Name] = true
		if len(table.Rows) == 0 || len(table.Rows) > rules.MaxRows {
			return rules.Refuse("The table %s needs from 1 to %d rows.", rules.Quote(table.Name), rules.MaxRows)
		}
		if err := table.Check(); err != nil {
			return rules.Refuse("In the table %s, %s.", rules.Quote(table.Name), err)
		}
	}
	if a.Wandering != "" && !names[a.Wandering] {
		return rules.Refuse("The adventure has no table called %s for its wanderers.", rules.Quote(a.Wandering))
	}
	return nil
}

func (a Adventure) checkMap() error {
	var extent Extent
	rects := slices.Clone(a.Scenery.Corridors)
	squares := slices.Clone(a.Scenery.Water)
	for _, room := range a.Rooms {
		rects = append(rects, room.Floor...)
	}
	for _, exit := range a.Exits {
		squares = append(squares, exit.Path...)
	}
	for _, column := range a.Scenery.Columns {
		if !(max(column.X, -column.X, column.Y, -column.Y) < farthest) { // It may be no number at all.
			return errTooWide
		}
		squares = append(squares, column.Square())
	}
	for _, square := range squares {
		rects = append(rects, Rect{square, 1, 1})
	}
	for _, rect := range rects {
		if err := extent.Add(rect); err != nil {
			return err
		}
	}
	return nil
}

// farthest bounds a coordinate, so that no sum of them overflows.
const farthest = 100_000

var errTooWide = rules.Refuse("That map is larger than %d by %d squares. Split it in two.", MostSide, MostSide)

// An Extent holds a map to the limits while its parts are gathered.
type Extent struct {
	least, most Square
	area        int
}

// Add takes in one more part, or refuses it.
func (e *Extent) Add(r Rect) error {
	if r.W < 1 || r.H < 1 {
		return rules.Refuse("The map has a rectangle at %d,%d with no width or no height.", r.X, r.Y)
	}
	if r.W > MostSide || r.H > MostSide || max(r.X, r.Y) > farthest || min(r.X, r.Y) < -farthest {
		return errTooWide
	}
	if e.area == 0 {
		e.least, e.most = r.Square, r.Square
	}
	e.least = Square{min(e.least.X, r.X), min(e.least.Y, r.Y)}
	e.most = Square{max(e.most.X, r.X+r.W), max(e.most.Y, r.Y+r.H)}
	e.area += r.W * r.H
	if e.most.X-e.least.X > MostSide || e.most.Y-e.least.Y > MostSide {
		return errTooWide
	}
	if e.area > MostSide*MostSide {
		return rules.Refuse("That map's rooms and passages come to more than %d squares. Split it in two.",
			MostSide*MostSide)
	}
	return nil
}
