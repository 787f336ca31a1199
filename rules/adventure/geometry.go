package adventure

import "tablekeeper/rules"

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
