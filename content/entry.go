package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// An index gives the places in a list that bear each folded name.
type index map[string][]int

func (x *extension) names(kind Kind) index {
	if names, made := x.indexes[kind.One]; made {
		return names
	}
	names := index{}
	x.indexes[kind.One] = names
	for i, entry := range x.list(kind).Seq2() {
		name := rules.Fold(entry.FieldByName("Name").String())
		names[name] = append(names[name], int(i.Int()))
	}
	return names
}

func (x *extension) entry(kind Kind, node *yaml.Node, names index) error {
	name, list := textOf(node, "name"), x.list(kind)
	if name == "" || utf8.RuneCountInString(name) > longestName {
		why := fmt.Errorf("each entry needs one, of up to %d characters", longestName)
		return mistake(node.Line, "this "+kind.One, &fault{[]string{"name"}, why})
	}
	place, value, err := x.build(kind, name, node, names)
	if err != nil {
		return err
	}
	id := fmt.Sprint(kind.One, place)
	if first, twice := x.written[id]; twice {
		why := fmt.Errorf("the %s at line %d has it too", kind.One, first)
		return mistake(node.Line, name, &fault{[]string{"name"}, why})
	}
	x.written[id], x.added = node.Line, append(x.added, Addition{kind, name, place < list.Len()})
	if place < list.Len() {
		list.Index(place).Set(value)
	} else {
		list.Set(reflect.Append(list, value))
		names[rules.Fold(name)] = []int{place}
	}
	return nil
}

// build makes an entry, and gives its place in the list. Where the book has a
// name twice, the entry is laid over the one that it differs from least.
func (x *extension) build(
	kind Kind, name string, node *yaml.Node, names index,
) (place int, value reflect.Value, err error) {
	list, places := x.list(kind), names[rules.Fold(name)]
	place = append(slices.Clip(places), list.Len())[0]
	if kind.IsTable() {
		table, err := packTable(name, node)
		return place, reflect.ValueOf(table), err
	}
	if len(places) == 0 || lookup(node, "like") >= 0 {
		base, err := x.base(kind, name, node, names)
		if err == nil {
			value, err = x.overlay(base, name, node)
		}
		return place, value, err
	}
	least := -1
	for _, i := range places {
		laid, err := x.overlay(list.Index(i), name, node)
		if err != nil {
			return i, laid, err
		}
		laid.FieldByName("Name").Set(list.Index(i).FieldByName("Name")) // sheets know it by that spelling
		if n := differences(laid, list.Index(i)); least < 0 || n < least {
			place, value, least = i, laid, n
		}
	}
	return place, value, nil
}

func differences(a, b reflect.Value) (n int) {
	theirs := fields(b, "yaml")
	for i, ours := range fields(a, "yaml") {
		if !reflect.DeepEqual(ours.value.Interface(), theirs[i].value.Interface()) {
			n++
		}
	}
	return n
}

// base is what a new entry starts from: nothing, or the one that it is like.
func (x *extension) base(kind Kind, name string, node *yaml.Node, names index) (reflect.Value, error) {
	base, like := reflect.New(kind.entry).Elem(), textOf(node, "like")
	if like == "" {
		return base, nil
	}
	places := names[rules.Fold(like)]
	if len(places) == 0 {
		why := fmt.Errorf("no %s is called %s", kind.One, rules.Quote(like))
		return base, mistake(node.Content[lookup(node, "like")].Line, name, &fault{[]string{"like"}, why})
	}
	base.Set(x.list(kind).Index(places[0]))
	clearFields(base, "Aliases", "Plural")
	return base, nil
}

func clearFields(entry reflect.Value, names ...string) {
	for _, name := range names {
		if field := entry.FieldByName(name); field.IsValid() {
			field.SetZero()
		}
	}
}

func (x *extension) overlay(base reflect.Value, name string, node *yaml.Node) (reflect.Value, error) {
	value, own := reflect.New(base.Type()).Elem(), *node
	value.Set(base)
	clearFields(value, "Ours")
	take(&own, "like")
	x.lines = map[string]int{}
	f := cmp.Or(x.decode(&own, value, "", nil), x.vet(value, ""))
	if whole, has := value.Interface().(interface{ CheckEntry() error }); f == nil && has {
		if err := whole.CheckEntry(); err != nil {
			f = &fault{nil, err}
		}
	}
	if f != nil {
		return value, mistake(x.lineOf(f), name, f)
	}
	return value, nil
}

// lineOf finds the nearest line to a fault. A Check method names its field first.
func (x *extension) lineOf(f *fault) (line int) {
	first, _, _ := strings.Cut(f.problem.Error(), " ")
	path := append(slices.Clip(f.path), first)
	for n := len(path); n >= 0; n-- {
		line = cmp.Or(line, x.lines[strings.Join(path[:n], ".")])
	}
	return line
}
