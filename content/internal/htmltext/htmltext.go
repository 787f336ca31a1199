// Package htmltext gives the plain words of a piece of HTML.
package htmltext

import (
	"html"
	"regexp"
	"strings"
)

// Only the tags that HTML has are taken out, because people also write blanks to fill in, such as <name>.
var (
	inlineTag = regexp.MustCompile(`(?is)<!--.*?-->|</?(?:a|abbr|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|s|` +
		`small|span|strike|strong|sub|sup|u)(?:[\s/][^<>]*)?>`)
	partingTag = regexp.MustCompile(`(?i)</?(?:article|aside|blockquote|br|center|d[dlt]|details|div|figcaption|figure|` +
		`h[1-6r]|li|[ou]l|p|pre|section|summary|table|tbody|t[dhr]|thead)(?:[\s/][^<>]*)?>`)
)

// Plain takes out the tags, spells out the entities, and leaves one space between words.
func Plain(text string) string {
	text = inlineTag.ReplaceAllString(text, "")
	text = partingTag.ReplaceAllString(text, " ")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// Breaks reports whether a tag ends a line, as <br> does.
func Breaks(tag string) bool { return partingTag.MatchString(tag) }
