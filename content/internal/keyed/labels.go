package keyed

import (
	"fmt"
	"regexp"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/roomtext"
	"tablekeeper/rules"
)

// A label is the word before a line's colon that makes it more than text.
type label string

const (
	foesLabel      label = "Foes"
	trapLabel      label = "Trap"
	treasureLabel  label = "Treasure"
	exitLabel      label = "Exits"
	pictureLabel   label = "Picture"
	floorLabel     label = "Floor"
	aloudLabel     label = "Read aloud"
	wanderingLabel label = "Wandering"
	corridorsLabel label = "Corridors"
	waterLabel     label = "Water"
	columnsLabel   label = "Columns"
)

// These give the labels by their folded words.
var (
	roomLabels = map[string]label{
		"foes": foesLabel, "foe": foesLabel, "monsters": foesLabel, "monster": foesLabel, "creatures": foesLabel,
		"enemies": foesLabel, "trap": trapLabel, "traps": trapLabel, "treasure": treasureLabel, "loot": treasureLabel,
		"exits": exitLabel, "exit": exitLabel, "connections": exitLabel, "picture": pictureLabel, "image": pictureLabel,
		"floor": floorLabel, "read aloud": aloudLabel, "boxed text": aloudLabel,
	}
	introLabels = map[string]label{
		"wandering": wanderingLabel, "corridors": corridorsLabel, "water": waterLabel, "columns": columnsLabel,
	}
)

var leadingWord = regexp.MustCompile(`^([A-Za-z]{3,11}(?:[ -][A-Za-z]{4,5})?)(?: ?[:–—]|\.(?: |$)| - )`)

// splitLabel gives the label that begins a line, if one of some does, and what follows its colon, stop or dash.
func splitLabel(labels map[string]label, line string) (label, string) {
	found := leadingWord.FindStringSubmatch(line)
	if found == nil {
		return "", ""
	}
	return labels[rules.Fold(found[1])], strings.TrimSpace(line[len(found[0]):])
}

func (p *page) labelOf(line string) (label, string) {
	if p.room == nil {
		return splitLabel(introLabels, line)
	}
	return splitLabel(roomLabels, line)
}

// takeLabel reads what follows a label. It reports false if the line must also stay in the text, to be kept whole.
func (p *page) takeLabel(name label, value markdown.Text) (isTaken bool, err error) {
	switch name {
	case "":
		return false, nil
	case floorLabel, corridorsLabel, waterLabel, columnsLabel:
		return p.takeGeometry(name, value)
	case wanderingLabel:
		p.wandering = &value.Plain
		return isNone(value.Plain) || p.exact, nil
	}
	if isNone(value.Plain) {
		p.has[name] = true
		return true, nil
	}
	switch name {
	case foesLabel:
		return p.takeFoes(value), nil
	case trapLabel:
		return p.takeTrap(value.Plain), nil
	case treasureLabel:
		return p.takeTreasure(withoutWikiLinks(value.Plain)), nil
	case exitLabel:
		return p.takeExits(value), nil
	case pictureLabel:
		return p.takePicture(value), nil
	default:
		p.addPassage([]markdown.Block{{Lines: []markdown.Text{value}}})
		return true, nil
	}
}

func isNone(value string) bool {
	return strings.EqualFold(strings.TrimSuffix(value, "."), roomtext.None)
}

// takeTrap leaves any trap after the first in the text, as a room has one.
func (p *page) takeTrap(words string) bool {
	if p.room.Trap != nil {
		return false
	}
	trap := roomtext.Trap(withoutWikiLinks(words))
	trap.Text, trap.Save = unescape(trap.Text), unescape(trap.Save)
	p.room.Trap = &trap
	return true
}

var (
	brackets  = regexp.MustCompile(`\([^()]*\)`)
	sentences = regexp.MustCompile(`[.!?] |[^,;]{61}|(?i)\b(?:is|are|lies?|holds?|contains?|hides?)\b`)
)

// takeTreasure leaves a description in the text, where its coins are still found.
func (p *page) takeTreasure(words string) bool {
	if !p.exact {
		words = strings.TrimSuffix(words, ".")
		if sentences.MatchString(brackets.ReplaceAllString(words, "")) {
			return false
		}
	}
	p.has[treasureLabel] = true
	p.room.Treasure = listed(p.room.Treasure, unescape(words))
	return true
}

// listed adds to a list that has commas between its entries.
func listed(list, more string) string {
	const longest = 20_000 // Adding to a list takes longer as it grows, and nothing can be done with one of this size.
	switch {
	case list == "":
		return more
	case more == "" || len(list) > longest:
		return list
	}
	return list + ", " + more
}

var (
	coins    = regexp.MustCompile(`\b(?:\d[\d,]*|\d*d\d+(?: ?[x×*] ?\d+)?) ?[gsc]p\b`)
	notLying = regexp.MustCompile(`(?i)\b(?:worth|value[sd]?|pa(?:y|ys|id)|costs?|bribe[sd]?|rewards?|offers?|sells?|buys?|` +
		`price|fee|toll|each|per|demands?|asks?|wants?|owes?|charges?|fetch(?:es)?|bounty)\b`)
)

// guessCoins finds the coins that lie in a room, and not those that are some price.
func guessCoins(prose []markdown.Text) string {
	found := ""
	for _, line := range prose {
		for sentence := range strings.SplitSeq(line.Plain, ". ") {
			if !strings.Contains(sentence, "p") || !coins.MatchString(sentence) || notLying.MatchString(sentence) {
				continue
			}
			for _, amount := range coins.FindAllString(brackets.ReplaceAllString(sentence, ""), 5) {
				found = listed(found, amount)
			}
		}
	}
	return found
}

func (p *page) takePicture(value markdown.Text) bool {
	link := unescape(value.Plain)
	if len(value.Spans) > 0 && value.Spans[len(value.Spans)-1].Style == markdown.Link {
		link = rules.Clean(value.Spans[len(value.Spans)-1].Target)
	}
	if !strings.HasPrefix(link, "https://") {
		p.note(value.Line, "a picture must be a link that begins with https://, so %s is only text.",
			rules.Quote(value.Plain))
		return false
	}
	p.has[pictureLabel], p.room.Picture = true, link
	return true
}

func (r *reader) note(line int, format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf("Line %d: ", line)+fmt.Sprintf(format, args...))
}
