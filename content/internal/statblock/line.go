package statblock

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/rules"
)

const (
	// A statLabel is followed by a number, and seldom stands in prose.
	statLabel  = `hit dice|hit points|armou?r class|HD|A?AC|HP|ML|morale|THAC0|XP|skill|armou?r|STR|DEX|WIL`
	otherLabel = `no\. of attacks|attacks?|att|atk|#AT|damage|dmg|movement|move|MV|saving throws|save as|saves?|SV|` +
		`alignment|AL|number appearing|no\. appearing|NA|treasure type|TT|speed`
)

var (
	onlyLabel = regexp.MustCompile(`^(?i)(?:` + statLabel + `|` + otherLabel + `):?$`)
	labelled  = regexp.MustCompile(`(?i)\b(` + statLabel + `)(?: *[:=] *| +)?([-−–]?[\d½¼])|` +
		`(?:^|[,;|.·•] *|[\d)\]*] +)(` + otherLabel + `)(?:: *| +)`)
	// numberFirst matches figures such as Cairn's "4 HP, 1 Armor".
	numberFirst = regexp.MustCompile(`(?i)(^|[,;:(] *)(\d+(?:\+\d+)?|½) ?(HD|HP|Armou?r|STR|DEX|WIL|Skill)( *(?:[,;)]|\.?$))`)
	statOnly    = regexp.MustCompile(`^(?i)(?:` + statLabel + `)$`)
)

func isLabel(cell string) bool { return onlyLabel.MatchString(cell) }

func countStats(figures []Figure) int {
	return len(rules.Where(figures, func(f Figure) bool {
		hasDice := MeaningOf(f.Label) == Attacks && anyDice.MatchString(f.Value)
		return hasDice || statOnly.MatchString(f.Label) && strings.ContainsAny(f.Value, "0123456789½¼")
	}))
}

// splitFigures cuts a line at its labels, and gives the words before the first.
func splitFigures(line string) (before string, figures []Figure) {
	const longest = 4000
	if len(line) > longest {
		return line, nil
	}
	line = labelsFirst(line)
	type label struct{ start, end, value int }
	var labels []label
	for _, at := range labelled.FindAllStringSubmatchIndex(line, -1) {
		if at[2] >= 0 {
			labels = append(labels, label{at[2], at[3], at[4]})
		} else if line[at[6]] < 'a' { // A word in lower case is part of a sentence.
			labels = append(labels, label{at[6], at[7], at[1]})
		}
	}
	if len(labels) == 0 {
		return line, nil
	}
	// In "HD 3 (hp 13)", the words in brackets belong to the figure before them.
	first := labels[0].start
	labels = slices.DeleteFunc(labels, func(l label) bool {
		return l.start > first && strings.HasSuffix(line[:l.start], "(")
	})
	for i, l := range labels {
		end := len(line)
		if i+1 < len(labels) {
			end = max(labels[i+1].start, l.value)
		}
		figures = append(figures, Figure{line[l.start:l.end], strings.Trim(line[l.value:end], " ,;|.·•")})
	}
	before = strings.TrimSpace(line[:labels[0].start])
	if last := &figures[len(figures)-1]; strings.HasSuffix(before, "(") {
		last.Value = strings.TrimSuffix(last.Value, ")")
	}
	return before, figures
}

// labelsFirst turns "4 HD, 12 HP" into "HD 4, HP 12".
func labelsFirst(line string) string {
	for range 2 { // Two figures share the comma between them, so one pass finds only every other.
		line = numberFirst.ReplaceAllString(line, "$1$3 $2$4")
	}
	return line
}
