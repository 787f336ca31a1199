package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/rules/dice"
)

// The limits on one roll, through all the tables that it calls.
const (
	deepestCall = 5
	mostDraws   = 40
	mostThrows  = 60
	mostSought  = 200 // names, each of which is compared with every table's
)

// A Telling is a roll on a random table, with all that its row called for.
type Telling struct {
	Text    string
	Written string      // the text with its dice not yet thrown
	Cells   []ToldCell  // if the table has several columns
	Draws   []TableDraw // the first is on the table itself
	Throws  []dice.Result
	Cut     bool     // at a limit, so some of the text is left as it was written
	Lost    []string // tables that were called, and are not there
}

// A ToldCell is what one column gave.
type ToldCell struct {
	Heading, Text string
}

// A TableDraw is one total on one table.
type TableDraw struct {
	Table, Dice string
	Total       int
	Modifier    int // which the total includes
}

// CellSeparator stands between the cells of a row that is written on one line.
const CellSeparator = " · "

const (
	diceInRow = `\d*[dD](?:\d+(?:(?:k[hl]?|d[hl])\d+)?|%)`
	unitInRow = `(?i:[csepg]p|[hx]p|ft|lbs?|m)`
)

var (
	// inRow matches `code`, a [table], or dice and any word that they run into.
	inRow = regexp.MustCompile("`[^`]+`" + `|\[\[[^\[\]]+\]\]|\[[^\[\]]+\]|\b` +
		diceInRow + `(?:(?:[+*x×−–-]| [+*x×] )(?:` + diceInRow + `|\d+))*\w*`)
	withUnit = regexp.MustCompile(`(\d)(` + unitInRow + `)$`)

	// Dice with one of these before or after them are for a person to roll later.
	rollBefore = regexp.MustCompile(`(?i)\b(?:re-?)?roll(?:s|ing)?:?(?: an?)? $`)
	dieAfter   = regexp.MustCompile(`^(?i)(?: [\pL-]+)? die\b`)
)

// Tell rolls on a table. Dice in a row are thrown, and a name in square brackets
// is a roll on that one of the others.
func (t RandomTable) Tell(others []RandomTable, r dice.Roller) Telling {
	return t.TellWith(0, others, r)
}

// TellWith is as [RandomTable.Tell], with a number added to the roll on this table.
func (t RandomTable) TellWith(modifier int, others []RandomTable, r dice.Roller) Telling {
	teller := teller{tables: others, dice: r}
	place := teller.draw(t, modifier)
	if len(t.Columns) == 0 {
		return teller.finish(teller.text(t.Rows[place].Text, 0))
	}
	var cells []passage
	for _, column := range t.Columns {
		cells = append(cells, teller.cell(column, place))
	}
	return teller.finish(joinPassages(cells, CellSeparator))
}

// TellApart is as [RandomTable.TellWith], but rolls afresh for each column.
func (t RandomTable) TellApart(modifier int, others []RandomTable, r dice.Roller) Telling {
	if len(t.Columns) == 0 {
		return t.TellWith(modifier, others, r)
	}
	teller := teller{tables: others, dice: r}
	var cells []passage
	for _, column := range t.Columns {
		cells = append(cells, teller.cell(column, teller.draw(t, modifier)))
	}
	return teller.finish(joinPassages(cells, CellSeparator))
}

// A passage is part of a row, both with its dice thrown and with them as they were written.
type passage struct{ thrown, written string }

func unchanged(text string) passage { return passage{text, text} }

func joinPassages(all []passage, separator string) passage {
	all = Where(all, func(p passage) bool { return p.thrown != "" })
	return passage{
		strings.Join(Each(all, func(p passage) string { return p.thrown }), separator),
		strings.Join(Each(all, func(p passage) string { return p.written }), separator),
	}
}

type teller struct {
	Telling
	tables []RandomTable
	dice   dice.Roller
	sought int
}

func (t *teller) finish(whole passage) Telling {
	t.Text, t.Written = whole.thrown, whole.written
	return t.Telling
}

// draw rolls on a table, and gives the place of the row.
func (t *teller) draw(table RandomTable, modifier int) int {
	total, place := table.draw(t.dice, modifier)
	t.Draws = append(t.Draws, TableDraw{table.Name, table.Dice(), total, modifier})
	return place
}

func (t *teller) cell(column RandomColumn, place int) passage {
	told := t.text(column.Cells[place], 0)
	if told.thrown != "" {
		t.Cells = append(t.Cells, ToldCell{column.Heading, told.thrown})
	}
	return told
}

