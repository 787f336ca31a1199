package mapping

import (
	"math"
	"math/rand/v2"
	"slices"

	"tablekeeper/rules/adventure"
)

// scatter gives numbers that look random, but are always the same for one place.
// So the map's old parts do not change as it grows.
func scatter(s adventure.Square) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.X), uint64(s.Y))) //nolint:gosec // It only varies pen strokes.
}

// hatch draws the rock around the floor, as tufts of strokes. On a small scale it is a plain band.
func (s *sheet) hatch(f *floor) {
	const leastScale = 18
	f.paint(s, 0.5, rock)
	if s.scale < leastScale {
		return
	}
	w := s.window
	halves := adventure.Rect{Square: adventure.Square{X: 2 * w.X, Y: 2 * w.Y}, W: 2 * w.W, H: 2 * w.H}
	for half := range halves.Squares() {
		at := adventure.Point{X: float64(half.X)/2 + 0.25, Y: float64(half.Y)/2 + 0.25}
		if f.covers(at) || f.isPastAnEnd(at) {
			continue
		}
		step, isNear := f.toward(at, 0.8)
		_, isNext := f.toward(at, 0.5)
		random := scatter(half)
		if !isNext && (!isNear || random.Float64() < 0.35) {
			continue
		}
		if !isNext { // The outer tufts are drawn in, so that none stands alone.
			at.X, at.Y = at.X+step.X*0.24, at.Y+step.Y*0.24
		}
		at.X, at.Y = at.X+(random.Float64()-0.5)*0.14, at.Y+(random.Float64()-0.5)*0.14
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

// isPastAnEnd reports whether a point is in the square into which a passage trails off.
func (f *floor) isPastAnEnd(p adventure.Point) bool {
	return slices.ContainsFunc(adventure.Directions(), func(d adventure.Direction) bool {
		return f.at(p.Square().Beside(d)).end == d.Opposite()
	})
}

var compass = []adventure.Point{
	{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 0.7, Y: 0.7}, {X: -0.7, Y: 0.7}, {X: 0.7, Y: -0.7}, {X: -0.7, Y: -0.7},
}

// toward looks for floor at a distance, and gives a step of one square in its direction.
func (f *floor) toward(p adventure.Point, reach float64) (step adventure.Point, found bool) {
	for _, step := range compass {
		if f.covers(adventure.Point{X: p.X + step.X*reach, Y: p.Y + step.Y*reach}) {
			return step, true
		}
	}
	return adventure.Point{}, false
}
