package content

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

// An entry is one line of a random table, as it was written.
type entry struct {
	line int
	text string
}

const rangePattern = `(\d{1,5})(?: *(?:[-–—−‒‐]|\.\.|to) *(\d{1,5})|\+)?`

var (
	rangeCell   = regexp.MustCompile(`^'?` + rangePattern + `[.:)]?$`)
	rangedEntry = regexp.MustCompile(`^` + rangePattern + `(?:( *[.:)|=,]| +[-–—]) +|( *[:)|=]|[.,] *$)| +|$)(.*)$`)
	bullet      = regexp.MustCompile(`^[-*•] +`)
	heading     = regexp.MustCompile(`^(?i)((\d*d\d+|d%|roll), )?(roll|entry|entries|results?|text|name|encounters?)$`)
	mangledDate = regexp.MustCompile(`^(?i)(\d\d?[- ][a-z]{3}|[a-z]{3}[- ]\d\d?|\d+[/.-]\d+[/.-]\d+)$`)
)

// ParseTable reads a random table: an entry to a line or, on a single line,
// split by semicolons. Either every entry has a range, or none has.
func ParseTable(name, text string) (rules.RandomTable, error) {
	return tableOf(name, typedEntries(text, 1))
}

func typedEntries(text string, firstLine int) (entries []entry) {
	separator := "\n"
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		separator = ";"
	}
	for i, line := range strings.Split(text, separator) {
		if line = strings.Trim(rules.Clean(line), ";| "); !isRemark(line) && !strings.HasPrefix(line, "# ") {
			entries = append(entries, entry{firstLine + i, unquoted(bullet.ReplaceAllString(line, ""))})
		}
	}
	return entries
}

// ReadTable reads a random table from a text file or a spreadsheet. A title and
// a header above numbered rows are passed over.
func ReadTable(name, fileName string, file []byte) (rules.RandomTable, error) {
	text, err := readable(fileName, file)
	if err != nil {
		return rules.RandomTable{}, err
	}
	entries := typedEntries(text, 1)
	if rows := readRows(text); isSpreadsheet(fileName) || 2*len(rules.Where(rows, hasRangeCell)) > len(rows) {
		if entries, err = sheetEntries(rows); err != nil {
			return rules.RandomTable{}, err
		}
	}
	return tableOf(name, belowHeader(entries))
}

func hasRangeCell(r row) bool { return len(r.filled()) > 1 && rangeCell.MatchString(r.filled()[0]) }

// rangeColumns finds the column of ranges, or the two of their ends.
func rangeColumns(rows []row) (columns []int) {
	ranges := map[int]int{}
	for _, r := range rows {
		for i, cell := range r.cells {
			if len(r.filled()) > 1 && (rangeCell.MatchString(cell) || mangledDate.MatchString(cell)) {
				ranges[i]++
			}
		}
	}
	wide := len(rules.Where(rows, func(r row) bool { return len(r.filled()) > 1 }))
	for i, n := range ranges {
		if 2*n >= wide {
			columns = append(columns, i)
		}
	}
	if slices.Sort(columns); len(columns) > 1 && columns[1] == columns[0]+1 {
		return columns[:2]
	}
	return columns[:min(len(columns), 1)]
}

// sheetEntries writes each row of a spreadsheet as it would be typed.
func sheetEntries(rows []row) (entries []entry, err error) {
	columns := rangeColumns(rows)
	for _, r := range rows {
		var ends, words []string
		for i, cell := range r.cells {
			switch isEnd := slices.Contains(columns, i); {
			case isEnd && mangledDate.MatchString(cell):
				return nil, rules.Refuse("Line %d: %s looks like a range that a spreadsheet took for a date. Format that column as text, and type the ranges again.", r.line, rules.Quote(cell))
			case isEnd && rangeCell.MatchString(cell):
				ends = append(ends, strings.Trim(cell, "'.:)"))
			case cell != "":
				words = append(words, cell)
			}
		}
		text := strings.Join(words, ", ")
		if len(ends) > 0 {
			text = strings.Join(ends, "-") + ": " + text
		}
		entries = append(entries, entry{r.line, text})
	}
	return entries, nil
}

