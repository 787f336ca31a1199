package mapping

import (
	"cmp"
	"math"
	"slices"

	"tablekeeper/rules/adventure"
)

// An arrangement gives each room of a diagram a cell in a coarse grid.
type arrangement struct {
	cells map[string]adventure.Square
	taken map[adventure.Square]bool
}

// arrange puts each room near those that it is joined to. Rooms are placed in their order as far as can be,
// so that the players' diagram keeps its shape as it grows.
func arrange(a *adventure.Adventure) arrangement {
	placed := arrangement{map[string]adventure.Square{}, map[adventure.Square]bool{}}
	joined := map[string]bool{} // to a room that has been placed
	for waiting := slices.Clone(a.Rooms); len(waiting) > 0; {
		next := max(0, slices.IndexFunc(waiting, func(room adventure.Room) bool { return joined[room.Key] }))
		key := waiting[next].Key
		waiting = slices.Delete(waiting, next, next+1)

		exits := a.ExitsOf(key)
		cell := placed.bestCell(exits)
		placed.cells[key], placed.taken[cell] = cell, true
		for _, exit := range exits {
			joined[exit.To] = true
		}
	}
	return placed
}

// bestCell finds a free cell for a room with these exits, looking further off only if it must.
func (g arrangement) bestCell(exits []adventure.Exit) adventure.Square {
	exits = slices.DeleteFunc(slices.Clone(exits), func(exit adventure.Exit) bool { return !g.has(exit.To) })
	var start adventure.Square
	if len(exits) > 0 {
		start = g.cells[exits[0].To]
	}
	for reach := 1; ; reach++ {
		free := slices.DeleteFunc(slices.Collect(one(start).Grown(reach).Squares()), func(s adventure.Square) bool {
			return g.taken[s]
		})
		if len(free) > 0 {
			cheaper := func(a, b adventure.Square) int { return cmp.Compare(g.cost(a, exits), g.cost(b, exits)) }
			return slices.MinFunc(free, cheaper)
		}
	}
}

// cost is least for a cell with short lines that leave by the walls named. Ties go to the middle, and then east.
func (g arrangement) cost(cell adventure.Square, exits []adventure.Exit) float64 {
	cost := 0.01 * math.Hypot(float64(cell.X)-0.3, float64(cell.Y)-0.2)
	for _, exit := range exits {
		other := g.cells[exit.To]
		cost += math.Hypot(float64(cell.X-other.X), float64(cell.Y-other.Y))
		if wall := cmp.Or(exit.FromWall, exit.ToWall.Opposite()); wall != "" {
			wanted := cell.Beside(wall)
			cost += 2 * math.Hypot(float64(wanted.X-other.X), float64(wanted.Y-other.Y))
		}
	}
	return cost
}

func (g arrangement) has(key string) bool {
	_, placed := g.cells[key]
	return placed
}

// area gives the squares of a room's cell.
func (g arrangement) area(key string) adventure.Rect {
	cell := g.cells[key]
	corner := adventure.Square{X: cell.X * cellWide, Y: cell.Y * cellHigh}
	return adventure.Rect{Square: corner, W: cellWide, H: cellHigh}
}

// A line is an exit on a diagram. It curves toward its bend.
type line struct {
	from, bend, to, sign adventure.Point
	kind                 adventure.Kind
	loose                bool // it leads to no room
}

func (g arrangement) lines(a *adventure.Adventure) (lines []line) {
	type side struct {
		room string
		wall adventure.Direction
	}
	used := map[side]int{}
	repeats := map[adventure.Link]int{}
	for _, exit := range a.Exits {
		if g.has(exit.From) && g.has(exit.To) {
			lines = append(lines, g.joining(exit, repeats[exit.Link()]))
			repeats[exit.Link()]++
			wall := g.cells[exit.From].Toward(g.cells[exit.To])
			used[side{exit.From, wall}]++
			used[side{exit.To, wall.Opposite()}]++
		}
	}
	for _, exit := range a.Exits {
		if !g.has(exit.From) || g.has(exit.To) {
			continue
		}
		// A line toward another box would seem to lead there, so an open side is better.
		crowding := func(wall adventure.Direction) int {
			count := used[side{exit.From, wall}]
			if g.taken[g.cells[exit.From].Beside(wall)] {
				count++
			}
			return count
		}
		freest := slices.MinFunc(adventure.Directions(), func(a, b adventure.Direction) int {
			return crowding(a) - crowding(b)
		})
		wall := cmp.Or(exit.FromWall, freest)
		lines = append(lines, g.loose(exit, wall, used[side{exit.From, wall}]))
		used[side{exit.From, wall}]++
	}
	return lines
}

// joining bows a line that would pass under another box, or lie on an earlier line between the same rooms.
func (g arrangement) joining(exit adventure.Exit, earlier int) line {
	ends := exit.Link()
	from, to := middle(g.area(ends[0])), middle(g.area(ends[1]))
	wide, high := to.X-from.X, to.Y-from.Y
	bow := 2.2 * float64((earlier+1)/2) * math.Pow(-1, float64(earlier))
	along := 0.5
	if math.Abs(wide) > cellWide || math.Abs(high) > cellHigh {
		// Its middle is where it crosses other lines, so its sign goes nearer one end.
		bow, along = bow+7, 0.28
	}
	length := math.Hypot(wide, high)
	half := between(from, to, 0.5)
	bend := adventure.Point{X: half.X - bow*high/length, Y: half.Y + bow*wide/length}
	sign := between(between(from, bend, along), between(bend, to, along), along)
	return line{from: from, bend: bend, to: to, sign: sign, kind: exit.Kind}
}

// loose gives a short line out of one wall, to one side of any earlier lines there.
func (g arrangement) loose(exit adventure.Exit, wall adventure.Direction, earlier int) line {
	const reach = 1.7
	step := adventure.Square{}.Beside(wall)
	x, y := float64(step.X), float64(step.Y)
	aside := []float64{0, 1.1, -1.1}[earlier%3]
	centre := middle(g.area(exit.From))
	from := adventure.Point{X: centre.X + x*boxWide/2 + y*aside, Y: centre.Y + y*boxHigh/2 + x*aside}
	to := adventure.Point{X: from.X + x*reach, Y: from.Y + y*reach}
	return line{from: from, to: to, sign: between(from, to, 0.36), kind: exit.Kind, loose: true}
}

func between(a, b adventure.Point, share float64) adventure.Point {
	return adventure.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}
