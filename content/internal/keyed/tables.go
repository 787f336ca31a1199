package keyed

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/rolltable"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A foundTable has no name yet, as names are given once all are known.
type foundTable struct {
	rules.RandomTable
	title   string
	isExact bool // its title is its name, as it stands
}

var (
	dieWord    = regexp.MustCompile(`(?i)\b\d{0,2}d(?:\d{1,4}\b|%)`)
	rolledOn   = regexp.MustCompile(`(?i)\b(?:roll|wandering|wanderers|random|rumou?rs|encounters)\b`)
	wanderers  = regexp.MustCompile(`(?i)\bwander|\brandom (?:encounters?|monsters?)\b`)
	encounters = regexp.MustCompile(`(?i)\bencounters?\b`)
)

// takeTable reads a block that is a table of exits or a random table, and reports whether it was either.
func (p *page) takeTable(heading string, lead []markdown.Text, block markdown.Block) (bool, error) {
	if columns, isExits := exitColumns(block); isExits {
		return true, p.exitTable(block, columns)
	}
	drafts, isExact := p.drafts(heading, lead, block)
	var found []foundTable
	for _, draft := range drafts {
		table, err := draft.Table()
		if err != nil {
			p.note(block.Line, "this table cannot be rolled, so it is only text. %s", err)
			return false, nil // The rest of the adventure is still good.
		}
		if block.Kind == markdown.List && !asksFor(table.Dice(), heading, lead) {
			return false, nil
		}
		if draft.ID != "" {
			table.Anchor = "#^" + draft.ID
		}
		for _, note := range table.Notes {
			p.note(block.Line, "%s", note)
		}
		title := draft.Title
		if title == "" && p.room != nil {
			title = "Room " + p.room.Key
		}
		found = append(found, foundTable{table.RandomTable, title, isExact})
	}
	p.tables = append(p.tables, found...)
	if len(p.tables) > adventure.MostTables {
		return false, adventure.ErrTooManyTables
	}
	// The GM's card for a room is the natural place to read that room's table.
	return len(found) > 0 && p.room == nil, nil
}

// asksFor reports whether the words above a list show that it is rolled on, and is not just a list.
func asksFor(die, heading string, lead []markdown.Text) bool {
	words := heading + " " + markdown.Block{Lines: lead}.Plain()
	isDie := func(word string) bool {
		return strings.EqualFold(strings.TrimPrefix(word, "1"), strings.TrimPrefix(die, "1"))
	}
	return wanderers.MatchString(words) || slices.ContainsFunc(dieWord.FindAllString(words, 10), isDie)
}

func (p *page) drafts(
	heading string, lead []markdown.Text, block markdown.Block,
) (drafts []rolltable.Draft, isExact bool) {
	if block.Kind != markdown.Table && block.Kind != markdown.List {
		return nil, false
	}
	header := plainCells(block.Header)
	if p.exact && len(header) > 1 && dieWord.MatchString(header[0]) && !slices.Contains(header[1:], header[0]) {
		return []rolltable.Draft{exactDraft(heading, block)}, heading != ""
	}
	if p.exact && block.Kind == markdown.List && heading == "" {
		return nil, false // It is a room's labelled lines.
	}
	return p.guessDrafts(heading, lead, block), false
}

// guessDrafts reads a table or a list as a person typed it, if the words around it speak of rolling.
func (p *page) guessDrafts(heading string, lead []markdown.Text, block markdown.Block) []rolltable.Draft {
	header := plainCells(block.Header)
	words := strings.Join(append(header, heading, markdown.Block{Lines: lead}.Plain()), " ")
	if !dieWord.MatchString(words) && !rolledOn.MatchString(words) {
		return nil
	}
	isForWanderers := wanderers.MatchString(heading)
	if block.Kind == markdown.List && len(block.Children) < 2 && !isForWanderers {
		return nil // One item is seldom more than a remark.
	}
	blocks := []markdown.Block{block}
	if len(lead) > 0 {
		blocks = slices.Insert(blocks, 0, markdown.Block{Lines: lead[len(lead)-1:]})
	}
	found, err := rolltable.FromNote(markdown.Document{Title: heading, Blocks: blocks})
	if err != nil && block.Kind == markdown.Table {
		p.note(block.Line, "this table cannot be rolled, so it is only text. %s", err)
	}
	// A table with a die over its first column is meant to be rolled, so the GM must be told if it cannot be.
	isUnderDie := len(header) > 0 && dieWord.MatchString(header[0])
	if !found.HasRolls() && !isForWanderers && !isUnderDie {
		return nil
	}
	return found.Drafts
}

// exactDraft reads a table as the writer lays it out, whatever its cells may look like.
func exactDraft(heading string, block markdown.Block) rolltable.Draft {
	header := plainCells(block.Header)
	draft := rolltable.Draft{Title: heading, ID: block.ID, Die: header[0]}
	if len(header) > 2 {
		draft.Headings = rules.Each(header[1:], unescape)
	}
	for _, row := range block.Rows {
		cells := append(plainCells(row), make([]string, len(header))...)
		draft.Entries = append(draft.Entries, rolltable.Entry{
			Line: row.Line, Label: cells[0], Cells: rules.Each(cells[1:len(header)], unescape),
		})
	}
	return draft
}

func (r *reader) finishTables() {
	drafts := rules.Each(r.tables, func(t foundTable) rolltable.Draft { return rolltable.Draft{Title: t.title} })
	taken := map[string]bool{}
	for i, name := range rolltable.Names(drafts, "Table") {
		table := r.tables[i]
		table.Name = name
		if exactly := unescape(table.title); table.isExact && !taken[exactly] {
			table.Name = exactly
		}
		taken[table.Name] = true
		r.made.Tables = append(r.made.Tables, table.RandomTable)
	}
	r.made.Wandering = likeliestWandering(r.made.Tables)
	switch {
	case r.wandering == nil:
	case isNone(*r.wandering):
		r.made.Wandering = ""
	case taken[unescape(*r.wandering)]:
		r.made.Wandering = unescape(*r.wandering)
	default:
		table, _ := rules.Exactly(r.made.Tables, *r.wandering)
		r.made.Wandering = cmp.Or(table.Name, r.made.Wandering)
	}
}

// likeliestWandering picks the table of wandering monsters by its name.
func likeliestWandering(tables []rules.RandomTable) string {
	for _, name := range []*regexp.Regexp{wanderers, encounters} {
		for _, table := range tables {
			if name.MatchString(table.Name) {
				return table.Name
			}
		}
	}
	return ""
}
