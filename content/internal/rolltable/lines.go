package rolltable

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// A Line is one entry as it was typed, with any number at its start.
type Line struct {
	Number int
	Text   string
}

const (
	closedLabel = `(\d{1,5}(?:(` + between + `\d{1,5})|\+)?)`
	openLabel   = `(?:` + compared + ` ?)?\d{1,5}` +
		`(?:` + between + `\d{1,5}|\+|` + andAbove + `|` + andBelow + `|` + dash + `)?`
	afterLabel = `(?:( *[.:)|=,]| +[-–—]) +|( *[:)|=]|[.,] *$)| +|$)(.*)$`
)

var (
	// plainLine has its label first, and its text last. The groups between are filled only if the label is plainly
	// one, by being a range or by what follows it.
	plainLine = regexp.MustCompile(`^` + closedLabel + afterLabel)
	// wideLine also takes labels such as "3 or less" and "4,5", which could be the start of a text.
	wideLine   = regexp.MustCompile(`^(?i)(` + openLabel + `(?:,` + openLabel + `|(?:, \d{1,3})+:)*)` + afterLabel)
	endsInDash = regexp.MustCompile(dash + `$`)
	bullet     = regexp.MustCompile(`^[-*•] +`)
)

// Typed cuts a text into entries: one to a line or, on a single line, split by semicolons.
func Typed(text string, firstLine int) []Line {
	separator := "\n"
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		separator = ";"
	}
	var lines []Line
	for i, line := range strings.Split(text, separator) {
		line = strings.Trim(rules.Clean(line), ";| ")
		if !sheet.IsRemark(line) && !strings.HasPrefix(line, "# ") {
			lines = append(lines, Line{firstLine + i, sheet.Unquoted(bullet.ReplaceAllString(line, ""))})
		}
	}
	return lines
}

// With gives the draft some lines for its entries. Either every one has a number, or none has.
func (d Draft) With(lines []Line) Draft {
	unnumbered := d
	unnumbered.Entries = rules.Each(lines, func(l Line) Entry { return Entry{Line: l.Number, Cells: []string{l.Text}} })
	if len(lines) > rules.MaxRows {
		return unnumbered // It will be refused.
	}
	plain, wide := d.labelled(lines, plainLine), d.labelled(lines, wideLine)
	switch {
	case len(lines) > 1 && wide.isNumbered() && wide.isSound():
		return wide
	case !hasRolls(lines, plain):
		return unnumbered
	case wide.isSound() || !plain.isSound():
		return wide
	}
	return plain
}

func (d Draft) labelled(lines []Line, pattern *regexp.Regexp) Draft {
	d.Entries = rules.Each(lines, func(l Line) Entry {
		found := pattern.FindStringSubmatch(l.Text)
		if found == nil {
			return Entry{Line: l.Number, Cells: []string{l.Text}}
		}
		text := sheet.Unquoted(strings.TrimSpace(found[len(found)-1]))
		return Entry{Line: l.Number, Label: found[1], Cells: []string{text}}
	})
	// A dash after one number opens its range. After several, as in "1- rats; 2- bats", it only sets them off.
	if len(rules.Where(d.labels(), endsInDash.MatchString)) > 1 {
		for i, e := range d.Entries {
			d.Entries[i].Label = endsInDash.ReplaceAllString(e.Label, "")
		}
	}
	return d
}

func isPlainlyNumbered(l Line) bool {
	found := plainLine.FindStringSubmatch(l.Text)
	return found != nil && found[2]+found[3]+found[4] != ""
}

// hasRolls tells "1 rats; 2 bats" from "3 rats; 2 bats", whose numbers are counts.
func hasRolls(lines []Line, plain Draft) bool {
	if slices.ContainsFunc(lines, isPlainlyNumbered) {
		return true
	}
	var numbers []int
	for _, e := range plain.Entries {
		if n, is := labelStart(e.Label); is {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) < max(len(lines), 2) {
		return false
	}
	return plain.isSound() || numbers[0] == 1 && slices.IsSorted(numbers) && numbers[len(numbers)-1] > 1
}

// lineStart gives the first total of a line that begins with a number.
func lineStart(text string) (int, bool) {
	found := wideLine.FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	return labelStart(found[1])
}
