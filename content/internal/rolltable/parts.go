package rolltable

import (
	"regexp"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// A part is the rows of one numbered table, with the lines that stand above them.
type part struct {
	above, body []sheet.Row
}

var closingRemark = regexp.MustCompile(`^(?i)(?:[*©^(#†]|\(c\)|https?:|` +
	`(?:sources?|notes?|credits?|copyright|total|adapted from|generated|exported|page \d)\b)`)

// cut finds where the numbers of some rows begin again, and so where each table does. It also gives the remarks
// that close the file. Start gives a row's first total, if it has one.
func cut(rows []sheet.Row, start func(sheet.Row) (int, bool)) (parts []part, closing []sheet.Row) {
	var waiting []sheet.Row // since the last row with a number
	first, lastLine := 0, 0
	for _, r := range rows {
		total, numbered := start(r)
		if !numbered {
			waiting = append(waiting, r)
			continue
		}
		isApart := len(waiting) > 0 || r.Line > lastLine+1 && total == first && len(lastBody(parts)) > 1
		if len(parts) == 0 || isApart && (total <= first || total <= 3 && len(lastBody(parts)) > 2) {
			parts = append(parts, part{above: waiting})
			first, waiting = total, nil
		}
		current := &parts[len(parts)-1]
		current.body = append(current.body, withoutRepeats(waiting, current.above)...)
		current.body = append(current.body, r)
		waiting, lastLine = nil, r.Line
	}
	if len(parts) == 0 || len(waiting) == 0 {
		return parts, nil
	}
	if waiting[0].Line > lastLine+1 || closingRemark.MatchString(waiting[0].String()) {
		return parts, waiting
	}
	last := &parts[len(parts)-1]
	last.body = append(last.body, waiting...) // These have lost their numbers, and will be refused for it.
	return parts, nil
}

func lastBody(parts []part) []sheet.Row {
	if len(parts) == 0 {
		return nil
	}
	return parts[len(parts)-1].body
}

// withoutRepeats drops a header that is given again, as at the top of a new page.
func withoutRepeats(rows, above []sheet.Row) []sheet.Row {
	if len(above) == 0 || len(rows) == 0 {
		return rows
	}
	header := above[len(above)-1].String()
	return rules.Where(rows, func(r sheet.Row) bool { return r.String() != header })
}

func textsOf(rows []sheet.Row) []string { return rules.Each(rows, sheet.Row.String) }
