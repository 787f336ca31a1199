package floorplan

import (
	"slices"

	"tablekeeper/rules/adventure"
)

// A network is squares of passage that run together.
type network struct {
	plan    *Plan
	mouths  []mouth
	outlets []Outlet
}

// A mouth is where a room opens on a network: one doorway, or all the squares along an open side.
type mouth struct {
	room    string
	door    adventure.Kind
	squares []adventure.Square
}

func (p *Plan) networks() []*network {
	var all []*network
	networkAt := map[adventure.Square]*network{}
	for _, start := range inReadingOrder(p.Passages) {
		if networkAt[start] != nil {
			continue
		}
		n := &network{plan: p}
		squares := p.flood([]mouth{{squares: []adventure.Square{start}}}).order
		for _, square := range squares {
			networkAt[square] = n
		}
		n.findMouths(squares)
		all = append(all, n)
	}
	for _, outlet := range p.Outlets {
		if n := networkAt[outlet.At]; n != nil {
			n.outlets = append(n.outlets, outlet)
		}
	}
	return all
}

func (n *network) findMouths(squares []adventure.Square) {
	openSides := map[string]int{} // the place of each room's mouth that has no doorway
	for _, square := range squares {
		passage := n.plan.Passages[square]
		for _, d := range adventure.Directions() {
			room := n.plan.Rooms[square.Beside(d)]
			if room == "" || !n.plan.lets(square, d) {
				continue
			}
			place, known := openSides[room]
			if !known || passage.Facing != "" {
				place = len(n.mouths)
				n.mouths = append(n.mouths, mouth{room: room, door: passage.Door})
			}
			if passage.Facing == "" {
				openSides[room] = place
			}
			n.mouths[place].squares = append(n.mouths[place].squares, square)
		}
	}
}

// mostForAllPairs is how many mouths a network can have and still get an exit between every two.
const mostForAllPairs = 6

func (n *network) addExits(exits *exitList) error {
	if len(n.mouths) > adventure.MostExits {
		return adventure.ErrTooManyExits
	}
	var ways []way
	if len(n.mouths) <= mostForAllPairs {
		ways = n.allPairs()
	} else {
		ways = n.neighbors()
	}
	out := n.waysOut()
	if len(out) > 0 && n.outlets[0] == n.plan.Outlets[0] {
		exits.entrance = out[0].from
	}
	used := map[adventure.Square]bool{}
	for _, w := range append(ways, out...) {
		exit := n.exit(w)
		used[exit.Path[0]], used[exit.Path[len(exit.Path)-1]] = true, true
		if err := exits.add(exit); err != nil {
			return err
		}
	}
	for _, w := range n.deadEnds(used) {
		if err := exits.add(n.exit(w)); err != nil {
			return err
		}
	}
	return nil
}

func (n *network) exit(w way) adventure.Exit {
	path := w.path()
	return adventure.Exit{
		From: w.from, To: w.to, Note: w.note, Path: path,
		FromWall: n.wall(w.from, path[0]), ToWall: n.wall(w.to, path[len(path)-1]),
	}
}

// wall gives the side of a room on which a square of passage lies.
func (n *network) wall(room string, square adventure.Square) adventure.Direction {
	for _, d := range adventure.Directions() {
		if room != "" && n.plan.Rooms[square.Beside(d)] == room && n.plan.lets(square, d) {
			return d.Opposite()
		}
	}
	return ""
}

// A way is an exit whose path is not yet listed. It runs through a flood to one square, and perhaps back
// through it from the next.
type way struct {
	from, to string
	note     string
	flood    flood
	meets    []adventure.Square
}

func (w way) path() []adventure.Square {
	path := w.flood.pathTo(w.meets[0])
	if len(w.meets) > 1 {
		rest := w.flood.pathTo(w.meets[1])
		slices.Reverse(rest)
		path = append(path, rest...)
	}
	return path
}

func (n *network) allPairs() []way {
	var ways []way
	for i, from := range n.mouths {
		flooded := n.plan.flood([]mouth{from})
		for _, to := range n.mouths[i+1:] {
			if to.room == from.room {
				continue
			}
			end := slices.MinFunc(to.squares, func(a, b adventure.Square) int {
				return flooded.steps[a].distance - flooded.steps[b].distance
			})
			ways = append(ways, way{from: from.room, to: to.room, flood: flooded, meets: []adventure.Square{end}})
		}
	}
	return ways
}

// neighbors joins each mouth to those next to it along the passages, which keeps the exits in step with the rooms.
// The easy mouths are joined first, so that nobody must pass a lock or a secret door to get down a corridor.
func (n *network) neighbors() []way {
	var ways []way
	joined := -2 // the greatest obstacle among the mouths that have had their turn
	for _, hardest := range []adventure.Kind{adventure.Stuck, adventure.Barred, adventure.Secret} {
		mouths := n.mouthsUpTo(hardest)
		flooded := n.plan.flood(mouths)
		for _, border := range flooded.borders {
			from, to := mouths[border.mouths[0]], mouths[border.mouths[1]]
			if from.room != to.room && max(from.door.Obstacle(), to.door.Obstacle()) > joined {
				ways = append(ways, way{from: from.room, to: to.room, flood: flooded, meets: border.squares})
			}
		}
		joined = hardest.Obstacle()
	}
	return ways
}

func (n *network) mouthsUpTo(hardest adventure.Kind) []mouth {
	isHarder := func(m mouth) bool { return m.door.Obstacle() > hardest.Obstacle() }
	return slices.DeleteFunc(slices.Clone(n.mouths), isHarder)
}

// waysOut joins each outlet to its nearest room, and through a secret door only if there is no other.
func (n *network) waysOut() []way {
	if len(n.outlets) == 0 || len(n.mouths) == 0 {
		return nil
	}
	mouths := n.mouthsUpTo(adventure.Barred)
	if len(mouths) == 0 {
		mouths = n.mouths
	}
	flooded := n.plan.flood(mouths)
	var ways []way
	for _, outlet := range n.outlets {
		room := mouths[flooded.steps[outlet.At].mouth].room
		ways = append(ways, way{from: room, note: outlet.Note, flood: flooded, meets: []adventure.Square{outlet.At}})
	}
	return ways
}

// deadEnds gives a way to each doorway that has none yet, so that its door is still listed and drawn.
func (n *network) deadEnds(used map[adventure.Square]bool) []way {
	idle := slices.DeleteFunc(slices.Clone(n.mouths), func(m mouth) bool {
		return used[m.squares[0]] || n.plan.Passages[m.squares[0]].Facing == ""
	})
	flooded := n.plan.flood(idle)
	farthest := map[int]adventure.Square{}
	for _, square := range flooded.order {
		farthest[flooded.steps[square].mouth] = square
	}
	leadsOn := slices.ContainsFunc(n.mouths, func(m mouth) bool { return m.room != n.mouths[0].room })
	var ways []way
	for i, m := range idle {
		end, reached := farthest[i]
		note := "leads to no other room"
		if leadsOn {
			end, note = m.squares[0], "joins the passage from another of this room's doors"
		}
		if reached {
			ways = append(ways, way{from: m.room, note: note, flood: flooded, meets: []adventure.Square{end}})
		}
	}
	return ways
}
