package rolltable

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

const lowestTotal, highestTotal = -100, 10_000

// A span is a range of totals. An open end takes in all that lie beyond it.
type span struct {
	from, to             int
	openBelow, openAbove bool
}

func (s span) isOutOfBounds() bool { return s.from < lowestTotal || max(s.from, s.to) > highestTotal }

// zeroes says what 00 and 0 stand for, if not for nothing.
type zeroes struct{ isHundred, isTen bool }

const (
	dash      = `[-–—−‒‐‑]`
	between   = ` *(?:` + dash + `|\.\.|to) *`
	andAbove  = ` (?:or|and|&) (?:more|higher|above|greater|over|better|up)`
	andBelow  = ` (?:or|and|&) (?:less|lower|fewer|below|under)`
	compared  = `(?:[<>]=?|[≤≥]|up to)`
	signedInt = `[-−–]?\d{1,5}`
)

var (
	onePart = regexp.MustCompile(`^(?i)(` + compared + `)? *(` + signedInt + `)(?:\.0+)?(?:` +
		between + `(` + signedInt + `)(?:\.0+)?)?(?:( *\+|` + andAbove + `)|( *` + dash + `|` + andBelow + `))?$`)
	betweenParts = regexp.MustCompile(` *(?:,? (?:or|and|&) |,) *`)
)

// parseLabel reads a number, a range, an open range such as "12+", or a list of those.
func parseLabel(label string, zero zeroes) (spans []span, readable bool) {
	const longest = 200
	if len(label) > longest || label == "" {
		return nil, false
	}
	label = strings.TrimRight(strings.TrimLeft(width.Fold.String(label), "'("), ".:)%")
	if s, is := parsePart(label, zero); is {
		return []span{s}, true
	}
	for _, part := range betweenParts.Split(label, -1) {
		s, is := parsePart(part, zero)
		if !is {
			return nil, false
		}
		if last := len(spans) - 1; last >= 0 && spans[last].to+1 == s.from {
			spans[last].to, spans[last].openAbove = s.to, s.openAbove
		} else {
			spans = append(spans, s)
		}
	}
	return spans, true
}

func parsePart(part string, zero zeroes) (span, bool) {
	found := onePart.FindStringSubmatch(part)
	if found == nil {
		return span{}, false
	}
	s := span{from: zero.read(found[2]), openAbove: found[4] != "", openBelow: found[5] != ""}
	switch strings.ToLower(found[1]) {
	case "<":
		s.from--
		s.openBelow = true
	case "<=", "≤", "up to":
		s.openBelow = true
	case ">":
		s.from++
		s.openAbove = true
	case ">=", "≥":
		s.openAbove = true
	}
	s.to = s.from
	if found[3] != "" {
		s.to = zero.read(found[3])
	}
	return s, true
}

func (z zeroes) read(digits string) int {
	switch {
	case digits == "00" && z.isHundred:
		return 100
	case digits == "0" && z.isTen:
		return 10
	}
	unsigned := strings.TrimLeft(digits, "-−–")
	n, _ := strconv.Atoi(unsigned) // A pattern has checked it.
	if unsigned != digits {
		return -n
	}
	return n
}

// labelStart gives the first total that a label names, and reports whether it is a label.
func labelStart(label string) (int, bool) {
	spans, readable := parseLabel(label, zeroes{isHundred: true})
	if !readable {
		return 0, false
	}
	return spans[0].from, true
}

func isLabel(cell string) bool {
	_, is := labelStart(cell)
	return is
}
