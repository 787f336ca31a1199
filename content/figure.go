package content

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// UsualFigures lists the values that a book's entries of a kind most often have for a
// field, up to so many. Numbers are given in their order, and words in the alphabet's.
func UsualFigures[B any](book *B, kind Kind, key string, most int) []string {
	uses, order := map[string]int{}, map[string]int64{}
	for _, entry := range fieldOf(reflect.ValueOf(book).Elem(), kind.Many).Seq2() {
		for _, value := range itemsOf(fieldOf(entry, key)) {
			text := fmt.Sprint(value.Interface())
			uses[text]++
			if value.CanInt() {
				order[text] = value.Int()
			}
		}
	}
	values := slices.Sorted(maps.Keys(uses))
	slices.SortStableFunc(values, func(a, b string) int { return cmp.Compare(uses[b], uses[a]) })
	values = values[:min(len(values), most)]
	slices.SortFunc(values, func(a, b string) int { return cmp.Or(cmp.Compare(order[a], order[b]), cmp.Compare(a, b)) })
	return values
}

// fieldOf gives the zero Value if a struct has no such key.
func fieldOf(of reflect.Value, key string) reflect.Value {
	for _, f := range fields(of, "yaml") {
		if f.key == key {
			return f.value
		}
	}
	return reflect.Value{}
}

func itemsOf(value reflect.Value) []reflect.Value {
	if !value.IsValid() {
		return nil
	}
	if value.Kind() != reflect.Slice {
		return []reflect.Value{value}
	}
	var items []reflect.Value
	for _, item := range value.Seq2() {
		items = append(items, item)
	}
	return items
}

// TakesList reports whether a field of the kind's entries holds several values.
func (k Kind) TakesList(key string) bool {
	return fieldOf(reflect.New(k.entry).Elem(), key).Kind() == reflect.Slice
}

// SetFigure gives the entry of an [EntryPack] some values for a field, in place of any that it has.
func (p *Pack) SetFigure(kind Kind, key string, values []string) {
	entry := p.root.Content[1].Content[0]
	words := rules.Each(values, func(value string) *yaml.Node { return word(value, 0) })
	value := words[0]
	if kind.TakesList(key) {
		value = &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: words}
	}
	take(entry, key)
	entry.Content = append(entry.Content, word(key, 0), value)
}
