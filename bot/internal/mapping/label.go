package mapping

import (
	"fmt"
	"image/color"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A label is what is written in a room: the party's marker beside its key, and under those its name.
type label struct {
	party     bool
	key, name string
}

// StandIns gives, by key, the marks that are drawn for rooms whose own words are in a script that the fonts lack.
// Those words are the key on the GM's map, and the name on the players'. A mark is the room's place in the list, which
// for players is the order of their visits, and so it tells them nothing new.
func StandIns(a *adventure.Adventure, view View) map[string]string {
	marks := map[string]string{}
	for i, room := range a.Rooms {
		words := room.Name
		if view.Keys {
			words = room.Key
		}
		if words != "" && legible(words) == "" {
			marks[room.Key] = fmt.Sprint("#", i+1)
		}
	}
	return marks
}

// labelsOf gives each room's label, in the order of the rooms.
func labelsOf(a *adventure.Adventure, view View) []label {
	marks := StandIns(a, view)
	return rules.Each(a.Rooms, func(room adventure.Room) label {
		l := label{party: room.Key == view.At, key: marks[room.Key], name: legible(room.Name)}
		if view.Keys && l.key == "" {
			l.key = legible(room.Key)
		}
		return l
	})
}

// smallestText is the size in pixels below which a name would be only a smudge.
const smallestText = 8

const lineHeight = 1.12

// label writes within a space, with the name as large as fits there, or without it.
func (s *sheet) label(l label, at adventure.Point, wide, high float64) {
	ground := color.Color(stone)
	if l.party {
		ground = glow
	}
	// The marker and the key must be found at a glance, however small the squares are.
	head := 0.0
	if l.party || l.key != "" {
		head = max(1, min(22/s.scale, 3))
	}
	name := lettering{typeface: italic(), colour: ink, halo: ground}
	var lines []string
	for _, size := range []float64{0.62, 0.55, 0.48, 0.42, 0.36} {
		name.size = size
		wrapped, fits := s.wrap(l.name, wide, name)
		if fits && head+float64(len(wrapped))*size*lineHeight <= high && s.pixels(size) >= smallestText {
			lines = wrapped
			break
		}
	}
	top := at.Y - (head+float64(len(lines))*name.size*lineHeight)/2
	for i, line := range lines {
		s.write(line, at.X, top+head+(float64(i)+0.5)*name.size*lineHeight, name)
	}

	key := lettering{typeface: bold(), size: 0.8 * head, colour: ink, halo: ground}
	markerX, keyX := at.X, at.X
	if l.party && l.key != "" {
		markerX, keyX = at.X-s.measure(l.key, key)/2-0.06*head, at.X+0.56*head
	}
	if l.key != "" {
		s.write(l.key, keyX, top+head/2, key)
	}
	if l.party {
		s.marker(markerX, top+head/2, 0.44*head)
	}
}
