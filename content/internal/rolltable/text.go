package rolltable

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

var (
	headerLine = regexp.MustCompile(`^(?i)((\d*d\d+|d%|roll), (text|name|encounters?)|` +
		`((\d*d\d+|d%|roll), )?(roll|entry|entries|results?)(, [\pL ]+)*)$`)
	// These words could be entries, so they are a header only on the first line.
	looseHeader = regexp.MustCompile(`^(?i)(text|name|encounters?|` + diePattern + ` (result|entry)s?)$`)
	titleLine   = regexp.MustCompile(`(?i):$|\(` + diePattern + `\)$`)
	idLine      = regexp.MustCompile(`^\^[\w-]+$`)
)

// FromText finds the tables in plain text, which has an entry to a line.
func FromText(lines []Line) Found {
	lines = rules.Where(lines, func(l Line) bool { return !idLine.MatchString(l.Text) })
	if found, numbered := numberedTables(lines); numbered {
		return found
	}
	groups := paragraphs(lines)
	if len(groups) > 1 && !slices.ContainsFunc(groups, func(group []Line) bool { return !hasTitle(group) }) {
		return Found{Drafts: rules.Each(groups, titled)}
	}
	top := lines[:min(len(lines), sheet.MostAbove+1)]
	first := slices.IndexFunc(top, func(l Line) bool { return headerLine.MatchString(l.Text) }) + 1
	if len(lines) > 1 && (looseHeader.MatchString(lines[0].Text) || titleLine.MatchString(lines[0].Text)) {
		first = max(first, 1)
	}
	above := rules.Each(lines[:first], func(l Line) string { return l.Text })
	draft := Draft{Die: strings.Join(above, " / ")}.With(lines[first:])
	if len(groups) > 1 && len(lines) > 2*len(groups) {
		draft.note("I read across the blank lines. To make several tables, give each a title that ends in a colon.")
	}
	return Found{Drafts: []Draft{draft}, PassedOver: above}
}

// paragraphs cuts some lines wherever there is a blank one.
func paragraphs(lines []Line) [][]Line {
	var groups [][]Line
	for i, line := range lines {
		if i == 0 || line.Number > lines[i-1].Number+1 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], line)
	}
	return groups
}

func hasTitle(group []Line) bool {
	die, named := findDie(group[0].Text)
	return len(group) > 2 && (titleLine.MatchString(group[0].Text) || named && die.totals() == len(group)-1)
}

func titled(group []Line) Draft {
	return Draft{Title: group[0].Text, Die: group[0].Text}.With(group[1:])
}

// numberedTables reports false if the lines have no numbers, or only counts.
func numberedTables(lines []Line) (Found, bool) {
	rows := rules.Each(lines, func(l Line) sheet.Row { return sheet.Row{Line: l.Number, Cells: []string{l.Text}} })
	titleLine := countingTitle(lines)
	parts, closing := cut(rows, func(r sheet.Row) (int, bool) {
		total, numbered := lineStart(r.Cells[0])
		return total, numbered && r.Line != titleLine
	})
	var found Found
	for _, p := range parts {
		draft, passed := p.heading()
		draft = draft.With(rules.Each(p.body, func(r sheet.Row) Line { return Line{r.Line, r.Cells[0]} }))
		if len(p.body) < 2 || !draft.isNumbered() || p.isTailOfList() {
			return Found{}, false
		}
		found.Drafts = append(found.Drafts, draft)
		found.PassedOver = append(found.PassedOver, passed...)
	}
	found.PassedOver = append(found.PassedOver, textsOf(closing)...)
	return found, len(parts) > 0
}

// countingTitle gives the line of a title such as "20 Things in a Ditch", if there is one.
func countingTitle(lines []Line) int {
	if len(lines) < 3 || isPlainlyNumbered(lines[0]) {
		return 0
	}
	count, _ := lineStart(lines[0].Text)
	first, _ := lineStart(lines[1].Text)
	last, _ := lineStart(lines[len(lines)-1].Text)
	if first == 1 && count > 2 && count == last {
		return lines[0].Number
	}
	return 0
}

// isTailOfList reports whether the numbered rows are only the last few of a long list.
func (p part) isTailOfList() bool {
	return len(p.above) > max(sheet.MostAbove, len(p.body)) && p.body[0].Line == p.above[len(p.above)-1].Line+1
}

// heading begins a draft from the lines above some rows, and gives those lines.
func (p part) heading() (Draft, []string) {
	var draft Draft
	above := textsOf(p.above)
	for _, text := range slices.Backward(above[max(len(above)-2, 0):]) {
		isHeader := headerLine.MatchString(strings.Replace(text, " ", ", ", 1))
		switch {
		case !isHeader && !couldBeTitle(text):
			draft.Hint += " " + text
			continue
		case !isHeader && draft.Title == "":
			draft.Title = text
		}
		draft.Die += " " + text
	}
	return draft, above
}
