package rolltable

import (
	"regexp"
	"strconv"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A die is what a table says that it is rolled with.
type die struct {
	dice.Formula
	modified bool // by something with a name, as in 2d6 + CHA
}

func (d die) lowest() int { return d.Flat + len(d.Dice) }

func (d die) totals() int { return d.Max() - d.lowest() + 1 }

// diePattern also takes the W of German books.
const diePattern = `\d{0,2}[dw](?:\d{1,3}\b|%)(?: ?\+ ?\d{0,2}[dw]\d{1,3}\b)*(?: ?[-+−] ?\d{1,2}\b)?`

var (
	dieInWords = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(` + diePattern + `)( ?[-+±] ?\pL)?`)
	plainDice  = strings.NewReplacer("w", "d", "d%", "d100", "d00", "d100")
)

func findDie(words string) (die, bool) {
	found := dieInWords.FindStringSubmatch(words)
	if found == nil {
		return die{}, false
	}
	d := die{modified: strings.ContainsAny(found[2], "+±")}
	err := d.UnmarshalText([]byte(plainDice.Replace(strings.ToLower(found[1]))))
	return d, err == nil && len(d.Dice) > 0 && d.Max() <= highestTotal
}

func namesDie(words string) bool {
	_, named := findDie(words)
	return named
}

// withDice settles what the rows are rolled with, and notes where that is not what the draft said.
func (d *Draft) withDice(rows []row) rules.RandomTable {
	named, isNamed := findDie(d.Die)
	if isNamed && named.fits(rows) {
		return named.table(rows)
	}
	if hinted, isHinted := findDie(d.Hint); isHinted && !isNamed && hinted.fits(rows) {
		return hinted.table(rows)
	}
	table := byRows(rows)
	switch {
	case isNamed && named.String() != table.Dice():
		d.note("It says %s, but its rows run from %d to %d, so it is rolled on %s.",
			named, rows[0].from, rows[len(rows)-1].to, table.Dice())
	case rows[0].openBelow && rows[0].from > 1 || rows[len(rows)-1].openAbove:
		d.note("It has an open end and names no die, so I took %s. For another, name it in a header above the rows.",
			table.Dice())
	}
	return table
}

// fits reports whether the rows are those of a die. At an open end they may stop short of it, or run past it.
func (d die) fits(rows []row) bool {
	first, last := rows[0], rows[len(rows)-1]
	below := first.from == d.lowest() || first.openBelow || d.modified && first.from < d.lowest()
	above := last.to == d.Max() || last.openAbove || d.modified && last.to > d.Max()
	if !below || !above || first.to > d.Max() || last.from < d.lowest() {
		return false
	}
	// Many rows past the die's end were not meant for a modifier.
	if !d.modified && last.from > 2*d.Max() {
		return false
	}
	return d.table(rows).Check() == nil
}

func (d die) table(rows []row) rules.RandomTable {
	table := plainTable(rows)
	first, last := &table.Rows[0], &table.Rows[len(rows)-1]
	first.From = max(min(first.From, d.lowest()), lowestTotal)
	last.To = max(last.To, d.Max())
	isD66 := first.From == 11 && last.To == 66
	if table.Dice() != d.String() || isD66 {
		table.Formula = d.Formula
	}
	return table
}

func plainTable(rows []row) rules.RandomTable {
	return rules.RandomTable{Rows: rules.Each(rows, func(r row) rules.RandomRow {
		return rules.RandomRow{From: r.from, To: r.to, Text: r.text()}
	})}
}

// byRows gives the table that the rows make by themselves. It may have a gap or an overlap.
func byRows(rows []row) rules.RandomTable {
	table := plainTable(rows)
	first, last := rows[0], rows[len(rows)-1]
	table.Digits = digitDice(first.from, last.to)
	isOpenBelow := first.openBelow && first.from != 1
	if !isOpenBelow && (!last.openAbove || table.Check() == nil) {
		return table
	}
	for _, likely := range likelyDice(first.from, last.to) {
		if likely.fits(rows) {
			return likely.table(rows)
		}
	}
	return table
}

// likelyDice lists what a table with an open end may be for, the likeliest first.
func likelyDice(lowest, highest int) []die {
	var likely []dice.Formula
	if lowest >= 2 && highest > 6 && highest <= 12 || lowest <= 2 && highest == 13 {
		likely = append(likely, dice.D(2, 6))
	}
	if lowest >= 3 && highest == 18 || lowest == 3 && highest > 12 && highest < 18 {
		likely = append(likely, dice.D(3, 6))
	}
	for _, sides := range append(dice.UsageChain(), 100) {
		if sides >= highest || sides == highest-1 && lowest < 1 {
			likely = append(likely, dice.D(1, sides))
		}
	}
	return rules.Each(likely, func(f dice.Formula) die { return die{Formula: f} })
}

// digitDice gives the sides of the dice for rows such as 11 to 44, or 111 to 666.
func digitDice(lowest, highest int) []int {
	low, high := strconv.Itoa(lowest), strconv.Itoa(highest)
	if len(low) < 2 || len(low) != len(high) || strings.Trim(low, "1") != "" || strings.ContainsAny(high, "01-") {
		return nil
	}
	return rules.Each([]byte(high), func(digit byte) int { return int(digit - '0') })
}
