package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var numberWords = []string{
	"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
}

// Spot finds the monsters that a text names, such as "3 hungry goblins and an
// ogre", and lists them as a GM would type them for a fight.
func Spot(bestiary []Named, text string) string {
	return strings.Join(Each(NewSpotter(bestiary).Find(text), Sighting.String), ", ")
}

// A Spotter finds one bestiary's monsters in any number of texts.
type Spotter struct {
	known  map[string]string // the name to show, by each folded name that it answers to
	begins map[string]bool   // the first words of those
}

// NewSpotter readies a bestiary. Where two monsters answer to one name, the first has it.
func NewSpotter(bestiary []Named) Spotter {
	s := Spotter{known: map[string]string{}, begins: map[string]bool{}}
	for _, monster := range slices.Backward(bestiary) {
		for _, name := range monster.Names() {
			folded := Fold(name)
			first, _, _ := strings.Cut(folded, " ")
			s.known[folded], s.begins[first] = NameOf(monster), true
		}
	}
	return s
}

// A Sighting is one mention of a monster.
type Sighting struct {
	Name   string // as the bestiary has it
	Words  string // that named it, folded
	Before string // the word before those, folded
	Count  string // the word that counted it, such as "3", "two", "an" or "d6"; empty if none did
}

// String writes the monsters as a GM would type them for a fight.
func (s Sighting) String() string {
	if n, isNumber := readCount(cmp.Or(s.Count, "1")); isNumber {
		return fmt.Sprint(n, " ", s.Name)
	}
	return s.Count + " " + s.Name
}

// Find lists the monsters that a text names, in order.
func (s Spotter) Find(text string) []Sighting {
	var sightings []Sighting
	for _, clause := range clauses(text) {
		sightings = append(sightings, s.findInClause(clause)...)
	}
	return sightings
}

var timesAfter = regexp.MustCompile(`(?i) [x×] ?(\d+)\b`)

// clauses splits a text into lists of words. A count that stands after a name, as
// in "Goblins (4)" or "Goblin x4", is moved before it.
func clauses(text string) (all [][]string) {
	text = strings.ReplaceAll(timesAfter.ReplaceAllString(text, ",$1,"), "×", " ")
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;.:()", r) }) {
		words, last := foldedWords(clause), len(all)-1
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

var diceCount = regexp.MustCompile(`^\d{0,2}d\d{1,2}(?:\+\d{1,2})?$`)

// foldedWords keeps dice such as d4+1 whole, which folding would cut in two.
func foldedWords(clause string) []string {
	var words []string
	for word := range strings.FieldsSeq(clause) {
		if strings.Contains(word, "+") && diceCount.MatchString(word) {
			words = append(words, word)
		} else if strings.ContainsFunc(word, func(r rune) bool { return foldRune(r) > ' ' }) {
			words = append(words, strings.Fields(Fold(word))...)
		}
	}
	return words
}

func isCount(word string) bool {
	_, isNumber := readCount(word)
	return isNumber || diceCount.MatchString(word)
}

func (s Spotter) findInClause(words []string) (sightings []Sighting) {
	const longestName, mostAdjectives = 5, 2
	count, since, before := "", 0, ""
	for len(words) > 0 {
		n := 0
		if s.begins[words[0]] {
			n = min(len(words), longestName)
		}
		for n > 0 && s.known[strings.Join(words[:n], " ")] == "" {
			n--
		}
		since++
		switch {
		case n > 0:
			name := strings.Join(words[:n], " ")
			if number, isNumber := readCount(count); !isNumber || number > 0 {
				sightings = append(sightings, Sighting{Name: s.known[name], Words: name, Before: before, Count: count})
			}
			count = ""
		case isCount(words[0]):
			count, since = words[0], 0
		case since > mostAdjectives || slices.Contains(endsCount, words[0]):
			count = ""
		}
		before, words = words[max(n, 1)-1], words[max(n, 1):]
	}
	return sightings
}

// endsCount are the words that show a number to have counted something else.
var endsCount = []string{
	"and", "with", "gp", "sp", "cp", "feet", "ft", "damage", "turns", "rounds", "hours", "days", "years",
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
