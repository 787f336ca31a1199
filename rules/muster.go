package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tablekeeper/rules/dice"
)

// A Band is one entry in a list of foes, such as "3 bandits hd 2 undead".
type Band struct {
	Count   int
	Name    string         // as typed; empty if there are only figures
	Figures map[string]int // a bare word counts as 1
}

// A Muster is how one game reads a list of foes.
type Muster struct {
	Known   func(name string) bool
	Figures []string // words that a number follows; a bare number is the first
	Words   []string // that stand alone, after a figure
}

var (
	bandCount  = regexp.MustCompile(`^(?i)(\d*d\d+(?:\+\d+)?|\d+|an?)(?:\s*[x×])?\s+(\S.*)$`)
	countAfter = regexp.MustCompile(`^(?i)(.*\S)\s+[x×]\s*(\d+)$`)
	bandToken  = regexp.MustCompile(`\d+|[^\d\s():=]+`)
)

// read cuts a comma-separated list into bands, and rolls any counts that are dice.
func (m Muster) read(list string, r dice.Roller) ([]Band, error) {
	var bands []Band
	total := 0
	known := func(entry string) bool { _, band := m.split(entry); return m.Known(band.Name) }
	for _, entry := range m.entries(list, known) {
		count, band := m.split(entry)
		var number dice.Formula
		if err := number.UnmarshalText([]byte(count)); err == nil {
			band.Count = number.Roll(r).Total()
		}
		total += band.Count
		if band.Count < 1 || total > MaxFoes {
			return nil, Refuse("I cannot muster %s. Name from 1 to %d foes in all, as in 3 goblins, ogre.",
				Quote(entry), MaxFoes)
		}
		bands = append(bands, band)
	}
	if len(bands) == 0 {
		return nil, Refuse("Name at least one foe, as in 3 goblins, ogre.")
	}
	return bands, nil
}

var conjunction = regexp.MustCompile(`(?i)(?:^|\s)(?:and|&)\s+`)

// entries cuts a list at its commas, and at each "and" that is no part of a name.
func (m Muster) entries(list string, known func(string) bool) []string {
	unclear := func(part string) bool {
		_, band := m.split(part)
		return !m.Known(band.Name) && len(band.Figures) == 0
	}
	var entries []string
	for _, entry := range SplitList(list, known) {
		parts := Where(conjunction.Split(entry, -1), func(part string) bool { return part != "" })
		if len(parts) == 0 || known(entry) || !unclear(entry) && slices.ContainsFunc(parts, unclear) {
			parts = []string{entry}
		}
		entries = append(entries, parts...)
	}
	return entries
}

func (m Muster) split(entry string) (count string, band Band) {
	if n, err := strconv.Atoi(entry); err == nil {
		return "1", Band{Figures: map[string]int{m.Figures[0]: n}}
	}
	count = "1"
	if parts := bandCount.FindStringSubmatch(entry); parts != nil && !m.isFigure(parts[2]) {
		entry = parts[2]
		if !strings.HasPrefix(strings.ToLower(parts[1]), "a") {
			count = parts[1]
		}
	} else if parts := countAfter.FindStringSubmatch(entry); parts != nil {
		entry, count = parts[1], parts[2]
	}
	return count, m.band(entry)
}

func (m Muster) isFigure(word string) bool { return slices.Contains(m.Figures, strings.ToLower(word)) }

// band splits an entry at the first place from which only figures follow.
func (m Muster) band(entry string) Band {
	places := bandToken.FindAllStringIndex(entry, -1)
	tokens := Each(places, func(at []int) string { return strings.ToLower(entry[at[0]:at[1]]) })
	for i, at := range places {
		if figures := m.figures(tokens[i:]); figures != nil {
			return Band{Name: strings.TrimRight(entry[:at[0]], " ("), Figures: figures}
		}
	}
	return Band{Name: entry}
}

func (m Muster) figures(tokens []string) map[string]int {
	if len(tokens) == 2 && m.isFigure(tokens[1]) {
		tokens = []string{tokens[1], tokens[0]} // "4 HD"
	}
	figures := map[string]int{}
	for ; len(tokens) > 0; tokens = tokens[1:] {
		switch word := tokens[0]; {
		case len(figures) > 0 && slices.Contains(m.Words, word):
			figures[word] = 1
		case m.isFigure(word) && len(tokens) > 1 && unicode.IsDigit(rune(tokens[1][0])):
			figures[word], _ = strconv.Atoi(tokens[1]) // the largest int on overflow
			tokens = tokens[1:]
		default:
			return nil
		}
	}
	return figures
}

// Kind is what to call one of a band that no bestiary lists: "3 bandits" are
// each a Bandit.
func (b Band) Kind() string {
	const longest = 40
	name := []rune(b.Name)
	if b.Count > 1 && len(name) > 3 && !strings.HasSuffix(b.Name, "ss") {
		name = []rune(strings.TrimSuffix(b.Name, "s"))
	}
	if len(name) == 0 {
		return "Foe"
	}
	return string(unicode.ToUpper(name[0])) + string(name[1:min(len(name), longest)])
}

// Figure gives one of the band's figures, if it is typed and within bounds.
func (b Band) Figure(word string, otherwise, least, most int) (int, error) {
	n, typed := b.Figures[word]
	switch {
	case !typed:
		return otherwise, nil
	case n < least || n > most:
		return 0, Refuse("A foe's %s runs from %d to %d.", strings.ToUpper(word), least, most)
	}
	return n, nil
}

// Raise reads a list of foes, and makes each band's from one pattern.
func Raise[F any](m Muster, list string, r dice.Roller, pattern func(Band) (F, error)) ([]*F, error) {
	bands, err := m.read(list, r)
	var foes []*F
	for i := 0; err == nil && i < len(bands); i++ {
		var foe F
		foe, err = pattern(bands[i])
		for range bands[i].Count {
			foes = append(foes, new(foe))
		}
	}
	return foes, err
}

// Identify finds a band in the bestiary. One that is not there is made up if it
// has figures, and otherwise refused with the hint.
func Identify[M Named](bestiary []M, band Band, hint string, madeUp M) (M, error) {
	if len(band.Figures) == 0 {
		return Find(bestiary, band.Name, "monster", hint)
	}
	if m, found := Exactly(bestiary, band.Name); found {
		return m, nil
	}
	return madeUp, nil
}
