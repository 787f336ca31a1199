// Package foundry reads the RollTable that Foundry VTT exports as JSON, from any version up to 13.
package foundry

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tablekeeper/content/internal/htmltext"
	"tablekeeper/content/internal/rolltable"
	"tablekeeper/rules"
)

type table struct {
	Name        string   `json:"name"`
	Formula     string   `json:"formula"`
	Replacement *bool    `json:"replacement"`
	Results     []result `json:"results"`
}

// A result has the keys of every version, since a file seldom says which one it is from.
type result struct {
	Range              []json.Number `json:"range"`
	Text               string        `json:"text"`
	Name               string        `json:"name"`
	Description        string        `json:"description"`
	Collection         string        `json:"collection"`
	DocumentCollection string        `json:"documentCollection"`
	DocumentUUID       string        `json:"documentUuid"`
}

// Read takes one table, or a list of them.
func Read(text []byte) ([]rolltable.Draft, error) {
	if !bytes.HasPrefix(text, []byte("[")) {
		text = fmt.Appendf(nil, "[%s]", text)
	}
	var tables []table
	if err := json.Unmarshal(withoutControls(text), &tables); err != nil {
		return nil, damaged(err, text)
	}
	return rules.Each(tables, table.draft), nil
}

// withoutControls makes a space of each control character. Real exports have them inside strings, where JSON
// forbids them, and anywhere else a space means the same.
func withoutControls(text []byte) []byte {
	return rules.Each(text, func(b byte) byte { return max(b, ' ') })
}

func damaged(err error, text []byte) error {
	offset := int64(len(text))
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		offset = min(syntax.Offset, offset)
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		offset = min(wrong.Offset, offset)
	}
	line := 1 + bytes.Count(text[:offset], []byte("\n"))
	return rules.Refuse("This Foundry table is damaged or cut short at line %d. Export it from Foundry again.", line)
}

func (t table) draft() rolltable.Draft {
	draft := rolltable.Draft{Title: rules.Clean(htmltext.Plain(t.Name)), Die: t.Formula, ByResult: true}
	for i, r := range t.Results {
		entry := rolltable.Entry{Line: i + 1, Cells: []string{r.words()}}
		if len(r.Range) == 2 {
			entry.Label = r.Range[0].String() + " to " + r.Range[1].String()
		}
		draft.Entries = append(draft.Entries, entry)
	}
	if t.Replacement != nil && !*t.Replacement {
		draft.Notes = append(draft.Notes, "In Foundry each row comes up only once. Here a row can come up again.")
	}
	return draft
}

func (r result) words() string {
	name, description := plain(cmp.Or(r.Text, r.Name)), plain(r.Description)
	isTable := r.Collection == "RollTable" || r.DocumentCollection == "RollTable" ||
		strings.Contains(r.DocumentUUID, "RollTable.")
	switch {
	case isTable && name != "":
		return "[" + name + "]"
	case r.Text == "" && name != "" && description != "" && description != name:
		return name + ": " + description
	}
	return cmp.Or(name, description)
}

var (
	inlineRoll = regexp.MustCompile(`\[\[(?:/(\w+) )?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?`)
	link       = regexp.MustCompile(`@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?`)
	reference  = regexp.MustCompile(`(?i)&Reference\[(?:\w+=)?([^\[\]]*)\](?:\{([^{}]*)\})?`)
	flavor     = regexp.MustCompile(`#.*|[\[\]]|\b\w+=(?:true|false)|\b\w+=`)
	leadingSum = regexp.MustCompile(`^[-+*/ (]*\d*d\d+\w*(?:[-+*/ ()]*(?:\d*d)?\d+\b)*\)*`)
)

// plain turns Foundry's markup into that of a table's entry.
func plain(text string) string {
	text = htmltext.Plain(text)
	text = replace(inlineRoll, text, rollWords)
	text = replace(link, text, linkWords)
	text = replace(reference, text, func(parts []string) string { return cmp.Or(parts[2], parts[1]) })
	return rules.Clean(strings.Join(strings.Fields(text), " "))
}

func replace(pattern *regexp.Regexp, text string, with func(parts []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string {
		return with(pattern.FindStringSubmatch(match))
	})
}

func rollWords(parts []string) string {
	command, label := parts[1], parts[3]
	formula := strings.TrimSpace(flavor.ReplaceAllString(parts[2], " "))
	sum := leadingSum.FindString(formula)
	if sum == "" { // It is a check or a save, which has no dice to throw.
		return cmp.Or(label, formula+" "+command)
	}
	return "[[" + sum + "]]" + formula[len(sum):]
}

func linkWords(parts []string) string {
	kind, target, label := parts[1], parts[2], parts[3]
	if kind != "UUID" && kind != "Compendium" {
		label = cmp.Or(label, target) // Early versions link by name.
	}
	switch {
	case label == "":
		return "(a link in Foundry)"
	case kind == "RollTable" || strings.Contains(target, "RollTable."):
		return "[" + label + "]"
	}
	return label
}
