package rolltable

import (
	"fmt"
	"slices"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// isAcross reports whether a header has the rolls along it, as a grid's has.
func isAcross(header sheet.Row) bool {
	if len(header.Cells) < 3 || isLabel(header.Cells[0]) {
		return false
	}
	labels := sheet.Row{Cells: header.Cells[1:]}.Filled()
	if len(labels) < 2 || slices.ContainsFunc(labels, func(cell string) bool { return !isLabel(cell) }) {
		return false
	}
	starts := rules.Each(labels, func(label string) int {
		start, _ := labelStart(label)
		return start
	})
	return starts[0] <= 3 && slices.IsSorted(starts) && starts[0] < starts[1]
}

// acrossTheTop reads a table whose header is rolls: a grid if the first column is rolls too, and otherwise a table
// that lies on its side.
func (c cells) acrossTheTop(columns []int) (Draft, bool) {
	if c.holds(0, isLabel) && slices.Contains(columns, 0) {
		return c.grid(columns[1:])
	}
	if len(c.rows) > rules.MaxColumns {
		return Draft{}, false
	}
	turned := cells{header: sheet.Row{Cells: []string{"Roll " + c.header.Cell(0)}}}
	for _, r := range c.rows {
		turned.header.Cells = append(turned.header.Cells, r.Cell(0))
	}
	for _, column := range without(columns, 0) {
		texts := rules.Each(c.rows, func(r sheet.Row) string { return r.Cell(column) })
		row := sheet.Row{Line: c.header.Line, Cells: append([]string{c.header.Cell(column)}, texts...)}
		turned.rows = append(turned.rows, row)
	}
	if len(turned.rows) == 0 {
		return Draft{}, false
	}
	draft, err := turned.draft(turned.columns())
	return draft, err == nil
}

// grid numbers each cell by its row and then its column. It reports false if either edge passes 9.
func (c cells) grid(columns []int) (Draft, bool) {
	var draft Draft
	for _, r := range c.rows {
		down, isDigit := digitSpan(r.Cell(0))
		if !isDigit {
			return Draft{}, false
		}
		for _, column := range columns {
			across, isDigit := digitSpan(c.header.Cell(column))
			if !isDigit {
				return Draft{}, false
			}
			for tens := down.from; tens <= down.to; tens++ {
				label := fmt.Sprintf("%d-%d", 10*tens+across.from, 10*tens+across.to)
				draft.Entries = append(draft.Entries, Entry{r.Line, label, []string{r.Cell(column)}})
			}
		}
	}
	return draft, len(c.rows) > 1
}

func digitSpan(label string) (span, bool) {
	spans, readable := parseLabel(label, zeroes{})
	if !readable || len(spans) > 1 {
		return span{}, false
	}
	return spans[0], spans[0].from >= 1 && spans[0].to <= 9
}

// sideBySide reads a table whose numbers and texts are repeated across the page. Where the numbers carry on it is
// one table, where they are the same it is one with columns, and where they differ it is several.
func (c cells) sideBySide(columns []int) ([]Draft, bool) {
	groups := c.pairs(columns)
	if len(groups) < 2 {
		return nil, false
	}
	var drafts []Draft
	for _, group := range groups {
		filled := rules.Where(c.rows, func(r sheet.Row) bool {
			return sheet.Row{Cells: rules.Each(group, r.Cell)}.String() != ""
		})
		draft := cells{c.header, filled}.texts(group[1:])
		draft.Die = c.header.Cell(group[0])
		for i, r := range filled {
			draft.Entries[i].Label = r.Cell(group[0])
		}
		drafts = append(drafts, draft)
	}
	whole, alike := drafts[0], true
	for _, draft := range drafts[1:] {
		whole.Entries = slices.Concat(whole.Entries, draft.Entries)
		alike = alike && slices.Equal(draft.Headings, whole.Headings)
	}
	isHeaded := c.header.Cell(groups[1][0]) != ""
	switch {
	case alike && whole.isSound():
		return []Draft{whole}, true
	case !slices.ContainsFunc(drafts, func(d Draft) bool { return !slices.Equal(d.labels(), drafts[0].labels()) }):
		repeats := rules.Each(groups[1:], func(group []int) int { return group[0] })
		draft, err := c.draft(without(columns, repeats...))
		return []Draft{draft}, err == nil && len(draft.Headings) <= rules.MaxColumns
	case !slices.ContainsFunc(drafts, func(d Draft) bool { return !d.isSound() }):
		for i, group := range groups {
			drafts[i].Title = c.header.Cell(group[1])
		}
		return drafts, true
	}
	// The rows have a fault, which is best shown in the whole. With no header, it may be that these are not pairs.
	whole.Headings = nil
	return []Draft{whole}, isHeaded || !drafts[0].isSound()
}

func (d Draft) labels() []string {
	return rules.Each(d.Entries, func(e Entry) string { return e.Label })
}

// pairs cuts the columns into groups that each begin with rolls and go on with texts.
func (c cells) pairs(columns []int) [][]int {
	var groups [][]int
	for _, column := range columns {
		heading := c.header.Cell(column)
		headsRoll := heading == "" || heading == c.header.Cell(columns[0]) || namesDie(heading)
		if c.holds(column, isLabel) && headsRoll {
			groups = append(groups, nil)
		}
		if len(groups) == 0 {
			return nil
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], column)
	}
	isNoTable := func(group []int) bool { return len(group) < 2 || len(group) > rules.MaxColumns+1 }
	if slices.ContainsFunc(groups, isNoTable) {
		return nil
	}
	return groups
}
