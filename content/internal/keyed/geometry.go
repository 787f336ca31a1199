package keyed

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A map is written in squares: "4,-2" is one, "4,-2 3x5" is a rectangle, and semicolons part a list of them.
const (
	squarePattern = `(-?\d{1,6}), ?(-?\d{1,6})`
	shapePattern  = `( round)?(?: (\d{1,2}) sides)?`
)

var (
	beginsWithPlace = regexp.MustCompile(`^-?[\d.]+, ?-?\d`)
	rectText        = regexp.MustCompile(`^` + squarePattern + `(?: (\d{1,6}) ?[x×] ?(\d{1,6}))?` + shapePattern + `$`)
	pointText       = regexp.MustCompile(`^(-?\d{1,6}(?:\.\d+)?), ?(-?\d{1,6}(?:\.\d+)?)$`)
	waypointText    = regexp.MustCompile(`^` + squarePattern + `(?: (\pL+) (\pL+))?$`)
)

// number reads digits that a pattern has checked. It is 0 if there are none.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func parts(list string) []string {
	trimmed := rules.Each(strings.Split(list, ";"), strings.TrimSpace)
	return rules.Where(trimmed, func(part string) bool { return part != "" })
}

func unreadable(line int, part, example string) error {
	return rules.Refuse("Line %d: I cannot read %s as a place on the map. Write it as in %s.",
		line, rules.Quote(part), example)
}

// takeGeometry reports false for a line such as "Floor: packed earth", which is only text.
func (p *page) takeGeometry(name label, value markdown.Text) (bool, error) {
	if !beginsWithPlace.MatchString(value.Plain) {
		return false, nil
	}
	scenery := &p.made.Scenery
	for _, part := range parts(value.Plain) {
		if name == columnsLabel {
			found := pointText.FindStringSubmatch(part)
			if found == nil {
				return false, unreadable(value.Line, part, "4,2; 4.5,3")
			}
			x, _ := strconv.ParseFloat(found[1], 64) // The pattern has checked both.
			y, _ := strconv.ParseFloat(found[2], 64)
			scenery.Columns = append(scenery.Columns, adventure.Point{X: x, Y: y})
			continue
		}
		found := rectText.FindStringSubmatch(part)
		if found == nil {
			return false, unreadable(value.Line, part, "4,2 3x5")
		}
		rect := adventure.Rect{Square: adventure.Square{X: number(found[1]), Y: number(found[2])}, W: 1, H: 1}
		if found[3] != "" {
			rect.W, rect.H = number(found[3]), number(found[4])
		}
		if err := p.extent.Add(rect); err != nil {
			return false, rules.Refuse("Line %d: %s", value.Line, err)
		}
		switch name {
		case floorLabel:
			p.room.Floor = append(p.room.Floor, rect)
			p.room.Round = p.room.Round || found[5] != ""
			p.room.Sides = cmp.Or(p.room.Sides, number(found[6]))
		case corridorsLabel:
			scenery.Corridors = append(scenery.Corridors, rect)
		default:
			scenery.Water = slices.AppendSeq(scenery.Water, rect.Squares())
		}
	}
	return true, nil
}

// exitHeadings head the table of exits. A person may leave out all but From, To and Kind.
var exitHeadings = []string{"From", "To", "Kind", "From wall", "To wall", "Note", "Path"}

// exitColumns gives the place of each of the headings in a table of exits, or -1.
func exitColumns(table markdown.Block) (columns []int, isExits bool) {
	if len(table.Header.Cells) < 3 {
		return nil, false
	}
	header := rules.Each(plainCells(table.Header), strings.ToLower)
	columnOf := func(heading string) int { return slices.Index(header, strings.ToLower(heading)) }
	columns = rules.Each(exitHeadings, columnOf)
	return columns, !slices.Contains(columns[:3], -1) && !dieWord.MatchString(header[0])
}

func (r *reader) exitTable(table markdown.Block, columns []int) error {
	if len(r.made.Exits)+len(table.Rows) > adventure.MostExits {
		return adventure.ErrTooManyExits
	}
	for _, row := range table.Rows {
		cells := rules.Each(columns, func(column int) string {
			if column < 0 || column >= len(row.Cells) {
				return ""
			}
			return unescape(row.Cells[column].Plain)
		})
		if strings.Join(cells, "") == "" {
			continue
		}
		exit, err := r.exitRow(row.Line, cells)
		if err != nil {
			return err
		}
		r.made.Exits = append(r.made.Exits, exit)
	}
	return nil
}

