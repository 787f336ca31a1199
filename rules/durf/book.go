// Package durf is the rules of DURF, in which a d20 and an attribute must beat
// 15, or an opponent, and Stress competes with gear for room in the pack.
package durf

import (
	"fmt"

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
	Items      []rules.Item
	Belongings map[int][]string
	Spells     []Spell
	Blunders   []Blunder
	Monsters   []NPC
	Reactions  rules.Table
	Trades     []rules.Trade
	Names      []string
}

// Bind checks the entries.
func (b *Book) Bind() error {
	for _, npc := range b.Monsters {
		if npc.Damage < 1 || npc.Morale < 2 || npc.HD > MaxHD || npc.Skill > MaxSkill {
			return fmt.Errorf("%s needs damage of 1 or more, morale of 2 or more, hd up to %d and skill up to %d", npc.Name, MaxHD, MaxSkill)
		}
	}
	return nil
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
