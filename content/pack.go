package content

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// MaxPack is the most bytes that a pack's file can have.
const MaxPack = 1 << 20

// A Pack is homebrew that has been read, but not yet held to a game's book.
type Pack struct {
	Name, Game string // either may be empty
	root       *yaml.Node
	strict     bool
}

// Strictly returns the pack as one that is refused for any field that its game
// would ignore. A pack that was stored is not held to that, so it always loads.
func (p *Pack) Strictly() *Pack {
	strict := *p
	strict.strict = true
	return &strict
}

// YAML writes the pack so that [ParsePack] reads it back.
func (p *Pack) YAML() (string, error) {
	var text strings.Builder
	writer := yaml.NewEncoder(&text)
	writer.SetIndent(2)
	err := cmp.Or(writer.Encode(p.root), writer.Close())
	return text.String(), err
}

// ParsePack reads a pack's YAML.
func ParsePack(text string) (*Pack, error) {
	documents, err := parseYAML(text)
	if err != nil {
		return nil, err
	}
	return packOf(documents)
}

func packOf(documents []*yaml.Node) (*Pack, error) {
	p := &Pack{root: mapping(1)}
	for _, document := range documents {
		if document.Kind != yaml.MappingNode {
			return nil, rules.Refuse("%sa pack begins with a kind, such as monsters:, and lists its entries below. /homebrew template gives one to start from.", lineLabel(document.Line))
		}
		p.Name, p.Game = cmp.Or(p.Name, textOf(document, "name")), cmp.Or(p.Game, textOf(document, "game"))
		take(document, "name")
		take(document, "game")
		p.root.Content = append(p.root.Content, document.Content...)
	}
	return p, nil
}

func packOfKind(kind Kind, entries []*yaml.Node) *Pack {
	return &Pack{root: mapping(1, word(kind.Many, 1), &yaml.Node{Kind: yaml.SequenceNode, Content: entries})}
}

// ReadPack reads a pack from YAML or a spreadsheet. One that is a bare list of
// entries is taken to be of whichever of the kinds fits. A pack with no name of
// its own gets the file's.
func ReadPack(name string, file []byte, kinds []Kind) (pack *Pack, err error) {
	text, err := readable(name, file)
	if err != nil {
		return nil, err
	}
	if rows := readRows(text); isSpreadsheet(name) || !strings.Contains(text, ": ") && slices.ContainsFunc(rows, isHeader) {
		pack, err = sheetPack(name, rows, kinds)
	} else {
		pack, err = yamlPack(name, text, kinds)
	}
	if err == nil {
		pack.Name = cmp.Or(pack.Name, rules.Clean(strings.TrimSuffix(name, path.Ext(name))), "Homebrew")
	}
	return pack, err
}

func yamlPack(name, text string, kinds []Kind) (*Pack, error) {
	documents, err := parseYAML(text)
	if err != nil {
		return nil, err
	}
	if len(documents) != 1 || documents[0].Kind != yaml.SequenceNode || len(documents[0].Content) == 0 {
		return packOf(documents)
	}
	var keys []string
	for key := range pairs(documents[0].Content[0]) {
		keys = append(keys, key.Value)
	}
	kind, err := guessKind(kinds, keys, name)
	return packOfKind(kind, documents[0].Content), err
}

func isHeader(r row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return keyOf(cell) == "name" })
}

func sheetPack(name string, rows []row, kinds []Kind) (*Pack, error) {
	top := slices.IndexFunc(rows, isHeader)
	if top < 0 {
		return nil, rules.Refuse("I found no header row. One of its columns must be called name, and the others after the fields that they hold.")
	}
	header := rows[top]
	for _, title := range rows[:top] {
		name += " " + strings.Join(title.cells, " ")
	}
	kind, err := guessKind(kinds, header.filled(), name)
	var entries []*yaml.Node
	if last := rows[len(rows)-1]; len(rows) > top+1 && keyOf(last.filled()[0]) == "total" {
		return nil, rules.Refuse("Line %d looks like a row of totals. Take it out, as every row is an entry.", last.line)
	}
	for _, r := range rows[top+1:] {
		if !slices.Equal(r.filled(), header.filled()) && !strings.HasPrefix(r.cells[0], "# ") {
			entry, fault := r.entry(header)
			entries, err = append(entries, entry), cmp.Or(err, fault)
		}
	}
	return packOfKind(kind, entries), err
}

func (r row) entry(header row) (*yaml.Node, error) {
	entry := mapping(r.line)
	for i, cell := range r.cells {
		if cell != "" && header.cell(i) == "" {
			return nil, rules.Refuse("Line %d: %s is in a column with no heading. If it belongs to the cell before, put that cell in quotes.", r.line, rules.Quote(cell))
		} else if cell != "" {
			entry.Content = append(entry.Content, word(header.cell(i), r.line), word(cell, r.line))
		}
	}
	return entry, nil
}

// EntryPack makes a pack of one entry from a form. Its lines are those of the figures.
func EntryPack(kind Kind, name, figures, text string) (*Pack, error) {
	entry := mapping(0, word("name", 0), word(name, 0))
	if text != "" {
		entry.Content = append(entry.Content, word("text", 0), word(text, 0))
	}
	documents, err := parseYAML(figures)
	for _, document := range documents {
		if document.Kind != yaml.MappingNode {
			return nil, rules.Refuse("Give one figure to a line, as a field, a colon, a space and its value. The fields are %s.", strings.Join(kind.Fields(), ", "))
		}
		entry.Content = append(entry.Content, document.Content...)
	}
	pack := packOfKind(kind, []*yaml.Node{entry})
	pack.Name = name + " (" + kind.One + ")"
	return pack, err
}

// GameOf gives the game that a pack's file says that it is for, if it says.
func GameOf(file []byte) string {
	if pack, err := ParsePack(Text(file)); err == nil {
		return pack.Game
	}
	return ""
}
