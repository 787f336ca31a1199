package keyed

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tablekeeper/content/internal/roomtext"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

const frontMatter = `---
guess: no # Plain words are only text. Foes, traps, treasure and exits go on their own lines.
---`

// A writer gathers a file's blocks.
type writer struct{ blocks []string }

func (w *writer) block(lines ...string) {
	if len(lines) > 0 {
		w.blocks = append(w.blocks, strings.Join(lines, "\n"))
	}
}

// Write gives an adventure as Markdown.
func Write(a *adventure.Adventure) string {
	var w writer
	w.block(frontMatter)
	w.block("# " + escape(a.Title))
	w.text(a.Intro, "", introLabels)
	w.block("## Rooms")
	for _, room := range a.Rooms {
		w.room(room)
	}
	w.tables(a)
	if a.Monsters != "" {
		w.block("## Monsters")
		w.block("```monsters", strings.TrimSuffix(a.Monsters, "\n"), "```")
	}
	w.exits(a.Exits)
	w.scenery(a.Scenery)
	return strings.Join(w.blocks, "\n\n") + "\n"
}

// withFirstCoded keeps a word that has a meaning, such as "none", from having it.
func withFirstCoded(text string) string {
	letters := []rune(text)
	return code(letters[0]) + string(letters[1:])
}

// text writes paragraphs, with a prefix before each line.
func (w *writer) text(text, prefix string, labels map[string]label) {
	if text == "" {
		return
	}
	lines := escapeLines(text, labels)
	if prefix != "" && aloudLead.MatchString(lines[0]) {
		lines[0] = withFirstCoded(lines[0])
	}
	for i, line := range lines {
		lines[i] = strings.TrimSpace(prefix + line)
		if line != "" && i+1 < len(lines) && lines[i+1] != "" {
			lines[i] += "  " // Without these, a viewer would run the lines together.
		}
	}
	w.block(lines...)
}

// labelled adds a line to a list, unless its value is empty. The value has already been escaped.
func labelled(list []string, name label, value string) []string {
	if value == "" {
		return list
	}
	return append(list, fmt.Sprintf("- **%s:** %s", name, value))
}

func escapeValue(value string) string {
	if isNone(value) {
		return withFirstCoded(value)
	}
	return escape(value)
}

func (w *writer) room(room adventure.Room) {
	key := strings.ReplaceAll(escape(room.Key)+" ", ". ", code('.')+" ")
	w.block(strings.TrimSpace("### " + strings.TrimSuffix(key, " ") + ". " + escape(room.Name)))
	for _, passage := range room.Passages {
		w.text(passage, "> ", nil)
	}
	w.text(room.Text, "", roomLabels)
	floor := writeRects(room.Floor)
	if room.Round {
		floor += " round"
	}
	if room.Sides > 0 {
		floor += fmt.Sprintf(" %d sides", room.Sides)
	}
	list := labelled(nil, foesLabel, escapeValue(room.Foes))
	if room.Trap != nil {
		list = labelled(list, trapLabel, writeTrap(*room.Trap))
	}
	list = labelled(list, treasureLabel, escapeValue(room.Treasure))
	list = labelled(list, pictureLabel, escapeValue(room.Picture))
	w.block(labelled(list, floorLabel, floor)...)
}

// writeTrap uses the plainest words that read back as the same trap.
func writeTrap(trap adventure.Trap) string {
	text, save, damage := escapeValue(trap.Text), withCode(escapeValue(trap.Save), "()"), roomtext.None
	if !trap.Damage.IsZero() {
		damage = trap.Damage.String()
	}
	trap.Text = text
	for _, words := range []string{text, fmt.Sprintf("%s, %s or %s", text, save, damage)} {
		if text != "" && !strings.Contains(text, `\`) && reflect.DeepEqual(roomtext.Trap(words), trap) {
			return words
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s (save: %s, damage: %s)", text, cmp.Or(save, roomtext.None), damage))
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func header(headings ...string) []string {
	return []string{row(headings...), "|" + strings.Repeat("---|", len(headings))}
}

func (w *writer) tables(a *adventure.Adventure) {
	if len(a.Tables) == 0 {
		return
	}
	w.block("## Tables")
	if a.Wandering != likeliestWandering(a.Tables) {
		w.block(labelled(nil, wanderingLabel, cmp.Or(escapeValue(a.Wandering), roomtext.None))...)
	}
	for _, table := range a.Tables {
		w.block("### " + escape(table.Name))
		w.block(tableLines(table)...)
		if _, id, has := strings.Cut(table.Anchor, "#^"); has {
			w.block("^" + id)
		}
	}
}

func tableLines(table rules.RandomTable) []string {
	die := table.Dice()
	f, first, last := table.Formula, table.Rows[0], table.Rows[len(table.Rows)-1]
	if !f.IsZero() && (first.From < f.Flat+len(f.Dice) || last.To > f.Max()) {
		die += " + modifier"
	}
	headings := rules.Each(table.Columns, func(c rules.RandomColumn) string { return escape(c.Heading) })
	if len(headings) == 0 {
		headings = []string{"Result"}
	}
	lines := header(slices.Insert(headings, 0, die)...)
	for i, r := range table.Rows {
		cells := rules.Each(table.Columns, func(c rules.RandomColumn) string { return escape(c.Cells[i]) })
		if len(cells) == 0 {
			cells = []string{escape(r.Text)}
		}
		rolls := r.Range()
		if r.From < 0 && r.From != r.To {
			rolls = fmt.Sprint(r.From, " to ", r.To)
		}
		lines = append(lines, row(slices.Insert(cells, 0, rolls)...))
	}
	return lines
}

func (w *writer) exits(exits []adventure.Exit) {
	if len(exits) == 0 {
		return
	}
	lines := header(exitHeadings...)
	for _, e := range exits {
		lines = append(lines, row(escape(e.From), escape(e.To), string(e.Kind), string(e.FromWall), string(e.ToWall),
			escape(e.Note), writePath(e)))
	}
	w.block("## Exits")
	w.block(lines...)
}

func (w *writer) scenery(s adventure.Scenery) {
	list := labelled(nil, corridorsLabel, writeRects(s.Corridors))
	list = labelled(list, waterLabel, writeWater(s.Water))
	list = labelled(list, columnsLabel, writePoints(s.Columns))
	if len(list) > 0 {
		w.block("## Scenery")
		w.block(list...)
	}
}
