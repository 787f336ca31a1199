package rolltable

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

var (
	mangledDate = regexp.MustCompile(`^(?i)(\d\d?[- ]` + month + `|` + month + `[- ]\d\d?|\d+[/.-]\d+[/.-]\d+|\d\d?/\d\d?)$`)
	rollHeading = regexp.MustCompile(`(?i)\b(\d*[dw]\d+|rolls?|dic?e|range|result|from|to|min|max|low|high|start|end)\b|` +
		`^(d%|#|no\.?|%)$`)
	endHeading    = regexp.MustCompile(`^(?i)(|to|max|maximum|high|end|upper|until|bis)$|(?i)\b(to|max|high|end)\)?$`)
	weightHeading = regexp.MustCompile(`^(?i)(weight|chance|odds|frequency|probability)`)
	weightCell    = regexp.MustCompile(`^((?:0|[1-9]\d{0,3})(?:\.0+)?|[1-9](?:\.\d+)?E\+0[0-3]) ?%?$`)
)

const month = `(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])`

// isRoll also takes a range that a spreadsheet has turned into a date, so that it can be refused as one.
func isRoll(cell string) bool { return isLabel(cell) || mangledDate.MatchString(cell) }

// weightOf reads a whole number as a spreadsheet may write it.
func weightOf(cell string) (int, bool) {
	found := weightCell.FindStringSubmatch(width.Fold.String(cell))
	if found == nil {
		return 0, false
	}
	weight, _ := strconv.ParseFloat(found[1], 64) // The pattern has checked it.
	return int(weight), weight == math.Trunc(weight)
}

func isWeight(cell string) bool {
	_, is := weightOf(cell)
	return is
}

// cells are one table's rows and columns. The header may have none.
type cells struct {
	header sheet.Row
	rows   []sheet.Row
}

func (c cells) widest() int {
	most := 0
	for _, r := range c.rows {
		most = max(most, len(r.Cells))
	}
	return most
}

// columns lists those that have something in them.
func (c cells) columns() []int {
	used := make([]bool, c.widest())
	for _, r := range c.rows {
		for i, cell := range r.Cells {
			used[i] = used[i] || cell != ""
		}
	}
	var columns []int
	for i, isUsed := range used {
		if isUsed {
			columns = append(columns, i)
		}
	}
	return columns
}

// holds reports whether most of a column's cells are of a kind.
func (c cells) holds(column int, is func(string) bool) bool {
	filled := rules.Where(c.rows, func(r sheet.Row) bool { return r.Cell(column) != "" })
	return mostly(filled, func(r sheet.Row) bool { return is(r.Cell(column)) })
}

// drafts gives one table, unless several with their own numbers stand side by side.
func (c cells) drafts() ([]Draft, error) {
	if len(c.rows) == 0 || len(c.rows) > rules.MaxRows {
		return nil, errRowCount(len(c.rows))
	}
	columns := c.columns()
	if len(columns) > 3*rules.MaxColumns {
		return nil, c.errTooWide()
	}
	if isAcross(c.header) {
		if draft, is := c.acrossTheTop(columns); is {
			return []Draft{draft}, nil
		}
	}
	if drafts, are := c.sideBySide(columns); are {
		return drafts, nil
	}
	draft, err := c.draft(columns)
	if err == nil && len(draft.Headings) > rules.MaxColumns {
		return nil, c.errTooWide()
	}
	return []Draft{draft}, err
}

func (c cells) errTooWide() error {
	return rules.Refuse("Line %d: a table has at most %d columns of text. Split it in two.",
		c.rows[0].Line, rules.MaxColumns)
}

func (c cells) draft(columns []int) (Draft, error) {
	rolls := c.rollColumns(columns)
	weight, weighted := c.weightColumn(columns)
	switch {
	case len(columns) == 1 || len(c.header.Cells) == 0 && len(rolls) == 0 && !weighted:
		lines := rules.Each(c.rows, func(r sheet.Row) Line { return Line{r.Line, r.String()} })
		return Draft{Die: c.header.String()}.With(lines), nil
	case len(rolls) == 0 && weighted:
		return c.weighted(weight, without(columns, weight))
	}
	draft := c.texts(without(columns, rolls...))
	if len(rolls) == 0 {
		draft.Hint = c.header.Cell(0)
		if last := columns[len(columns)-1]; c.holds(last, isWeight) {
			draft.note("Each row is as likely as the next. If the column %s gives their odds, head it Weight.",
				rules.Quote(c.header.Cell(last)))
		}
		return draft, nil
	}
	draft.Die = c.header.Cell(rolls[0])
	for i, r := range c.rows {
		ends := rules.Each(rolls, r.Cell)
		if date := slices.IndexFunc(ends, mangledDate.MatchString); date >= 0 {
			return Draft{}, rules.Refuse("Line %d: %s looks like a range that a spreadsheet took for a date. "+
				"Format that column as text, and type the ranges again.", r.Line, rules.Quote(ends[date]))
		}
		draft.Entries[i].Label = strings.Join(sheet.Row{Cells: ends}.Filled(), "-")
		if !isWide(r) && !isLabel(r.String()) {
			draft.Entries[i] = Entry{Line: r.Line, Cells: r.Filled()}
		}
	}
	return draft, nil
}

