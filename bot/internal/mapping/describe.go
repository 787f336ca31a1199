package mapping

import (
	"fmt"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// Describe says what the picture shows, for those who cannot see it.
func Describe(a *adventure.Adventure, view View) string {
	const mostExits, longestName = 8, 40
	name := func(room *adventure.Room, otherwise string) string {
		switch {
		case room.Name != "":
			return rules.Shorten(room.Name, longestName)
		case view.Keys:
			return "room " + room.Key
		}
		return otherwise
	}
	text := fmt.Sprintf("A map of %s.", rules.Count(len(a.Rooms), "room"))
	here := a.Room(view.At)
	if here == nil {
		return text
	}
	text += " The party is in " + name(here, shapeOf(here)) + "."

	var ways []string
	for _, exit := range a.ExitsOf(here.Key) {
		way := signNames[exit.Kind]
		if exit.FromWall != "" {
			way = string(exit.FromWall) + ", " + way
		}
		if there := a.Room(exit.To); there != nil {
			way += " to " + name(there, shapeOf(there))
		}
		ways = append(ways, way)
	}
	if len(ways) > mostExits {
		ways = append(ways[:mostExits], fmt.Sprintf("and %d more", len(ways)-mostExits))
	}
	if len(ways) > 0 {
		text += " Exits: " + strings.Join(ways, "; ") + "."
	}
	return text
}

func shapeOf(room *adventure.Room) string {
	bounds := adventure.Bounds(room.Floor)
	switch {
	case len(room.Floor) == 0:
		return "a room"
	case room.Round:
		return fmt.Sprintf("a round room %d squares across", bounds.W)
	case room.Sides > 0:
		return fmt.Sprintf("a room of %d sides, %d squares across", room.Sides, bounds.W)
	}
	return fmt.Sprintf("a room of %d by %d squares", bounds.W, bounds.H)
}
