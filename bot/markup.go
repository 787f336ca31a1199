package bot

import (
	"strconv"
	"strings"
	"time"

	"tablekeeper/rules"
)

// A Mark is a control character that opens or closes a style within a card's
// text. Input is stripped of them, so only the bot can make one.
type Mark = rune

// The marks. Each stands on both sides of its text.
const (
	MarkBold Mark = iota + 1
	MarkStrike
	MarkCode
	MarkPerson
	MarkChannel
	MarkTime
	MarkHeading
)

func marked(mark Mark, text string) string {
	if text == "" {
		return ""
	}
	return string(mark) + Unmarked(text) + string(mark)
}

// Bold makes text stand out.
func Bold(text string) string { return marked(MarkBold, text) }

// Heading sets the title of a list apart from the names in it.
func Heading(text string) string { return marked(MarkHeading, text) }

// Strike crosses text out, as for a die that was dropped.
func Strike(text string) string { return marked(MarkStrike, text) }

// Code sets off something to type.
func Code(text string) string { return marked(MarkCode, text) }

// Mention names a person by ID, without calling for their attention.
func Mention(id string) string { return marked(MarkPerson, id) }

// Channel names a channel by ID.
func Channel(id string) string { return marked(MarkChannel, id) }

// Moment gives a time, which each reader sees in their own zone.
func Moment(at time.Time) string { return marked(MarkTime, strconv.FormatInt(at.Unix(), 10)) }

// isMark reports whether a character is one of the marks.
func isMark(r rune) bool { return r >= MarkBold && r <= MarkHeading }

// Restyle writes text for a transport, passing each run through one of two
// functions. A mark that was left open closes at the end.
func Restyle(text string, styled func(Mark, string) string, plain func(string) string) string {
	var out strings.Builder
	for start := strings.IndexFunc(text, isMark); start >= 0; start = strings.IndexFunc(text, isMark) {
		run, rest, _ := strings.Cut(text[start+1:], text[start:start+1])
		out.WriteString(plain(text[:start]) + styled(Mark(text[start]), Unmarked(run)))
		text = rest
	}
	return out.String() + plain(text)
}

// Unmarked returns text without its styles.
func Unmarked(text string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, text)
}

// Clean readies what a person typed, and so strips it of marks.
func Clean(typed string) string { return rules.Clean(typed) }

// cleanLines is as [Clean], but keeps each line and its indent.
func cleanLines(typed string) string {
	lines := strings.Split(strings.ReplaceAll(typed, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = line[:len(line)-len(strings.TrimLeft(line, " \t"))] + Clean(line)
	}
	return strings.Join(lines, "\n")
}
