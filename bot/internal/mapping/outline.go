package mapping

import (
	"image/color"
	"math"

	"tablekeeper/rules/adventure"
)

// An outline is the wall of a round or many-sided room, as its corners in clockwise order.
// A room that is made of whole squares has none.
type outline []adventure.Point

func outlineOf(room adventure.Room) outline {
	const sidesOfCircle = 96 // They are too short to see.
	switch {
	case len(room.Floor) == 0:
		return nil
	case room.Round:
		return polygon(sidesOfCircle).stretchedTo(room.Floor[0])
	case room.Sides > 0:
		return polygon(room.Sides).stretchedTo(room.Floor[0])
	default:
		return nil
	}
}

// polygon has a corner to the north, unless it can face all four ways with a side and still not be a square.
func polygon(sides int) outline {
	first := 0.0
	if sides > 4 && sides%4 == 0 {
		first = 0.5
	}
	corners := make(outline, sides)
	for i := range corners {
		sin, cos := math.Sincos((first + float64(i)) * 2 * math.Pi / float64(sides))
		corners[i] = adventure.Point{X: sin, Y: -cos}
	}
	return corners
}

// stretchedTo makes an outline touch every side of a rectangle, so that a passage from any doorway will meet it.
func (o outline) stretchedTo(bounds adventure.Rect) outline {
	least, most := o[0], o[0]
	for _, corner := range o {
		least = adventure.Point{X: min(least.X, corner.X), Y: min(least.Y, corner.Y)}
		most = adventure.Point{X: max(most.X, corner.X), Y: max(most.Y, corner.Y)}
	}
	stretched := make(outline, len(o))
	for i, corner := range o {
		stretched[i] = adventure.Point{
			X: float64(bounds.X) + float64(bounds.W)*(corner.X-least.X)/(most.X-least.X),
			Y: float64(bounds.Y) + float64(bounds.H)*(corner.Y-least.Y)/(most.Y-least.Y),
		}
	}
	return stretched
}

// holds reports whether a point is on the inner side of every wall.
func (o outline) holds(p adventure.Point) bool {
	for i, from := range o {
		to := o[(i+1)%len(o)]
		if (to.X-from.X)*(p.Y-from.Y) < (to.Y-from.Y)*(p.X-from.X) {
			return false
		}
	}
	return len(o) > 0
}

// paint colours what is within an outline, and a margin around it.
func (o outline) paint(s *sheet, margin float64, c color.Color) {
	for _, corner := range o {
		s.LineTo(corner.X, corner.Y)
	}
	s.ClosePath()
	if margin == 0 {
		s.fill(c)
		return
	}
	s.SetColor(c)
	s.FillPreserve()
	s.stroke(2*margin, c)
}
