package content

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tablekeeper/content/internal/filekind"
	"tablekeeper/content/internal/foundry"
	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/rolltable"
	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// mostTables is how many one file can hold.
const mostTables = 500

// A TableFile is the random tables that one file holds.
type TableFile struct {
	Tables     []FoundTable
	PassedOver []string // its titles, remarks, and tables that are not random
}

// A FoundTable is a random table, with what the GM should know of how it was read.
type FoundTable struct {
	rules.RandomTable
	Notes []string
}

// ParseTable reads a random table: an entry to a line or, on a single line,
// split by semicolons. Either every entry has a range, or none has.
func ParseTable(name, text string) (rules.RandomTable, error) {
	return tableOf(name, rolltable.Typed(text, 1))
}

func tableOf(name string, lines []rolltable.Line) (rules.RandomTable, error) {
	table, err := rolltable.Draft{}.With(lines).Table()
	table.Name = name
	return table.RandomTable, err
}

// ParseTables is as [ParseTable], but also takes Markdown tables that were pasted in.
func ParseTables(name, text string) (TableFile, error) {
	if barDashes.MatchString(text) {
		return ReadTables(name, "", []byte(text))
	}
	draft := rolltable.Draft{}.With(rolltable.Typed(text, 1))
	return finish(rolltable.Found{Drafts: []rolltable.Draft{draft}}, name, "")
}

// ReadTable reads the first random table of a file, and gives what it passed over.
//
// Deprecated: Use [ReadTables], as a file may hold several.
func ReadTable(name, fileName string, file []byte) (table rules.RandomTable, above []string, err error) {
	found, err := ReadTables(name, fileName, file)
	if err != nil {
		return table, nil, err
	}
	table = found.Tables[0].RandomTable
	table.Name = name
	return table, found.PassedOver, nil
}

// ReadTables reads the random tables of a Markdown note, a spreadsheet, a text file or an export from Foundry.
// A lone table takes the name, if one is given. Any other is named by its heading, or else as the file is.
func ReadTables(name, fileName string, file []byte) (TableFile, error) {
	text, err := readable(fileName, file)
	if err != nil {
		return TableFile{}, err
	}
	var found rolltable.Found
	switch kind := filekind.Of(text); kind {
	case filekind.Foundry:
		found.Drafts, err = foundry.Read(JSONText(file))
	case filekind.Text:
		found, err = findTables(fileName, text)
	default:
		return TableFile{}, kind.Refusal()
	}
	if err != nil {
		return TableFile{}, err
	}
	return finish(found, name, stem(fileName))
}

func findTables(fileName, text string) (rolltable.Found, error) {
	if isNote(fileName, text) {
		note, err := markdown.Parse(text)
		if err != nil {
			return rolltable.Found{}, err
		}
		found, err := rolltable.FromNote(note)
		if !found.HasRolls() && holdsMonsters(note) {
			return found, filekind.Monsters.Refusal()
		}
		return found, err
	}
	found, err := findPlainTables(fileName, text)
	if err != nil {
		return found, err
	}
	if !found.HasRolls() && holdsPlainMonsters(text) {
		return found, filekind.Monsters.Refusal()
	}
	if len(found.Drafts) == 1 {
		found.Drafts[0].Title = "" // The first line of such a file is as often a header as a title.
	}
	return found, nil
}

func findPlainTables(fileName, text string) (rolltable.Found, error) {
	if countLines(text) > mostLines {
		return rolltable.Found{}, rules.Refuse("That file has more than %d lines. Split it in two.", mostLines)
	}
	rows := sheet.Read(text)
	if sheet.IsNamed(fileName) || rolltable.IsSheet(rows) {
		return rolltable.FromSheet(rows)
	}
	return rolltable.FromText(rolltable.Typed(text, 1)), nil
}

// finish makes a table of each draft, and names it.
func finish(found rolltable.Found, name, stem string) (TableFile, error) {
	if len(found.Drafts) == 0 || len(found.Drafts) > mostTables {
		return TableFile{}, rules.Refuse("A file holds from 1 to %d random tables, and I found %d in that one. "+
			"Give each table a die in its header, or a number before each entry.", mostTables, len(found.Drafts))
	}
	names := rolltable.Names(found.Drafts, cmp.Or(name, stem, "Table"))
	if len(names) == 1 {
		names[0] = cmp.Or(name, names[0])
	}
	file := TableFile{PassedOver: slices.Compact(found.PassedOver)}
	for i, draft := range found.Drafts {
		table, err := draft.Table()
		if err != nil && len(names) > 1 {
			return TableFile{}, rules.Refuse("Nothing was added, because of the table %s. %s",
				rules.Quote(names[i]), err)
		}
		if err != nil {
			return TableFile{}, err
		}
		table.Name = names[i]
		if draft.ID != "" {
			table.Anchor = rules.Shorten(stem, 200) + "#^" + rules.Shorten(draft.ID, 200)
		}
		file.Tables = append(file.Tables, FoundTable{table.RandomTable, table.Notes})
	}
	return file, nil
}

// stem is a file's name without its ending.
func stem(fileName string) string {
	return rules.Clean(strings.TrimSuffix(fileName, path.Ext(fileName)))
}