func without(columns []int, taken ...int) []int {
	return rules.Where(columns, func(i int) bool { return !slices.Contains(taken, i) })
}

// rollColumns finds the column of ranges, or the two of their ends. Under a header, other numbers, such as a
// price, are told from them by their heading.
func (c cells) rollColumns(columns []int) []int {
	numbers := rules.Where(columns, func(i int) bool { return c.holds(i, isRoll) })
	rolls := rules.Where(numbers, func(i int) bool {
		heading := c.header.Cell(i)
		return heading == "" && !c.isBareWeights(i, columns) || rollHeading.MatchString(heading)
	})
	switch {
	case len(rolls) > 1 && len(columns) > 2 && c.areEnds(rolls[0], rolls[1]):
		return rolls[:2]
	case len(rolls) > 0:
		return rolls[:1]
	case len(numbers) > 0 && numbers[0] == columns[0] && !weightHeading.MatchString(c.header.Cell(columns[0])):
		return numbers[:1]
	}
	return nil
}

// areEnds reports whether two columns hold the two ends of each range, and not a roll and then a count.
func (c cells) areEnds(from, to int) bool {
	if to != from+1 || !endHeading.MatchString(c.header.Cell(to)) {
		return false
	}
	return c.header.Cell(to) != "" || !c.countsUp(from) || !slices.ContainsFunc(c.rows, func(r sheet.Row) bool {
		return r.Cell(to) != "" && r.Cell(to) != r.Cell(from)
	})
}

// countsUp reports whether a column runs 1, 2, 3 and so on.
func (c cells) countsUp(column int) bool {
	for i, r := range c.rows {
		if total, _ := labelStart(r.Cell(column)); total != i+1 {
			return false
		}
	}
	return true
}

// isBareWeights reports whether a column with no heading is the last, and has numbers that are no ranges.
func (c cells) isBareWeights(column int, columns []int) bool {
	ranged := slices.ContainsFunc(c.rows, func(r sheet.Row) bool {
		return isRoll(r.Cell(column)) && !isWeight(r.Cell(column))
	})
	isLast := column == columns[len(columns)-1]
	return isLast && c.header.Cell(column) == "" && c.holds(column, isWeight) && !ranged && !c.countsUp(column)
}

func (c cells) weightColumn(columns []int) (int, bool) {
	for _, i := range columns {
		isHeaded := weightHeading.MatchString(c.header.Cell(i)) && c.holds(i, func(cell string) bool {
			return numberCell.MatchString(strings.TrimSuffix(cell, "%"))
		})
		if isHeaded || c.isBareWeights(i, columns) {
			return i, true
		}
	}
	return 0, false
}

func (c cells) weighted(column int, texts []int) (Draft, error) {
	draft := c.texts(texts)
	all, sum := draft.Entries, 0
	draft.Entries = nil
	for i, r := range c.rows {
		weight, readable := weightOf(r.Cell(column))
		if !readable {
			return Draft{}, rules.Refuse("Line %d: %s needs a weight, as the other rows have. "+
				"Give it a whole number, such as 3.",
				r.Line, rules.Quote(r.String()))
		}
		if weight == 0 {
			continue
		}
		all[i].Label = fmt.Sprintf("%d-%d", sum+1, sum+weight)
		draft.Entries = append(draft.Entries, all[i])
		sum += weight
		if sum > highestTotal {
			return Draft{}, rules.Refuse("Line %d: the weights add up to more than %d. Make them smaller.",
				r.Line, highestTotal)
		}
	}
	draft.note("The number beside each entry is taken for its weight, so they share a d%d.", sum)
	if never := len(all) - len(draft.Entries); never > 0 {
		draft.note("I left out %s with a weight of 0.", rules.Count(never, "row"))
	}
	return draft, nil
}

// texts makes an entry of each row, with no label yet. A column with no heading joins the one before it, as it is
// most often the rest of a text that had a comma in it.
func (c cells) texts(columns []int) Draft {
	var groups [][]int
	for _, column := range columns {
		if len(groups) == 0 || c.header.Cell(column) != "" {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], column)
	}
	var draft Draft
	for _, r := range c.rows {
		texts := rules.Each(groups, func(group []int) string {
			return sheet.Row{Cells: rules.Each(group, r.Cell)}.String()
		})
		draft.Entries = append(draft.Entries, Entry{Line: r.Line, Cells: texts})
	}
	if len(groups) > 1 {
		headings := rules.Each(groups, func(group []int) Draft { return Draft{Title: c.header.Cell(group[0])} })
		draft.Headings = Names(headings, cmp.Or(nameIn(c.header.Cell(0)), "Entry"))
	}
	return draft
}
