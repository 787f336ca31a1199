package adventure

import (
	"slices"

	"tablekeeper/rules"
)

// A Doorway is the door in a room's own wall by which an exit begins. Several exits may begin by one.
type Doorway struct {
	Wall Direction `json:"wall,omitempty"`
	Kind Kind      `json:"kind"` // as it proves to be when it is tried

	// A door on the map is known by its square. Any other is known by the rooms that it joins.
	At   *Square `json:"at,omitempty"`
	Link Link    `json:"link"`
}

// Doorway gives what stands in the wall of the room that an exit leads from.
func (e Exit) Doorway() Doorway {
	door := Doorway{Wall: e.FromWall, Kind: e.Kind, Link: e.Link()}
	if len(e.Path) == 0 {
		return door
	}
	door.At, door.Kind = new(e.Path[0]), Open
	if len(e.Doors) > 0 && e.Doors[0].At == e.Path[0] {
		door.Kind = e.Doors[0].Kind
	}
	return door
}

func (d Doorway) sharesSquare(other Doorway) bool {
	return d.At != nil && other.At != nil && *d.At == *other.At
}

// IsDoor reports whether a kind is a door that anyone can see.
func (k Kind) IsDoor() bool { return k == Shut || k == Stuck || k == Locked || k == Barred }

// Closed lists the doors that the party can see where it is, and has neither opened nor been through.
func (a *Adventure) Closed(p Progress) []Doorway {
	exits := rules.Where(a.ExitsOf(p.At), func(exit Exit) bool { return !p.hidesWhole(exit) })
	slices.SortStableFunc(exits, clockwise)
	walked := rules.Each(rules.Where(exits, p.hasWalked), Exit.Doorway)
	var closed []Doorway
	for _, exit := range exits {
		door := exit.Doorway()
		isPassed := p.hasWalked(exit) || slices.ContainsFunc(walked, door.sharesSquare)
		isListed := slices.ContainsFunc(closed, door.sharesSquare)
		if door.Kind.IsDoor() && !isPassed && !isListed && !p.HasOpened(door) {
			closed = append(closed, door)
		}
	}
	return closed
}

// Open notes that the party has opened a door.
func (p *Progress) Open(door Doorway) {
	if door.At == nil {
		p.Opened = with(p.Opened, door.Link)
		return
	}
	p.OpenedAt = with(p.OpenedAt, *door.At)
}

// HasOpened reports whether the party has opened a door, by force or not.
func (p Progress) HasOpened(door Doorway) bool {
	return slices.Contains(p.Opened, door.Link) || door.At != nil && slices.Contains(p.OpenedAt, *door.At)
}
