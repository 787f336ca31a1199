package rules

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/rules/dice"
)

// The limits on one random table.
const (
	MaxRows    = 1000
	LongestRow = 3000 // in characters
	MaxColumns = 20
)

// MaxRowLength was the limit on a row's characters.
//
// Deprecated: Use [LongestRow].
const MaxRowLength = 500

// A RandomTable is one that a GM wrote. Its rows decide its dice, unless it has a Formula or Digits.
type RandomTable struct {
	Name string      `json:"name" need:"true"`
	Rows []RandomRow `json:"rows" need:"true"` // in rising order

	Formula dice.Formula   `json:"dice,omitzero"`
	Digits  []int          `json:"digits,omitempty" range:"2,9"` // the sides of dice that are read as one number
	Columns []RandomColumn `json:"columns,omitempty"`            // if it has several; a row's Text then joins its cells
	Anchor  string         `json:"anchor,omitempty"`             // how Obsidian links to it, as in Note#^id
}

// A RandomColumn is one of several texts that each row of a table has.
type RandomColumn struct {
	Heading string   `json:"heading" need:"true"`
	Cells   []string `json:"cells" need:"true" longest:"3000"` // one for each row
}

// Names implements [Named].
func (c RandomColumn) Names() []string { return []string{c.Heading} }

// A RandomRow is the text for a range of totals.
type RandomRow struct {
	From int    `json:"from" range:"-100,10000"`
	To   int    `json:"to" range:"-100,10000"`
	Text string `json:"text" need:"true" longest:"3000"`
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

// Check finds the first gap or overlap, as a [*RowError], and any dice or columns that do not fit the rows.
func (t RandomTable) Check() error {
	const mostDigits = 4
	if len(t.Digits) > mostDigits {
		return fmt.Errorf("digits can hold at most %d", mostDigits)
	}
	uneven := slices.ContainsFunc(t.Columns, func(c RandomColumn) bool { return len(c.Cells) != len(t.Rows) })
	if uneven || len(t.Columns) > MaxColumns {
		return fmt.Errorf("columns can hold at most %d, each with a cell for every row", MaxColumns)
	}
	next, highest := t.reach()
	if !t.Formula.IsZero() {
		next = min(next, t.Rows[0].From) // Only a modifier reaches such a row.
	}
	for i, row := range t.Rows {
		switch possible := t.firstTotalFrom(next); {
		case row.To < row.From:
			return &RowError{i, fmt.Sprintf("the range %s runs backwards", row.Range())}
		case row.From < next:
			return &RowError{i, fmt.Sprintf("%s is an overlap, as another row has %d", row.Range(), row.From)}
		case row.From > possible:
			missing := RandomRow{From: possible, To: row.From - 1}
			return &RowError{i, fmt.Sprintf("there is a gap before %s, as no row has %s", row.Range(), missing.Range())}
		}
		next = row.To + 1
	}
	if next <= highest {
		return &RowError{len(t.Rows) - 1, fmt.Sprintf("the rows stop short of %d, which %s can give", highest, t.Dice())}
	}
	return nil
}

func (t RandomTable) span() (lowest, highest int) { return t.Rows[0].From, t.Rows[len(t.Rows)-1].To }

// reach gives the lowest and highest totals of the table's dice.
func (t RandomTable) reach() (lowest, highest int) {
	digits := t.digits()
	if len(digits) == 0 {
		formula := t.dice()
		return formula.Flat + len(formula.Dice), formula.Max()
	}
	for _, sides := range digits {
		lowest, highest = 10*lowest+1, 10*highest+sides
	}
	return lowest, highest
}

// digits gives the sides of the dice that are read as one number, if the table is rolled so.
func (t RandomTable) digits() []int {
	lowest, highest := t.span()
	if len(t.Digits) == 0 && t.Formula.IsZero() && lowest == 11 && highest == 66 {
		return []int{6, 6}
	}
	return t.Digits
}

// firstTotalFrom skips the numbers that digit dice cannot show, such as 17 to 20 on a d66.
func (t RandomTable) firstTotalFrom(total int) int {
	digits := t.digits()
	if len(digits) == 0 {
		return total
	}
	_, highest := t.reach()
	for total < highest && !canShow(digits, total) {
		total++
	}
	return total
}

func canShow(digits []int, total int) bool {
	for _, sides := range slices.Backward(digits) {
		if total%10 < 1 || total%10 > sides {
			return false
		}
		total /= 10
	}
	return true
}

// dice are one die, unless the rows run as several usual ones do, as from 2 to 12.
func (t RandomTable) dice() dice.Formula {
	const mostDice = 4
	switch lowest, highest := t.span(); {
	case !t.Formula.IsZero():
		return t.Formula
	case lowest <= 0:
		return dice.Formula{Dice: []int{max(highest-lowest, 0) + 1}, Flat: lowest - 1}
	case lowest <= mostDice && highest%lowest == 0 && slices.Contains(dice.UsageChain(), highest/lowest):
		return dice.D(lowest, highest/lowest)
	default:
		return dice.D(1, highest)
	}
}

// Dice names what the table is rolled with.
func (t RandomTable) Dice() string {
	if len(t.digits()) > 0 {
		_, highest := t.reach()
		return "d" + strconv.Itoa(highest)
	}
	return t.dice().String()
}

// Draw rolls for one row.
func (t RandomTable) Draw(r dice.Roller) (total int, row RandomRow) {
	total, place := t.draw(r, 0)
	return total, t.Rows[place]
}

// draw gives a total and the place of its row. A total past either end takes that end's row.
func (t RandomTable) draw(r dice.Roller, modifier int) (total, place int) {
	for _, sides := range t.digits() {
		total = 10*total + r.Roll(sides)
	}
	if len(t.digits()) == 0 {
		total = t.dice().Roll(r).Total()
	}
	total += modifier
	place = slices.IndexFunc(t.Rows, func(row RandomRow) bool { return total <= row.To })
	switch {
	case place < 0:
		return total, len(t.Rows) - 1
	case place > 0 && modifier < 0 && total < t.Rows[place].From:
		return total, place - 1 // It fell between two rows of digit dice, on its way down.
	}
	return total, place
}

// Only is the table with just one of its columns.
func (t RandomTable) Only(column RandomColumn) RandomTable {
	t.Rows, t.Columns = slices.Clone(t.Rows), nil
	for i, cell := range column.Cells {
		t.Rows[i].Text = cell
	}
	return t
}
