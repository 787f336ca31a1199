package adventure

import (
	"slices"

	"tablekeeper/rules"
)

// A Doorway is one door of a room. Several exits may lie through it.
type Doorway struct {
	Wall  Direction // as the party sees it
	Kind  Kind      // as it proves to be when it is tried
	Exits []Exit
}

// Closed lists the doors that the party can see where it is, and has neither opened nor been through.
func (a *Adventure) Closed(p Progress) []Doorway {
	var doors []Doorway
	s, exits := a.survey(p, a), a.ExitsOf(p.At)
	slices.SortStableFunc(exits, clockwise)
	for _, exit := range rules.Where(exits, func(exit Exit) bool { return !s.isWhollyHidden(exit) }) {
		shared := slices.IndexFunc(doors, func(door Doorway) bool { return door.Exits[0].beginsAs(exit) })
		if shared >= 0 {
			doors[shared].Exits = append(doors[shared].Exits, exit)
		} else {
			doors = append(doors, Doorway{exit.FromWall, exit.nearest(), []Exit{exit}})
		}
	}
	passed := func(exit Exit) bool {
		return slices.Contains(p.Walked, exit.Link()) || slices.Contains(p.Opened, exit.Link())
	}
	return rules.Where(doors, func(door Doorway) bool {
		visible := slices.Contains([]Kind{Shut, Stuck, Locked, Barred}, door.Kind)
		return visible && !slices.ContainsFunc(door.Exits, passed)
	})
}

func (e Exit) beginsAs(other Exit) bool {
	return len(e.Path) > 0 && len(other.Path) > 0 && e.Path[0] == other.Path[0]
}

// nearest is what stands in the room's own wall.
func (e Exit) nearest() Kind {
	switch {
	case len(e.Path) == 0:
		return e.Kind
	case len(e.Doors) > 0 && e.Doors[0].At == e.Path[0]:
		return e.Doors[0].Kind
	}
	return Open
}

// Open notes that the party has forced a door.
func (p *Progress) Open(door Doorway) {
	for _, exit := range door.Exits {
		p.Opened = with(p.Opened, exit.Link())
	}
}
