package mapping

import (
	"image/color"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A floor says what is on each square in and just around a window. The picture is made from it, and not from
// the adventure's lists, so that their order cannot show.
type floor struct {
	area     adventure.Rect
	squares  []ground
	outlines []outline // in the order of the rooms
}

// A ground is what one square has.
type ground struct {
	room    int  // its place in the list, counted from 1; 0 outside the rooms
	full    bool // the whole square is floor, as no outline cuts it
	through bool // it is on the way between two rooms
	water   bool
	door    adventure.Door
	end     adventure.Direction // the side on which a passage runs on into the unknown
}

func newFloor(a *adventure.Adventure, area adventure.Rect) *floor {
	f := &floor{area: area, squares: make([]ground, area.W*area.H)}
	f.outlines = rules.Each(a.Rooms, outlineOf)
	for i, room := range a.Rooms {
		for _, part := range room.Floor {
			for square := range part.Squares() {
				f.at(square).room, f.at(square).full = i+1, f.outlines[i] == nil
			}
		}
	}
	for _, corridor := range a.Scenery.Corridors {
		for square := range corridor.Squares() {
			f.at(square).full = true
		}
	}
	for _, square := range a.Scenery.Water {
		f.at(square).water = true
	}
	for _, exit := range a.Exits {
		f.lay(a, exit)
	}
	for _, exit := range a.Exits {
		if exit.To == "" && len(exit.Path) > 0 {
			f.leaveOpen(exit)
		}
	}
	return f
}

// at gives a square's ground. Outside the area it gives rock, and changes to that are lost.
func (f *floor) at(s adventure.Square) *ground {
	if !f.area.Holds(s) {
		return &ground{}
	}
	return &f.squares[(s.Y-f.area.Y)*f.area.W+s.X-f.area.X]
}

func (g *ground) isRock() bool { return g.room == 0 && !g.full }

func (f *floor) lay(a *adventure.Adventure, exit adventure.Exit) {
	if len(exit.Path) == 0 {
		return
	}
	for _, square := range exit.Path {
		g := f.at(square)
		g.full, g.through = true, g.through || exit.To != ""
	}
	for _, door := range exit.Doors {
		if g := f.at(door.At); door.Kind.Obstacle() > g.door.Kind.Obstacle() {
			g.door = door
		}
	}
	f.meetOutline(a.Room(exit.From), exit.Path[0])
	f.meetOutline(a.Room(exit.To), exit.Path[len(exit.Path)-1])
}

// meetOutline runs a doorway on into a room whose wall curves or slants away from it.
func (f *floor) meetOutline(room *adventure.Room, doorway adventure.Square) {
	if room == nil {
		return
	}
	wall := outlineOf(*room)
	if wall == nil || room.Floor[0].Holds(doorway) {
		return
	}
	for _, d := range adventure.Directions() {
		for s := doorway.Beside(d); room.Floor[0].Holds(s); s = s.Beside(d) {
			f.at(s).full = true
			if wall.holds(middle(one(s))) {
				break
			}
		}
	}
}

// leaveOpen finds the side on which an exit to no room runs on, if there is only rock there so far.
func (f *floor) leaveOpen(exit adventure.Exit) {
	last := exit.Path[len(exit.Path)-1]
	g := f.at(last)
	// A long exit that has no stairs is a dead end whose whole length is known.
	if g.through || len(exit.Path) > 1 && g.door.Kind != adventure.Stairs {
		return
	}
	for _, d := range adventure.Directions() {
		passable := g.door.Kind == "" || g.door.Facing == d || g.door.Facing == d.Opposite()
		// Stairs that ran on into a thin wall would seem to lead to the room behind it.
		needsTwo := g.door.Kind == adventure.Stairs
		hasSpace := f.at(last.Beside(d)).isRock() && (!needsTwo || f.at(last.Moved(d, 2)).isRock())
		if passable && hasSpace && !f.at(last.Beside(d.Opposite())).isRock() {
			g.end = d
		}
	}
}

func (f *floor) covers(p adventure.Point) bool {
	g := f.at(p.Square())
	return g.full || g.room > 0 && f.outlines[g.room-1].holds(p)
}

// paint colours all the floor, and a margin around it.
func (f *floor) paint(s *sheet, margin float64, c color.Color) {
	for y := f.area.Y; y < f.area.Y+f.area.H; y++ {
		run := 0
		for x := f.area.X; x <= f.area.X+f.area.W; x++ {
			if f.at(adventure.Square{X: x, Y: y}).full {
				run++
			} else if run > 0 {
				s.block(float64(x-run)-margin, float64(y)-margin, float64(run)+2*margin, 1+2*margin, c)
				run = 0
			}
		}
	}
	for _, wall := range f.outlines {
		if wall != nil {
			wall.paint(s, margin, c)
		}
	}
}

// light washes the party's room with torchlight.
func (s *sheet) light(room adventure.Room) {
	if wall := outlineOf(room); wall != nil {
		wall.paint(s, 0, torchlight)
		return
	}
	for _, part := range room.Floor {
		s.block(float64(part.X), float64(part.Y), float64(part.W), float64(part.H), torchlight)
	}
}
