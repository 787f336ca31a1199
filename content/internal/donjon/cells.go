package donjon

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/content/internal/floorplan"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// flags are the bits of which each cell is a sum.
type flags struct {
	Room, Corridor, Arch, Door, Locked, Trapped, Secret, Portcullis uint32

	RoomID uint32 `json:"room_id"`
}

type place struct{ Row, Col int }

func (p place) square() adventure.Square { return adventure.Square{X: p.Col, Y: p.Row} }

type door struct {
	place
	Type, Desc, Trap, Secret string
}

// A stair is also used for an egress, which has no key.
type stair struct {
	place
	Dir adventure.Direction
	Key string
}

type feature struct {
	Detail string
	Marks  []place
}

var errDamaged = rules.Refuse("The rooms of this donjon dungeon do not fit its cells. Export it again.")

// layOut gives the rooms their floors, and finds the exits between them.
func (e Export) layOut(a *adventure.Adventure) error {
	plan, floors, err := e.floor()
	if err != nil {
		return err
	}
	for i, r := range e.Rooms {
		room := &a.Rooms[i]
		room.Floor = floorplan.Cover(floors[room.Key])
		if len(room.Floor) == 0 {
			return errDamaged
		}
		if len(room.Floor) == 1 {
			room.Round, room.Sides = r.outline()
		}
		delete(floors, room.Key)
		if err := r.hangDoors(plan); err != nil {
			return err
		}
	}
	if len(floors) > 0 {
		return errDamaged
	}
	e.markOutlets(plan)
	e.markFeatures(plan)
	return plan.Lay(a)
}

// floor also lists the squares of each room, by its key.
func (e Export) floor() (*floorplan.Plan, map[string][]adventure.Square, error) {
	if len(e.Cells) == 0 {
		return nil, nil, errDamaged
	}
	// An export with "bleed" has a margin around its cells, and no other coordinate counts that margin.
	top, left := margin(len(e.Cells), e.Settings.Rows.String()), margin(len(e.Cells[0]), e.Settings.Columns.String())
	f := e.Flags
	passable := f.Corridor | f.Arch | f.Door | f.Locked | f.Trapped | f.Secret | f.Portcullis
	plan, floors := floorplan.New(), map[string][]adventure.Square{}
	var extent adventure.Extent
	for y, row := range e.Cells {
		for x, cell := range row {
			if cell&(f.Room|passable) == 0 {
				continue
			}
			square := adventure.Square{X: x - left, Y: y - top}
			if err := extent.Add(adventure.Rect{Square: square, W: 1, H: 1}); err != nil {
				return nil, nil, err
			}
			id := cell & f.RoomID >> bits.TrailingZeros32(f.RoomID)
			if cell&f.Room == 0 || id == 0 {
				plan.Passages[square] = floorplan.Passage{}
				continue
			}
			key := keyOf(id)
			plan.Rooms[square] = key
			floors[key] = append(floors[key], square)
		}
	}
	return plan, floors, nil
}

func margin(cells int, wanted string) int {
	count, err := strconv.Atoi(wanted)
	if err != nil || count < 1 || count > cells {
		return 0
	}
	return (cells - count) / 2
}

func (r room) hangDoors(plan *floorplan.Plan) error {
	for _, wall := range adventure.Directions() {
		for _, d := range r.Doors[string(wall)] {
			if _, isPassage := plan.Passages[d.square()]; !isPassage {
				return errDamaged
			}
			plan.Passages[d.square()] = floorplan.Passage{Facing: wall, Door: d.kind(), Note: d.note()}
		}
	}
	return nil
}

// kind goes by the description too, as the type of a trapped door does not say whether it is locked.
func (d door) kind() adventure.Kind {
	switch {
	case d.Type == "secret":
		return adventure.Secret
	case d.Type == "portcullis" || strings.Contains(d.Desc, "Portcullis"):
		return adventure.Barred
	case d.Type == "locked" || strings.Contains(d.Desc, "Locked"):
		return adventure.Locked
	case strings.Contains(d.Desc, "Stuck"):
		return adventure.Stuck
	case d.Type == "arch":
		return adventure.Open
	}
	return adventure.Shut
}

func (d door) note() string { return strings.ReplaceAll(lines(d.Desc, d.Secret, d.Trap), "\n", ": ") }

// markOutlets puts first the way in: an egress, or else the stairs up.
func (e Export) markOutlets(plan *floorplan.Plan) {
	for _, egress := range e.Egress[:min(len(e.Egress), adventure.MostExits)] {
		end := egress.square()
		for egress.Dir != "" && plan.HasFloor(end.Beside(egress.Dir)) {
			end = end.Beside(egress.Dir)
		}
		plan.Outlets = append(plan.Outlets, floorplan.Outlet{At: end, Note: "an entrance"})
	}
	stairs := slices.Clone(e.Stairs)
	slices.SortStableFunc(stairs, func(a, b stair) int { return cmp.Compare(b.Key, a.Key) }) // "up" comes first.
	for _, s := range stairs {
		if _, isPassage := plan.Passages[s.square()]; !isPassage || s.Dir == "" {
			continue
		}
		// A stair's direction is that of the corridor which leads away from it.
		down, note := s.Dir, "stairs up"
		if s.Key != "up" {
			down, note = s.Dir.Opposite(), "stairs down"
		}
		plan.Passages[s.square()] = floorplan.Passage{Facing: down, Door: adventure.Stairs}
		plan.Outlets = append(plan.Outlets, floorplan.Outlet{At: s.square(), Note: note})
	}
}

func (e Export) markFeatures(plan *floorplan.Plan) {
	for _, letter := range slices.Sorted(maps.Keys(e.Features)) {
		note := labelled("in the corridor", oneLine(e.Features[letter].Detail))
		for _, mark := range e.Features[letter].Marks {
			if passage, isPassage := plan.Passages[mark.square()]; isPassage && passage.Note == "" {
				passage.Note = note
				plan.Passages[mark.square()] = passage
			}
		}
	}
}
