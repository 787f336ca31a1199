// Package sixsiders is the rules of Swords & Six-Siders, in which every roll is
// one d6 and a monster's level gives all its figures.
package sixsiders

import (
	"errors"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The abilities.
const (
	STR rules.Stat = "STR"
	DEX rules.Stat = "DEX"
	CON rules.Stat = "CON"
	INT rules.Stat = "INT"
	WIS rules.Stat = "WIS"
	CHA rules.Stat = "CHA"
)

// Stats lists the abilities in the sheet's order.
func Stats() []rules.Stat { return []rules.Stat{STR, DEX, CON, INT, WIS, CHA} }

// Round is six seconds, one for each face of the initiative die.
const Round rules.Span = 6

// Pace is how the game counts time.
func Pace() rules.Pace { return rules.Pace{Round: Round, Turn: 10 * rules.Minute} }

// A Book is the game's content.
type Book struct {
	Races       []Race  `pack:"race"`
	Classes     []Class `pack:"class"`
	Training    []int
	ScrollCosts []int        `yaml:"scroll_costs"`
	Items       []rules.Item `pack:"item"`
	Spells      []Spell      `pack:"spell"`
	StaffSpells []Spell      `yaml:"staff_spells"`
	ItemSpells  []Spell      `yaml:"item_spells"`
	Monsters    []Monster    `pack:"monster"`
	Charts      []Chart
	Examples    map[Trait][]string
	Outcomes    map[string]Outcome // by the words of a row or an example
	Names       []string
}

// Abilities lists the stats that an entry may name.
func (*Book) Abilities() []rules.Stat { return Stats() }

// Bind checks the entries against each other.
func (b *Book) Bind() error {
	items, spells := rules.IndexOf(b.Items), rules.IndexOf(b.Spells)
	var missing []error
	for _, class := range b.Classes {
		missing = append(missing, items.Missing(class.Name, class.Kit...))
	}
	for _, monster := range b.Monsters {
		for _, power := range monster.Special {
			missing = append(missing, spells.Missing(monster.Name, power.Spell))
		}
	}
	return errors.Join(missing...)
}

// Ignores lists the fields of shared types that the game does nothing with.
func (*Book) Ignores() []string {
	return []string{
		"Item.fine", "Item.weight",
		"Effect.edge", "Effect.stat_bonus", "Effect.damage_steps", "Effect.once", "Effect.test", "Effect.against",
		"Power.ap", "Power.doom",
	}
}

// Item finds a catalogue entry, or a variant of one such as "Sword +1".
func (b *Book) Item(name string) (rules.Item, bool) {
	return rules.Catalogue{Items: b.Items, Spell: rules.SpellNames(b.Spells)}.Find(name)
}

// Spell gives the entry of that name. One that has left the book does what the GM says.
func (b *Book) Spell(name string) Spell {
	if spell, found := rules.Exactly(slices.Concat(b.Spells, b.StaffSpells, b.ItemSpells), name); found {
		return spell
	}
	return Spell{Name: name, Level: 1}
}

// A Table is what the procedures are played with. Picks are for the choices that
// the book leaves open.
type Table struct {
	*Book
	Dice, Picks dice.Roller
	Now         rules.Time
}

func (t Table) d6() int { return t.Dice.Roll(6) }
