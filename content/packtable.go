package content

import (
	"errors"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/rolltable"
	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// packTable reads a table whose entries are a list, or one text as it would be typed.
func packTable(name string, node *yaml.Node) (rules.RandomTable, error) {
	var entries []rolltable.Line
	for key, value := range pairs(node) {
		switch keyOf(key.Value) {
		case "name":
		case "entries":
			entries = listedEntries(value)
		default:
			why := errors.New("a table has only a name and entries")
			path := []string{rules.Quote(rules.Clean(key.Value))}
			return rules.RandomTable{}, mistake(key.Line, name, &fault{path, why})
		}
	}
	if len(entries) == 0 {
		why := errors.New("they are needed, and are missing")
		return rules.RandomTable{}, mistake(node.Line, name, &fault{[]string{"entries"}, why})
	}
	return tableOf(name, entries)
}

func listedEntries(node *yaml.Node) (entries []rolltable.Line) {
	if node.Kind == yaml.ScalarNode {
		return rolltable.Typed(node.Value, node.Line+1)
	}
	for key, value := range pairs(node) { // as "1-2: rats" is one
		entries = append(entries, rolltable.Line{Number: key.Line, Text: rules.Clean(key.Value + ": " + value.Value)})
	}
	for i := 0; node.Kind == yaml.SequenceNode && i < len(node.Content); i++ {
		switch item := node.Content[i]; {
		case item.Kind == yaml.SequenceNode && len(item.Content) == 1: // as "[Treasure]" is one
			bracketed := "[" + rules.Clean(item.Content[0].Value) + "]"
			entries = append(entries, rolltable.Line{Number: item.Line, Text: bracketed})
		case item.Kind != yaml.ScalarNode:
			entries = append(entries, listedEntries(item)...)
		case rules.Clean(item.Value) != "":
			entries = append(entries, rolltable.Line{Number: item.Line, Text: sheet.Unquoted(rules.Clean(item.Value))})
		}
	}
	return entries
}
