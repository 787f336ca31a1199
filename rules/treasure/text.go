package treasure

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

const (
	// MostThings is how many different things one hoard can hold, so that a menu can list them with its coins.
	MostThings = 24
	// LongestText is the most characters in a hoard's text.
	LongestText = 2000

	longestName  = 60
	longestCurse = 200
	dearestGold  = 1_000_000
	mostOfOne    = 10_000
)

// Write gives a hoard as text that [Maker.Read] reads back.
func Write(hoard rules.Holdings) string {
	var entries []string
	if hoard.Purse.Count() > 0 {
		entries = append(entries, hoard.Purse.String())
	}
	for _, item := range hoard.Pack {
		entry := item.Name
		if item.Quantity > 1 {
			entry = fmt.Sprint(item.Quantity, " × ", entry)
		}
		entries = append(entries, strings.TrimSpace(entry+" "+Appraisal(*item)))
	}
	return strings.Join(entries, ", ")
}

// Appraisal says what a valuable is worth. It is empty for any other item.
func Appraisal(item rules.Item) string {
	switch {
	case item.Worth.Count() == 0:
		return ""
	case item.Quantity > 1:
		return "worth " + item.Worth.String() + " each"
	}
	return "worth " + item.Worth.String()
}

// A Reading is a hoard that has been read from text.
type Reading struct {
	rules.Holdings
	Asides []string // what stood in brackets and meant nothing to the rules, which is for the GM alone
}

// Read makes a hoard of text such as "120 gp, 2d6 sp, a silver bell worth 50 gp, Potion of Healing".
func (m Maker) Read(text string) (Reading, error) {
	if utf8.RuneCountInString(text) > LongestText {
		return Reading{}, rules.Refuse("That treasure is too long. Keep it to %d characters.", LongestText)
	}
	var reading Reading
	for _, entry := range m.entries(text) {
		if err := m.readEntry(entry, &reading); err != nil {
			return Reading{}, err
		}
		if len(reading.Pack) > MostThings {
			return Reading{}, rules.Refuse("One loot card holds up to %d different things. Make two of it.", MostThings)
		}
	}
	if reading.Bare() {
		return Reading{}, rules.Refuse("There is no treasure in that. " +
			"Write it as in: 120 gp, a silver bell worth 50 gp.")
	}
	return reading, nil
}

var (
	// A comma parts two entries unless it is in brackets or within a number.
	entryText = regexp.MustCompile(`(?:\([^)]*\)|\d(?:,\d{3})+\b|[^,;\n])+`)
	// So does "and", before a word that counts.
	andAnother = regexp.MustCompile(`(?i)\s+(?:and|&|plus)\s+(an?\s|\d|d\d|` + numberWord + `\s)`)
	leadingAnd = regexp.MustCompile(`^(?i)(?:and|plus|[-*•])\s+`)
	trailer    = regexp.MustCompile(`^(?i)(?:each\s+)?(?:worth|valued at)\s|^cursed\b[^a-z]*$`)
)

func (m Maker) entries(text string) []string {
	var entries []string
	for _, part := range entryText.FindAllString(text, -1) {
		part = leadingAnd.ReplaceAllString(strings.Trim(rules.Clean(part), ". "), "")
		last := len(entries) - 1
		switch {
		case part == "":
		case last >= 0 && trailer.MatchString(part):
			entries[last] += " (" + part + ")"
		case last >= 0 && m.stocks(entries[last]+", "+part):
			entries[last] += ", " + part
		case strings.Contains(part, "("):
			entries = append(entries, partOutsideBrackets(part)...)
		default:
			entries = append(entries, partAtAnd(part)...)
		}
	}
	return entries
}

func partAtAnd(text string) []string {
	return strings.Split(andAnother.ReplaceAllString(text, "\n$1"), "\n")
}

// partOutsideBrackets is as partAtAnd, but keeps a remark in brackets whole.
func partOutsideBrackets(text string) []string {
	var parts []string
	open := false
	for _, part := range partAtAnd(text) {
		if open {
			parts[len(parts)-1] += " and " + part
		} else {
			parts = append(parts, part)
		}
		last := parts[len(parts)-1]
		open = strings.LastIndex(last, "(") > strings.LastIndex(last, ")")
	}
	return parts
}

func (m Maker) stocks(name string) bool {
	_, found := m.Stock(name)
	return found
}