// exitRow takes its cells in the order of exitHeadings.
func (r *reader) exitRow(line int, cells []string) (adventure.Exit, error) {
	from, to, kind, fromWall, toWall, note, path := cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6]
	exit := adventure.Exit{
		From: r.index.find(from), To: r.index.find(to), Kind: kindIn(kind),
		FromWall: wallIn(fromWall), ToWall: wallIn(toWall), Note: note,
	}
	if exit.From == "" || exit.To == "" && to != "" && !outwards.MatchString(to) {
		return exit, rules.Refuse("Line %d: that exit, from %s to %s, names a room that the adventure does not have. "+
			"Correct the key, or take out the row.", line, rules.Quote(from), rules.Quote(to))
	}
	if exit.Kind == adventure.Open && kind != "" && !strings.EqualFold(kind, string(adventure.Open)) {
		r.note(line, "%s is no kind of exit that I know, so that one is open.", rules.Quote(kind))
	}
	for _, part := range parts(path) {
		if err := r.extendPath(&exit, line, part); err != nil {
			return exit, err
		}
	}
	isSecret := func(door adventure.Door) bool { return door.Kind == adventure.Secret }
	if exit.Kind == adventure.Secret && len(exit.Path) > 0 && !slices.ContainsFunc(exit.Doors, isSecret) {
		r.note(line, "that exit is secret, but its path has no secret door, so the players' map will show it.")
	}
	return exit, nil
}

// extendPath runs a path in a straight line to a square, and hangs any door there.
func (r *reader) extendPath(exit *adventure.Exit, line int, part string) error {
	const example = "4,2 door east; 7,2; 7,5 secret south"
	found := waypointText.FindStringSubmatch(part)
	if found == nil {
		return unreadable(line, part, example)
	}
	end := adventure.Square{X: number(found[1]), Y: number(found[2])}
	if len(exit.Path) == 0 {
		exit.Path = []adventure.Square{end}
	}
	at := exit.Path[len(exit.Path)-1]
	if at.X != end.X && at.Y != end.Y {
		return rules.Refuse("Line %d: a path runs in straight lines, and %s is not in line with %s. Add the corner.",
			line, writeSquare(end), writeSquare(at))
	}
	for at != end {
		at = adventure.Square{X: at.X + cmp.Compare(end.X, at.X), Y: at.Y + cmp.Compare(end.Y, at.Y)}
		if err := r.extent.Add(adventure.Rect{Square: at, W: 1, H: 1}); err != nil {
			return rules.Refuse("Line %d: %s", line, err)
		}
		exit.Path = append(exit.Path, at)
	}
	if found[3] == "" {
		return nil
	}
	door := adventure.Door{At: end, Facing: wallIn(found[4])}
	if err := door.Kind.UnmarshalText([]byte(strings.ToLower(found[3]))); err != nil || door.Facing == "" {
		return unreadable(line, part, example)
	}
	exit.Doors = append(exit.Doors, door)
	return nil
}

func writeSquare(s adventure.Square) string { return fmt.Sprintf("%d,%d", s.X, s.Y) }

func writeRects(rects []adventure.Rect) string {
	return strings.Join(rules.Each(rects, func(r adventure.Rect) string {
		return fmt.Sprintf("%s %dx%d", writeSquare(r.Square), r.W, r.H)
	}), "; ")
}

// writeWater joins the squares that follow each other along a row.
func writeWater(squares []adventure.Square) string {
	var runs []adventure.Rect
	for i, square := range squares {
		if i > 0 && square == squares[i-1].Beside(adventure.East) {
			runs[len(runs)-1].W++
		} else {
			runs = append(runs, adventure.Rect{Square: square, W: 1, H: 1})
		}
	}
	return writeRects(runs)
}

func writePoints(points []adventure.Point) string {
	return strings.Join(rules.Each(points, func(p adventure.Point) string {
		return strconv.FormatFloat(p.X, 'f', -1, 64) + "," + strconv.FormatFloat(p.Y, 'f', -1, 64)
	}), "; ")
}

// writePath gives the ends of a path, its corners and its doors.
func writePath(exit adventure.Exit) string {
	var waypoints []string
	path, doors := exit.Path, exit.Doors
	for i, square := range path {
		switch {
		case len(doors) > 0 && doors[0].At == square:
			waypoints = append(waypoints, fmt.Sprint(writeSquare(square), " ", doors[0].Kind, " ", doors[0].Facing))
			doors = doors[1:]
		case i == 0 || i == len(path)-1 || path[i-1].Toward(square) != square.Toward(path[i+1]):
			waypoints = append(waypoints, writeSquare(square))
		}
	}
	return strings.Join(waypoints, "; ")
}
