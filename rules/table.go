package rules

import "tablekeeper/rules/dice"

// A Table is rows of text that dice choose between.
type Table struct {
	Dice dice.Formula `need:"true"`
	Rows []Row        `need:"true"` // in rising order
}

// A Row is one result of a table.
type Row struct {
	To    int    // the highest total that gives it
	Text  string `need:"true"`
	Again bool   // the table is then rolled once more
}

// A Draw is a row as it was rolled.
type Draw struct {
	Throw dice.Throw
	Row   Row
}

// longestChain stops dice that keep asking to be rolled again.
const longestChain = 20

// Roll draws rows until one asks for no more.
func (t Table) Roll(r dice.Roller) []Draw {
	var chain []Draw
	for again := true; again && len(chain) < longestChain; {
		throw := t.Dice.Roll(r)
		row := t.row(throw.Total())
		chain = append(chain, Draw{throw, row})
		again = row.Again
	}
	return chain
}

func (t Table) row(total int) Row {
	for _, row := range t.Rows {
		if total <= row.To {
			return row
		}
	}
	return t.Rows[len(t.Rows)-1]
}
