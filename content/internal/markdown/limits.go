package markdown

import (
	"strings"

	"tablekeeper/rules"
)

// The parser's time grows with the square of a block's marks and of its depth, and it fills every row of a table
// out to the width of the header. These limits keep the whole in step with the size of the file.
const (
	mostLines   = 50_000 // that are not blank
	mostCells   = 300_000
	mostMarks   = 2000 // in one paragraph, item or row
	deepestLine = 60   // in characters of indent, quote marks and bullets
)

func checkLimits(body string) error {
	var number, lines, cells, width, marks int
	for line := range strings.Lines(body) {
		number++
		if strings.TrimSpace(line) == "" {
			width, marks = 0, 0
			continue
		}
		if isDashes(line) {
			width = max(width, strings.Count(line, "|"))
		}
		if width > 0 || beginsItem(line) {
			marks = 0
		}
		lines++
		cells += max(width, strings.Count(line, "|"))
		marks += countMarks(line)
		switch {
		case lines > mostLines || cells > mostCells:
			return rules.Refuse("That file has more than %d lines or %d cells. Split it in two.", mostLines, mostCells)
		case marks > mostMarks:
			return rules.Refuse("Line %d: that paragraph has more than %d marks such as * and [. "+
				"Break it up with blank lines.", number, mostMarks)
		case depth(line) > deepestLine:
			return rules.Refuse("Line %d is nested too deeply. Take away some of its indent.", number)
		}
	}
	return nil
}

func isDashes(line string) bool {
	return strings.Contains(line, "-") && strings.Trim(line, "-:|> \t\n") == ""
}

func beginsItem(line string) bool {
	rest := strings.TrimLeft(line, "0123456789")
	if len(rest) < len(line) {
		return strings.HasPrefix(rest, ". ")
	}
	return strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ")
}

func countMarks(line string) int {
	marks := 0
	for _, mark := range []string{"*", "_", "~", "[", "]", "<", "`"} {
		marks += strings.Count(line, mark)
	}
	return marks
}

// depth measures the start of a line, up to the last thing there that could open a quote or a list.
func depth(line string) int {
	if isDashes(line) && !strings.Contains(line, ">") && !strings.Contains(line, "- -") {
		return 0
	}
	start := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
	last := strings.LastIndex(start, ">")
	for _, opener := range []string{"- ", "+ ", "* ", ". ", ") "} {
		last = max(last, strings.LastIndex(strings.ReplaceAll(start, "\t", " "), opener))
	}
	return last
}
