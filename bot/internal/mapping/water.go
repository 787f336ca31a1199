package mapping

import (
	"math"

	"tablekeeper/rules/adventure"
)

// flood draws the water, with a winding shore and a few ripples.
func (s *sheet) flood(f *floor) {
	const leastRippled = 18
	for square := range s.window.Squares() {
		for near := range one(square).Grown(1).Squares() {
			if f.at(near).water && !f.at(square).isRock() {
				s.wet(f, square)
				break
			}
		}
	}
	for square := range s.window.Squares() {
		if s.scale >= leastRippled && f.depth(middle(one(square))) > 0.3 && scatter(square).Float64() < 0.5 {
			s.ripple(middle(one(square)))
		}
	}
}

// wet colours each pixel of a square by the depth of the water there.
func (s *sheet) wet(f *floor, square adventure.Square) {
	corner := s.pixel(float64(square.X), float64(square.Y))
	shoreWidth := max(0.05*s.scale, 1)
	for y := range int(s.scale) {
		for x := range int(s.scale) {
			at := adventure.Point{X: float64(square.X) + float64(x)/s.scale, Y: float64(square.Y) + float64(y)/s.scale}
			fromShore := f.depth(at) * s.scale
			if fromShore > 0 {
				dry := s.image.RGBAAt(corner.X+x, corner.Y+y)
				bank := mixed(dry, shore, fromShore)
				s.image.SetRGBA(corner.X+x, corner.Y+y, mixed(bank, water, fromShore-shoreWidth))
			}
		}
	}
}

// depth is above 0 in water and below it on dry floor. It is an average of the squares around a point, in which
// the nearer count for more. Rock does not count, so that water comes right up to a wall.
func (f *floor) depth(p adventure.Point) float64 {
	const reach = 1.25
	var wet, all float64
	for near := range one(p.Square()).Grown(1).Squares() {
		x, y := float64(near.X)+0.5-p.X, float64(near.Y)+0.5-p.Y
		nearness := max(0, 1-(x*x+y*y)/(reach*reach))
		g := f.at(near)
		if !g.isRock() {
			all += nearness * nearness
		}
		if !g.isRock() && g.water {
			wet += nearness * nearness
		}
	}
	switch wet {
	case 0:
		return -0.5
	case all:
		return 0.5
	}
	winding := 0.07 * math.Sin(2.9*p.X+1.3*p.Y) * math.Sin(1.1*p.X-2.3*p.Y)
	return wet/all - 0.42 + winding
}

func (s *sheet) ripple(at adventure.Point) {
	s.MoveTo(at.X-0.25, at.Y)
	s.QuadraticTo(at.X-0.125, at.Y+0.14, at.X, at.Y)
	s.QuadraticTo(at.X+0.125, at.Y+0.14, at.X+0.25, at.Y)
	s.stroke(0.04, shore)
}
