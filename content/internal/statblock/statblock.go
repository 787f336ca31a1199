// Package statblock finds the monsters in stat lines as old-school books print them, and reads their figures.
package statblock

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
)

// A Monster is one as it was written, whether in a row of a table or in a stat line.
type Monster struct {
	Line    int // of its figures
	Name    string
	Figures []Figure
	Text    []string
}

// A Figure is a value with its label or heading, such as "AC" and "7 [12]".
type Figure struct {
	Label, Value string
}

// A Meaning is what a label stands for.
type Meaning int

// The meanings. Other is that of any label that is not read.
const (
	Other Meaning = iota
	Name
	HD
	AC
	Attacks
	Damage
	Morale
)

var meanings = map[string]Meaning{
	"name": Name, "creature": Name, "monster": Name, "creatures": Name, "monsters": Name, "monster name": Name,
	"creature name": Name, "npc": Name, "foe": Name, "enemy": Name,
	"hd": HD, "hit dice": HD, "hitdice": HD,
	"ac": AC, "armor class": AC, "armour class": AC, "aac": AC, "dac": AC, "ac aac": AC,
	"att": Attacks, "atk": Attacks, "at": Attacks, "attack": Attacks, "attacks": Attacks, "no of attacks": Attacks,
	"actions": Attacks, "actions and specials": Attacks, "actions specials": Attacks, "attacks and specials": Attacks,
	"damage": Damage, "dmg": Damage, "dam": Damage,
	"ml": Morale, "morale": Morale,
}

// MeaningOf tells what a label or a column's heading stands for.
func MeaningOf(label string) Meaning { return meanings[rules.Fold(label)] }

// Has reports whether the monster has a figure.
func (m Monster) Has(meaning Meaning) bool {
	return slices.ContainsFunc(m.Figures, func(f Figure) bool { return MeaningOf(f.Label) == meaning })
}

// A passage is some lines under one heading or name.
type passage struct {
	Monster
	level   int  // of its heading, or 0 if it begins with a name
	certain bool // its name was set off, and is not just a short line
	stats   int  // how many figures show that it is a monster
}

func (p passage) isMonster() bool { return p.stats > 1 || p.Has(HD) }

// FromNote finds the monsters that have stat lines, whether or not they have a name and HD.
func FromNote(blocks []markdown.Block) []Monster {
	r := reader{passages: []passage{{level: 1}}}
	r.read(blocks)
	return monstersOf(r.passages)
}

type reader struct{ passages []passage }

func (r *reader) current() *passage { return &r.passages[len(r.passages)-1] }

func (r *reader) begin(name string, level int, certain bool) {
	name = strings.Trim(name, " :.,(–—-")
	r.passages = append(r.passages, passage{Monster: Monster{Name: name}, level: level, certain: certain})
}

func (r *reader) read(blocks []markdown.Block) {
	for _, block := range blocks {
		switch block.Kind {
		case markdown.Heading:
			r.begin(block.Plain(), block.Level, true)
		case markdown.Table:
			r.table(block)
		default:
			for i, line := range block.Lines {
				r.line(line, i == 0 && len(block.Lines) > 1)
			}
			r.read(block.Children)
		}
	}
}

// table reads one monster's figures from a table that has its labels along the top, or down the side.
func (r *reader) table(table markdown.Block) {
	if slices.ContainsFunc(table.Header.Cells, func(cell markdown.Text) bool { return MeaningOf(cell.Plain) == Name }) {
		return // It has a monster to each row.
	}
	var figures []Figure
	rows := append([]markdown.Row{table.Header}, table.Rows...)
	for _, row := range rows {
		for i := 0; i+1 < len(row.Cells) && isLabel(row.Cells[i].Plain) && !isLabel(row.Cells[i+1].Plain); i += 2 {
			figures = append(figures, Figure{strings.Trim(row.Cells[i].Plain, ": "), row.Cells[i+1].Plain})
		}
	}
	if len(figures) < 2 && len(table.Rows) == 1 {
		figures = nil
		for i, heading := range table.Header.Cells[:min(len(table.Header.Cells), len(table.Rows[0].Cells))] {
			figures = append(figures, Figure{heading.Plain, table.Rows[0].Cells[i].Plain})
		}
	}
	if countStats(figures) > 1 {
		r.add(table.Line, figures)
	}
}

