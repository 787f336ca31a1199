package mapping

import (
	"math"

	"tablekeeper/rules/adventure"
)

// The widths of lines, in squares.
const (
	wallWidth = 0.14
	lineWidth = 0.06
)

var signNames = map[adventure.Kind]string{
	adventure.Open:   "opening",
	adventure.Shut:   "door",
	adventure.Stuck:  "stuck door",
	adventure.Locked: "locked door",
	adventure.Barred: "bars",
	adventure.Secret: "secret door",
	adventure.Stairs: "stairs",
}

// sign draws a kind of door on the square around the origin, in a passage that runs along y.
func (s *sheet) sign(kind adventure.Kind) {
	switch kind {
	case adventure.Open:
		s.jambs(0.16)
	case adventure.Shut:
		s.door()
	case adventure.Stuck:
		s.door()
		s.DrawLine(-0.36, -0.17, 0.36, 0.17)
		s.DrawLine(-0.36, 0.17, 0.36, -0.17)
		s.stroke(0.05, ink)
	case adventure.Locked:
		s.door()
		s.block(-0.36, -0.17, 0.72, 0.34, ink)
		s.disc(0, 0, 0.11, stone)
	case adventure.Barred:
		s.jambs(0.1)
		for _, x := range []float64{-0.24, 0, 0.24} {
			s.disc(x, 0, 0.085, ink)
		}
	case adventure.Secret:
		s.jambs(0.5)
		s.disc(0, 0, 0.33, stone)
		s.write("S", 0, 0, lettering{typeface: bold(), size: 0.72, colour: red})
	case adventure.Stairs:
		for step := range 5 {
			half := 0.44 - 0.075*float64(step)
			y := -0.4 + 0.2*float64(step)
			s.DrawLine(-half, y, half, y)
		}
		s.stroke(0.07, ink)
	}
}

// jambs draws the wall on both sides of a doorway.
func (s *sheet) jambs(reach float64) {
	s.block(-0.51, -0.09, reach+0.01, 0.18, ink)
	s.block(0.5-reach, -0.09, reach+0.01, 0.18, ink)
}

func (s *sheet) door() {
	s.jambs(0.2)
	s.block(-0.39, -0.2, 0.78, 0.4, ink)
	edge := max(lineWidth+0.01, 1/s.pixels(1))
	s.block(-0.39+edge, -0.2+edge, 0.78-2*edge, 0.4-2*edge, stone)
}

// marker draws the party's token, which is a red disc with a star.
func (s *sheet) marker(x, y, radius float64) {
	s.disc(x, y, radius*1.08, ink)
	s.disc(x, y, radius*0.96, red)
	const corners = 10
	for i := range corners {
		reach := radius * 0.72
		if i%2 == 1 {
			reach *= 0.42
		}
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / corners)
		s.LineTo(x+reach*sin, y-reach*cos)
	}
	s.fill(stone)
}

func (s *sheet) column(at adventure.Point) {
	s.disc(at.X+0.07, at.Y+0.08, 0.22, faintInk)
	s.disc(at.X, at.Y, 0.21, ink)
	s.disc(at.X, at.Y, 0.21-max(lineWidth, 1/s.scale), stone)
}

// trailOff opens the far side of the square around the origin, and lets the passage fade away there.
func (s *sheet) trailOff() {
	const steps, length = 4, 0.2
	for step := range steps {
		y := 0.5 + length*float64(step)
		s.block(-0.5-wallWidth, y, 1+2*wallWidth, length, mixed(stone, paper, float64(step)/steps))
	}
	for _, x := range []float64{-0.5 - wallWidth, 0.5} {
		s.block(x, 0.5, wallWidth, 0.22, ink)
		s.block(x, 0.84, wallWidth, 0.16, ink)
		s.block(x, 1.14, wallWidth, 0.1, ink)
	}
}

func (s *sheet) query(x, y float64) {
	s.write("?", x, y, lettering{typeface: bold(), size: 0.7, colour: red})
}
