// Package mapping draws an adventure as a picture.
//
// It draws all that it is given and knows nothing of secrets, so a map for players must be made from
// [adventure.Adventure.Seen].
package mapping

import (
	"errors"
	"slices"

	"tablekeeper/rules/adventure"
)

// A View says how a map is drawn.
type View struct {
	At    string // the key of the party's room, which is marked; it may be empty
	Keys  bool   // each room shows its key, for the GM
	Whole bool   // a large map is shrunk to fit, and not cropped around the party
}

// Drawable reports whether an adventure has a floor or an exit, without which there is nothing to draw.
func Drawable(a *adventure.Adventure) bool {
	return hasFloor(a) || len(a.Rooms) > 0 && len(a.Exits) > 0
}

func hasFloor(a *adventure.Adventure) bool {
	return slices.ContainsFunc(a.Rooms, func(room adventure.Room) bool { return len(room.Floor) > 0 })
}

// Draw makes a PNG: a floor plan if the adventure has geometry, and otherwise boxes and lines.
// The same adventure and view always give the same bytes.
func Draw(a *adventure.Adventure, view View) ([]byte, error) {
	if !Drawable(a) {
		return nil, errors.New("the adventure has no floor and no exits to draw")
	}
	if !hasFloor(a) {
		return encode(drawDiagram(a, view).image)
	}
	drawn, err := drawPlan(a, view)
	if err != nil {
		return nil, err
	}
	return encode(drawn.image)
}

// around gives the part of a map to show: all of it if that fits within a size, or else that much around a focus.
func around(all, focus adventure.Rect, wide, high int) (window adventure.Rect) {
	window.X, window.W = span(all.X, all.W, focus.X, focus.W, wide)
	window.Y, window.H = span(all.Y, all.H, focus.Y, focus.H, high)
	return window
}

func span(allStart, allLength, focusStart, focusLength, most int) (start, length int) {
	length = min(allLength, max(most, focusLength))
	start = focusStart - (length-focusLength)/2
	return min(max(start, allStart), allStart+allLength-length), length
}

// padded widens a window about its middle to a least size, and so that it is never a thin strip.
func padded(window adventure.Rect, wide, high int) adventure.Rect {
	moreWide := max(0, max(wide, window.H*3/4)-window.W+1) / 2
	moreHigh := max(0, max(high, window.W*2/5)-window.H+1) / 2
	window.X, window.W = window.X-moreWide, window.W+2*moreWide
	window.Y, window.H = window.Y-moreHigh, window.H+2*moreHigh
	return window
}
