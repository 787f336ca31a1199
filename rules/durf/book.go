// Package durf is the rules of DURF, in which a d20 and an attribute must beat
// 15, or an opponent, and Stress competes with gear for room in the pack.
package durf

import (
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
	Names      []string
}

// Abilities lists the stats that an entry may name.
func (*Book) Abilities() []rules.Stat { return Stats() }

// Bind has nothing to do, as no entry depends on another.
func (*Book) Bind() error { return nil }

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
