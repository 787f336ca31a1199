package markdown

import (
	"html"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"tablekeeper/content/internal/htmltext"
	"tablekeeper/rules"
)

// A lineWriter gathers the words of a block, a line at a time.
type lineWriter struct {
	source
	done  []Text
	line  int
	words []byte
	spans []Span
}

// texts gives the lines of a paragraph, a heading or a cell that begins at a line. A <br> ends a line too.
func (s source) texts(node ast.Node, line int) []Text {
	w := lineWriter{source: s, line: line}
	w.children(node)
	w.endLine()
	return w.done
}

func (w *lineWriter) write(words string) { w.words = append(w.words, words...) }

func (w *lineWriter) endLine() {
	if plain := plainWords(w.words); plain != "" {
		w.done = append(w.done, Text{Line: w.line, Plain: plain, Spans: w.spans})
	}
	w.words, w.spans = nil, nil
}

func plainWords(written []byte) string {
	plain := html.UnescapeString(string(util.UnescapePunctuations(written)))
	return rules.Clean(strings.Join(strings.Fields(plain), " "))
}

func (w *lineWriter) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		w.inline(node)
	}
}

func (w *lineWriter) inline(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		w.line = w.lineAt(node.Segment.Start)
		w.write(string(node.Segment.Value(w.bytes)))
		if node.SoftLineBreak() || node.HardLineBreak() {
			w.endLine()
		}
	case *ast.CodeSpan:
		w.write("`")
		w.children(node)
		w.write("`")
	case *ast.Emphasis:
		w.emphasis(node)
	case *ast.Link:
		w.span(node, Span{Style: Link, Target: string(node.Destination)})
	case *ast.AutoLink:
		w.write(string(node.Label(w.bytes)))
	case *ast.RawHTML:
		w.tag(string(node.Segments.Value(w.bytes)))
	case *extended.Strikethrough:
		w.children(node)
	}
}

func (w *lineWriter) tag(tag string) {
	if htmltext.Breaks(tag) {
		w.endLine()
	} else {
		w.write(htmltext.Plain(tag))
	}
}

func (w *lineWriter) emphasis(node *ast.Emphasis) {
	afterDigit := len(w.words) > 0 && unicode.IsDigit(rune(w.words[len(w.words)-1]))
	switch {
	case node.Level > 1:
		w.span(node, Span{Style: Bold})
	case afterDigit: // The stars of "2d6*10 gp and 3d6*5 sp" multiply.
		w.write("*")
		w.children(node)
		w.write("*")
	default:
		w.span(node, Span{Style: Italic})
	}
}

// span writes a node's words, and notes those that are on its last line as set off.
func (w *lineWriter) span(node ast.Node, span Span) {
	start, lines := len(w.words), len(w.done)
	w.children(node)
	if len(w.done) > lines || start > len(w.words) {
		start = 0
	}
	span.Words = plainWords(w.words[start:])
	w.spans = append(w.spans, span)
}
