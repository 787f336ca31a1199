package adventure

import "slices"

// Directions lists the points of the compass, clockwise.
func Directions() []Direction { return []Direction{North, East, South, West} }

// Opposite is the other way.
func (d Direction) Opposite() Direction {
	switch d {
	case North:
		return South
	case East:
		return West
	case South:
		return North
	case West:
		return East
	}
	return d
}

// Beside is the next square in a direction.
func (s Square) Beside(d Direction) Square { return s.Moved(d, 1) }

// Toward gives the direction of a neighboring square, or none if it is no neighbor.
func (s Square) Toward(neighbor Square) Direction {
	for _, d := range Directions() {
		if s.Beside(d) == neighbor {
			return d
		}
	}
	return ""
}

var kindsByObstacle = []Kind{Open, Stairs, Shut, Stuck, Locked, Barred, Secret}

// Obstacle ranks a kind by how much it stands in the way.
func (k Kind) Obstacle() int { return slices.Index(kindsByObstacle, k) }
