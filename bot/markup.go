package bot

import (
	"strings"
	"unicode"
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
)

func marked(mark Mark, text string) string {
	if text == "" {
		return ""
	}
	return string(mark) + Unmarked(text) + string(mark)
}

// Bold makes text stand out.
func Bold(text string) string { return marked(MarkBold, text) }

// Strike crosses text out, as for a die that was dropped.
func Strike(text string) string { return marked(MarkStrike, text) }

// Code sets off something to type.
func Code(text string) string { return marked(MarkCode, text) }

// Mention names a person by ID, without calling for their attention.
func Mention(id string) string { return marked(MarkPerson, id) }

// Channel names a channel by ID.
func Channel(id string) string { return marked(MarkChannel, id) }

// IsMark reports whether a character is one of the marks.
func IsMark(r rune) bool { return r >= MarkBold && r <= MarkChannel }

// Restyle writes text for a transport, passing each run through one of two
// functions. A mark that was left open closes at the end.
func Restyle(text string, styled func(Mark, string) string, plain func(string) string) string {
	var out strings.Builder
	for start := strings.IndexFunc(text, IsMark); start >= 0; start = strings.IndexFunc(text, IsMark) {
		run, rest, _ := strings.Cut(text[start+1:], text[start:start+1])
		out.WriteString(plain(text[:start]) + styled(Mark(text[start]), Unmarked(run)))
		text = rest
	}
	return out.String() + plain(text)
}

// Unmarked returns text without its styles.
func Unmarked(text string) string {
	return strings.Map(func(r rune) rune {
		if IsMark(r) {
			return -1
		}
		return r
	}, text)
}

// Clean readies what a person typed: one line, with no control characters and
// nothing that turns the text around it backwards. It is empty if nothing
// would show.
func Clean(typed string) string {
	text := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(typed, "�"))
	if !strings.ContainsFunc(text, shows) {
		return ""
	}
	return strings.TrimSpace(text)
}

func shows(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Space, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}