var (
	nameLine    = regexp.MustCompile(`^(?i)name: *(.+)$`)
	midSentence = regexp.MustCompile(`\b(?:as|has|have|with|of|is|are|to|its|their|an?|the|and|or|at|than)$`)
)

func (r *reader) line(line markdown.Text, opens bool) {
	before, figures := splitFigures(line.Plain)
	stats := countStats(figures)
	named := nameLine.FindStringSubmatch(line.Plain)
	switch {
	case before == "" && (stats > 0 || len(figures) > 0 && r.current().stats > 0):
		r.add(line.Line, figures)
	case stats > 1 && !midSentence.MatchString(before):
		r.lead(before, line)
		r.add(line.Line, figures)
	case named != nil:
		r.begin(named[1], 0, true)
	case isName(line.Plain) && (line.IsAll(markdown.Bold) || !line.IsAll(markdown.Italic) && (opens || r.isBetween())):
		r.begin(line.Plain, 0, line.IsAll(markdown.Bold))
	default:
		r.current().Text = append(r.current().Text, line.Plain)
	}
}

// isBetween reports whether the last monster has its figures, or none has begun, so that a short line may be a name.
func (r *reader) isBetween() bool {
	return r.current().stats > 0 || r.current().Name == "" || !r.current().certain
}

// lead deals with the words before the figures on their line, which are a name or a description.
func (r *reader) lead(words string, line markdown.Text) {
	if len(line.Spans) > 0 && line.Spans[0].Style == markdown.Bold && strings.HasPrefix(words, line.Spans[0].Words) {
		r.begin(line.Spans[0].Words, 0, true)
		words = strings.Trim(words[len(line.Spans[0].Words):], " :.,(–—-")
	} else if isName(strings.TrimRight(words, " :.,(–—-")) {
		r.begin(words, 0, !strings.HasSuffix(words, "."))
		words = ""
	}
	if words != "" {
		r.current().Text = append(r.current().Text, words)
	}
}

func (r *reader) add(line int, figures []Figure) {
	if r.current().Has(HD) && (Monster{Figures: figures}).Has(HD) {
		r.begin("", 0, true) // These are the figures of another monster, which has no name.
	}
	p := r.current()
	if p.Line == 0 {
		p.Line = line
	}
	if p.stats < mostFigures {
		p.Figures = append(p.Figures, figures...)
		p.stats += max(countStats(figures), min(p.stats, 1))
	}
}

const mostFigures = 100

func isName(text string) bool {
	const longest, mostWords = 60, 6
	return text != "" && utf8.RuneCountInString(text) <= longest && len(strings.Fields(text)) <= mostWords &&
		!strings.ContainsAny(text[len(text)-1:], ".!?") && !strings.Contains(text, ": ")
}

// monstersOf keeps the passages that have figures. Those that have none join the monster that they stand under.
func monstersOf(passages []passage) []Monster {
	var monsters []Monster
	open, level := false, 0 // whether the last monster's text goes on, and the level of its heading
	for i, p := range passages {
		switch {
		case p.isMonster():
			p = underHeading(passages, i)
			monsters = append(monsters, p.Monster)
			open, level = true, p.level
		case open && (p.level == 0 || level > 0 && p.level > level):
			last := &monsters[len(monsters)-1]
			last.Text = append(append(last.Text, p.Name), p.Text...)
		default:
			open = false
		}
	}
	return monsters
}

var statsHeading = regexp.MustCompile(`^(?i)(stats?|statistics|stat ?block|combat)$`)

// underHeading gives a monster the name of the heading before it, where its own is only a short description or a
// word such as "Stats".
func underHeading(passages []passage, i int) passage {
	p := passages[i]
	if i == 0 || passages[i-1].isMonster() || !passages[i-1].certain {
		return p
	}
	above := passages[i-1]
	if !statsHeading.MatchString(p.Name) {
		if p.certain || hasSibling(passages[i+1:]) {
			return p
		}
		above.Text = append(slices.Clip(above.Text), p.Name)
	}
	p.Name, p.level, p.Text = above.Name, above.level, slices.Concat(above.Text, p.Text)
	return p
}

// hasSibling reports whether another monster comes before the next heading or name that is set off.
func hasSibling(rest []passage) bool {
	i := slices.IndexFunc(rest, func(p passage) bool { return p.certain || p.isMonster() })
	return i >= 0 && !rest[i].certain
}
