package adventure

import (
	"math"
	"slices"
	"strconv"

	"tablekeeper/rules/dice"
)

// fitted turns a layout into an adventure with doors, stairs, columns and water, and as yet no words.
func (l *layout) fitted() *Adventure {
	a := &Adventure{}
	keys := make([]string, len(l.plots))
	for i, room := range l.keyOrder() {
		p := l.plots[room]
		keys[room] = strconv.Itoa(i + 1)
		a.Rooms = append(a.Rooms, Room{Key: keys[room], Floor: p.floor(), Round: p.shape == circle})
		if l.dice.Roll(4) > 1 {
			a.Scenery.Columns = append(a.Scenery.Columns, p.columns()...)
		}
		if room > 0 && room < len(l.plots)-2 && l.dice.Roll(7) == 1 {
			a.Scenery.Water = append(a.Scenery.Water, p.pool(l.dice)...)
		}
	}
	stair := Door{At: l.entrance.at, Kind: Stairs, Facing: l.entrance.wall.Opposite()}
	a.Exits = []Exit{{
		From: keys[0], Kind: Stairs, FromWall: l.entrance.wall, Path: []Square{stair.At}, Doors: []Door{stair},
	}}
	loops := 0
	for _, t := range l.tunnels {
		if t.purpose == toLoop {
			loops++
		}
		exit := Exit{
			From:     keys[t.from.room],
			To:       keys[t.to.room],
			FromWall: t.from.wall,
			ToWall:   t.to.wall,
			Path:     t.path,
		}
		exit.Kind = l.obstacle(t.purpose, loops)
		exit.Doors = t.doors(exit.Kind)
		a.Exits = append(a.Exits, exit)
	}
	return a
}

// keyOrder follows each branch to its end, so that rooms which are near on the map are near in the key.
// The goal and the cache stay last, so that no gap in the keys hints at them.
func (l *layout) keyOrder() (order []int) {
	goal, cache := len(l.plots)-2, len(l.plots)-1
	var visit func(room int)
	visit = func(room int) {
		order = append(order, room)
		for _, t := range l.tunnels {
			if t.purpose == toRoom && t.from.room == room {
				visit(t.to.room)
			}
		}
	}
	visit(0)
	return append(order, goal, cache)
}

// obstacle chooses what is in a tunnel's way. Only a loop is ever barred, so there is always a way around.
func (l *layout) obstacle(why purpose, loopsSoFar int) Kind {
	switch {
	case why == toGoal:
		return Locked
	case why == toCache, why == toLoop && loopsSoFar == 2:
		return Secret
	case why == toLoop:
		return dice.Pick(l.dice, []Kind{Open, Shut, Stuck, Barred})
	default:
		return dice.Pick(l.dice, []Kind{Open, Open, Open, Shut, Shut, Shut, Shut, Shut, Stuck, Stairs})
	}
}

// doors puts the obstacle at a tunnel's start. A secret loop is shut at both ends, or one would give it away.
func (t tunnel) doors(kind Kind) []Door {
	if kind == Open {
		return nil
	}
	doors := []Door{{At: t.from.at, Kind: kind, Facing: t.from.wall}}
	if kind == Secret && t.purpose == toLoop && len(t.path) > 1 {
		doors = append(doors, Door{At: t.to.at, Kind: kind, Facing: t.to.wall.Opposite()})
	}
	return doors
}

// columns gives a ring for a large round room, two rows for a hall, and none for any other.
func (p plot) columns() (columns []Point) {
	const ring, hall = 8, 7
	switch {
	case max(p.W, p.H) < hall:
	case p.shape == circle:
		half := float64(p.W) / 2
		for i := range ring {
			sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / ring)
			x, y := float64(p.X)+half+cos*(half-1), float64(p.Y)+half+sin*(half-1)
			columns = append(columns, Point{math.Round(x*100) / 100, math.Round(y*100) / 100})
		}
	default:
		inset := 1
		if p.shape == cross {
			inset = 2
		}
		inner := p.Grown(-inset)
		for corner := range (Rect{inner.Square, inner.W + 1, inner.H + 1}).Squares() {
			inRow := p.W >= p.H && (corner.Y == inner.Y || corner.Y == inner.Y+inner.H)
			inFile := p.W < p.H && (corner.X == inner.X || corner.X == inner.X+inner.W)
			if inRow || inFile {
				columns = append(columns, Point{float64(corner.X), float64(corner.Y)})
			}
		}
	}
	return columns
}

// pool floods the part of a room that is near one of its squares.
func (p plot) pool(r dice.Roller) (water []Square) {
	source := Square{p.X + r.Roll(p.W) - 1, p.Y + r.Roll(p.H) - 1}
	for _, part := range p.floor() {
		water = slices.AppendSeq(water, part.Squares())
	}
	return slices.DeleteFunc(water, func(s Square) bool { return distance(s, source) > (p.W+p.H)/3 })
}
