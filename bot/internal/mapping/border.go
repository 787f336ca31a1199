package mapping

import (
	"image"
	"maps"
	"slices"

	"tablekeeper/rules/adventure"
)

// A legend says which signs a map has.
type legend struct {
	party, unexplored, north bool
	doors                    map[adventure.Kind]bool
}

// finish trims whatever ran over the frame, and adds the title, the legend and the north point.
func (s *sheet) finish(title string, l legend) {
	whole, frame := s.image.Rect, s.frame
	s.paint(image.Rect(0, 0, whole.Max.X, frame.Min.Y), paper)
	s.paint(image.Rect(0, frame.Max.Y, whole.Max.X, whole.Max.Y), paper)
	s.paint(image.Rect(0, 0, frame.Min.X, whole.Max.Y), paper)
	s.paint(image.Rect(frame.Max.X, 0, whole.Max.X, whole.Max.Y), paper)

	// From here on, lengths are in ems from the frame's top left corner.
	s.Identity()
	s.Translate(float64(frame.Min.X), float64(frame.Min.Y))
	s.Scale(s.em, s.em)
	wide, high := float64(frame.Dx())/s.em, float64(frame.Dy())/s.em
	s.box(0, wide, high, 0.05)
	s.box(0.22, wide, high, 0.13)

	if title != "" {
		heading := lettering{typeface: capitals(), size: 2, colour: ink}
		heading.size *= min(1, (wide-1)/s.measure(title, heading))
		s.write(title, wide/2, -2.1, heading)
	}
	s.Translate(0, high+1.65)
	if l.north {
		s.northPoint(wide - 0.6)
	}
	s.legend(l, wide-3)
}

func (s *sheet) box(gap, wide, high, width float64) {
	near, across, down := -gap-width, wide+2*(gap+width), high+2*(gap+width)
	s.block(near, near, across, width, ink)
	s.block(near, high+gap, across, width, ink)
	s.block(near, near, width, down, ink)
	s.block(wide+gap, near, width, down, ink)
}

func (s *sheet) northPoint(x float64) {
	s.MoveTo(x, -0.8)
	s.LineTo(x+0.45, 0.7)
	s.LineTo(x, 0.35)
	s.LineTo(x-0.45, 0.7)
	s.fill(ink)
	s.write("N", x-1.1, 0.1, lettering{typeface: bold(), size: 1, colour: ink})
}

// legend draws each sign with its name in one row, which is shrunk to a width if need be.
func (s *sheet) legend(l legend, width float64) {
	type entry struct {
		name string
		draw func()
	}
	var entries []entry
	if l.party {
		entries = append(entries, entry{"party", func() { s.marker(0, 0, 0.44) }})
	}
	if l.unexplored {
		entries = append(entries, entry{"unexplored", func() { s.query(0.2, 0) }})
	}
	byObstacle := func(a, b adventure.Kind) int { return a.Obstacle() - b.Obstacle() }
	for _, kind := range slices.SortedFunc(maps.Keys(l.doors), byObstacle) {
		if kind != adventure.Open {
			entries = append(entries, entry{signNames[kind], func() { s.sign(kind) }})
		}
	}
	const signWidth, gap, largest = 1.25, 0.7, 1.4
	words := lettering{typeface: italic(), size: 0.66, colour: ink}
	needed := 0.0
	for _, e := range entries {
		needed += signWidth + s.measure(e.name, words) + gap
	}
	zoom := min(largest, width/needed)
	s.Scale(zoom, zoom)
	for _, e := range entries {
		s.placed(adventure.Point{X: 0.5}, adventure.South, e.draw)
		length := s.measure(e.name, words)
		s.write(e.name, signWidth+length/2, 0, words)
		s.Translate(signWidth+length+gap, 0)
	}
}
