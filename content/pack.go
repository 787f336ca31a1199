package content

import (
	"cmp"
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
	notes      string // one to a line, as a slice would stop packs from being compared
}

// Notes tell the GM how a file that was written for another game was read.
func (p *Pack) Notes() []string {
	return strings.FieldsFunc(p.notes, func(r rune) bool { return r == '\n' })
}

func (p *Pack) note(notes []string) { p.notes += strings.Join(notes, "\n") + "\n" }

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
			return nil, rules.Refuse("%sa pack begins with a kind, such as monsters:, and lists its entries below. "+
				"/homebrew template gives one to start from.", lineLabel(document.Line))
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

// EntryPack makes a pack of one entry from a form. Its lines are those of the figures.
func EntryPack(kind Kind, name, figures, text string) (*Pack, error) {
	entry := mapping(0, word("name", 0), word(name, 0))
	if text != "" {
		entry.Content = append(entry.Content, word("text", 0), word(text, 0))
	}
	documents, err := parseYAML(figures)
	for _, document := range documents {
		if document.Kind != yaml.MappingNode {
			return nil, rules.Refuse("Give one figure to a line, as a field, a colon, a space and its value. "+
				"The fields are %s.", strings.Join(kind.Fields(), ", "))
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
