package rolltable

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

var (
	// lookupHeading heads numbers that are looked up, and not rolled.
	lookupHeading = regexp.MustCompile(`(?i)\b(level|lvl|tier|rank|score|hd|hit dice|cr|xp|ac|dc|str|dex|con|int|wis|cha|` +
		`page|cost|price|days?|year|version)\b`)
	asksForRoll = regexp.MustCompile(`(?i)\broll (?:an? )?` + diePattern + `|dice:`)
	checkBox    = regexp.MustCompile(`^\[[ xX]\] +`)
)

// read reports false for a block that is only prose. Lead is the paragraph before it.
func (s *section) read(block markdown.Block, lead []markdown.Text) (candidate, bool) {
	var c candidate
	switch block.Kind {
	case markdown.Table:
		c = readTable(block)
	case markdown.List:
		c.drafts = []Draft{s.setting(Draft{}, lead).With(listLines(block))}
		if len(s.blocks) == 1 && len(block.Children) > 1 {
			c.standing = alone
		}
	default:
		found, numbered := numberedTables(linesOf(block))
		if !numbered {
			return c, false
		}
		c.drafts, c.standing = found.Drafts, certain
		s.hasProse = s.hasProse || len(found.PassedOver) > 0
	}
	c.line = block.Line
	for i := range c.drafts {
		c.drafts[i] = s.setting(c.drafts[i], lead)
		c.drafts[i].ID = block.ID
	}
	if s.namesDie(c, lead) || block.ID != "" && block.Kind == markdown.List {
		c.standing = certain
	}
	if c.standing < certain && c.fault == nil && len(c.drafts) > 0 {
		_, c.fault = c.drafts[0].Table()
	}
	return c, true
}

// setting tells a draft of any dice that the words above it name.
func (s *section) setting(d Draft, lead []markdown.Text) Draft {
	words := markdown.Block{Lines: lead}.Plain()
	switch {
	case namesDie(d.Die):
	case isTitle(lead) && namesDie(lead[len(lead)-1].Plain):
		d.Die = lead[len(lead)-1].Plain
	case len(s.candidates) == 0 && namesDie(s.heading):
		d.Die = s.heading
	}
	d.Hint = cmp.Or(asksForRoll.FindString(words), d.Hint) + " " + words + " " + s.heading
	return d
}

// namesDie reports whether the words above a candidate say that it is rolled on.
func (s *section) namesDie(c candidate, lead []markdown.Text) bool {
	if len(c.drafts) == 0 {
		return false
	}
	die, hinted := findDie(c.drafts[0].Hint)
	asks := asksForRoll.MatchString(markdown.Block{Lines: lead}.Plain())
	return namesDie(c.drafts[0].Die) || asks || hinted && die.totals() == len(c.drafts[0].Entries)
}

func readTable(block markdown.Block) candidate {
	header, rows := sheet.FromMarkdown(block)
	var notes []string
	switch {
	case len(header.Filled()) == 0 && len(rows) > 1 && firstIsHeader(block, rows):
		header, rows = rows[0], rows[1:]
		notes = []string{"I took " + rules.Quote(header.String()) + " for a header."}
	case isLabel(header.Cell(0)) && len(rows) > 0 && isLabel(rows[0].Cell(0)):
		notes = []string{"I took " + rules.Quote(header.String()) + " for an entry, since it has a number."}
		header, rows = sheet.Row{}, slices.Insert(rows, 0, header)
	}
	if last := len(rows) - 1; last > 0 && isTotal(rows[last]) {
		notes = append(notes, "I left out the row of totals.")
		rows = rows[:last]
	}
	var c candidate
	c.drafts, c.fault = cells{header, withoutRepeats(rows, []sheet.Row{header})}.drafts()
	for i := range c.drafts {
		c.drafts[i].Notes = append(c.drafts[i].Notes, notes...)
	}
	switch {
	case c.fault != nil:
		namesRolls := slices.ContainsFunc(header.Cells, rollHeading.MatchString)
		namesWeights := slices.ContainsFunc(header.Cells, weightHeading.MatchString)
		if namesRolls || namesWeights {
			c.standing = certain
		}
	case c.drafts[0].isNumbered() && isRolled(c.drafts[0], header):
		c.standing = certain
	case len(header.Cells) == 1:
		c.standing = alone
	}
	return c
}

