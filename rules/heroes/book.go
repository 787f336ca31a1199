// Package heroes is the rules of Heroes & Monsters, in which players make every
// test by rolling a d20 under a stat.
//
// Procedures take their dice from a [Table] and return a record of what
// happened, with the reason for each modifier.
package heroes

import (
	"errors"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The stats.
const (
	STR rules.Stat = "STR"
	DEX rules.Stat = "DEX"
	CON rules.Stat = "CON"
	INT rules.Stat = "INT"
	WIS rules.Stat = "WIS"
	CHA rules.Stat = "CHA"
)

// Stats lists the stats in the sheet's order.
func Stats() []rules.Stat { return []rules.Stat{STR, DEX, CON, INT, WIS, CHA} }

// Round is the length of the book's Moment, of which ten make a Minute.
const Round = rules.Minute / 10

// Pace is how the game counts time.
func Pace() rules.Pace { return rules.Pace{Round: Round, Turn: rules.Minute} }

// A Book is the game's content.
type Book struct {
	Classes     []Class      `pack:"class"`
	Spells      []Spell      `pack:"spell"`
	Monsters    []Monster    `pack:"monster"`
	Conjured    []Monster    // what spells and powers call up, and the bestiary lacks
	Items       []rules.Item `pack:"item"`
	Ladder      []dice.Formula
	Starts      []Start
	Reactions   rules.Table   `whole:"true"`
	OutOfAction []Injury      `yaml:"out_of_action"`
	Trades      []rules.Trade `pack:"trade"`
	Languages   []string
	Names       []string
}

// Rulings are the choices that a campaign makes where the book offers two.
// The zero Rulings are the usual ones.
type Rulings struct {
	Weightless   bool // a heavy load gives no Disadvantage
	FlatDamage   bool // monsters deal HD + 1 and roll nothing
	PlainAttacks bool // monsters make one HD attack, whatever is listed
	RolledHP     bool // a new level gives a Hit Die, not a fixed number
	OwnStat      bool // every spell tests its caster's casting stat
}

// A Table is what the procedures are played with.
type Table struct {
	*Book
	Rulings
	Dice dice.Roller
	Now  rules.Time
}

// Abilities lists the stats that an entry may name.
func (*Book) Abilities() []rules.Stat { return Stats() }

// Bind checks the entries against each other, and tells apart those that
// share a name.
func (b *Book) Bind() error {
	lists := map[SpellList]rules.Index{"cleric": {}, "arcane": {}}
	for i, spell := range b.Spells {
		b.Spells[i].repeats = lists[spell.List][rules.Fold(spell.Name)]
		lists[spell.List][rules.Fold(spell.Name)] = true
	}
	named := map[string]int{}
	for _, monster := range b.Monsters {
		named[monster.Name]++
	}
	for i, monster := range b.Monsters {
		b.Monsters[i].twin = named[monster.Name] > 1
	}
	var faults []error
	items := rules.IndexOf(b.Items)
	for _, class := range b.Classes {
		faults = append(faults, items.Missing(class.Name, class.Kit...))
		if class.Casting != nil {
			faults = append(faults, lists[class.Casting.List].Missing(class.Name, class.Casting.First...))
		}
	}
	spells := rules.IndexOf(b.Spells)
	for _, monster := range b.Monsters {
		for _, power := range monster.Powers {
			faults = append(faults, spells.Missing(monster.Name, power.Spell))
		}
	}
	return errors.Join(faults...)
}

// Ignores lists the fields of shared types that this game does nothing with.
func (*Book) Ignores() []string { return []string{"Power.ap", "Power.doom"} }

// damageAt is the damage of a monster of so many HD.
func (b *Book) damageAt(hd int) dice.Formula { return b.Ladder[min(max(hd, 1), len(b.Ladder))-1] }

// stepUp moves damage up the ladder. Dice that are not on it step to the first
// rung that is larger.
func (b *Book) stepUp(damage dice.Formula, steps int) dice.Formula {
	larger := slices.IndexFunc(b.Ladder, func(rung dice.Formula) bool { return rung.Max() > damage.Max() })
	if steps < 1 || larger < 0 {
		return damage
	}
	return b.damageAt(larger + steps)
}