// text does all that a row's text calls for, from left to right.
func (t *teller) text(text string, depth int) passage {
	var parts []passage
	done := 0
	for matches := inRow.FindAllStringIndex(text, -1); len(matches) > 0; matches = matches[1:] {
		start, end := matches[0][0], matches[0][1]
		before, match := text[done:start], text[start:end]
		parts = append(parts, unchanged(before))
		done = end
		if isMarked(match) {
			parts = append(parts, t.marked(match, depth))
			continue
		}
		table, counted := t.tableAfter(text, matches)
		switch {
		case counted && !withUnit.MatchString(match):
			parts = append(parts, t.callSeveral(match, table, depth))
			matches = matches[1:]
			done = matches[0][1]
		case rollBefore.MatchString(before) || dieAfter.MatchString(text[end:]):
			parts = append(parts, unchanged(match))
		default:
			thrown, _ := t.throw(match)
			parts = append(parts, thrown)
		}
	}
	return joinPassages(append(parts, unchanged(text[done:])), "")
}

func isMarked(match string) bool { return match[0] == '[' || match[0] == '`' }

// unmark takes off brackets or backticks, and reports whether what is inside is to be rolled.
func unmark(match string) (inner string, rolled bool) {
	if match[0] != '`' {
		return strings.Trim(match, "[] "), true
	}
	inner, rolled = strings.CutPrefix(strings.Trim(match, "` "), "dice:")
	if !rolled {
		return inner, false
	}
	inner, _, _ = strings.Cut(inner, "|") // Obsidian's own settings follow the bar.
	return strings.Trim(inner, "[] "), true
}

// tableAfter finds a table that is named straight after the first of some matches.
func (t *teller) tableAfter(text string, matches [][]int) (RandomTable, bool) {
	if len(matches) < 2 || text[matches[0][1]:matches[1][0]] != " " {
		return RandomTable{}, false
	}
	next := text[matches[1][0]:matches[1][1]]
	name, rolled := unmark(next)
	if !isMarked(next) || !rolled {
		return RandomTable{}, false
	}
	return t.find(name)
}

func (t *teller) marked(match string, depth int) passage {
	inner, rolled := unmark(match)
	if !rolled {
		return unchanged(inner)
	}
	if table, found := t.find(inner); found {
		return t.call(table, match, depth)
	}
	if t.sought > mostSought {
		t.Cut = true
		return unchanged(match)
	}
	if thrown, isDice := t.throw(inner); isDice {
		return thrown
	}
	if !strings.Contains(match, "[[") {
		t.Lost = append(t.Lost, inner)
		return unchanged(match)
	}
	target, label, _ := strings.Cut(inner, "|")
	t.Lost = append(t.Lost, target)
	return unchanged(cmp.Or(label, target))
}

// find takes a table's name, or an Obsidian link such as Note#^id or Note#Heading|label.
func (t *teller) find(link string) (RandomTable, bool) {
	t.sought++
	if t.sought > mostSought {
		return RandomTable{}, false
	}
	target, _, _ := strings.Cut(link, "|")
	note, part, _ := strings.Cut(target, "#")
	if strings.HasPrefix(part, "^") {
		// A note may have been renamed, so the ID alone will do if no table has both.
		inNote := func(table RandomTable) bool { return SameName(table.Anchor, target) }
		anywhere := func(table RandomTable) bool { return strings.HasSuffix(table.Anchor, "#"+part) }
		for _, fits := range []func(RandomTable) bool{inNote, anywhere} {
			if i := slices.IndexFunc(t.tables, fits); i >= 0 {
				return t.tables[i], true
			}
		}
	}
	names := Where([]string{link, target, part, note}, func(name string) bool { return name != "" })
	for _, name := range slices.Compact(names) {
		if table, found := Exactly(t.tables, name); found {
			return table, true
		}
	}
	return RandomTable{}, false
}

func (t *teller) call(table RandomTable, written string, depth int) passage {
	if depth >= deepestCall || len(t.Draws) >= mostDraws {
		t.Cut = true
		return unchanged(written)
	}
	return t.text(table.Rows[t.draw(table, 0)].Text, depth+1)
}

// callSeveral rolls on a table as many times as some dice say.
func (t *teller) callSeveral(count string, table RandomTable, depth int) passage {
	throws := len(t.Throws)
	t.throw(count)
	if len(t.Throws) == throws {
		return joinPassages([]passage{unchanged(count), t.call(table, "…", depth)}, " ")
	}
	var results []passage
	for range min(t.Throws[throws].Total, mostDraws) {
		results = append(results, t.call(table, "…", depth))
		if t.Cut {
			break
		}
	}
	if len(results) == 0 {
		return unchanged("nothing")
	}
	return joinPassages(results, ", ")
}

// throw reports false for text that is not dice, which it leaves as it is.
func (t *teller) throw(written string) (passage, bool) {
	if len(t.Throws) >= mostThrows {
		t.Cut = true
		return unchanged(written), true
	}
	result, err := dice.RollOne(withUnit.ReplaceAllString(written, "$1 $2"), nil, t.dice)
	if err != nil {
		return unchanged(written), false
	}
	t.Throws = append(t.Throws, result)
	return passage{strings.TrimSpace(strconv.Itoa(result.Total) + " " + result.Comment), written}, true
}
