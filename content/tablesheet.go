package content

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/rules"
)

var (
	rangeCell     = regexp.MustCompile(`^'?` + rangePattern + `[.:)]?$`)
	mangledDate   = regexp.MustCompile(`^(?i)(\d\d?[- ][a-z]{3}|[a-z]{3}[- ]\d\d?|\d+[/.-]\d+[/.-]\d+)$`)
	numberCell    = regexp.MustCompile(`^\pN[\pN.,eE+ ]*$`)
	rollHeading   = regexp.MustCompile(`(?i)\b(\d*d\d+|rolls?|dic?e|range|result|from|to|min|max|low|high|start|end)\b|^(d%|#)$`)
	weightHeading = regexp.MustCompile(`^(?i)(weight|chance|odds|frequency|probability)`)
)

func hasRangeCell(r row) bool { return len(r.filled()) > 1 && rangeCell.MatchString(r.filled()[0]) }

func isRange(cell string) bool { return rangeCell.MatchString(cell) || mangledDate.MatchString(cell) }

// headerOf finds a row of words that stands above the first with a number. Of
// several, it is the one that heads the roll, or else the first.
func headerOf(rows []row) row {
	hasFigure := func(r row) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return isRange(cell) || numberCell.MatchString(cell) })
	}
	above := rows[:max(slices.IndexFunc(rows[:min(len(rows), mostAbove+1)], hasFigure), 0)]
	wordy := rules.Where(above, func(r row) bool { return len(r.filled()) > 1 })
	if len(wordy) == 0 {
		return row{}
	}
	return wordy[max(slices.IndexFunc(wordy, func(r row) bool { return slices.ContainsFunc(r.cells, rollHeading.MatchString) }), 0)]
}

// numberColumns finds those in which most rows have a number or a range.
func numberColumns(rows []row) []int {
	wide, ranges := rules.Where(rows, func(r row) bool { return len(r.filled()) > 1 }), map[int]int{}
	for _, r := range wide {
		for i, cell := range r.cells {
			if isRange(cell) {
				ranges[i]++
			}
		}
	}
	return rules.Where(slices.Sorted(maps.Keys(ranges)), func(i int) bool { return 2*ranges[i] >= len(wide) })
}

// rangeColumns finds the column of ranges, or the two of their ends. Under a
// header, other numbers, such as a price, are told from them by their heading.
func rangeColumns(header row, rows []row) ([]int, error) {
	numbers := numberColumns(rows)
	columns := rules.Where(numbers, func(i int) bool { return header.cell(i) == "" || rollHeading.MatchString(header.cell(i)) })
	weights := slices.IndexFunc(numbers, func(i int) bool { return weightHeading.MatchString(header.cell(i)) })
	switch {
	case len(columns) > 1 && columns[1] == columns[0]+1:
		return columns[:2], nil
	case len(columns) > 0:
		return columns[:1], nil
	case weights >= 0:
		return nil, rules.Refuse("Line %d: I cannot tell what the column %s means for the dice. Add a column called Roll, with ranges such as 1-2.", header.line, rules.Quote(header.cell(numbers[weights])))
	case slices.Contains(numbers, 0):
		return []int{0}, nil
	}
	return nil, nil
}

// sheetEntries writes each row of a spreadsheet as it would be typed.
func sheetEntries(header row, rows []row) (entries []entry, err error) {
	columns, err := rangeColumns(header, rows)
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
	return entries, err
}
