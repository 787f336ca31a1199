package adventure

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
)

// Seen cuts an adventure down to what the party has seen of it: the shapes and names of the rooms that it
// has been in, and the ways that it has walked. Each other exit that can be seen is a stub, which has one
// square and leads to no room. A turning off a walked passage is a stub that leads from no room either.
//
// All that is shown to players is made from this, so nothing else can reach them.
func (a *Adventure) Seen(p Progress) *Adventure {
	seen := &Adventure{}
	for _, key := range p.Seen {
		if room := a.Room(key); room != nil {
			seen.Rooms = append(seen.Rooms, Room{
				Key: room.Key, Name: room.Name, Floor: room.Floor, Round: room.Round, Sides: room.Sides,
			})
		}
	}
	s := a.survey(p, seen)
	listed := map[string]bool{}
	for _, room := range seen.Rooms {
		for _, exit := range s.visible(a.ExitsOf(room.Key)) {
			if !listed[exit.To] { // A walked exit is listed once, from the room that was seen first.
				seen.Exits = append(seen.Exits, exit)
			}
		}
		listed[room.Key] = true
	}
	seen.Exits = append(seen.Exits, s.turnings(seen.Exits)...)

	paths := squaresOf(seen.Exits)
	hasFloor := func(square Square) bool {
		return paths[square] || slices.ContainsFunc(seen.Rooms, func(room Room) bool { return room.holds(square) })
	}
	seen.Scenery.Water = rules.Where(a.Scenery.Water, hasFloor)
	seen.Scenery.Columns = rules.Where(a.Scenery.Columns, func(column Point) bool { return hasFloor(column.Square()) })
	return seen
}

// A survey says what the party could see of each exit, if it stood there.
type survey struct {
	progress      Progress
	walked, found map[Link]bool

	// Passages has every square outside the rooms, with its door if it has one, but for secret doors not yet found.
	// It is kept by the square, as what is seen must not depend on where a passage leads.
	passages map[Square]Door
}

func (a *Adventure) survey(p Progress, seen *Adventure) survey {
	s := survey{progress: p, walked: map[Link]bool{}, found: map[Link]bool{}, passages: map[Square]Door{}}
	for _, link := range p.Walked {
		s.walked[link] = seen.Room(link[0]) != nil && seen.Room(link[1]) != nil
	}
	for _, link := range p.Found {
		s.found[link] = true
	}
	for _, corridor := range a.Scenery.Corridors {
		for square := range corridor.Squares() {
			s.passages[square] = Door{}
		}
	}
	exits := rules.Where(a.Exits, func(exit Exit) bool { return !s.progress.hidesWhole(exit) })
	for square := range squaresOf(exits) {
		s.passages[square] = Door{}
	}
	known := map[Square]bool{}
	for _, exit := range exits {
		for _, door := range exit.Doors {
			known[door.At] = door.Kind != Secret
			s.passages[door.At] = door
		}
	}
	for _, exit := range exits {
		// Several exits may pass one secret door, and it is found with any of them.
		for _, door := range s.foundDoors(exit) {
			known[door.At] = true
		}
	}
	for square, isKnown := range known {
		if !isKnown {
			delete(s.passages, square)
		}
	}
	return s
}

// foundDoors lists the secret doors of an exit that the party knows. To find one end is not to find the other.
func (s survey) foundDoors(exit Exit) (found []Door) {
	doors := exit.secretDoors()
	if !s.found[exit.Link()] {
		return nil
	}
	if len(doors) < 2 || s.walked[exit.Link()] {
		return doors
	}
	if slices.Contains(s.progress.Revealed, exit.From) {
		found = append(found, doors[0])
	}
	if slices.Contains(s.progress.Revealed, exit.To) {
		found = append(found, doors[len(doors)-1])
	}
	return found
}

// visible gives one room's exits as the party knows them, with one stub to a doorway. They go clockwise from
// the north, as their order in the file could tell of what lies beyond them.
func (s survey) visible(exits []Exit) []Exit {
	var shown, unwalked []Exit
	for _, exit := range exits {
		exit.Note = ""
		if s.walked[exit.Link()] && (!exit.isSecret() || s.found[exit.Link()]) {
			shown = append(shown, exit)
		} else if !s.progress.hidesWhole(exit) {
			unwalked = append(unwalked, exit)
		}
	}
	for _, exit := range unwalked {
		if len(exit.Path) == 0 {
			shown = append(shown, Exit{From: exit.From, Kind: exit.Kind.untried(), FromWall: exit.FromWall})
			continue
		}
		stub, canBeSeen := s.stub(exit.Path[0])
		stub.From, stub.FromWall = exit.From, exit.FromWall
		sameDoorway := func(other Exit) bool { return len(other.Path) > 0 && other.Path[0] == exit.Path[0] }
		if canBeSeen && !slices.ContainsFunc(shown, sameDoorway) {
			shown = append(shown, stub)
		}
	}
	slices.SortStableFunc(shown, clockwise)
	return shown
}

func clockwise(a, b Exit) int {
	byWall := slices.Index(Directions(), a.FromWall) - slices.Index(Directions(), b.FromWall)
	if byWall != 0 || len(a.Path) == 0 || len(b.Path) == 0 {
		return byWall
	}
	return cmp.Or(a.Path[0].Y-b.Path[0].Y, a.Path[0].X-b.Path[0].X)
}

func (s survey) stub(square Square) (stub Exit, canBeSeen bool) {
	door, canBeSeen := s.passages[square]
	stub = Exit{Kind: Open, Path: []Square{square}}
	if door.Kind != "" {
		door.Kind = door.Kind.untried()
		stub.Kind, stub.Doors = door.Kind, []Door{door}
	}
	return stub, canBeSeen
}

// untried is what a door seems to be, as one that is stuck or locked looks like any other.
func (k Kind) untried() Kind {
	if k == Stuck || k == Locked {
		return Shut
	}
	return k
}

// turnings gives a stub for each passage or door that the party has passed on its way between rooms.
func (s survey) turnings(exits []Exit) (stubs []Exit) {
	drawn := squaresOf(exits)
	for _, exit := range rules.Where(exits, func(exit Exit) bool { return exit.To != "" }) {
		for _, square := range exit.Path {
			for _, d := range Directions() {
				next := square.Beside(d)
				stub, canBeSeen := s.stub(next)
				if canBeSeen && !drawn[next] && s.passages[square].lets(d) && s.passages[next].lets(d) {
					drawn[next] = true
					stubs = append(stubs, stub)
				}
			}
		}
	}
	return stubs
}

// lets reports whether a door can be passed in a direction. No door at all can be passed in any.
func (d Door) lets(way Direction) bool {
	return d.Facing == "" || d.Facing == way || d.Facing == way.Opposite()
}

func squaresOf(exits []Exit) map[Square]bool {
	squares := map[Square]bool{}
	for _, exit := range exits {
		for _, square := range exit.Path {
			squares[square] = true
		}
	}
	return squares
}
