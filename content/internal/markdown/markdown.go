// Package markdown reads a Markdown or Obsidian note into blocks of plain text, each with its line number.
package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A Document is one note.
type Document struct {
	Title  string // from its front matter
	Blocks []Block
}

// A Kind is a sort of block.
type Kind int

// The kinds of block. A line across the page is a Rule.
const (
	Paragraph Kind = iota
	Heading
	Quote
	List
	Item
	Table
	Code
	Rule
)

// A Block is one part of a note. Its kind says which of the other fields it uses.
type Block struct {
	Kind     Kind
	Line     int     // where it begins, counted from 1
	ID       string  // that Obsidian's ^id gives it
	Level    int     // of a heading
	Number   string  // of an item in a numbered list, as it was written
	Language string  // of code
	Lines    []Text  // of a heading, a paragraph or code
	Children []Block // of a quote, a list or an item
	Header   Row     // of a table; it has no cells if the table has no row of dashes
	Rows     []Row   // of a table
}

// A Row is one line of a table.
type Row struct {
	Line  int
	Cells []Text
}

// A Text is one line or cell. Code keeps its backticks, and an Obsidian [[link]] its brackets.
type Text struct {
	Line  int
	Plain string
	Spans []Span // the parts of it that were set off
}

// A Style is a way of setting words off.
type Style int

// The styles.
const (
	Italic Style = iota + 1
	Bold
	Link
)

// A Span is some words in one style.
type Span struct {
	Style  Style
	Words  string
	Target string // of a link
}

// IsAll reports whether the whole text is in a style.
func (t Text) IsAll(style Style) bool {
	for _, span := range t.Spans {
		if span.Style == style && strings.Trim(span.Words, ":. ") == strings.Trim(t.Plain, ":. ") {
			return true
		}
	}
	return false
}

// AllLines lists the lines of a block and of the blocks inside it, but not the cells of tables.
func (b Block) AllLines() []Text {
	lines := append([]Text(nil), b.Lines...)
	for _, child := range b.Children {
		lines = append(lines, child.AllLines()...)
	}
	return lines
}

// Plain is all of a block's words on one line.
func (b Block) Plain() string {
	var words []string
	for _, line := range b.AllLines() {
		words = append(words, line.Plain)
	}
	return strings.Join(words, " ")
}

var parser = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Parser()

// Parse reads a note whose lines end in \n. It refuses one that would take too long to read.
func Parse(note string) (Document, error) {
	title, body := cutFrontMatter(note)
	body = tidy(body)
	if err := checkLimits(body); err != nil {
		return Document{}, err
	}
	source := newSource(body)
	root := parser.Parse(text.NewReader(source.bytes))
	return Document{Title: title, Blocks: source.blocks(root)}, nil
}

var (
	frontMatter = regexp.MustCompile(`\A\s*---[ \t]*\n(?:[ \t]*\n)*[\w-]+:.*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	titleKey    = regexp.MustCompile(`(?m)^title:(.*)$`)
	signs       = regexp.MustCompile(`(?m)^(?:#{1,6} \S|[ >]*\|? *:?-+:? *\|[-:| ]*$|` +
		`[ >]*\| *:?-{3,}:? *$|\*\*(?:\d|[^*]+\*\*:?\s*$))`)
)

// HasSigns reports whether a text has something that only Markdown has, such as a heading or a table's dashes.
func HasSigns(note string) bool {
	return frontMatter.MatchString(note) || signs.MatchString(strings.ReplaceAll(note, "\u00a0", " "))
}

func cutFrontMatter(note string) (title, body string) {
	matter := frontMatter.FindString(note)
	if found := titleKey.FindStringSubmatch(matter); found != nil {
		title = strings.Trim(found[1], ` "'`)
	}
	return title, lineBreaksOf(matter) + note[len(matter):]
}

// lineBreaksOf stands in for text that is taken out, so that what follows keeps its line numbers.
func lineBreaksOf(cut string) string { return strings.Repeat("\n", strings.Count(cut, "\n")) }

var (
	wikiLink    = regexp.MustCompile(`!?\[\[[^\[\]\n]*\]\]`)
	aside       = regexp.MustCompile(`(?s:%%.*?%%)|(?m:^[ >]*\{:.*\}[ \t]*$)`)
	pastedFence = regexp.MustCompile("\\A(\\s*)```(?:md|markdown|te?xt)?[ \t]*(\n(?s:.*)\n)```\\s*\\z")
	escapePipes = strings.NewReplacer(`\|`, `\|`, `|`, `\|`)
	oddSpaces   = strings.NewReplacer("\u00a0", " ", "\x1a", "")
)

// tidy deals with what Obsidian, Jekyll and pasting add to Markdown.
func tidy(body string) string {
	body = oddSpaces.Replace(body)
	if strings.Count(body, "```") == 2 {
		body = pastedFence.ReplaceAllString(body, "$1$2")
	}
	body = aside.ReplaceAllStringFunc(body, lineBreaksOf)
	return wikiLink.ReplaceAllStringFunc(body, func(link string) string {
		if strings.HasPrefix(link, "!") {
			return "" // It shows a picture or another note, which is not in this file.
		}
		return escapePipes.Replace(link)
	})
}
