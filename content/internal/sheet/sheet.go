// Package sheet reads a spreadsheet that was saved as text, with commas, semicolons, tabs or bars between its cells.
package sheet

import (
	"encoding/csv"
	"path"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
)

// MostAbove is how many lines a title and a header can take.
const MostAbove = 5

// A Row is a line of a spreadsheet that has something in it.
type Row struct {
	Line  int
	Cells []string
}

// Cell gives a cell's text, which is empty past the end of the row.
func (r Row) Cell(i int) string {
	if i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// Filled lists the cells that are not empty.
func (r Row) Filled() []string {
	return rules.Where(r.Cells, func(cell string) bool { return cell != "" })
}

// String joins the cells that are not empty.
func (r Row) String() string { return strings.Join(r.Filled(), ", ") }

// IsNamed reports whether a file has the name of a spreadsheet.
func IsNamed(file string) bool {
	return slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(path.Ext(file)))
}

// Read splits a text with whichever separator fits it best.
func Read(text string) []Row {
	var best []Row
	bestFit := -1
	for _, separator := range "\t;,|" {
		rows := split(text, separator)
		fit := rules.Sum(rows, func(r Row) int { return min(len(r.Cells)-1, 1) })
		if fit > bestFit {
			best, bestFit = rows, fit
		}
	}
	return withoutRemarks(best)
}

// FromMarkdown gives the header of a Markdown table, and those of its rows that have something in them.
func FromMarkdown(table markdown.Block) (header Row, rows []Row) {
	plain := func(row markdown.Row) Row {
		return Row{row.Line, rules.Each(row.Cells, func(cell markdown.Text) string { return cell.Plain })}
	}
	return plain(table.Header), rules.Where(rules.Each(table.Rows, plain), hasWords)
}

func hasWords(r Row) bool { return !IsRemark(strings.Join(r.Cells, "")) }

func split(text string, separator rune) []Row {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	var rows []Row
	for {
		cells, err := reader.Read()
		if err != nil { // With lazy quotes, it can only be the end.
			return rows
		}
		line, _ := reader.FieldPos(0)
		row := Row{line, rules.Each(cells, func(cell string) string { return Unquoted(rules.Clean(cell)) })}
		if hasWords(row) && !strings.HasPrefix(row.Cells[0], "sep=") {
			rows = append(rows, row)
		}
	}
}

// withoutRemarks empties a column that its heading marks as the author's own.
func withoutRemarks(rows []Row) []Row {
	for i, row := range rows[:min(len(rows), MostAbove+1)] {
		column := slices.IndexFunc(row.Cells, func(cell string) bool {
			return slices.Contains([]string{"remarks", "comment", "comments"}, rules.Fold(cell))
		})
		if column < 0 || len(row.Cells) == 1 {
			continue
		}
		for _, below := range rows[i:] {
			if column < len(below.Cells) {
				below.Cells[column] = ""
			}
		}
	}
	return rules.Where(rows, hasWords)
}

// IsRemark reports whether a line is empty, a rule or a code fence.
func IsRemark(line string) bool {
	return strings.HasPrefix(line, "```") || strings.Trim(line, "-=|: \x1a") == ""
}

// Unquoted takes off the curly quotes that a word processor puts round a value.
func Unquoted(text string) string {
	for _, pair := range [][2]string{{"“", "”"}, {"‘", "’"}, {"„", "“"}} {
		inner, opens := strings.CutPrefix(text, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !strings.Contains(inner, pair[0]) {
			return inner
		}
	}
	return text
}
