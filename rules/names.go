package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Named is anything that people pick by name.
type Named interface {
	// Names gives the name to show, and then any others that it answers to.
	Names() []string
}

// A Word is a bare name.
type Word string

// Names implements [Named].
func (w Word) Names() []string { return []string{string(w)} }

// Words makes bare names of strings.
func Words(names ...string) []Word {
	return Each(names, func(name string) Word { return Word(name) })
}

// NameOf gives the name to show.
func NameOf[T Named](item T) string { return item.Names()[0] }

// Fold reduces a name to lower-case words, without accents or punctuation.
func Fold(name string) string {
	if isPlain(name) { // Nearly every name is, and an autocomplete folds hundreds.
		return strings.ToLower(name)
	}
	folded := strings.TrimSpace(strings.Map(foldRune, norm.NFKD.String(name)))
	if strings.Contains(folded, "  ") {
		folded = strings.Join(strings.Fields(folded), " ")
	}
	return cmp.Or(folded, strings.TrimSpace(name)) // a name can be all punctuation
}

// isPlain reports whether a name is only words of ASCII letters, with one space between each two.
func isPlain(name string) bool {
	inWord := false
	for _, r := range name {
		isLetter := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
		if !isLetter && (r != ' ' || !inWord) {
			return false
		}
		inWord = isLetter
	}
	return inWord
}

func foldRune(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == ' ':
		return r
	case r >= 'A' && r <= 'Z':
		return r - 'A' + 'a'
	case unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’‘ʼ′`", r):
		return -1
	case unicode.In(r, unicode.Letter, unicode.Number, unicode.So):
		return unicode.ToLower(r)
	}
	return ' '
}

// SameName reports whether people would take two names for one.
func SameName(a, b string) bool { return Fold(a) == Fold(b) }

// Exactly returns the first item of that name, in any letter case, spacing or
// word order.
func Exactly[T Named](items []T, typed string) (item T, found bool) {
	if all := lineUp(items).matches(typed, rearranged); len(all) > 0 {
		return items[all[0].place], true
	}
	return item, false
}

// Find is as [Exactly], but also takes the beginning of a name if only one
// fits. It never guesses: a near miss is refused with the likely names, and
// anything else with the hint. What names the kind sought, such as "spell".
func Find[T Named](items []T, typed, what, hint string) (item T, err error) {
	place, err := lineUp(items).find(typed, what, hint)
	if err != nil {
		return item, err
	}
	return items[place], nil
}

// Suggest lists the names that fit what has been typed so far, best first.
func Suggest[T Named](items []T, typed string) []string { return lineUp(items).suggest(typed) }

// SplitList cuts a comma-separated list into its entries. The longest known
// name wins, so "Power Word, Kill" stays whole.
func SplitList(list string, known func(string) bool) []string {
	const mostCommas = 2
	pieces := Where(Each(strings.Split(list, ","), strings.TrimSpace), func(piece string) bool { return piece != "" })
	var entries []string
	for len(pieces) > 0 {
		n := min(len(pieces), mostCommas+1)
		for n > 1 && !known(strings.Join(pieces[:n], ", ")) {
			n--
		}
		entries, pieces = append(entries, strings.Join(pieces[:n], ", ")), pieces[n:]
	}
	return entries
}

// Knows makes the test of whether a name is exactly one of some items'.
func Knows[T Named](items []T) func(string) bool {
	return func(name string) bool {
		_, found := Exactly(items, name)
		return found
	}
}

// FindAll finds each entry of a comma-separated list, as [Find] does.
func FindAll[T Named](items []T, list, what, hint string) ([]T, error) {
	var found []T
	for _, entry := range SplitList(list, Knows(items)) {
		item, err := Find(items, entry, what, hint)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(found, func(other T) bool { return NameOf(other) == NameOf(item) }) {
			found = append(found, item)
		}
	}
	return found, nil
}

// AsNamed forgets all about some items but their names.
func AsNamed[T Named](items []T) []Named { return Each(items, func(item T) Named { return item }) }
