package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"tablekeeper/content/internal/htmltext"
	"tablekeeper/rules"
)

// A source is the text that was parsed, which the parser's tree points into.
type source struct {
	bytes  []byte
	starts []int // of each line
}

func newSource(body string) source {
	s := source{bytes: []byte(body), starts: []int{0}}
	for i, b := range s.bytes {
		if b == '\n' {
			s.starts = append(s.starts, i+1)
		}
	}
	return s
}

func (s source) lineAt(offset int) int {
	line, _ := slices.BinarySearch(s.starts, max(offset, 0)+1)
	return line
}

// restOfLine gives the text from an offset to the end of its line.
func (s source) restOfLine(offset int) string {
	rest, _, _ := bytes.Cut(s.bytes[min(max(offset, 0), len(s.bytes)):], []byte("\n"))
	return string(rest)
}

func (s source) blocks(parent ast.Node) []Block {
	var blocks []Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if table, is := node.(*extended.Table); is {
			block, after := s.table(table)
			blocks = appendParagraph(append(blocks, block), after)
			continue
		}
		block := s.block(node)
		if block.Kind == Paragraph {
			blocks = appendParagraph(blocks, block.Lines)
		} else {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

var itemNumber = regexp.MustCompile(`^\s*(\d+)[.)]`)

func (s source) block(node ast.Node) Block {
	block := Block{Line: s.lineAt(node.Pos())}
	switch node := node.(type) {
	case *ast.Heading:
		block.Kind, block.Level, block.Lines = Heading, node.Level, s.texts(node, block.Line)
	case *ast.Blockquote:
		block.Kind, block.Children = Quote, s.blocks(node)
	case *ast.List:
		block.Kind, block.Children = List, s.blocks(node)
		block.ID = lastID(block)
	case *ast.ListItem:
		block.Kind, block.Children = Item, s.blocks(node)
		if found := itemNumber.FindStringSubmatch(s.restOfLine(node.Pos())); found != nil {
			block.Number = found[1]
		}
	case *ast.ThematicBreak:
		block.Kind = Rule
	case *ast.FencedCodeBlock:
		block.Kind, block.Language, block.Lines = Code, string(node.Language(s.bytes)), s.rawLines(node)
	case *ast.CodeBlock:
		block.Kind, block.Lines = Code, s.rawLines(node)
	case *ast.HTMLBlock:
		block.Lines = s.htmlLines(node)
	case *ast.Paragraph, *ast.TextBlock:
		block.Lines = s.texts(node, block.Line)
	}
	return block
}

// lastID finds an ID that follows a list with no blank line, and so was read as part of its last item.
func lastID(list Block) string {
	for len(list.Children) > 0 {
		list = list.Children[len(list.Children)-1]
	}
	return list.ID
}

func (s source) rawLines(node ast.Node) []Text {
	var lines []Text
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		if plain := rules.Clean(string(segment.Value(s.bytes))); plain != "" {
			lines = append(lines, Text{Line: s.lineAt(segment.Start), Plain: plain})
		}
	}
	return lines
}

func (s source) htmlLines(node *ast.HTMLBlock) []Text {
	if node.HTMLBlockType != ast.HTMLBlockType6 && node.HTMLBlockType != ast.HTMLBlockType7 {
		return nil // It is a comment, a script or a style.
	}
	lines := s.rawLines(node)
	for i, line := range lines {
		lines[i].Plain = rules.Clean(htmltext.Plain(line.Plain))
	}
	return rules.Where(lines, func(line Text) bool { return line.Plain != "" })
}

var blockID = regexp.MustCompile(`(?:^| )\^([A-Za-z0-9][\w-]*)$`)

// appendParagraph adds some lines to a list of blocks. They may prove to be the last block's ID, or rows of a table.
func appendParagraph(blocks []Block, lines []Text) []Block {
	id := ""
	var kept []Text
	for _, line := range lines {
		if found := blockID.FindStringSubmatch(line.Plain); found != nil {
			id = found[1]
			line.Plain = strings.TrimSuffix(line.Plain, found[0])
		}
		if line.Plain != "" {
			kept = append(kept, line)
		}
	}
	for len(kept) > 0 {
		end := slices.IndexFunc(kept, func(line Text) bool { return isLooseRow(line) != isLooseRow(kept[0]) })
		if end < 0 {
			end = len(kept)
		}
		if isLooseRow(kept[0]) {
			blocks = appendLooseRows(blocks, kept[:end])
		} else {
			blocks = append(blocks, Block{Kind: Paragraph, Line: kept[0].Line, Lines: kept[:end]})
		}
		kept = kept[end:]
	}
	if id != "" && len(blocks) > 0 {
		blocks[len(blocks)-1].ID = id
	}
	return blocks
}
