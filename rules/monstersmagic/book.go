// Package monstersmagic is the rules of the Monsters & Magic quickstart, in which
// 2d10 give one of five outcomes and a spotlight takes the place of initiative.
package monstersmagic

import (
	"errors"
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// The abilities.
const (
	Focus   rules.Stat = "Focus"
	Power   rules.Stat = "Power"
	Cunning rules.Stat = "Cunning"
	Luck    rules.Stat = "Luck"
)

// Stats lists the abilities in the sheet's order.
func Stats() []rules.Stat { return []rules.Stat{Focus, Power, Cunning, Luck} }

// Round is about six seconds.
const Round rules.Span = 6

// Pace is how the game counts time.
func Pace() rules.Pace { return rules.Pace{Round: Round, Turn: Round} }

// A Book is the game's content.
type Book struct {
	Classes    []Class      `pack:"class"`
	Feats      []Feat       `pack:"feat"`
	Lineages   []Lineage    `pack:"lineage"`
	Heritages  []Heritage   `pack:"heritage"`
	Items      []rules.Item `pack:"item"`
	Techniques []Technique  `pack:"technique"`
	Cantrips   []Cantrip    `pack:"cantrip"`
	Charms     []Charm      `pack:"charm"`
	Conditions []Condition  `pack:"condition"`
	Monsters   []Monster    `pack:"monster"`
	Tiers      []Tier
	Paces      []Gait
	Vehicles   []Vehicle
	Hazards    []Hazard
	Names      []string
}

// An Entry is the part that everything in the book has.
type Entry struct {
	Name    string   `json:"name"`
	Aliases []string `json:"-"`
	Text    string   `json:"-"`
	Ours    bool     `json:"-"` // Tablekeeper's, not the quickstart's
}

// Names implements [rules.Named].
func (e Entry) Names() []string { return append([]string{e.Name}, e.Aliases...) }

// About gives the entry behind anything that embeds one.
func (e Entry) About() Entry { return e }

// Bind checks the entries against each other.
func (b *Book) Bind() error {
	var faults []error
	applies := func(name, condition string) {
		if condition != "" {
			faults = append(faults, rules.Missing(b.Conditions, []string{condition}, name))
		}
	}
	for _, class := range b.Classes {
		faults = append(faults, rules.Missing(b.Feats, class.Feats, class.Name), rules.Missing(b.Items, class.kit(), class.Name))
	}
	for _, feat := range b.Feats {
		faults = append(faults, rules.Missing(b.Techniques, feat.Techniques, feat.Name))
	}
	for _, p := range slices.Concat(rules.Each(b.Techniques, Technique.power), rules.Each(b.Cantrips, Cantrip.power), rules.Each(b.Charms, Charm.power)) {
		applies(p.Name, p.Condition)
	}
	for _, condition := range b.Conditions {
		applies(condition.Name, condition.Next)
	}
	for _, m := range b.Monsters {
		applies(m.Name, m.Condition)
	}
	return errors.Join(faults...)
}

// Item finds a catalogue entry, or a variant of one such as "Sword +1".
func (b *Book) Item(name string) (rules.Item, bool) {
	return rules.Catalogue{Items: b.Items, Spell: rules.SpellNames(b.Cantrips)}.Find(name)
}

func checkStat(stat rules.Stat) error {
	if stat != "" && !slices.Contains(Stats(), stat) {
		return fmt.Errorf("%q is not Focus, Power, Cunning or Luck", stat)
	}
	return nil
}
