package rules

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Stat is one of a game's abilities, by the name on its sheet.
type Stat string

var longStatNames = map[Stat]string{
	"STR": "Strength", "DEX": "Dexterity", "CON": "Constitution",
	"INT": "Intelligence", "WIS": "Wisdom", "CHA": "Charisma", "WIL": "Willpower",
}

// Names implements [Named].
func (s Stat) Names() []string {
	if long, has := longStatNames[s]; has {
		return []string{string(s), long}
	}
	return []string{string(s)}
}

// FindStat picks one of a game's stats by name.
func FindStat(stats []Stat, typed string) (Stat, error) {
	return Find(stats, typed, "stat", "Choose "+Or(Each(stats, NameOf))+".")
}

// Stats gives a score for each stat.
type Stats map[Stat]int

func (s Stats) String() string {
	names := slices.Sorted(maps.Keys(s))
	scores := Each(names, func(stat Stat) string { return fmt.Sprintf("%s %d", stat, s[stat]) })
	return strings.Join(scores, " ")
}

var statToken = regexp.MustCompile(`\pL+|[-+]?\d+`)

// ParseStats reads scores such as "STR 15 DEX 12", "15 str, 12 dex" or, with
// every stat in the sheet's order, bare numbers. Named ones may be partial.
func ParseStats(text string, order []Stat) (Stats, error) {
	names, scores, paired := splitStats(text)
	if len(names) == 0 && len(scores) == len(order) {
		names, paired = Each(order, NameOf), true
	}
	if !paired || len(names) == 0 {
		return nil, Refuse("I cannot read %s as stats. "+
			"Put a number after each name, or give %d numbers in the order %s.",
			Quote(text), len(order), strings.Join(Each(order, NameOf), " "))
	}
	stats := Stats{}
	for i, name := range names {
		stat, err := FindStat(order, name)
		if err != nil {
			return nil, err
		}
		if _, twice := stats[stat]; twice {
			return nil, Refuse("%s is given twice. Give each stat once.", stat)
		}
		stats[stat] = scores[i]
	}
	return stats, nil
}

// splitStats separates names from numbers, and reports whether they alternate.
func splitStats(text string) (names []string, scores []int, paired bool) {
	const far = 1000 // past any stat, and small enough to add up
	paired = true
	for _, token := range statToken.FindAllString(PlainMinus(text), -1) {
		if strings.ContainsAny(token, "0123456789") {
			n, _ := strconv.Atoi(token) // the nearest int on overflow
			scores = append(scores, min(max(n, -far), far))
		} else {
			names = append(names, token)
		}
		paired = paired && max(len(names)-len(scores), len(scores)-len(names)) <= 1
	}
	return names, scores, paired && len(names) == len(scores)
}

// EachOnce checks that a list has every one of a game's stats, once.
func EachOnce(listed, stats []Stat, what string) error {
	if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(stats))) {
		return fmt.Errorf("%s must list %s, each once", what, And(Each(stats, NameOf)))
	}
	return nil
}
