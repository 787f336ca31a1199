package mapping

import (
	"image/color"
	"math"
	"math/rand/v2"

	"tablekeeper/rules/adventure"
)

// scatter gives numbers that look random, but are always the same for one place.
// So the map's old parts do not change as it grows.
func scatter(s adventure.Square) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.X), uint64(s.Y))) //nolint:gosec // It only varies pen strokes.
}

// hatch draws the rock around the floor, as tufts of strokes. On a small scale it is a plain band.
func (s *sheet) hatch(f *floor) {
	const leastScale, depth, spacing = 18, 0.5, 0.5
	f.paint(s, 0.42, rock)
	if s.scale < leastScale {
		return
	}
	s.SetLineCapButt()
	defer s.SetLineCapRound()
	halves := adventure.Rect{Square: adventure.Square{X: 2 * s.window.X, Y: 2 * s.window.Y}, W: 2 * s.window.W, H: 2 * s.window.H}
	for half := range halves.Squares() {
		at := adventure.Point{X: (float64(half.X) + 0.5) * spacing, Y: (float64(half.Y) + 0.5) * spacing}
		if f.covers(at) || !f.isNear(at, 2*depth) {
			continue
		}
		random := scatter(half)
		if !f.isNear(at, depth) && random.Float64() > 0.3 {
			continue
		}
		if !f.isNear(at, depth) { // Further out, the tufts are drawn in, so that none stands alone.
			at = f.drawnIn(at)
		}
		at.X, at.Y = at.X+(random.Float64()-0.5)*0.16, at.Y+(random.Float64()-0.5)*0.16
		// Neighbours lie across each other, more or less.
		angle := float64(half.X+half.Y)*math.Pi/2 + math.Pi/4 + (random.Float64()-0.5)*1.1
		s.tuft(at, angle, random)
	}
}

func (s *sheet) tuft(at adventure.Point, angle float64, random *rand.Rand) {
	s.Push()
	s.Translate(at.X, at.Y)
	s.Rotate(angle)
	s.DrawRectangle(-0.27, -0.24, 0.54, 0.48)
	s.fill(rock)
	for _, y := range []float64{-0.16, 0, 0.16} {
		width := max(0.036, 0.9/s.scale)
		s.DrawRectangle(-0.24-random.Float64()*0.07, y-width/2, 0.5+random.Float64()*0.1, width)
	}
	s.fill(ink)
	s.Pop()
}

var compass = []adventure.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 0.7, Y: 0.7}, {X: -0.7, Y: 0.7}, {X: 0.7, Y: -0.7}, {X: -0.7, Y: -0.7}}

func (f *floor) isNear(p adventure.Point, reach float64) bool {
	return f.toward(p, reach) != adventure.Point{}
}

// toward gives a step in which there is floor at a distance, or no step.
func (f *floor) toward(p adventure.Point, reach float64) adventure.Point {
	for _, step := range compass {
		if f.covers(adventure.Point{X: p.X + step.X*reach, Y: p.Y + step.Y*reach}) {
			return step
		}
	}
	return adventure.Point{}
}

func (f *floor) drawnIn(p adventure.Point) adventure.Point {
	step := f.toward(p, 1)
	return adventure.Point{X: p.X + step.X*0.2, Y: p.Y + step.Y*0.2}
}

// flood draws the water, with a smooth shore and ripples unless there is too much of it.
func (s *sheet) flood(f *floor) {
	const mostSmoothed = 1500
	var wet []adventure.Square
	for square := range f.area.Squares() {
		if f.at(square).water {
			wet = append(wet, square)
		}
	}
	if len(wet) > mostSmoothed {
		for _, square := range wet {
			s.block(float64(square.X), float64(square.Y), 1, 1, water)
		}
		return
	}
	s.pool(f, wet, 0.5, shore)
	s.pool(f, wet, 0.5-max(0.05, 1/s.scale), water)
	for _, square := range wet {
		if random := scatter(square); random.Float64() < 0.45 {
			x, y := float64(square.X)+0.2+random.Float64()*0.1, float64(square.Y)+0.35+random.Float64()*0.3
			s.MoveTo(x, y)
			s.QuadraticTo(x+0.12, y+0.14, x+0.25, y)
			s.QuadraticTo(x+0.37, y+0.14, x+0.5, y)
			s.stroke(0.04, shore)
		}
	}
}

// pool draws a band from each wet square to its wet neighbours, and to the rock so that it meets the walls.
func (s *sheet) pool(f *floor, wet []adventure.Square, radius float64, c color.Color) {
	for _, square := range wet {
		from := middle(one(square))
		s.disc(from.X, from.Y, radius, c)
		for near := range one(square).Grown(1).Squares() {
			g, to := f.at(near), middle(one(near))
			isLater := near.Y > square.Y || near.Y == square.Y && near.X > square.X
			if g.isRock() || g.water && isLater {
				s.Push()
				s.Translate(from.X, from.Y)
				s.Rotate(math.Atan2(to.Y-from.Y, to.X-from.X))
				s.DrawRectangle(0, -radius, math.Hypot(to.X-from.X, to.Y-from.Y), 2*radius)
				s.fill(c)
				s.Pop()
			}
		}
	}
}
