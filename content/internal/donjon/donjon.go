// Package donjon reads the JSON that donjon's dungeon generators export.
package donjon

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/content/internal/roomtext"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// An Export is the file's contents.
type Export struct {
	Settings  settings
	Flags     flags      `json:"cell_bit"`
	Cells     [][]uint32 // by row, and then by column
	Rooms     []*room    // the first is null
	Details   details
	Stairs    []stair
	Egress    []stair
	Features  map[string]feature `json:"corridor_features"`
	Wanderers map[string]string  `json:"wandering_monsters"`
}

type settings struct {
	Name    string
	Rows    json.Number `json:"n_rows"`
	Columns json.Number `json:"n_cols"`
}

type details struct {
	History, Walls, Floor, Temperature, Illumination, Special string
}

// Adventure turns the export into an adventure, and says what it passed over.
func (e Export) Adventure(bestiary roomtext.Bestiary) (*adventure.Adventure, []string, error) {
	e.Rooms = slices.DeleteFunc(slices.Clone(e.Rooms), func(r *room) bool { return r == nil })
	if len(e.Rooms) > adventure.MostRooms {
		return nil, nil, adventure.TooManyRooms(len(e.Rooms))
	}
	a := &adventure.Adventure{Title: rules.Clean(e.Settings.Name), Intro: e.intro()}
	lookout := roomtext.NewLookout(bestiary)
	for _, r := range e.Rooms {
		a.Rooms = append(a.Rooms, r.keyed(lookout))
	}
	if err := e.layOut(a); err != nil {
		return nil, nil, err
	}
	if table := e.wanderingTable(); len(table.Rows) > 0 {
		a.Tables, a.Wandering = []rules.RandomTable{table}, table.Name
	}
	return a, lookout.Notes(), nil
}

// intro also lists what is in the corridors, by the letters of the GM's picture, as some lie on no exit's path.
func (e Export) intro() string {
	d := e.Details
	texts := []string{
		d.History, labelled("Walls", d.Walls), labelled("Floor", d.Floor),
		labelled("Temperature", d.Temperature), labelled("Light", d.Illumination), d.Special,
	}
	for _, letter := range slices.Sorted(maps.Keys(e.Features)) {
		texts = append(texts, labelled("Corridor "+letter, e.Features[letter].Detail))
	}
	return lines(texts...)
}

func labelled(label, text string) string {
	if oneLine(text) == "" {
		return ""
	}
	return label + ": " + text
}

func oneLine(text string) string { return rules.Clean(strings.Join(strings.Fields(text), " ")) }

// lines puts each text that is not empty on a line of its own.
func lines(texts ...string) string {
	return strings.Join(rules.Where(rules.Each(texts, oneLine), func(line string) bool { return line != "" }), "\n")
}

func (e Export) wanderingTable() rules.RandomTable {
	rolls := slices.Sorted(maps.Keys(e.Wanderers))
	slices.SortStableFunc(rolls, func(a, b string) int { return len(a) - len(b) }) // This puts 10 after 9.
	table := rules.RandomTable{Name: "Wandering monsters"}
	for _, roll := range rolls {
		if text := rules.Shorten(oneLine(e.Wanderers[roll]), rules.LongestRow-1); text != "" {
			total := len(table.Rows) + 1
			table.Rows = append(table.Rows, rules.RandomRow{From: total, To: total, Text: text})
		}
	}
	return table
}

func keyOf(id uint32) string { return strconv.FormatUint(uint64(id), 10) }
