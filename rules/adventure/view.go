package adventure

import (
	"math"
	"slices"

	"tablekeeper/rules"
)

// Seen cuts an adventure down to what the party has seen of it: the shapes and names
// of the rooms that it has been in, the ways that it has walked, and the first
// square of each other exit that can be seen. All that is shown to players is made
// from this, so nothing else can reach them.
func (a *Adventure) Seen(p Progress) *Adventure {
	seen := &Adventure{}
	for _, key := range p.Seen {
		room := a.Room(key)
		if room == nil {
			continue
		}
		seen.Rooms = append(seen.Rooms, Room{Key: room.Key, Name: room.Name, Floor: room.Floor, Round: room.Round})
		for _, exit := range a.ExitsOf(key) {
			if shown, visible := exit.seen(p, seen); visible {
				seen.Exits = append(seen.Exits, shown)
			}
		}
	}
	seen.Scenery.Water = rules.Where(a.Scenery.Water, seen.hasFloor)
	seen.Scenery.Columns = rules.Where(a.Scenery.Columns, func(column Point) bool {
		return seen.hasFloor(Square{int(math.Floor(column.X)), int(math.Floor(column.Y))})
	})
	return seen
}

// seen gives an exit as the party knows it. One that it has not walked leads nowhere.
func (e Exit) seen(p Progress, soFar *Adventure) (shown Exit, visible bool) {
	found := slices.Contains(p.Found, e.Link())
	e.Note = ""
	if slices.Contains(p.Walked, e.Link()) && (e.Kind != Secret || found) {
		return e, soFar.Room(e.To) == nil // or else it has been listed from its other end
	}
	stub := Exit{From: e.From, Kind: e.Kind, FromWall: e.FromWall}
	if len(e.Path) > 0 {
		stub.Kind, stub.Path = Open, e.Path[:1]
		if len(e.Doors) > 0 && e.Doors[0].At == e.Path[0] {
			stub.Kind, stub.Doors = e.Doors[0].Kind, []Door{e.Doors[0]}
		}
	}
	if stub.Kind == Stuck || stub.Kind == Locked { // It looks like any door until it is tried.
		stub.Kind = Shut
		for i := range stub.Doors {
			stub.Doors[i].Kind = Shut
		}
	}
	same := func(other Exit) bool { return len(stub.Path) > 0 && slices.Contains(other.Path, stub.Path[0]) }
	return stub, (stub.Kind != Secret || found) && !slices.ContainsFunc(soFar.Exits, same)
}

func (a *Adventure) hasFloor(s Square) bool {
	inRoom := func(room Room) bool {
		return slices.ContainsFunc(room.Floor, func(r Rect) bool { return r.Holds(s) })
	}
	return slices.ContainsFunc(a.Rooms, inRoom) || slices.ContainsFunc(a.Exits, func(e Exit) bool { return slices.Contains(e.Path, s) })
}
