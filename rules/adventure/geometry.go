package adventure

import (
	"iter"
	"math"
	"slices"

	"tablekeeper/rules"
)

// A Square is one cell of the grid. X runs east and Y south, and either can be below 0.
type Square struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Rect covers W by H squares, from its north-west one.
type Rect struct {
	Square
	W int `json:"w"`
	H int `json:"h"`
}

// Holds reports whether a square is one of the rectangle's.
func (r Rect) Holds(s Square) bool { return s.X >= r.X && s.X < r.X+r.W && s.Y >= r.Y && s.Y < r.Y+r.H }

// A Point is a place on the grid, in squares from the corner of square 0, 0.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// A Door is the sign on one square of an exit.
type Door struct {
	At     Square    `json:"at"`
	Kind   Kind      `json:"kind"`
	Facing Direction `json:"facing"` // the way through it; stairs go down this way
}

// Scenery is drawn, but plays no part.
type Scenery struct {
	Corridors []Rect   `json:"corridors,omitempty"` // floor that lies on no exit's path, such as dead ends
	Water     []Square `json:"water,omitempty"`
	Columns   []Point  `json:"columns,omitempty"`
}

// A Direction is a point of the compass.
type Direction string

// The directions.
const (
	North Direction = "north"
	East  Direction = "east"
	South Direction = "south"
	West  Direction = "west"
)

// UnmarshalText accepts only the known directions.
func (d *Direction) UnmarshalText(text []byte) error {
	return rules.OneOf(d, text, North, East, South, West)
}

// Turned gives the direction after so many quarter turns clockwise.
func (d Direction) Turned(quarters int) Direction {
	all := Directions()
	return all[(slices.Index(all, d)+len(all)+quarters)%len(all)]
}

// Moved gives the square that lies so many steps away.
func (s Square) Moved(d Direction, steps int) Square {
	switch d {
	case North:
		s.Y -= steps
	case East:
		s.X += steps
	case South:
		s.Y += steps
	case West:
		s.X -= steps
	}
	return s
}

// Grown gives the rectangle with a margin on every side.
func (r Rect) Grown(margin int) Rect {
	return Rect{Square{r.X - margin, r.Y - margin}, r.W + 2*margin, r.H + 2*margin}
}

// Squares gives the rectangle's squares, row by row.
func (r Rect) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for y := r.Y; y < r.Y+r.H; y++ {
			for x := r.X; x < r.X+r.W; x++ {
				if !yield(Square{x, y}) {
					return
				}
			}
		}
	}
}

// Bounds gives the smallest rectangle that covers all the others.
func Bounds(rects []Rect) Rect {
	if len(rects) == 0 {
		return Rect{}
	}
	all := rects[0]
	for _, r := range rects[1:] {
		corner := Square{min(all.X, r.X), min(all.Y, r.Y)}
		all = Rect{corner, max(all.X+all.W, r.X+r.W) - corner.X, max(all.Y+all.H, r.Y+r.H) - corner.Y}
	}
	return all
}

func (r Room) holds(s Square) bool {
	return slices.ContainsFunc(r.Floor, func(part Rect) bool { return part.Holds(s) })
}

// Square gives the square that a point is in.
func (p Point) Square() Square { return Square{int(math.Floor(p.X)), int(math.Floor(p.Y))} }
