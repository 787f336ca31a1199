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
	rangedEntry = regexp.MustCompile(`^` + rangePattern + `(?:( *[.:)|=,]| +[-–—]) +|( *[:)|=]|[.,] *$)| +|$)(.*)$`)
	bullet      = regexp.MustCompile(`^[-*•] +`)
	heading     = regexp.MustCompile(`^(?i)((\d*d\d+|d%|roll), (text|name|encounters?)|((\d*d\d+|d%|roll), )?(roll|entry|entries|results?)(, [\pL ]+)*)$`)

	// These words could be entries, so they are a header only on the first line.
	looseHeading = regexp.MustCompile(`^(?i)(text|name|encounters?)$`)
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

// ReadTable reads a random table from a text file or a spreadsheet. It also gives
// the lines above the rows that it took for a title or a header.
func ReadTable(name, fileName string, file []byte) (table rules.RandomTable, above []string, err error) {
	text, err := readable(fileName, file)
	if err != nil {
		return table, nil, err
	}
	entries, header := typedEntries(text, 1), row{}
	if rows := readRows(text); isSpreadsheet(fileName) || 2*len(rules.Where(rows, hasRangeCell)) > len(rows) {
		header = headerOf(rows)
		if entries, err = sheetEntries(header, rows); err != nil {
			return table, nil, err
		}
	}
	first := max(firstRow(entries), slices.IndexFunc(entries, func(e entry) bool { return e.line > header.line }))
	table, err = tableOf(name, entries[first:])
	return table, rules.Each(entries[:first], func(e entry) string { return e.text }), err
}

// firstRow finds the first numbered row or, where rows have no numbers, the one
// below a word such as "Result".
func firstRow(entries []entry) int {
	top := entries[:min(len(entries), mostAbove+1)]
	first := slices.IndexFunc(top, func(e entry) bool { return rangedEntry.MatchString(e.text) })
	switch {
	case first >= 0 && first < len(entries)-1 && numbered(entries[first:]):
		return first
	case len(top) > 0 && looseHeading.MatchString(top[0].text):
		return 1
	}
	return slices.IndexFunc(top, func(e entry) bool { return heading.MatchString(e.text) }) + 1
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
