package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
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
	folded := strings.TrimSpace(strings.Map(foldRune, norm.NFKD.String(name)))
	if strings.Contains(folded, "  ") {
		folded = strings.Join(strings.Fields(folded), " ")
	}
	return cmp.Or(folded, strings.TrimSpace(name)) // a name can be all punctuation
}

func foldRune(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return r
	case unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’‘ʼ′`", r):
		return -1
	case unicode.In(r, unicode.Letter, unicode.Number, unicode.So):
		return unicode.ToLower(r)
	}
	return ' '
}

// SameName reports whether people would take two names for one.
func SameName(a, b string) bool { return Fold(a) == Fold(b) }

// closeness ranks how well typed text fits a name; lower is better.
type closeness int

const (
	identical  closeness = iota
	rearranged           // other spacing, word order or number
	begun                // each word typed begins a word of the name
	contained
	misspelt
	unrelated
)

// compare looks no further than the worst fit that is of any use.
func compare(typed, name string, worst closeness) closeness {
	if typed == name {
		return identical
	}
	if extra := len(typed) - strings.Count(typed, " ") - len(name) + strings.Count(name, " "); worst <= rearranged && (extra < 0 || extra > len("es")) {
		return unrelated
	}
	typedWords, words := strings.Fields(typed), strings.Fields(name)
	a, b := strings.Join(typedWords, ""), strings.Join(words, "")
	switch {
	case a == b || a == b+"s" || a == b+"es" || sameWords(typedWords, words):
		return rearranged
	case beginWords(typedWords, words):
		return begun
	case strings.Contains(b, a):
		return contained
	case worst < misspelt:
	case nearMiss(a, b) || slices.ContainsFunc(words, func(word string) bool { return nearMiss(a, word) }):
		return misspelt
	}
	return unrelated
}

func sameWords(a, b []string) bool {
	return len(a) > 1 && len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func beginWords(typed, words []string) bool {
	for _, start := range typed {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) }) {
			return false
		}
	}
	return true
}

// nearMiss allows a slip or two in a name, or in as much of it as was typed.
func nearMiss(typed, name string) bool {
	slips := min(len(typed)/3, 2)
	if slips == 0 || len(typed) > len(name)+slips {
		return false
	}
	return levenshtein.ComputeDistance(typed, name) <= slips ||
		len(typed) > 4 && len(typed) < len(name) && levenshtein.ComputeDistance(typed, name[:len(typed)]) < slips+len(typed)/6
}

type match[T Named] struct {
	item T
	how  closeness
}

// matches lists the items that fit at least as well as worst, best first.
func matches[T Named](items []T, typed string, worst closeness) []match[T] {
	typed = Fold(typed)
	var found []match[T]
	for _, item := range items {
		best := unrelated
		for _, name := range item.Names() {
			best = min(best, compare(typed, Fold(name), worst))
		}
		if best <= worst {
			found = append(found, match[T]{item, best})
		}
	}
	slices.SortStableFunc(found, func(a, b match[T]) int { return cmp.Compare(a.how, b.how) })
	return found
}

// Exactly returns the first item of that name, in any letter case, spacing or
// word order.
func Exactly[T Named](items []T, typed string) (item T, found bool) {
	if all := matches(items, typed, rearranged); len(all) > 0 {
		return all[0].item, true
	}
	return item, false
}

// Find is as [Exactly], but also takes the beginning of a name if only one
// fits. It never guesses: a near miss is refused with the likely names, and
// anything else with the hint. What names the kind sought, such as "spell".
func Find[T Named](items []T, typed, what, hint string) (item T, err error) {
	if item, found := Exactly(items, typed); found {
		return item, nil
	}
	all := matches(items, typed, misspelt)
	if len(all) == 0 || strings.TrimSpace(typed) == "" {
		return item, Refuse("I know no %s called %s. %s", what, Quote(typed), hint)
	}
	best := all[0]
	likely := shownNames(Where(all, func(m match[T]) bool { return m.how == best.how }))
	if best.how == begun && len(likely) == 1 {
		return best.item, nil
	}
	return item, Refuse("Which %s is %s? Did you mean %s?", what, Quote(typed), Or(likely[:min(len(likely), 6)]))
}

// Suggest lists the names that fit what has been typed so far, best first.
func Suggest[T Named](items []T, typed string) []string {
	if strings.TrimSpace(typed) == "" {
		return shownNames(Each(items, func(item T) match[T] { return match[T]{item: item} }))
	}
	return shownNames(matches(items, typed, misspelt))
}

func shownNames[T Named](all []match[T]) []string {
	var names []string
	for _, m := range all {
		if name := NameOf(m.item); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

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
