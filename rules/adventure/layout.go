package adventure

import (
	"cmp"
	"slices"

	"tablekeeper/rules/dice"
)

// A layout is a dungeon while it is being dug. Rooms are known by their places in its list.
type layout struct {
	dice     dice.Roller
	plots    []plot
	tunnels  []tunnel
	entrance doorway
	dug      map[Square]int // the room that has each square, or inTunnel
	middle   Square         // the rooms gather around it
}

const inTunnel = -1

// A plot is the ground that one room takes.
type plot struct {
	Rect
	shape shape
}

type shape int

const (
	oblong shape = iota
	circle
	cross // an oblong without its corners
)

// A doorway is a square just outside a room's wall.
type doorway struct {
	room int
	at   Square
	wall Direction
}

// A tunnel is the squares from one doorway to another, which may be the same square.
type tunnel struct {
	from, to doorway
	path     []Square
	purpose  purpose
}

type purpose int

const (
	toRoom purpose = iota // the tunnels of this kind alone join all the ordinary rooms
	toLoop
	toGoal
	toCache
)

// layOut digs so many rooms. The last but one is the goal and the last is a cache, and both are dead ends.
func layOut(rooms int, r dice.Roller) *layout {
	for {
		// A few small layouts leave no place for a loop, and it is simplest to begin those again.
		l := &layout{dice: r, dug: map[Square]int{}}
		if l.dig(rooms) {
			return l
		}
	}
}

func (l *layout) dig(rooms int) bool {
	l.begin(rooms)
	for len(l.plots) < rooms-2 {
		if !l.addRoom(l.everyRoom(), l.ordinaryPlot(), toRoom) {
			return false
		}
	}
	if l.addLoops(1+rooms/6) == 0 {
		return false
	}
	ordinary := l.everyRoom()
	steps := l.stepsFrom(0)
	slices.SortStableFunc(ordinary, func(a, b int) int { return cmp.Compare(steps[b], steps[a]) })
	if !l.addRoom(ordinary[:1+rooms/10], l.grandPlot(), toGoal) {
		return false
	}
	return l.addRoom(ordinary, plot{Rect: Rect{W: 3, H: 3}}, toCache)
}

// begin digs the first room, and keeps the ground beyond its stair clear so that the way in is on the map's edge.
func (l *layout) begin(rooms int) {
	l.place(plot{Rect: Rect{W: dice.Pick(l.dice, []int{3, 5, 5}), H: dice.Pick(l.dice, []int{3, 5, 5})}})
	l.entrance = l.plots[0].middleDoorway(dice.Pick(l.dice, Directions()))
	for step := range MostGenerated {
		l.dug[l.entrance.at.Moved(l.entrance.wall, step)] = inTunnel
	}
	l.middle = l.entrance.at.Moved(l.entrance.wall, -8-rooms/2)
}

func (l *layout) everyRoom() []int {
	rooms := make([]int, len(l.plots))
	for i := range rooms {
		rooms[i] = i
	}
	return rooms
}

func (l *layout) ordinaryPlot() plot {
	switch l.dice.Roll(12) {
	case 1:
		side := dice.Pick(l.dice, []int{5, 5, 7})
		return plot{Rect{W: side, H: side}, circle}
	case 2:
		return plot{Rect{W: 4 + l.dice.Roll(3), H: 4 + l.dice.Roll(3)}, cross}
	case 3:
		return plot{Rect: Rect{W: 6 + l.dice.Roll(3), H: 5}}
	case 4:
		return plot{Rect: Rect{W: 5, H: 6 + l.dice.Roll(3)}}
	default:
		return plot{Rect: Rect{W: 2 + l.dice.Roll(4), H: 2 + l.dice.Roll(3)}}
	}
}

func (l *layout) grandPlot() plot {
	return dice.Pick(l.dice, []plot{
		{Rect{W: 7, H: 7}, circle}, {Rect{W: 9, H: 7}, cross}, {Rect{W: 7, H: 9}, cross}, {Rect{W: 9, H: 7}, oblong},
	})
}

// addRoom digs a room off one of the hosts. Of a few places that fit, it takes the one nearest the middle.
func (l *layout) addRoom(hosts []int, p plot, why purpose) bool {
	const tries, choices = 300, 4
	type site struct {
		plot
		tunnel
	}
	var sites []site
	for try := 0; try < tries && len(sites) < choices; try++ {
		start := dice.Pick(l.dice, l.doorways(dice.Pick(l.dice, hosts)))
		placed, way := l.propose(start, p)
		if l.hasSpaceFor(placed, way) {
			sites = append(sites, site{placed, way})
		}
	}
	if len(sites) == 0 {
		return false
	}
	best := slices.MinFunc(sites, func(a, b site) int {
		return cmp.Compare(distance(a.to.at, l.middle), distance(b.to.at, l.middle))
	})
	best.purpose = why
	l.place(best.plot)
	l.join(best.tunnel)
	return true
}

