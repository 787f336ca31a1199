package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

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
	unseen := unicode.In(r, unicode.Space, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
	return !unseen && r != blankBraille
}

// Shorten keeps so many characters of a text, and marks any cut.
func Shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Clip keeps as many whole characters as fit in so many bytes.
func Clip(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

// And joins words as a sentence would: "a, b and c".
func And(words []string) string { return series(words, " and ") }

// Or joins alternatives as a sentence would: "a, b or c".
func Or(words []string) string { return series(words, " or ") }

func series(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Count writes a number with a regular noun: "1 day", "3 days".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Plural gives the regular plural of a name.
func Plural(name string) string {
	endsIn := func(ending string) bool { return strings.HasSuffix(name, ending) }
	switch {
	case slices.ContainsFunc([]string{"s", "x", "ch", "sh"}, endsIn):
		return name + "es"
	case endsIn("y") && !slices.ContainsFunc([]string{"ay", "ey", "oy"}, endsIn):
		return strings.TrimSuffix(name, "y") + "ies"
	}
	return name + "s"
}

var minusSigns = strings.NewReplacer("−", "-", "–", "-")

// PlainMinus turns the minus signs that phones and books use into hyphens.
func PlainMinus(text string) string { return minusSigns.Replace(text) }
