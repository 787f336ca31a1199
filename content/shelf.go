package content

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// mostEntries is how many one pack can hold.
const mostEntries = 2000

var errTooManyEntries = rules.Refuse("A pack holds at most %d entries. Split it in two.", mostEntries)

// A Shelf is a game's book with some packs laid over it.
type Shelf[B any] struct {
	Book   *B
	Tables []rules.RandomTable
}

// An Addition is one entry that a pack brought.
type Addition struct {
	Kind      Kind
	Name      string
	Overrides bool // an entry that was there
}

// Extend returns a shelf with one more pack, and leaves the one given as it was.
// An entry with a name that is there already changes only the fields that it gives.
func Extend[B any, P Book[B]](shelf Shelf[B], pack *Pack) (Shelf[B], []Addition, error) {
	book := P(new(*shelf.Book))
	x := &extension{
		book:    reflect.ValueOf(book).Elem(),
		tables:  slices.Clone(shelf.Tables),
		written: map[string]int{},
		indexes: map[string]index{},
	}
	x.decoder = decoder{stats: book.Abilities(), words: map[string]spot{}}
	if game, says := any(book).(Particular); says {
		x.oddRules = game.OddRules()
		if pack.strict {
			x.ignored = game.Ignores()
		}
	}
	for _, f := range fields(x.book, "yaml") {
		if f.tag.Get("pack") != "" { // Bind, too, writes to these
			f.value.Set(reflect.AppendSlice(reflect.Zero(f.value.Type()), f.value))
		}
	}
	for key, section := range pairs(pack.root) {
		if err := x.section(Kinds[B](), key, section); err != nil {
			return shelf, nil, err
		}
	}
	if len(x.added) == 0 {
		return shelf, nil, rules.Refuse("That pack has no entries. /homebrew template gives one to start from.")
	}
	if missing, is := errors.AsType[*rules.MissingError](book.Bind()); is {
		at := x.words[missing.Name]
		why := fmt.Errorf("%s is not in the book or in any pack", rules.Quote(missing.Name))
		return shelf, nil, mistake(at.line, missing.WantedBy, &fault{at.path, why})
	}
	return Shelf[B]{book, x.tables}, x.added, nil
}

type extension struct {
	decoder
	book    reflect.Value
	tables  []rules.RandomTable
	added   []Addition
	written map[string]int   // the line of each entry that the pack has given
	indexes map[string]index // by kind, as a pack can have many sections of one
}

func mistake(line int, entry string, f *fault) error {
	return rules.Refuse("%s%s, %s.", lineLabel(line), entry, f)
}

func (x *extension) section(kinds []Kind, key, section *yaml.Node) error {
	kind, known := rules.Exactly(kinds, key.Value)
	if part, has := rules.Exactly(fields(x.book, "yaml"), key.Value); has && !known {
		return x.whole(part, key, section)
	} else if !known {
		return rules.Refuse("%sa pack for this game has no %s. It can hold %s.",
			lineLabel(key.Line), rules.Quote(rules.Clean(key.Value)),
			rules.And(rules.Each(kinds, func(k Kind) string { return k.Many })))
	}
	entries := section.Content
	if section.Kind != yaml.SequenceNode && section.Tag != "!!null" {
		entries = []*yaml.Node{section}
	}
	if len(x.added)+len(entries) > mostEntries {
		return errTooManyEntries
	}
	names := x.names(kind)
	for _, entry := range entries {
		if err := x.entry(kind, entry, names); err != nil {
			return err
		}
	}
	return nil
}

// whole takes a part of the book that is no list of named entries, such as its
// reaction table. One that the rules depend on may only be repeated as it is.
func (x *extension) whole(part field, key, section *yaml.Node) error {
	if len(x.added) >= mostEntries {
		return errTooManyEntries
	}
	value := reflect.New(part.value.Type())
	decodes := section.Decode(value.Interface()) == nil
	same := decodes && reflect.DeepEqual(value.Elem().Interface(), part.value.Interface())
	x.added = append(x.added, Addition{Kind{One: "book table", Many: "book tables"}, part.key, !same})
	if same {
		return nil
	}
	if part.tag.Get("whole") == "" {
		return rules.Refuse("%sthe rules depend on %s, so a pack cannot change it.", lineLabel(key.Line), part.key)
	}
	x.lines = map[string]int{}
	value.Elem().SetZero()
	if f := cmp.Or(x.decode(section, value.Elem(), "", nil), x.vet(value.Elem(), `need:"true"`)); f != nil {
		return mistake(x.lineOf(f), part.key, f)
	}
	part.value.Set(value.Elem())
	return nil
}

func (x *extension) vet(value reflect.Value, tag reflect.StructTag) *fault {
	return (&vetter{format: "yaml", stats: x.stats}).vet(value, tag, nil)
}

func (x *extension) list(kind Kind) reflect.Value {
	if kind.IsTable() {
		return reflect.ValueOf(&x.tables).Elem()
	}
	found, _ := rules.Exactly(fields(x.book, "yaml"), kind.Many)
	return found.value
}
