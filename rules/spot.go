package rules

import (
	"fmt"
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
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;.:()", r) }) {
		bands = append(bands, spotInClause(known, strings.Fields(Fold(strings.ReplaceAll(clause, "×", " "))))...)
	}
	return strings.Join(bands, ", ")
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
