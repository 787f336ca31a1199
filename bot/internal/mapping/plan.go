package mapping

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"tablekeeper/rules/adventure"
)

// The most squares that can be read on a phone.
const cropWide, cropHigh = 28, 26

// drawPlan draws an adventure that has geometry. Rooms that have no floor are left off.
func drawPlan(a *adventure.Adventure, view View) (*sheet, error) {
	window, err := planWindow(a, view)
	if err != nil {
		return nil, err
	}
	const neededScale = 20
	title := legible(a.Title)
	s := newSheet(window, neededScale, title != "")
	f := newFloor(a, window.Grown(2))
	here := a.Room(view.At)

	s.hatch(f)
	f.paint(s, max(math.Round(wallWidth*s.scale), 1)/s.scale, ink)
	s.pave(f, here)
	s.partitions(a, f)
	key := s.doors(f, view)
	columns := sortedColumns(a)
	for _, column := range columns {
		if f.covers(column) {
			s.column(column)
		}
	}
	for i, l := range labelsOf(a, view) {
		if len(a.Rooms[i].Floor) > 0 {
			s.labelRoom(l, a.Rooms[i], columns)
		}
	}
	key.party = here != nil && len(here.Floor) > 0
	s.finish(title, key)
	return s, nil
}

func planWindow(a *adventure.Adventure, view View) (adventure.Rect, error) {
	const margin, leastWide, leastHigh = 2, 14, 9
	parts := slices.Clone(a.Scenery.Corridors)
	var focus []adventure.Rect
	for _, room := range a.Rooms {
		parts = append(parts, room.Floor...)
		if room.Key == view.At {
			focus = room.Floor
		}
	}
	for _, exit := range a.Exits {
		for _, square := range exit.Path {
			parts = append(parts, one(square))
		}
	}
	var extent adventure.Extent
	if err := extent.Add(adventure.Bounds(parts)); err != nil {
		return adventure.Rect{}, fmt.Errorf("drawing a map: %w", err)
	}
	window := adventure.Bounds(parts).Grown(margin)
	if !view.Whole && len(focus) > 0 {
		window = around(window, adventure.Bounds(focus).Grown(margin), cropWide, cropHigh)
	}
	return padded(window, leastWide, leastHigh), nil
}

// pave lays the floor, with its shadows, water and grid. These are drawn right across another sheet,
// from which the floor's shape is cut.
func (s *sheet) pave(f *floor, here *adventure.Room) {
	const shadow = 0.17
	paving := s.layer(shade)
	paving.placed(adventure.Point{X: shadow, Y: shadow}, adventure.South, func() { f.paint(paving, 0, stone) })
	if here != nil {
		paving.light(*here)
	}
	paving.flood(f)
	paving.grid()

	cut := s.layer(color.Transparent)
	f.paint(cut, 0, color.Opaque)
	s.inlay(paving.image, cut.image)
}

// inlay copies a picture where a mask is opaque. It is quicker than the library's masking,
// as it blends only the few pixels on the mask's edge.
func (s *sheet) inlay(picture, mask *image.RGBA) {
	for i := 0; i < len(mask.Pix); i += 4 {
		switch cover := mask.Pix[i+3]; cover {
		case 0:
		case 0xff:
			copy(s.image.Pix[i:i+4], picture.Pix[i:i+4])
		default:
			x, y := i%mask.Stride/4, i/mask.Stride
			s.image.SetRGBA(x, y, mixed(s.image.RGBAAt(x, y), picture.RGBAAt(x, y), float64(cover)/0xff))
		}
	}
}

func (s *sheet) grid() {
	const leastScale = 8
	if s.scale < leastScale {
		return
	}
	width := 1 + int(s.scale/36)
	for x := s.frame.Min.X; x < s.frame.Max.X; x += int(s.scale) {
		s.paint(image.Rect(x, s.frame.Min.Y, x+width, s.frame.Max.Y), faintInk)
	}
	for y := s.frame.Min.Y; y < s.frame.Max.Y; y += int(s.scale) {
		s.paint(image.Rect(s.frame.Min.X, y, s.frame.Max.X, y+width), faintInk)
	}
}

// partitions draws a wall between rooms that touch, unless an open exit with no path says that they run together.
func (s *sheet) partitions(a *adventure.Adventure, f *floor) {
	open := map[adventure.Link]bool{}
	for _, exit := range a.Exits {
		if len(exit.Path) == 0 && exit.Kind == adventure.Open {
			open[exit.Link()] = true
		}
	}
	for square := range s.window.Squares() {
		for _, d := range []adventure.Direction{adventure.East, adventure.South} {
			near, far := f.at(square), f.at(square.Beside(d))
			if near.room == far.room || !near.isWalled() || !far.isWalled() {
				continue
			}
			if !open[adventure.Exit{From: a.Rooms[near.room-1].Key, To: a.Rooms[far.room-1].Key}.Link()] {
				s.placed(middle(one(square)), d, func() { s.block(-0.5, 0.5-wallWidth/2, 1, wallWidth, ink) })
			}
		}
	}
}

func (g *ground) isWalled() bool { return g.room > 0 && g.full && !g.through }

// doors draws the signs and the open ends, and says which it drew.
func (s *sheet) doors(f *floor, view View) legend {
	key := legend{north: true, doors: map[adventure.Kind]bool{}}
	for square := range s.window.Squares() {
		if end := f.at(square).end; end != "" {
			s.placed(middle(one(square)), end, s.trailOff)
		}
	}
	for square := range s.window.Squares() {
		g, at := f.at(square), middle(one(square))
		// The GM's map has nothing unexplored, and stairs say for themselves that they lead somewhere.
		if g.end != "" && !view.Keys && g.door.Kind != adventure.Stairs {
			s.placed(at, g.end, func() { s.query(0, 1) })
			key.unexplored = true
		}
		if g.door.Kind != "" {
			s.placed(at, g.door.Facing, func() { s.sign(g.door.Kind) })
			key.doors[g.door.Kind] = true
		}
	}
	return key
}

func sortedColumns(a *adventure.Adventure) []adventure.Point {
	return slices.SortedFunc(slices.Values(a.Scenery.Columns), func(p, q adventure.Point) int {
		return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
	})
}

// labelRoom writes in the largest part of a room's floor, and between its columns if they leave space.
func (s *sheet) labelRoom(l label, room adventure.Room, columns []adventure.Point) {
	part := slices.MaxFunc(room.Floor, func(a, b adventure.Rect) int { return a.W*a.H - b.W*b.H })
	if !overlap(part, s.window) {
		return
	}
	usable := 1.0
	if outlineOf(room) != nil {
		usable = 0.85
	}
	at, wide := middle(part), float64(part.W)*usable-0.3
	for _, column := range columns {
		const leastWide = 2.4
		if aisle := 2*math.Abs(column.X-at.X) - 0.5; math.Abs(column.Y-at.Y) < 1.1 && aisle >= leastWide {
			wide = min(wide, aisle)
		}
	}
	s.label(l, at, wide, float64(part.H)*usable-0.2)
}

func overlap(a, b adventure.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}
