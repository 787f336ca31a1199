package rolltable

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

var (
	numberCell = regexp.MustCompile(`^\pN[\pN.,eE+ ]*$`)
	headerWord = regexp.MustCompile(`^(?:(?:first|last|given|family|male|female|item|npc) )?(?:` +
		`name|surname|title|entry|entries|result|roll|text|description|detail|note|type|kind|category|encounter|event|` +
		`item|effect|outcome|trade|job|occupation|profession|role|class|race|ancestry|trait|quirk|goal|motive|` +
		`motivation|appearance|personality|secret|place|location|monster|creature|reaction|rumou?r|value|price|cost|` +
		`weight|colou?r|adjective|noun|verb|prefix|suffix|material|size|gender|age|feature|activity)s?(?: \d+)?$`)
)

// IsSheet reports whether some rows are plainly a spreadsheet's, and not lines of text that have commas in them.
func IsSheet(rows []sheet.Row) bool {
	wide := rules.Where(rows, isWide)
	rolls := rules.Where(wide, func(r sheet.Row) bool {
		return isLabel(r.Filled()[0]) && !thousands.MatchString(r.Cell(1))
	})
	weights := rules.Where(wide, func(r sheet.Row) bool { return isWeight(r.Filled()[len(r.Filled())-1]) })
	switch {
	case len(wide) < 2:
		return false
	case 2*len(rolls) > len(wide) && 3*len(rolls) > len(rows) || len(weights) > 1 && 2*len(weights) > len(rows):
		return true
	}
	uneven := slices.ContainsFunc(wide, func(r sheet.Row) bool { return len(r.Cells) != len(wide[0].Cells) })
	return !uneven && 2*len(wide) > len(rows) && readsAsHeader(wide[0])
}

func isWide(r sheet.Row) bool { return len(r.Filled()) > 1 }

var thousands = regexp.MustCompile(`^000\b`)

// withListedRolls reads lines such as "4,5 rats", whose commas do not part cells. It reports false for any others.
func withListedRolls(rows []sheet.Row) (Found, bool) {
	isListed := func(r sheet.Row) bool {
		_, numbered := lineStart(r.Cell(1))
		return numbered && isLabel(r.Cell(0)) && !isLabel(r.Cell(len(r.Cells)-1))
	}
	if !slices.ContainsFunc(rows, isListed) {
		return Found{}, false
	}
	found, numbered := numberedTables(rules.Each(rows, func(r sheet.Row) Line {
		if isListed(r) {
			return Line{r.Line, strings.Join(r.Filled(), ",")}
		}
		return Line{r.Line, r.String()}
	}))
	return found, numbered && !slices.ContainsFunc(found.Drafts, func(d Draft) bool { return !d.isSound() })
}

// readsAsHeader reports whether a row that has no numbers below it is made of such words as head columns.
func readsAsHeader(r sheet.Row) bool {
	known := rules.Where(r.Filled(), func(cell string) bool { return headerWord.MatchString(rules.Fold(cell)) })
	return len(known) > 0 && 3*len(known) >= len(r.Filled()) && !slices.ContainsFunc(r.Cells, isLabel)
}

func hasFigure(r sheet.Row) bool {
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return isRoll(cell) || numberCell.MatchString(cell) })
}

// FromSheet finds the tables in a spreadsheet, each below any title and header.
func FromSheet(rows []sheet.Row) (Found, error) {
	if !slices.ContainsFunc(rows, isWide) {
		return FromText(rules.Each(rows, func(r sheet.Row) Line { return Line{r.Line, r.String()} })), nil
	}
	if found, listed := withListedRolls(rows); listed {
		return found, nil
	}
	parts, closing := sheetParts(rows)
	var found Found
	for _, p := range parts {
		header, titles := p.header()
		drafts, err := cells{header, p.body}.drafts()
		if err != nil {
			return Found{}, err
		}
		heading, _ := part{above: titles}.heading()
		for _, draft := range drafts {
			if draft.Title == "" {
				draft.Title = heading.Title
			}
			draft.Hint = heading.Die + heading.Hint
			draft.noteHeader(header, p.body)
			found.Drafts = append(found.Drafts, draft)
		}
		found.PassedOver = append(found.PassedOver, textsOf(p.above)...)
	}
	found.PassedOver = append(found.PassedOver, textsOf(closing)...)
	return found, nil
}

// noteHeader says what became of the first row, where no numbers show whether it is a header.
func (d *Draft) noteHeader(header sheet.Row, body []sheet.Row) {
	switch {
	case d.isNumbered() || len(body) == 0:
	case len(header.Cells) > 0:
		d.note("I took %s for a header.", rules.Quote(header.String()))
	case isWide(body[0]):
		d.note("I took %s for an entry. If it is a header, add a column called Roll with a number for each row.",
			rules.Quote(body[0].String()))
	}
}

func sheetParts(rows []sheet.Row) (parts []part, closing []sheet.Row) {
	parts, closing = cut(rows, func(r sheet.Row) (int, bool) {
		if isAcross(r) {
			return 0, false
		}
		total, numbered := labelStart(r.Filled()[0])
		return total, numbered && isWide(r)
	})
	if 2*rules.Sum(parts, func(p part) int { return len(p.body) }) >= len(rows)-sheet.MostAbove && len(parts) > 0 &&
		!parts[0].isTailOfList() && !slices.ContainsFunc(parts[0].above, isEntry) {
		return parts, closing
	}
	top := rows[:min(len(rows), sheet.MostAbove+1)]
	first := slices.IndexFunc(top, hasFigure)
	if wide := slices.IndexFunc(top, isWide); wide >= 0 && (readsAsHeader(top[wide]) || isAcross(top[wide])) {
		first = wide + 1
	} else if first < 0 || !mostly(rows[first:], hasFigure) {
		first = 0
	}
	end := len(rows)
	for end > first+1 && isClosing(rows[end-1]) {
		end--
	}
	return []part{{rows[:first], withoutRepeats(rows[first:end], rows[:first])}}, rows[end:]
}

func isClosing(r sheet.Row) bool {
	return isTotal(r) || !isWide(r) && closingRemark.MatchString(r.String())
}

func isTotal(r sheet.Row) bool {
	return slices.Contains([]string{"total", "totals", "sum"}, rules.Fold(r.Filled()[0]))
}

// isEntry reports whether a row has a figure beside its words, as no title or header has.
func isEntry(r sheet.Row) bool {
	return isWide(r) && !isAcross(r) && slices.ContainsFunc(r.Cells, isRoll)
}

func mostly(rows []sheet.Row, holds func(sheet.Row) bool) bool {
	return 2*len(rules.Where(rows, holds)) >= len(rows)
}

// header picks the row that heads the columns: the last that heads a roll, or else the last with several cells.
func (p part) header() (header sheet.Row, titles []sheet.Row) {
	place := -1
	for i, r := range p.above {
		headsRoll := slices.ContainsFunc(r.Cells, rollHeading.MatchString)
		if isWide(r) && (headsRoll || place < 0 || !slices.ContainsFunc(p.above[place].Cells, rollHeading.MatchString)) {
			place = i
		}
	}
	if place < 0 || strings.HasPrefix(p.above[place].Cells[0], "# ") {
		return sheet.Row{}, p.above
	}
	return p.above[place], p.above[:place]
}
