package content

import (
	"encoding/csv"
	"path"
	"slices"
	"strings"

	"tablekeeper/rules"
)

// A row is a line of a spreadsheet that has something in it.
type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string { return rules.Where(r.cells, func(c string) bool { return c != "" }) }

func isSpreadsheet(name string) bool {
	return slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(path.Ext(name)))
}

// readRows reads a spreadsheet with whichever separator fits it best.
func readRows(text string) (best []row) {
	bestFit := -1
	for _, separator := range "\t;,|" {
		rows := splitRows(text, separator)
		if fit := rules.Sum(rows, func(r row) int { return min(len(r.cells), 2) }); fit > bestFit {
			best, bestFit = rows, fit
		}
	}
	return withoutRemarks(best)
}

// withoutRemarks empties a column that its heading marks as the author's own.
func withoutRemarks(rows []row) []row {
	for i, r := range rows[:min(len(rows), mostAbove+1)] {
		column := slices.IndexFunc(r.cells, func(cell string) bool {
			return slices.Contains([]string{"remarks", "comment", "comments"}, keyOf(cell))
		})
		for _, below := range rows[i:] {
			if column >= 0 && column < len(below.cells) && len(r.cells) > 1 {
				below.cells[column] = ""
			}
		}
	}
	return rules.Where(rows, func(r row) bool { return len(r.filled()) > 0 })
}

// mostAbove is how many lines a title and a header can take.
const mostAbove = 5

func splitRows(text string, separator rune) (rows []row) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if err != nil { // with lazy quotes, it can only be the end
			return rows
		}
		line, _ := reader.FieldPos(0)
		r := row{line, rules.Each(cells, func(cell string) string { return unquoted(rules.Clean(cell)) })}
		if len(r.filled()) > 0 && !strings.HasPrefix(r.cells[0], "sep=") && !isRemark(strings.Join(r.filled(), " ")) {
			rows = append(rows, r)
		}
	}
}

// isRemark reports whether a line is a comment, a rule or a code fence.
func isRemark(line string) bool {
	return strings.HasPrefix(line, "```") || strings.Trim(line, "-=|: \x1a") == ""
}

// unquoted takes off the curly quotes that a word processor puts round a value.
func unquoted(text string) string {
	for _, pair := range [][2]string{{"“", "”"}, {"‘", "’"}, {"„", "“"}} {
		inner, opens := strings.CutPrefix(text, pair[0])
		if inner, closes := strings.CutSuffix(inner, pair[1]); opens && closes && !strings.Contains(inner, pair[0]) {
			return inner
		}
	}
	return text
}

// readable refuses a file that is not text, such as a workbook.
func readable(name string, file []byte) (string, error) {
	text := Text(file)
	if strings.HasPrefix(text, "PK\x03\x04") || strings.HasPrefix(text, "%PDF") || strings.ContainsRune(text, 0) {
		return "", rules.Refuse("%s is not a text file. Save it as CSV or plain text, and attach that.", rules.Quote(rules.Clean(name)))
	}
	return text, nil
}
