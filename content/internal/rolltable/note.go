package rolltable

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
)

// A standing is how sure it is that a part of a note is meant to be rolled on.
type standing int

const (
	doubtful standing = iota // it is taken only where the note has nothing better
	alone                    // a list that has a heading to itself
	certain                  // it names a die, or has a column of rolls
)

// A candidate is a table or a list of a note.
type candidate struct {
	drafts   []Draft
	fault    error
	standing standing
	line     int
	title    string // of a line above it
}

// A section is what stands under one heading.
type section struct {
	heading    string
	blocks     []markdown.Block
	candidates []candidate
	hasProse   bool
}

var asideHeading = regexp.MustCompile(`^(?:table of )?(?:contents|notes?|see also|related|links|sources?|credits?|` +
	`references|licen[cs]e|changelog|to ?do|how to use.*|usage|instructions)$`)

// FromNote finds the tables in some Markdown, among its prose and its other tables and lists.
func FromNote(note markdown.Document) (Found, error) {
	sections := sectionsOf(note)
	best, count := doubtful, 0
	for i := range sections {
		sections[i].gather()
		for _, c := range sections[i].candidates {
			best = max(best, c.standing)
			count++
		}
	}
	if count == 0 {
		return fromLoneLines(sections)
	}
	var found Found
	hasProse := false
	for _, s := range sections {
		hasProse = hasProse || s.hasProse
		isAside := count > 1 && asideHeading.MatchString(rules.Fold(s.heading))
		for _, c := range s.candidates {
			isWanted := c.standing == certain || !isAside && (c.standing == alone || best < certain)
			switch {
			case !isWanted || c.fault != nil && c.standing < certain && count > 1:
				what := cmp.Or(s.heading, "a list")
				found.PassedOver = append(found.PassedOver, fmt.Sprintf("%s (line %d)", what, c.line))
			case c.fault != nil:
				return Found{}, c.fault
			default:
				found.Drafts = append(found.Drafts, s.titled(c)...)
			}
		}
	}
	if hasProse {
		found.PassedOver = append(found.PassedOver, "the prose")
	}
	return found, nil
}

func sectionsOf(note markdown.Document) []section {
	sections := []section{{heading: note.Title}}
	for _, block := range unquote(note.Blocks) {
		switch block.Kind {
		case markdown.Heading:
			sections = append(sections, section{heading: block.Plain()})
		case markdown.Rule:
		default:
			last := &sections[len(sections)-1]
			last.blocks = append(last.blocks, block)
		}
	}
	return sections
}

// unquote puts what is in each quote or callout in its place.
func unquote(blocks []markdown.Block) []markdown.Block {
	var flat []markdown.Block
	for _, block := range blocks {
		if block.Kind != markdown.Quote {
			flat = append(flat, block)
			continue
		}
		inner := unquote(block.Children)
		if len(inner) > 0 && block.ID != "" {
			inner[len(inner)-1].ID = block.ID
		}
		flat = append(flat, inner...)
	}
	return flat
}

// gather finds the section's tables and lists, each with the words that lead up to it.
func (s *section) gather() {
	var lead []markdown.Text
	for _, block := range joinNumbered(s.blocks) {
		c, is := s.read(block, lead)
		if !is {
			lead = block.Lines
			s.hasProse = s.hasProse || !isTitle(lead)
			continue
		}
		if isTitle(lead) {
			c.title = lead[len(lead)-1].Plain
		}
		if !s.carriesOn(c) {
			s.candidates = append(s.candidates, c)
		}
		lead = nil
	}
}

// joinNumbered makes one paragraph of those that follow each other and all begin with numbers.
func joinNumbered(blocks []markdown.Block) []markdown.Block {
	var joined []markdown.Block
	follows := false
	for _, block := range blocks {
		numbered := false
		if block.Kind == markdown.Paragraph {
			_, numbered = lineStart(block.Lines[0].Plain)
		}
		if last := len(joined) - 1; numbered && follows {
			joined[last].Lines, joined[last].ID = append(joined[last].Lines, block.Lines...), block.ID
			continue
		}
		block.Lines = slices.Clone(block.Lines)
		joined = append(joined, block)
		follows = numbered
	}
	return joined
}

// isTitle reports whether the lines before a table end in one that could name it.
func isTitle(lead []markdown.Text) bool {
	if len(lead) == 0 {
		return false
	}
	last := lead[len(lead)-1]
	const mostWords = 6
	isBrief := len(lead) == 1 && len(strings.Fields(last.Plain)) <= mostWords
	return couldBeTitle(last.Plain) && (isBrief || last.IsAll(markdown.Bold))
}

// carriesOn joins a candidate to the last one, if its numbers follow on from that one's.
func (s *section) carriesOn(next candidate) bool {
	if len(s.candidates) == 0 || len(next.drafts) != 1 || len(next.drafts[0].Entries) == 0 {
		return false
	}
	last := &s.candidates[len(s.candidates)-1]
	if len(last.drafts) != 1 || len(last.drafts[0].Entries) == 0 {
		return false
	}
	before, after := &last.drafts[0], next.drafts[0]
	end, _ := labelStart(before.Entries[len(before.Entries)-1].Label)
	start, _ := labelStart(after.Entries[0].Label)
	if end == 0 || start <= end || len(before.Headings) != len(after.Headings) || after.isSound() && start == 11 && end < 10 {
		return false
	}
	before.Entries = append(before.Entries, after.Entries...)
	before.ID = cmp.Or(before.ID, after.ID)
	last.standing, last.fault = max(last.standing, next.standing), nil
	return true
}

// titled names a candidate's tables by the section's heading, unless they share it and have titles of their own.
func (s section) titled(c candidate) []Draft {
	title := s.heading
	if len(s.candidates) > 1 || nameIn(title) == "" {
		title = cmp.Or(c.title, title)
	}
	return rules.Each(c.drafts, func(d Draft) Draft {
		d.Title = cmp.Or(d.Title, title)
		return d
	})
}

// fromLoneLines reads a note that has no tables or lists, but only lines under its headings.
func fromLoneLines(sections []section) (Found, error) {
	sections = rules.Where(sections, func(s section) bool { return len(s.blocks) > 0 })
	var found Found
	for _, s := range sections {
		lines := linesOf(s.blocks...)
		if len(sections) > 1 && (len(s.blocks) > 1 || len(lines) < 2) || isProse(lines) {
			found.PassedOver = append(found.PassedOver, cmp.Or(s.heading, "the prose"))
			continue
		}
		own := FromText(lines)
		found.Drafts = append(found.Drafts, s.titled(candidate{drafts: own.Drafts})...)
		found.PassedOver = append(found.PassedOver, own.PassedOver...)
	}
	if len(found.Drafts) == 0 {
		return Found{}, rules.Refuse("I found no table or list in that file. Put a number or a dash before each entry.")
	}
	return found, nil
}

// isProse reports whether some lines are sentences that were wrapped, and not an entry each.
func isProse(lines []Line) bool {
	ends := func(l Line) bool { return strings.HasSuffix(l.Text, ".") }
	runsOn := func(l Line) bool { return !ends(l) && len(l.Text) > longestName }
	return len(lines) < 2 || slices.ContainsFunc(lines, ends) && 2*len(rules.Where(lines, runsOn)) >= len(lines)
}
