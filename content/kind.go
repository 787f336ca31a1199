package content

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// A Kind is a sort of entry that a pack can hold.
type Kind struct {
	One, Many string       // such as "class" and "classes"
	entry     reflect.Type // nil for a random table, which is no part of a book
}

// Names implements [rules.Named].
func (k Kind) Names() []string { return []string{k.One, k.Many} }

// IsTable reports whether the kind is that of random tables.
func (k Kind) IsTable() bool { return k.entry == nil }

// Kinds lists those that a game's packs can hold.
func Kinds[B any]() (kinds []Kind) {
	for _, f := range fields(reflect.New(reflect.TypeFor[B]()).Elem(), "yaml") {
		if one := f.tag.Get("pack"); one != "" {
			kinds = append(kinds, Kind{one, f.key, f.value.Type().Elem()})
		}
	}
	return append(kinds, Kind{One: "table", Many: "tables"})
}

// Fields lists the keys that an entry of the kind can have.
func (k Kind) Fields() []string {
	if k.IsTable() {
		return []string{"name", "entries"}
	}
	return append(rules.Each(fields(reflect.New(k.entry).Elem(), "yaml"), rules.NameOf), "like")
}

func (k Kind) has(key string) bool {
	return slices.ContainsFunc(k.Fields(), func(field string) bool { return keyOf(field) == keyOf(key) })
}

// guessKind picks the kind of a bare list of entries: the one that has most of
// their keys or, of several such, the one that the file's name or title mentions.
func guessKind(kinds []Kind, keys []string, hint string) (Kind, error) {
	fit := func(k Kind) int { return len(rules.Where(keys, k.has)) }
	best := slices.Max(rules.Each(kinds, fit))
	likely := rules.Where(kinds, func(k Kind) bool { return fit(k) == best })
	named := rules.Where(likely, func(k Kind) bool { return strings.Contains(rules.Fold(hint), k.One) })
	if len(named) == 1 {
		likely = named
	}
	if len(likely) > 1 {
		plurals := rules.Each(likely, func(k Kind) string { return k.Many })
		return Kind{}, rules.Refuse("I cannot tell whether those are %s. Say which with the option kind.",
			rules.Or(plurals))
	}
	return likely[0], nil
}

// Template is a working pack for a game, to start from.
func Template(game string) []byte {
	text, _ := files.ReadFile(game + "/template.yml") // every game's is tested
	return text
}

// Example is the template's figures for one entry of a kind, as a form takes them.
func Example(game string, kind Kind) string {
	pack, _ := ParsePack(string(Template(game))) // likewise
	var names []string
	for _, section := range pack.root.Content {
		for _, entry := range section.Content {
			names = append(names, textOf(entry, "name"))
		}
	}
	entry := take(pack.root, kind.Many).Content[0]
	take(entry, "name")
	take(entry, "text")
	for pair := range slices.Chunk(slices.Clone(entry.Content), 2) {
		if !prune(pair[1], names) {
			take(entry, pair[0].Value)
		}
	}
	entry.Style = 0
	if len(entry.Content) == 0 {
		return ""
	}
	text, _ := yaml.Marshal(entry) // it has just been parsed
	return string(text)
}

// prune takes some names out of a value, and reports whether any of it is left. A
// form's entry stands alone, so it cannot lean on the rest of the template.
func prune(value *yaml.Node, names []string) bool {
	if value.Kind != yaml.SequenceNode {
		return value.Value == "" || !slices.Contains(names, value.Value)
	}
	value.Content = rules.Where(value.Content, func(part *yaml.Node) bool { return prune(part, names) })
	return len(value.Content) > 0
}