// belowHeader drops what stands above the first numbered row or, where rows have
// no numbers, down to a word such as "Result".
func belowHeader(entries []entry) []entry {
	top := entries[:min(len(entries), mostAbove+1)]
	if first := slices.IndexFunc(top, func(e entry) bool { return rangedEntry.MatchString(e.text) }); first >= 0 && numbered(entries[first:]) {
		return entries[first:]
	}
	return entries[slices.IndexFunc(top, func(e entry) bool { return heading.MatchString(e.text) })+1:]
}

// numbered tells "1 rats; 2 bats" from "3 rats; 2 bats", whose numbers are counts.
func numbered(entries []entry) bool {
	var numbers []int
	for _, e := range entries {
		if m := rangedEntry.FindStringSubmatch(e.text); m != nil && m[2]+m[3]+m[4] != "" {
			return true
		} else if m != nil {
			numbers = append(numbers, number(m[1]))
		}
	}
	if len(numbers) < max(len(entries), 2) {
		return false
	}
	_, fault := rangedTable("", entries)
	return fault == nil || numbers[0] == 1 && slices.IsSorted(numbers) && numbers[len(numbers)-1] > 1
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // a pattern has checked them
	return n
}

func tableOf(name string, entries []entry) (rules.RandomTable, error) {
	table := rules.RandomTable{Name: name}
	if len(entries) == 0 || len(entries) > rules.MaxRows {
		return table, rules.Refuse("A table has from 1 to %d entries, and that has %d. Put one on each line, or split them with semicolons.", rules.MaxRows, len(entries))
	}
	for i, e := range entries {
		if utf8.RuneCountInString(e.text) > rules.MaxRowLength {
			return table, rules.Refuse("Line %d is too long. Keep an entry to %d characters.", e.line, rules.MaxRowLength)
		}
		table.Rows = append(table.Rows, rules.RandomRow{From: i + 1, To: i + 1, Text: e.text})
	}
	if numbered(entries) {
		return rangedTable(name, entries)
	}
	return table, nil
}

func rangedTable(name string, entries []entry) (rules.RandomTable, error) {
	table, lines := rules.RandomTable{Name: name}, map[rules.RandomRow]int{}
	zeroBased := slices.ContainsFunc(entries, func(e entry) bool { return strings.HasPrefix(e.text, "0-") }) || strings.HasPrefix(entries[0].text, "00")
	for _, e := range entries {
		row, err := e.row(zeroBased)
		if err != nil {
			return table, err
		}
		table.Rows, lines[row] = append(table.Rows, row), e.line
	}
	slices.SortStableFunc(table.Rows, func(a, b rules.RandomRow) int { return cmp.Compare(a.From, b.From) })
	if fault, is := errors.AsType[*rules.RowError](table.Check()); is {
		return table, rules.Refuse("Line %d: %s. Give each number to just one row.", lines[table.Rows[fault.Row]], fault.Problem)
	}
	return table, nil
}

func (e entry) row(zeroBased bool) (rules.RandomRow, error) {
	const highest = 10_000
	end := func(digits string) int {
		if digits == "00" && !zeroBased {
			return 100
		}
		return number(digits)
	}
	m := rangedEntry.FindStringSubmatch(e.text)
	switch {
	case m == nil:
		return rules.RandomRow{}, rules.Refuse("Line %d: %s has no number, and other entries have. Give all a range, as in 1-2 rats, or none.", e.line, rules.Quote(e.text))
	case strings.TrimSpace(m[5]) == "" || max(end(m[1]), end(m[2])) > highest:
		return rules.RandomRow{}, rules.Refuse("Line %d needs a range up to %d and then some text, as in 1-2 rats.", e.line, highest)
	}
	return rules.RandomRow{From: end(m[1]), To: end(cmp.Or(m[2], m[1])), Text: unquoted(strings.TrimSpace(m[5]))}, nil
}
