package rules

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/rules/dice"
)

// The limits on one random table.
const (
	MaxRows      = 1000
	MaxRowLength = 500
)

// A RandomTable is one that a GM wrote. Its rows decide its dice.
type RandomTable struct {
	Name string      `json:"name" need:"true"`
	Rows []RandomRow `json:"rows" need:"true"` // in rising order
}

// A RandomRow is the text for a range of totals.
type RandomRow struct {
	From int    `json:"from" range:"0,10000"`
	To   int    `json:"to" range:"0,10000"`
	Text string `json:"text" need:"true"`
}

// Names implements [Named].
func (t RandomTable) Names() []string { return []string{t.Name} }

// Range writes the totals that give the row.
func (r RandomRow) Range() string {
	if r.From == r.To {
		return strconv.Itoa(r.From)
	}
	return fmt.Sprintf("%d–%d", r.From, r.To)
}

// A RowError is a fault in one row of a table, counted from 0.
type RowError struct {
	Row     int
	Problem string
}

func (e *RowError) Error() string { return e.Problem }

// Check finds the first gap or overlap, as a [*RowError].
func (t RandomTable) Check() error {
	next := t.dice().Flat + len(t.dice().Dice)
	for i, row := range t.Rows {
		if t.tensAndUnits() && (next < 11 || next%10 > 6) {
			next = next/10*10 + 11
		}
		switch {
		case row.To < row.From:
			return &RowError{i, fmt.Sprintf("the range %s runs backwards", row.Range())}
		case row.From < next:
			return &RowError{i, fmt.Sprintf("%s is an overlap, as another row has %d", row.Range(), row.From)}
		case row.From > next:
			return &RowError{i, fmt.Sprintf("there is a gap before %s, as no row has %s", row.Range(), RandomRow{From: next, To: row.From - 1}.Range())}
		}
		next = row.To + 1
	}
	return nil
}

func (t RandomTable) span() (lowest, highest int) { return t.Rows[0].From, t.Rows[len(t.Rows)-1].To }

func (t RandomTable) tensAndUnits() bool {
	lowest, highest := t.span()
	return lowest == 11 && highest == 66
}

// dice are one die, unless the rows run as several usual ones do, as from 2 to 12.
func (t RandomTable) dice() dice.Formula {
	const mostDice = 4
	switch lowest, highest := t.span(); {
	case lowest == 0:
		return dice.Formula{Dice: []int{highest + 1}, Flat: -1}
	case lowest <= mostDice && highest%lowest == 0 && slices.Contains(dice.UsageChain(), highest/lowest):
		return dice.D(lowest, highest/lowest)
	default:
		return dice.D(1, highest)
	}
}

// Dice names what the table is rolled with.
func (t RandomTable) Dice() string { return t.dice().String() }

// Draw rolls for one row.
func (t RandomTable) Draw(r dice.Roller) (total int, row RandomRow) {
	if t.tensAndUnits() {
		total = 10*r.Roll(6) + r.Roll(6)
	} else {
		total = t.dice().Roll(r).Total()
	}
	return total, t.Rows[slices.IndexFunc(t.Rows, func(row RandomRow) bool { return total <= row.To })]
}