// isRolled reports whether the numbers of a table are for dice.
func isRolled(d Draft, header sheet.Row) bool {
	if rollHeading.MatchString(d.Die) || d.Die == "" && !slices.ContainsFunc(header.Cells, priceHeading.MatchString) {
		return true
	}
	return d.Die != "" && !lookupHeading.MatchString(d.Die) && d.isSound()
}

// priceHeading shows that a column headed Weight is of a list of gear.
var priceHeading = regexp.MustCompile(`^(?i)(cost|price)`)

// firstIsHeader reports whether the first row of a table with an empty header stands in for it.
func firstIsHeader(block markdown.Block, rows []sheet.Row) bool {
	first := rows[0]
	if isAcross(first) {
		return true
	}
	if slices.ContainsFunc(first.Cells, isLabel) {
		return false
	}
	isBold := func(r markdown.Row) bool {
		isNotBold := func(t markdown.Text) bool { return t.Plain != "" && !t.IsAll(markdown.Bold) }
		return len(r.Cells) > 0 && !slices.ContainsFunc(r.Cells, isNotBold)
	}
	return isLabel(rows[1].Cell(0)) || readsAsHeader(first) || isBold(block.Rows[0]) && !isBold(block.Rows[1])
}

func linesOf(blocks ...markdown.Block) []Line {
	var lines []Line
	for _, block := range blocks {
		for _, text := range block.AllLines() {
			if last := len(lines) - 1; last >= 0 && lines[last].Number == text.Line {
				lines[last].Text += " " + text.Plain // It follows a <br>.
			} else {
				lines = append(lines, Line{text.Line, bullet.ReplaceAllString(text.Plain, "")})
			}
		}
	}
	return lines
}

// listLines writes each item of a list as it would be typed.
func listLines(list markdown.Block) []Line {
	items := list.Children
	// Markdown lets every item of a list be "1.", and counts them itself.
	differs := func(item markdown.Block) bool { return item.Number != items[0].Number }
	counts := len(items) > 1 && !slices.ContainsFunc(items, differs)
	var lines []Line
	for i, item := range items {
		own := itemLines(item)
		switch {
		case item.Number != "" && counts:
			own[0].Text = strconv.Itoa(i+1) + ". " + own[0].Text
		case item.Number != "":
			own[0].Text = item.Number + ". " + own[0].Text
		case own[0].Text == "":
			own = own[1:]
		}
		lines = append(lines, own...)
	}
	return lines
}

// itemLines joins an item's lines, and the lists below it. Markdown has no items such as "2-3. rats", so a line
// like that is an entry of its own.
func itemLines(item markdown.Block) []Line {
	lines, words := []Line{{Number: item.Line}}, [][]string{nil}
	for _, child := range item.Children {
		if child.Kind == markdown.List {
			parts := rules.Each(child.Children, markdown.Block.Plain)
			words[len(words)-1] = append(words[len(words)-1], "("+strings.Join(parts, "; ")+")")
			continue
		}
		for _, line := range linesOf(child) {
			if item.Number != "" && line.Number > item.Line && (isPlainlyNumbered(line) || openLine.MatchString(line.Text)) {
				lines, words = append(lines, Line{Number: line.Number}), append(words, nil)
			}
			words[len(words)-1] = append(words[len(words)-1], line.Text)
		}
	}
	for i := range lines {
		lines[i].Text = sheet.Unquoted(checkBox.ReplaceAllString(strings.Join(words[i], " "), ""))
	}
	return lines
}

var openLine = regexp.MustCompile(`^\d+(?:\+|` + andAbove + `|,\d\d?\b)`)
