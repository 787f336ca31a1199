// Package floorplan finds the exits between rooms, on a map that has only floor and doors.
package floorplan

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A Plan is a map as a generator draws it.
type Plan struct {
	Rooms    map[adventure.Square]string // the key of the room that each square is in
	Passages map[adventure.Square]Passage
	Outlets  []Outlet // the main entrance comes first
}

// A Passage is one square of floor outside the rooms.
type Passage struct {
	Facing adventure.Direction // of a doorway, which is crossed only this way and back
	Door   adventure.Kind      // empty if there is nothing to draw
	Note   string              // for the GM
}

// An Outlet is a square of passage at which the map is left.
type Outlet struct {
	At   adventure.Square
	Note string
}

// New makes a plan with no floor.
func New() *Plan {
	return &Plan{Rooms: map[adventure.Square]string{}, Passages: map[adventure.Square]Passage{}}
}

// Lay gives an adventure its exits, the shortest first, and its spare corridors. It moves the room that is nearest
// the entrance to the front.
func (p *Plan) Lay(a *adventure.Adventure) error {
	exits := exitList{plan: p}
	for _, network := range p.networks() {
		if err := network.addExits(&exits); err != nil {
			return err
		}
	}
	a.Exits = slices.Concat(exits.all, p.openings())
	slices.SortStableFunc(a.Exits, func(x, y adventure.Exit) int { return len(x.Path) - len(y.Path) })
	a.Scenery.Corridors = p.spareCorridors(a.Exits)
	if first := slices.IndexFunc(a.Rooms, func(r adventure.Room) bool { return r.Key == exits.entrance }); first > 0 {
		room := a.Rooms[first]
		a.Rooms = slices.Insert(slices.Delete(a.Rooms, first, first+1), 0, room)
	}
	return nil
}

// HasFloor reports whether a square is in a room or a passage.
func (p *Plan) HasFloor(s adventure.Square) bool {
	_, isPassage := p.Passages[s]
	return isPassage || p.Rooms[s] != ""
}

// lets reports whether a square's own doorway allows a step in a direction.
func (p *Plan) lets(s adventure.Square, d adventure.Direction) bool {
	facing := p.Passages[s].Facing
	return facing == "" || facing == d || facing == d.Opposite()
}

// onward lists the squares of passage that are one step from another.
func (p *Plan) onward(s adventure.Square) []adventure.Square {
	squares := make([]adventure.Square, 0, 4)
	for _, d := range adventure.Directions() {
		next := s.Beside(d)
		if _, isPassage := p.Passages[next]; isPassage && p.lets(s, d) && p.lets(next, d) {
			squares = append(squares, next)
		}
	}
	return squares
}

// openings join the rooms that touch with no wall between, as caves do.
func (p *Plan) openings() []adventure.Exit {
	var exits []adventure.Exit
	joined := map[adventure.Link]bool{}
	for _, square := range inReadingOrder(p.Rooms) {
		for _, d := range []adventure.Direction{adventure.East, adventure.South} {
			exit := adventure.Exit{From: p.Rooms[square], To: p.Rooms[square.Beside(d)], Kind: adventure.Open}
			if exit.To != "" && exit.To != exit.From && !joined[exit.Link()] {
				joined[exit.Link()] = true
				exit.FromWall, exit.ToWall = d, d.Opposite()
				exits = append(exits, exit)
			}
		}
	}
	return exits
}

func (p *Plan) spareCorridors(exits []adventure.Exit) []adventure.Rect {
	walked := map[adventure.Square]bool{}
	for _, exit := range exits {
		for _, square := range exit.Path {
			walked[square] = true
		}
	}
	return Cover(slices.DeleteFunc(inReadingOrder(p.Passages), func(s adventure.Square) bool { return walked[s] }))
}

func inReadingOrder[T any](squares map[adventure.Square]T) []adventure.Square {
	all := make([]adventure.Square, 0, len(squares))
	for square := range squares {
		all = append(all, square)
	}
	slices.SortFunc(all, ReadingOrder)
	return all
}

// ReadingOrder compares squares by row, and then by column.
func ReadingOrder(a, b adventure.Square) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// Cover joins squares, which are in reading order, into few rectangles.
func Cover(squares []adventure.Square) []adventure.Rect {
	var rects []adventure.Rect
	growing := map[adventure.Rect]int{} // the place of the rectangle that each run would add a row to
	for len(squares) > 0 {
		run := adventure.Rect{Square: squares[0], W: 1, H: 1}
		for run.W < len(squares) && squares[run.W] == squares[run.W-1].Beside(adventure.East) {
			run.W++
		}
		squares = squares[run.W:]
		place, grows := growing[run]
		if grows {
			rects[place].H++
		} else {
			place, rects = len(rects), append(rects, run)
		}
		run.Y++
		growing[run] = place
	}
	return rects
}

// An exitList gathers exits, and stops at the limits.
type exitList struct {
	plan     *Plan
	all      []adventure.Exit
	extent   adventure.Extent
	entrance string // the key of the room nearest the first outlet
}

// add gives an exit the doors and notes that lie on its path.
func (l *exitList) add(exit adventure.Exit) error {
	if len(l.all) >= adventure.MostExits {
		return adventure.ErrTooManyExits
	}
	exit.Kind = adventure.Open
	var notes []string
	for _, square := range exit.Path {
		if err := l.extent.Add(adventure.Rect{Square: square, W: 1, H: 1}); err != nil {
			return err
		}
		passage := l.plan.Passages[square]
		if passage.Door != "" {
			exit.Doors = append(exit.Doors, adventure.Door{At: square, Kind: passage.Door, Facing: passage.Facing})
		}
		if passage.Door.Obstacle() > exit.Kind.Obstacle() {
			exit.Kind = passage.Door
		}
		if passage.Note != "" && len(notes) < mostNotes {
			notes = append(notes, rules.Shorten(passage.Note, longestNote))
		}
	}
	if exit.Note != "" {
		notes = append(notes, exit.Note)
	}
	exit.Note = strings.Join(notes, "; ")
	l.all = append(l.all, exit)
	return nil
}

// These bound what one exit says of the things along it.
const (
	mostNotes   = 6
	longestNote = 400
)
