package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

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

// compare looks no further than the worst fit that is of any use. It runs for
// hundreds of names at each key press, so the cheap ways to rule one out come first.
func compare(typed, name string, worst closeness) closeness {
	if typed == name {
		return identical
	}
	extra := letters(typed) - letters(name)
	mayBeTheSame := extra >= 0 && extra <= len("es")
	if worst <= rearranged && !mayBeTheSame {
		return unrelated
	}
	tooShortToMisspell := len(typed) < 3
	if tooShortToMisspell && !strings.Contains(name, typed[:min(len(typed), 1)]) {
		return unrelated
	}
	if mayBeTheSame && isRearranged(typed, name) {
		return rearranged
	}
	if beginsWords(typed, name) {
		return begun
	}
	typed, whole := withoutSpaces(typed), withoutSpaces(name)
	switch {
	case strings.Contains(whole, typed):
		return contained
	case worst < misspelt:
		return unrelated
	case nearMiss(typed, whole) || anyWord(name, func(word string) bool { return nearMiss(typed, word) }):
		return misspelt
	}
	return unrelated
}

// isRearranged reports whether a name was typed with other spacing, in the plural, or with its words in another order.
func isRearranged(typed, name string) bool {
	ending, begins := strings.CutPrefix(withoutSpaces(typed), withoutSpaces(name))
	if begins && (ending == "" || ending == "s" || ending == "es") {
		return true
	}
	return letters(typed) == letters(name) && sameWords(typed, name)
}

func withoutSpaces(name string) string { return strings.ReplaceAll(name, " ", "") }

// letters counts the bytes of a name that are not spaces.
func letters(name string) int { return len(name) - strings.Count(name, " ") }

func sameWords(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

// beginsWords reports whether each word that was typed begins a word of a name.
func beginsWords(typed, name string) bool {
	for start := range strings.FieldsSeq(typed) {
		if !anyWord(name, func(word string) bool { return strings.HasPrefix(word, start) }) {
			return false
		}
	}
	return true
}

func anyWord(name string, fits func(word string) bool) bool {
	for word := range strings.FieldsSeq(name) {
		if fits(word) {
			return true
		}
	}
	return false
}

// nearMiss allows a slip or two in a name, or in as much of it as was typed.
func nearMiss(typed, name string) bool {
	slips := min(len(typed)/3, 2)
	if slips == 0 || len(typed) > len(name)+slips {
		return false
	}
	if levenshtein.ComputeDistance(typed, name) <= slips {
		return true
	}
	mayBeUnfinished := len(typed) > 4 && len(typed) < len(name)
	return mayBeUnfinished && levenshtein.ComputeDistance(typed, name[:len(typed)]) < slips+len(typed)/6
}

// A lineup is some items by their names. The search works on this, and not on
// the items' own type, so that it is compiled once.
type lineup struct {
	size  int
	names func(place int) []string
}

func lineUp[T Named](items []T) lineup {
	return lineup{len(items), func(place int) []string { return items[place].Names() }}
}

type match struct {
	place int
	name  string // to show
	how   closeness
}

// matches lists the items that fit at least as well as worst, best first.
func (l lineup) matches(typed string, worst closeness) (found []match) {
	typed = Fold(typed)
	for place := range l.size {
		best := unrelated
		names := l.names(place)
		for _, name := range names {
			best = min(best, compare(typed, Fold(name), worst))
		}
		if best <= worst {
			found = append(found, match{place, names[0], best})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(a.how, b.how) })
	return found
}

// namesOf gives each name once.
func namesOf(all []match) (names []string) {
	seen := make(map[string]bool, len(all))
	for _, m := range all {
		if !seen[m.name] {
			seen[m.name] = true
			names = append(names, m.name)
		}
	}
	return names
}

func (l lineup) find(typed, what, hint string) (place int, err error) {
	if exact := l.matches(typed, rearranged); len(exact) > 0 {
		return exact[0].place, nil
	}
	all := l.matches(typed, misspelt)
	if len(all) == 0 || strings.TrimSpace(typed) == "" {
		return 0, Refuse("I know no %s called %s. %s", what, Quote(typed), hint)
	}
	best := all[0]
	likely := namesOf(Where(all, func(m match) bool { return m.how == best.how }))
	if best.how == begun && len(likely) == 1 {
		return best.place, nil
	}
	return 0, Refuse("Which %s is %s? Did you mean %s?", what, Quote(typed), Or(likely[:min(len(likely), 6)]))
}

func (l lineup) suggest(typed string) []string {
	if strings.TrimSpace(typed) != "" {
		return namesOf(l.matches(typed, misspelt))
	}
	all := make([]match, l.size)
	for place := range all {
		all[place] = match{place: place, name: l.names(place)[0]}
	}
	return namesOf(all)
}
