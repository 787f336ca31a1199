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

// A tuft is a few strokes side by side. It stands on a quarter of a square.
type tuft struct {
	at     adventure.Point
	angle  float64
	random *rand.Rand
}

// hatch draws the rock around the floor. It is a plain band where the strokes would be too small to see, or so many
// that they would hide the doors and double the size of the file.
func (s *sheet) hatch(f *floor) {
	const leastScale, mostTufts = 18, 4000
	f.paint(s, 0.5, rock)
	if s.scale < leastScale {
		return
	}
	tufts := f.tufts(s.window)
	if len(tufts) > mostTufts {
		return
	}
	for _, t := range tufts {
		s.tuft(t)
	}
}

func (f *floor) tufts(w adventure.Rect) (tufts []tuft) {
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
		tufts = append(tufts, tuft{at, angle, random})
	}
	return tufts
}

func (s *sheet) tuft(t tuft) {
	s.Push()
	s.Translate(t.at.X, t.at.Y)
	s.Rotate(t.angle)
	s.DrawRectangle(-0.27, -0.24, 0.54, 0.48)
	s.fill(rock)
	for _, y := range []float64{-0.16, 0, 0.16} {
		width := max(0.036, 0.9/s.scale)
		s.DrawRectangle(-0.24-t.random.Float64()*0.07, y-width/2, 0.5+t.random.Float64()*0.1, width)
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
