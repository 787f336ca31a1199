package rules

import (
	"regexp"
	"strconv"
	"strings"

	"tablekeeper/rules/dice"
)

// The limits on one roll, through all the tables that it calls.
const (
	deepestCall = 5
	mostDraws   = 40
	mostThrows  = 60
)

// A Telling is a roll on a random table, with all that its row called for.
type Telling struct {
	Text   string
	Draws  []TableDraw // the first is on the table itself
	Throws []dice.Result
	Cut    bool     // at a limit, so some of the text is left as it was written
	Lost   []string // tables that were called, and are not there
}

// A TableDraw is one total on one table.
type TableDraw struct {
	Table, Dice string
	Total       int
}

const (
	diceInRow = `\d*[dD](?:\d+(?:(?:k[hl]?|d[hl])\d+)?|%)`
	unitInRow = `(?i:[csepg]p|[hx]p|ft|lbs?|m)`
)

var (
	// inRow matches a [table], or dice and any word that they run into.
	inRow    = regexp.MustCompile(`\[\[[^\[\]]+\]\]|\[[^\[\]]+\]|\b` + diceInRow + `(?:(?:[+*x×−–-]| [+*x×] )(?:` + diceInRow + `|\d+))*\w*`)
	withUnit = regexp.MustCompile(`(\d)(` + unitInRow + `)$`)
)

// Tell rolls on a table. Dice in a row are thrown, and a name in square brackets
// is a roll on that one of the others.
func (t RandomTable) Tell(others []RandomTable, r dice.Roller) Telling {
	teller := teller{tables: others, dice: r}
	teller.Text = teller.draw(t, 0)
	return teller.Telling
}

type teller struct {
	Telling
	tables []RandomTable
	dice   dice.Roller
}

func (t *teller) draw(table RandomTable, depth int) string {
	total, row := table.Draw(t.dice)
	t.Draws = append(t.Draws, TableDraw{table.Name, table.Dice(), total})
	return inRow.ReplaceAllStringFunc(row.Text, func(written string) string { return t.expand(written, depth) })
}

func (t *teller) expand(written string, depth int) string {
	inner := strings.Trim(written, "[] ")
	table, isTable := Exactly(t.tables, inner)
	if isTable = isTable && inner != written; isTable && depth < deepestCall && len(t.Draws) < mostDraws {
		return t.draw(table, depth+1)
	}
	if isTable || len(t.Throws) >= mostThrows {
		t.Cut = true
		return written
	}
	result, err := dice.RollOne(withUnit.ReplaceAllString(inner, "$1 $2"), nil, t.dice)
	if err == nil {
		t.Throws = append(t.Throws, result)
		return strings.TrimSpace(strconv.Itoa(result.Total) + " " + result.Comment)
	}
	if inner != written {
		t.Lost = append(t.Lost, inner)
	}
	return written
}
