// Package monstersmagic is the rules of the Monsters & Magic quickstart, in which
// 2d10 give one of five outcomes and a spotlight takes the place of initiative.
package monstersmagic

import (
	"errors"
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
	Terms      []Entry // rules that are there only to be looked up
	Names      []string
}

// An Entry is the part that everything in the book has.
type Entry struct {
	Name    string   `json:"name" need:"true"`
	Aliases []string `json:"-"`
	Text    string   `json:"-"`
	Ours    bool     `json:"-"` // Tablekeeper's, not the quickstart's
	Story   bool     `json:"-"` // what it does is left to the GM
}

// Names implements [rules.Named].
func (e Entry) Names() []string { return append([]string{e.Name}, e.Aliases...) }

// About gives the entry behind anything that embeds one.
func (e Entry) About() Entry { return e }

// Abilities lists the stats that an entry may name.
func (*Book) Abilities() []rules.Stat { return Stats() }

// Bind checks the entries against each other.
func (b *Book) Bind() error {
	var faults []error
	feats := rules.IndexOf(b.Feats)
	items := rules.IndexOf(b.Items)
	techniques := rules.IndexOf(b.Techniques)
	conditions := rules.IndexOf(b.Conditions)
	cantrips, charms := rules.IndexOf(b.Cantrips), rules.IndexOf(b.Charms)
	for _, class := range b.Classes {
		faults = append(faults, feats.Missing(class.Name, class.Feats...), items.Missing(class.Name, class.kit()...))
	}
	for _, feat := range b.Feats {
		faults = append(faults, techniques.Missing(feat.Name, feat.Techniques...))
	}
	powers := slices.Concat(
		rules.Each(b.Techniques, Technique.power),
		rules.Each(b.Cantrips, Cantrip.power),
		rules.Each(b.Charms, Charm.power),
	)
	for _, p := range powers {
		faults = append(faults, conditions.Missing(p.Name, p.Condition))
	}
	for _, condition := range b.Conditions {
		faults = append(faults, conditions.Missing(condition.Name, condition.Next))
	}
	for _, m := range b.Monsters {
		faults = append(faults, conditions.Missing(m.Name, m.Condition), techniques.Missing(m.Name, m.Techniques...))
		for _, power := range m.Powers {
			cantrip, added := b.spellParts(power.Spell)
			faults = append(faults, cantrips.Missing(m.Name, cantrip), charms.Missing(m.Name, added...))
		}
	}
	return errors.Join(faults...)
}

// Item finds a catalogue entry, or a variant of one such as "Sword +1".
func (b *Book) Item(name string) (rules.Item, bool) {
	return rules.Catalogue{Items: b.Items, Spell: rules.SpellNames(b.Cantrips)}.Find(name)
}
