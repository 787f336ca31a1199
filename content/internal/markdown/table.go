package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"tablekeeper/rules"
)

// table also gives the lines that follow the table with no blank line between, which the parser takes for rows.
func (s source) table(node *extended.Table) (table Block, after []Text) {
	table.Kind = Table
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		row := s.row(child)
		if child == node.FirstChild() {
			table.Line, table.Header = row.Line, row
		} else {
			table.Rows = append(table.Rows, row)
		}
	}
	end := len(table.Rows)
	for end > 0 && !strings.Contains(s.restOfLine(s.starts[table.Rows[end-1].Line-1]), "|") {
		end--
	}
	for _, row := range table.Rows[end:] {
		after = append(after, row.Cells[0])
	}
	table.Rows = table.Rows[:end]
	return table, after
}

func (s source) row(node ast.Node) Row {
	row := Row{Line: s.lineAt(node.Pos())}
	end := -1
	for cell := node.FirstChild(); cell != nil; cell = cell.NextSibling() {
		if cell.Lines().Len() > 0 {
			end = cell.Lines().At(0).Stop
			row.Line = s.lineAt(cell.Lines().At(0).Start)
		}
		row.Cells = append(row.Cells, joined(s.texts(cell, row.Line), row.Line))
	}
	// The parser drops the cells that a row has beyond the header's.
	if beyond := strings.Trim(s.restOfLine(end), "| \t"); end >= 0 && beyond != "" {
		row.Cells = append(row.Cells, Text{Line: row.Line, Plain: rules.Clean(beyond)})
	}
	return row
}

func joined(lines []Text, line int) Text {
	whole := Text{Line: line}
	var words []string
	for _, part := range lines {
		words = append(words, part.Plain)
		whole.Spans = append(whole.Spans, part.Spans...)
	}
	whole.Plain = strings.Join(words, " ")
	return whole
}

var looseCell = regexp.MustCompile(`\|((?:\[\[[^\[\]]*\]\]|[^|])*)`)

func isLooseRow(line Text) bool { return strings.HasPrefix(line.Plain, "|") }

// appendLooseRows adds lines of cells that the parser did not take for a table. They come after a blank line in
// one, or their row of dashes is missing or has the wrong number of cells.
func appendLooseRows(blocks []Block, lines []Text) []Block {
	if len(blocks) == 0 || blocks[len(blocks)-1].Kind != Table {
		blocks = append(blocks, Block{Kind: Table, Line: lines[0].Line})
	}
	table := &blocks[len(blocks)-1]
	for _, line := range lines {
		if isDashes(line.Plain) {
			if len(table.Rows) == 1 && len(table.Header.Cells) == 0 {
				table.Header, table.Rows = table.Rows[0], nil
			}
			continue
		}
		row := Row{Line: line.Line}
		for _, cell := range looseCell.FindAllStringSubmatch(strings.TrimSuffix(line.Plain, "|"), -1) {
			row.Cells = append(row.Cells, Text{Line: line.Line, Plain: strings.TrimSpace(cell[1])})
		}
		table.Rows = append(table.Rows, row)
	}
	return blocks
}
