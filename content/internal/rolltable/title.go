package rolltable

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

const longestName = 60

var (
	dieInTitle = regexp.MustCompile(`(?i)^(?:roll )?` + diePattern + `[ :–—-]*|[ :–—-]*\((?:roll )?` + diePattern +
		`\)|[ :–—-]+` + diePattern + `$`)
	calloutMark = regexp.MustCompile(`^\[![\w-]+\][-+]? *`)
	sentence    = regexp.MustCompile(`[.?!]$|^(?i)roll\b|^` + "`")
)

func couldBeTitle(text string) bool {
	return utf8.RuneCountInString(text) <= longestName && !sentence.MatchString(text) && nameIn(text) != ""
}

// nameIn takes the dice out of a title such as "1d20 Flavors" or "Colors (d66)".
func nameIn(title string) string {
	title = calloutMark.ReplaceAllString(strings.Trim(title, ": "), "")
	return rules.Clean(strings.Trim(dieInTitle.ReplaceAllString(title, ""), "#: "))
}

// Names gives each draft a name of its own, from its title or else the fallback. Those that would share one are
// numbered after the first.
func Names(drafts []Draft, fallback string) []string {
	taken, counts := map[string]bool{}, map[string]int{}
	return rules.Each(drafts, func(d Draft) string {
		title := cmp.Or(nameIn(d.Title), fallback)
		name := shortened(title, longestName)
		key := rules.Fold(name)
		for taken[rules.Fold(name)] {
			counts[key]++
			name = fmt.Sprint(shortened(title, longestName-4), " ", counts[key]+1)
		}
		taken[rules.Fold(name)] = true
		return name
	})
}

func shortened(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return rules.Shorten(text, most-1)
}
