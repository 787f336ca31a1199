package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var numberWords = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}

// Spot finds the monsters that a text names, such as "3 hungry goblins and an
// ogre", and lists them as a GM would type them for a fight.
func Spot(bestiary []Named, text string) string {
	known := map[string]string{}
	for _, monster := range slices.Backward(bestiary) {
		for _, name := range monster.Names() {
			known[Fold(name)] = NameOf(monster)
		}
	}
	var bands []string
	for _, clause := range clauses(text) {
		bands = append(bands, spotInClause(known, clause)...)
	}
	return strings.Join(bands, ", ")
}

var timesAfter = regexp.MustCompile(`(?i) [x×] ?(\d+)\b`)

// clauses splits a text into lists of words. A count that stands after a name, as
// in "Goblins (4)" or "Goblin x4", is moved before it.
func clauses(text string) (all [][]string) {
	text = strings.ReplaceAll(timesAfter.ReplaceAllString(text, ",$1,"), "×", " ")
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;.:()", r) }) {
		words, last := strings.Fields(Fold(clause)), len(all)-1
		switch {
		case len(words) == 1 && last >= 0 && isCount(words[0]) && !slices.ContainsFunc(all[last], isCount):
			all[last] = slices.Insert(all[last], slices.Index(all[last], "and")+1, words[0])
		case last == 0 && len(all[0]) == 1 && isCount(all[0][0]):
			all[0] = append(all[0], words...)
		case len(words) > 0:
			all = append(all, words)
		}
	}
	return all
}

func isCount(word string) bool {
	_, is := readCount(word)
	return is
}

func spotInClause(known map[string]string, words []string) (bands []string) {
	const longestName, mostAdjectives = 5, 2
	count, since := 1, 0
	for len(words) > 0 {
		n := min(len(words), longestName)
		for n > 0 && known[strings.Join(words[:n], " ")] == "" {
			n--
		}
		number, counts := readCount(words[0])
		switch since++; {
		case n > 0 && count > 0:
			bands, count = append(bands, fmt.Sprint(count, " ", known[strings.Join(words[:n], " ")])), 1
		case counts:
			count, since = number, 0
		case n > 0 || since > mostAdjectives || slices.Contains([]string{"and", "with", "gp", "sp", "cp"}, words[0]):
			count = 1
		}
		words = words[max(n, 1):]
	}
	return bands
}

func readCount(word string) (int, bool) {
	if i := slices.Index(numberWords, word); i >= 0 {
		return i, true
	}
	n, err := strconv.Atoi(strings.TrimSuffix(word, "x"))
	if word == "a" || word == "an" {
		return 1, true
	}
	return n, err == nil
}
