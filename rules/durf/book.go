// Package durf is the rules of DURF, in which a d20 and an attribute must beat
// 15, or an opponent, and Stress competes with gear for room in the pack.
package durf

import (
	"errors"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The attributes.
const (
	STR rules.Stat = "STR"
	DEX rules.Stat = "DEX"
	WIL rules.Stat = "WIL"
)

// Stats lists the attributes in the sheet's order.
func Stats() []rules.Stat { return []rules.Stat{STR, DEX, WIL} }

// The game's measures of time.
const (
	Round rules.Span = 10
	Turn             = 10 * rules.Minute
	Watch            = 4 * rules.Hour
)

// Pace is how the game counts time.
func Pace() rules.Pace { return rules.Pace{Round: Round, Turn: Turn} }

// A Book is the game's content.
type Book struct {
	Items      []rules.Item `pack:"item"`
	Belongings map[int][]string
	Spells     []Spell       `pack:"spell"`
	Blunders   []Blunder     `whole:"true"`
	Monsters   []NPC         `pack:"monster"`
	Reactions  rules.Table   `whole:"true"`
	Trades     []rules.Trade `pack:"trade"`
	Supplies   []string      // what a Supply could be
	Names      []string
}

// Abilities lists the stats that an entry may name.
func (*Book) Abilities() []rules.Stat { return Stats() }

// Bind checks that each power's spell is in the book.
func (b *Book) Bind() error {
	var faults []error
	spells := rules.IndexOf(b.Spells)
	for _, npc := range b.Monsters {
		for _, power := range npc.Powers {
			faults = append(faults, spells.Missing(npc.Name, power.Spell))
		}
	}
	return errors.Join(faults...)
}

// Item finds a catalogue entry, or a variant of one such as "Sword +1".
func (b *Book) Item(name string) (rules.Item, bool) {
	return rules.Catalogue{Items: b.Items, Spell: rules.SpellNames(b.Spells)}.Find(name)
}

// A Table is what the procedures are played with.
type Table struct {
	*Book
	Dice dice.Roller
	Now  rules.Time
}
