package content

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/rules"
)

// A decoder fills an entry from what a person wrote. Unlike the YAML library's,
// it forgives spelling, and can say at which line and field it stopped. It puts
// new lists and maps in place of old ones, so it can be run on a shallow copy.
type decoder struct {
	stats []rules.Stat
	lines map[string]int // of each path
	words map[string]spot

	ignored, oddRules []string // as a [Particular] book gives them
}

// A spot is where something was written.
type spot struct {
	line int
	path []string
}

func (d *decoder) decode(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path []string) *fault {
	d.lines[strings.Join(path, ".")] = node.Line
	if node.Tag == "!!null" {
		into.SetZero()
		return nil
	}
	if into.Kind() == reflect.Pointer {
		fresh := reflect.New(into.Type().Elem())
		if !into.IsNil() {
			fresh.Elem().Set(into.Elem())
		}
		into.Set(fresh)
		into = fresh.Elem()
	}
	switch kind := into.Kind(); {
	case readsText(into) || !slices.Contains([]reflect.Kind{reflect.Struct, reflect.Map, reflect.Slice, reflect.Array}, kind):
		if err := d.scalar(node, into, tag, path); err != nil {
			return &fault{path, err}
		}
		return nil
	case kind == reflect.Struct:
		return d.record(nested(node), into, path)
	case kind == reflect.Map:
		return d.scores(nested(node), into, tag, path)
	}
	return d.list(nested(node), into, tag, path)
}

func readsText(value reflect.Value) bool {
	switch value.Addr().Interface().(type) {
	case encoding.TextUnmarshaler, *rules.Coins:
		return true
	}
	return false
}

// nested reads a spreadsheet's cell that holds YAML, such as {name: Bite}.
func nested(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.ScalarNode && strings.IndexAny(node.Value, "[{") == 0 && !strings.Contains(node.Value, "*") {
		if inner, err := parseYAML(node.Value); err == nil && len(inner) == 1 {
			return atLine(inner[0], node.Line)
		}
	}
	return node
}

func atLine(node *yaml.Node, line int) *yaml.Node {
	node.Line = line
	for _, child := range node.Content {
		atLine(child, line)
	}
	return node
}

func (d *decoder) record(node *yaml.Node, into reflect.Value, path []string) *fault {
	known, seen := fields(into, "yaml"), map[string]bool{}
	if node.Kind == yaml.ScalarNode && known[0].key == "name" {
		node = mapping(node.Line, word("name", node.Line), node)
	}
	if node.Kind != yaml.MappingNode {
		return &fault{path, fmt.Errorf("it takes fields in braces, from: %s", fieldList(known))}
	}
	for key, value := range pairs(node) {
		i := slices.IndexFunc(known, func(f field) bool { return keyOf(f.key) == keyOf(key.Value) })
		at := append(slices.Clip(path), rules.Clean(fmt.Sprintf("%.40s", key.Value)))
		d.lines[strings.Join(at, ".")] = key.Line
		switch {
		case i < 0:
			return &fault{at, unknownField(key.Value, known)}
		case seen[known[i].key]:
			return &fault{at, errors.New("it is given twice")}
		case slices.Contains(d.ignored, into.Type().Name()+"."+known[i].key):
			return &fault{at, errors.New("this game does nothing with that field, so take it out")}
		}
		seen[known[i].key], at[len(path)] = true, known[i].key
		if f := d.decode(value, known[i].value, known[i].tag, at); f != nil {
			return f
		}
	}
	if step, is := into.Addr().Interface().(*rules.StepEntry); is {
		return d.oddRule(step.Do, append(slices.Clip(path), "do"))
	}
	return nil
}

func (d *decoder) oddRule(name string, path []string) *fault {
	switch {
	case name == "" || slices.Contains(d.oddRules, name):
		return nil
	case len(d.oddRules) == 0:
		return &fault{path, errors.New("this game has no odd rules")}
	}
	return &fault{path, fmt.Errorf("%s is not %s", rules.Quote(name), rules.Or(d.oddRules))}
}

func fieldList(known []field) string { return strings.Join(rules.Each(known, rules.NameOf), ", ") }

func unknownField(key string, known []field) error {
	if near := rules.Suggest(known, key); len(near) > 0 && key != "" {
		return fmt.Errorf("there is no such field; the nearest is %s", near[0])
	}
	return fmt.Errorf("there is no such field; there are %s", fieldList(known))
}

func (d *decoder) list(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path []string) *fault {
	items := node.Content
	switch node.Kind {
	case yaml.ScalarNode:
		texts := strings.FieldsFunc(node.Value, func(r rune) bool { return r == ',' || r == ';' })
		items = rules.Each(texts, func(text string) *yaml.Node { return word(text, node.Line) })
	case yaml.MappingNode:
		items = []*yaml.Node{node}
	default:
	}
	const most = 100
	if into.SetZero(); into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), min(len(items), most), min(len(items), most)))
	}
	if len(items) > into.Len() {
		return &fault{path, fmt.Errorf("it can hold at most %d", into.Len())}
	}
	for i, item := range items {
		if f := d.decode(item, into.Index(i), tag, append(slices.Clip(path), strconv.Itoa(i+1))); f != nil {
			return f
		}
	}
	return nil
}

// scores fills a [rules.Stats], which is the one map that an entry has.
func (d *decoder) scores(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path []string) *fault {
	text := node.Value
	for _, child := range node.Content {
		text += " " + child.Value
	}
	scores, err := rules.ParseStats(rules.Clean(text), d.stats)
	if err != nil {
		return &fault{path, fmt.Errorf("it takes stats with numbers, as in {%s: 1}", d.stats[0])}
	}
	into.Set(reflect.ValueOf(scores))
	if f := (&vetter{format: "yaml", stats: d.stats}).vet(into, tag, path); f != nil {
		return &fault{path, f.problem}
	}
	return nil
}
