// Package rolltable makes random tables of the lines, cells and notes that people write them in.
//
// Each reader first gathers a [Draft], which holds a table as it was written. [Draft.Table] then works out its
// ranges and its dice, in the same way for all.
package rolltable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

// A Draft is a table as it was written.
type Draft struct {
	Title    string
	ID       string   // that Obsidian's ^id gives it
	Die      string   // words that may name its dice, such as the heading of its numbers
	Hint     string   // words nearby that may do so, and may as well be about something else
	Headings []string // of its columns of text, if it has several
	Entries  []Entry
	Notes    []string // for the GM, on how it was read
	ByResult bool     // its entries are counted as results, and not by their lines
}

// An Entry is one row of a draft.
type Entry struct {
	Line  int
	Label string // its number or range; empty if the rows have none
	Cells []string
}

// Found is what a reader made of a whole file.
type Found struct {
	Drafts     []Draft
	PassedOver []string
}

// HasRolls reports whether any of the tables is sound and has numbers or a die, and so is more than a list.
func (f Found) HasRolls() bool {
	return slices.ContainsFunc(f.Drafts, func(d Draft) bool {
		return (d.isNumbered() || namesDie(d.Die)) && d.isSound()
	})
}

// A Table is a random table, with what the GM should know of how it was read.
type Table struct {
	rules.RandomTable
	Notes []string
}

func (e Entry) text() string {
	return strings.Join(rules.Where(e.Cells, func(cell string) bool { return cell != "" }), rules.CellSeparator)
}

func (d Draft) place(e Entry) string {
	if d.ByResult {
		return fmt.Sprint("Result ", e.Line)
	}
	return fmt.Sprint("Line ", e.Line)
}

func (d *Draft) note(format string, args ...any) {
	d.Notes = append(slices.Clip(d.Notes), fmt.Sprintf(format, args...))
}

func (d Draft) isNumbered() bool {
	return slices.ContainsFunc(d.Entries, func(e Entry) bool { return e.Label != "" })
}

func (d Draft) isSound() bool {
	_, err := d.Table()
	return err == nil
}

// Table makes the draft into a table with no name, or refuses it by line.
func (d Draft) Table() (Table, error) {
	if err := d.checkSize(); err != nil {
		return Table{}, err
	}
	rows, err := d.rows()
	if err != nil {
		return Table{}, err
	}
	table := d.withDice(rows)
	if fault, is := errors.AsType[*rules.RowError](table.Check()); is {
		return Table{}, rules.Refuse("%s: %s. Give each number to just one row.",
			d.place(rows[fault.Row].Entry), fault.Problem)
	}
	for i, heading := range d.Headings {
		cells := rules.Each(rows, func(r row) string { return r.Cells[i] })
		table.Columns = append(table.Columns, rules.RandomColumn{Heading: heading, Cells: cells})
	}
	return Table{table, d.Notes}, nil
}

func errRowCount(count int) error {
	return rules.Refuse("A table has from 1 to %d entries, and that has %d. "+
		"Put one on each line, or split them with semicolons.", rules.MaxRows, count)
}

func (d Draft) checkSize() error {
	if len(d.Entries) == 0 || len(d.Entries) > rules.MaxRows {
		return errRowCount(len(d.Entries))
	}
	for _, e := range d.Entries {
		if utf8.RuneCountInString(e.text()) > rules.LongestRow {
			return rules.Refuse("%s is too long. Keep an entry to %d characters.", d.place(e), rules.LongestRow)
		}
	}
	return nil
}

// A row is an entry with one of its ranges.
type row struct {
	Entry
	span
}

// rows gives every range of the table, in rising order.
func (d Draft) rows() ([]row, error) {
	var rows []row
	numbered, zero := d.isNumbered(), d.meaningOfZero()
	first := d.firstTotal()
	for i, e := range d.Entries {
		spans, readable := parseLabel(e.Label, zero)
		switch {
		case !numbered:
			spans = []span{{from: first + i, to: first + i}}
		case e.Label == "":
			return nil, rules.Refuse("%s: %s has no number, and other entries have. "+
				"Give all a range, as in 1-2 rats, or none.", d.place(e), rules.Quote(e.text()))
		case !readable:
			return nil, rules.Refuse("%s: I cannot read %s as a roll. "+
				"Write a number or a range, such as 3, 4-6 or 12+.",
				d.place(e), rules.Quote(e.Label))
		}
		if e.text() == "" || slices.ContainsFunc(spans, span.isOutOfBounds) {
			return nil, rules.Refuse("%s needs a range up to %d and then some text, as in 1-2 rats.",
				d.place(e), highestTotal)
		}
		for _, s := range spans {
			rows = append(rows, row{e, s})
		}
		if len(rows) > rules.MaxRows {
			return nil, rules.Refuse("%s: a table has at most %d ranges. Split it in two.", d.place(e), rules.MaxRows)
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.from, b.from) })
	return rows, nil
}

// firstTotal is that of the first row where none has a number. It is 2 for eleven rows under 2d6.
func (d Draft) firstTotal() int {
	if die, named := findDie(d.Die); named && die.totals() == len(d.Entries) {
		return die.lowest()
	}
	return 1
}

// meaningOfZero tells the 00 that ends a d100, or the 0 that ends a d10, from one that begins a table.
func (d Draft) meaningOfZero() zeroes {
	first, last := d.Entries[0].Label, d.Entries[len(d.Entries)-1].Label
	fromZero := slices.ContainsFunc(d.Entries, func(e Entry) bool { return strings.HasPrefix(e.Label, "0-") })
	if fromZero || strings.HasPrefix(first, "00") {
		return zeroes{}
	}
	die, named := findDie(d.Die)
	return zeroes{isHundred: true, isTen: named && die.Max() == 10 && first != "0" && strings.HasSuffix(last, "0")}
}
