package mapping

import (
	"image/color"
	"math"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// Each room of a diagram has a cell of so many squares, with its box in the middle.
const (
	cellWide, cellHigh = 9, 7
	boxWide, boxHigh   = 4.8, 2.8
)

// drawDiagram draws an adventure that has exits but no geometry, as named boxes and lines.
func drawDiagram(a *adventure.Adventure, view View) *sheet {
	const neededScale, leastWide, leastHigh = 24, 16, 8
	cells := arrange(a)
	areas := rules.Each(a.Rooms, func(room adventure.Room) adventure.Rect { return cells.area(room.Key) })
	window := adventure.Bounds(areas).Grown(1)
	if !view.Whole && a.Room(view.At) != nil {
		window = around(window, cells.area(view.At), 3*cellWide+2, 4*cellHigh+2)
	}
	title := legible(a.Title)
	s := newSheet(padded(window, leastWide, leastHigh), neededScale, title != "")

	lines := cells.lines(a)
	for _, room := range a.Rooms {
		at := middle(cells.area(room.Key))
		s.DrawRoundedRectangle(at.X-boxWide/2+0.2, at.Y-boxHigh/2+0.22, boxWide, boxHigh, 0.3)
		s.fill(rock)
	}
	for _, l := range lines {
		s.line(l)
	}
	key := legend{party: a.Room(view.At) != nil, doors: map[adventure.Kind]bool{}}
	key.north = slices.ContainsFunc(a.Exits, func(exit adventure.Exit) bool { return exit.FromWall != "" })
	for _, l := range lines {
		s.signOn(l)
		key.doors[l.kind] = true
		if l.loose && !view.Keys {
			s.query(l.to.X, l.to.Y)
			key.unexplored = true
		}
	}
	for i, l := range labelsOf(a, view) {
		if overlap(areas[i], s.window) {
			s.roomBox(l, middle(areas[i]))
		}
	}
	s.finish(title, key)
	return s
}

func (s *sheet) roomBox(l label, at adventure.Point) {
	const longestName = 40
	l.name = rules.Shorten(l.name, longestName)
	if l.key == "" && l.name == "" {
		l.name = "A room" // Its key would tell the players how many others there are.
	}
	ground := color.Color(stone)
	if l.party {
		ground = glow
	}
	s.DrawRoundedRectangle(at.X-boxWide/2, at.Y-boxHigh/2, boxWide, boxHigh, 0.25)
	s.outline(ground, 0.11)
	s.label(l, at, boxWide-0.4, boxHigh-0.25)
}

func (s *sheet) line(l line) {
	s.MoveTo(l.from.X, l.from.Y)
	if l.loose {
		end := between(l.from, l.to, 0.75) // It stops short, to leave room for its question mark.
		s.LineTo(end.X, end.Y)
	} else {
		s.QuadraticTo(l.bend.X, l.bend.Y, l.to.X, l.to.Y)
	}
	s.stroke(0.09, ink)
}

// signOn draws an exit's sign across its line, upright or on its side.
func (s *sheet) signOn(l line) {
	if l.kind == adventure.Open {
		return
	}
	facing := adventure.South
	if math.Abs(l.to.X-l.from.X) > math.Abs(l.to.Y-l.from.Y) {
		facing = adventure.East
	}
	s.placed(l.sign, facing, func() {
		if l.kind == adventure.Stairs || l.kind == adventure.Barred {
			s.disc(0, 0, 0.5, paper)
		}
		s.sign(l.kind)
	})
}