// propose runs a tunnel from a doorway, and moves the plot to its end.
func (l *layout) propose(start doorway, p plot) (plot, tunnel) {
	heading := start.wall
	path := extended([]Square{start.at}, heading, dice.Pick(l.dice, []int{0, 0, 0, 1, 2, 2, 3, 4}))
	if len(path) > 1 && l.dice.Roll(3) == 1 {
		heading = heading.Turned(dice.Pick(l.dice, []int{1, 3}))
		path = extended(path, heading, 1+l.dice.Roll(3))
	}
	end := doorway{room: len(l.plots), at: path[len(path)-1], wall: heading.Opposite()}
	door := p.middleDoorway(end.wall)
	if l.dice.Roll(3) == 1 {
		door = dice.Pick(l.dice, p.doorways(end.wall))
	}
	p.X, p.Y = p.X+end.at.X-door.at.X, p.Y+end.at.Y-door.at.Y
	return p, tunnel{from: start, to: end, path: path}
}

func extended(path []Square, heading Direction, steps int) []Square {
	for range steps {
		path = append(path, path[len(path)-1].Beside(heading))
	}
	return path
}

// hasSpaceFor reports whether a square of rock would stay all around a new room and its tunnel.
func (l *layout) hasSpaceFor(p plot, t tunnel) bool {
	walls := p.Grown(1)
	for square := range walls.Squares() {
		if _, taken := l.dug[square]; taken {
			return false
		}
	}
	return !slices.ContainsFunc(t.path[:len(t.path)-1], walls.Holds) && l.isClear(t)
}

// isClear reports whether a tunnel touches nothing but its own two rooms, and those only at its ends.
func (l *layout) isClear(t tunnel) bool {
	for _, square := range t.path {
		for near := range (Rect{square, 1, 1}).Grown(1).Squares() {
			room, taken := l.dug[near]
			atStart := square == t.from.at && room == t.from.room
			atEnd := square == t.to.at && room == t.to.room
			if taken && !atStart && !atEnd {
				return false
			}
		}
	}
	return true
}

func (l *layout) place(p plot) {
	for square := range p.Squares() {
		l.dug[square] = len(l.plots)
	}
	l.plots = append(l.plots, p)
}

func (l *layout) join(t tunnel) {
	for _, square := range t.path {
		l.dug[square] = inTunnel
	}
	l.tunnels = append(l.tunnels, t)
}

// addLoops digs up to so many short cuts between rooms that are far apart on foot, and counts them.
func (l *layout) addLoops(most int) (added int) {
	var doorways []doorway
	for room := range l.plots {
		doorways = append(doorways, l.doorways(room)...)
	}
	var possible []tunnel
	for i, from := range doorways {
		for _, to := range doorways[:i] {
			if path := route(from, to); path != nil && from.room != to.room {
				possible = append(possible, tunnel{from, to, path, toLoop})
			}
		}
	}
	fewestSteps := min(3, len(l.plots)/2+1)
	for _, t := range dice.Shuffled(l.dice, possible) {
		if added < most && l.isClear(t) && l.stepsFrom(t.from.room)[t.to.room] >= fewestSteps {
			l.join(t)
			added++
		}
	}
	return added
}

// route gives a short path between two doorways that is straight or has one bend, or nil if there is none.
func route(from, to doorway) []Square {
	const longest = 9
	length := distance(from.at, to.at)
	heading := to.wall.Opposite()
	if length > longest {
		return nil
	}
	if heading == from.wall && from.at.Moved(heading, length) == to.at {
		return extended([]Square{from.at}, heading, length)
	}
	for before := 1; before < length; before++ {
		if from.at.Moved(from.wall, before).Moved(heading, length-before) == to.at {
			return extended(extended([]Square{from.at}, from.wall, before), heading, length-before)
		}
	}
	return nil
}

// stepsFrom counts the tunnels on the shortest way to each room.
func (l *layout) stepsFrom(start int) map[int]int {
	steps := map[int]int{start: 0}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range l.neighbours(queue[0]) {
			if _, reached := steps[next]; !reached {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func (l *layout) neighbours(room int) (rooms []int) {
	for _, t := range l.tunnels {
		switch room {
		case t.from.room:
			rooms = append(rooms, t.to.room)
		case t.to.room:
			rooms = append(rooms, t.from.room)
		}
	}
	return rooms
}

// doorways lists every place where a room could have one.
func (l *layout) doorways(room int) (all []doorway) {
	for _, wall := range Directions() {
		for _, door := range l.plots[room].doorways(wall) {
			door.room = room
			all = append(all, door)
		}
	}
	return all
}

// doorways lists the places along one wall, but for its corners. A round room has only the middle.
func (p plot) doorways(wall Direction) (all []doorway) {
	if p.shape == circle {
		return []doorway{p.middleDoorway(wall)}
	}
	for square := range p.Grown(-1).Squares() {
		if outside := square.Moved(wall, 2); !p.Holds(outside) {
			all = append(all, doorway{at: outside, wall: wall})
		}
	}
	return all
}

func (p plot) middleDoorway(wall Direction) doorway {
	at := Square{p.X + p.W/2, p.Y + p.H/2}
	for p.Holds(at) {
		at = at.Beside(wall)
	}
	return doorway{at: at, wall: wall}
}

func (p plot) floor() []Rect {
	if p.shape != cross {
		return []Rect{p.Rect}
	}
	return []Rect{
		{Square{p.X, p.Y + 1}, p.W, p.H - 2},
		{Square{p.X + 1, p.Y}, p.W - 2, 1},
		{Square{p.X + 1, p.Y + p.H - 1}, p.W - 2, 1},
	}
}

func distance(a, b Square) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
