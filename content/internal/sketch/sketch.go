// Package sketch reads a map that is typed as a grid of characters, one to a square.
package sketch

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/floorplan"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

const (
	rock   = "# "
	floor  = ".0123456789()~o"
	water  = '~'
	column = 'o'
)

// doorways gives the signs for doors. Stairs point the way that they go down.
var doorways = map[rune]floorplan.Passage{
	'=': {Door: adventure.Open},
	'+': {Door: adventure.Shut},
	'!': {Door: adventure.Stuck},
	'L': {Door: adventure.Locked},
	'B': {Door: adventure.Barred},
	'S': {Door: adventure.Secret},
	'^': {Door: adventure.Stairs, Facing: adventure.North},
	'>': {Door: adventure.Stairs, Facing: adventure.East},
	'v': {Door: adventure.Stairs, Facing: adventure.South},
	'<': {Door: adventure.Stairs, Facing: adventure.West},
}

type sketch struct {
	firstLine int
	signs     map[adventure.Square]rune // of all that is not rock
	order     []adventure.Square
	plan      *floorplan.Plan
}

// Read gives an adventure's rooms their floors, and adds its exits and its scenery. The lines begin at a line of
// the file, for the sake of refusals.
func Read(a *adventure.Adventure, lines []string, firstLine int) error {
	s := sketch{firstLine: firstLine, signs: map[adventure.Square]rune{}, plan: floorplan.New()}
	if err := s.scan(lines); err != nil {
		return err
	}
	if err := s.findRooms(a, lines); err != nil {
		return err
	}
	for _, square := range s.order {
		s.furnish(a, square)
	}
	var laid adventure.Adventure // The key says where the party starts, so the rooms keep their order.
	if err := s.plan.Lay(&laid); err != nil {
		return err
	}
	a.Exits = append(a.Exits, laid.Exits...)
	a.Scenery.Corridors = append(a.Scenery.Corridors, laid.Scenery.Corridors...)
	return nil
}

func (s *sketch) scan(lines []string) error {
	var extent adventure.Extent
	for y, line := range lines {
		for x, sign := range []rune(strings.TrimRight(line, " \t")) {
			if strings.ContainsRune(rock, sign) || sign == '\u00a0' {
				continue
			}
			if _, isDoor := doorways[sign]; !isDoor && !strings.ContainsRune(floor, sign) {
				return rules.Refuse("Line %d: %q is no sign of the map. Use # for rock, a dot for floor, ~ for water, "+
					"o for a column, + ! L B S or = for a doorway, and < > ^ or v for stairs.", s.firstLine+y, sign)
			}
			square := adventure.Square{X: x, Y: y}
			if err := extent.Add(adventure.Rect{Square: square, W: 1, H: 1}); err != nil {
				return err
			}
			s.signs[square] = sign
			s.order = append(s.order, square)
		}
	}
	return nil
}

// A key in brackets makes its room round.
var key = regexp.MustCompile(`(\(?)(\d+)`)

// findRooms makes a room of all the floor around each key, as far as the doorways.
func (s *sketch) findRooms(a *adventure.Adventure, lines []string) error {
	for y, line := range lines {
		line = strings.ReplaceAll(line, "\u00a0", " ") // Now each byte is a square.
		for _, at := range key.FindAllStringSubmatchIndex(line, -1) {
			room, start := a.Room(line[at[4]:at[5]]), adventure.Square{X: at[4], Y: y}
			switch {
			case room == nil:
				return rules.Refuse("Line %d: the map has a room %s, but no heading has that key.",
					s.firstLine+y, rules.Quote(line[at[4]:at[5]]))
			case s.plan.Rooms[start] != "":
				return rules.Refuse("Line %d: rooms %s and %s run together on the map. "+
					"Put a doorway such as = between them.",
					s.firstLine+y, s.plan.Rooms[start], room.Key)
			case len(room.Floor) > 0:
				return rules.Refuse("Line %d: room %s is on the map twice. Take one out.", s.firstLine+y, room.Key)
			}
			room.Floor = floorplan.Cover(s.fill(start, room.Key))
			room.Round = at[3] > at[2]
		}
	}
	return nil
}

// fill claims the floor around a square for a room, and lists it in reading order.
func (s *sketch) fill(start adventure.Square, key string) []adventure.Square {
	squares := []adventure.Square{start}
	s.plan.Rooms[start] = key
	for i := 0; i < len(squares); i++ {
		for _, d := range adventure.Directions() {
			next := squares[i].Beside(d)
			if strings.ContainsRune(floor, s.signs[next]) && s.plan.Rooms[next] == "" {
				s.plan.Rooms[next] = key
				squares = append(squares, next)
			}
		}
	}
	slices.SortFunc(squares, floorplan.ReadingOrder)
	return squares
}

func (s *sketch) furnish(a *adventure.Adventure, square adventure.Square) {
	sign := s.signs[square]
	switch sign {
	case water:
		a.Scenery.Water = append(a.Scenery.Water, square)
	case column:
		middle := adventure.Point{X: float64(square.X) + 0.5, Y: float64(square.Y) + 0.5}
		a.Scenery.Columns = append(a.Scenery.Columns, middle)
	}
	if s.plan.Rooms[square] != "" {
		return
	}
	passage, isDoor := doorways[sign]
	if isDoor && passage.Facing == "" {
		passage.Facing = adventure.South
		if s.openSides(square, adventure.East) > s.openSides(square, adventure.South) {
			passage.Facing = adventure.East
		}
	}
	if isDoor && s.openSides(square, passage.Facing) == 1 {
		s.plan.Outlets = append(s.plan.Outlets, floorplan.Outlet{At: square, Note: "the way out"})
	}
	s.plan.Passages[square] = passage
}

// openSides counts the squares that are not rock, ahead of one and behind it.
func (s *sketch) openSides(square adventure.Square, d adventure.Direction) int {
	count := 0
	for _, side := range []adventure.Direction{d, d.Opposite()} {
		if s.signs[square.Beside(side)] != 0 {
			count++
		}
	}
	return count
}
