// Package treasure makes hoards of a given worth, and reads and writes them as text.
package treasure

import (
	"slices"

	"tablekeeper/rules"
)

// A Table says what one game's hoards are worth, and what they are made of. Its sums are in gold.
type Table struct {
	Source string // says what is the book's, and what is ours
	Guards []int  // what one foe guards, by its rank from 0, where the book does not say
	Levels []int  // the hoard of a lair, by the party's level from 1
	Mixes  []Mix  // each hoard is made up by one of these

	Gems        []Row
	Goods       []Row // Each piece weighs 1.
	Jewellery   []Row // It weighs nothing, and so also takes the place of goods that nobody could carry.
	Magic       []Row
	Consumables []string // from the game's catalogue, the dearest first
	Foreign     []Currency
}

// A Mix gives the shares of a hoard's worth, in hundredths. Gems make up the rest.
type Mix struct{ Coins, Goods, Jewellery, Consumables int }

// A Row names the things of one worth. A list of rows runs from the cheapest to the dearest.
type Row struct {
	Worth  int
	Names  []string
	Chance int // in 6, that a hoard of this worth has a magic item
}

// A Currency is a coin that no purse holds.
type Currency struct {
	Name    string
	Aliases []string
	Worth   rules.Coins
}

// Names implements [rules.Named].
func (c Currency) Names() []string { return append([]string{c.Name}, c.Aliases...) }

// Guarded is the worth of what one foe of a rank guards.
func (t *Table) Guarded(rank int) int { return nearest(t.Guards, rank) }

// Lair is the worth of a hoard that suits a party of a level.
func (t *Table) Lair(level int) int { return nearest(t.Levels, level-1) }

func nearest(sums []int, place int) int { return sums[min(max(place, 0), len(sums)-1)] }

// reached lists the rows that a worth reaches, the dearest first.
func reached(rows []Row, worth int) []Row {
	rows = rules.Where(rows, func(row Row) bool { return row.Worth <= worth })
	slices.Reverse(rows)
	return rows
}

// Worth adds up the coins and the valuables of a hoard, with the rest at the shop's prices.
func Worth(hoard rules.Holdings) rules.Coins {
	copper := hoard.Purse.Worth()
	for _, item := range hoard.Pack {
		each := item.Worth.Worth()
		if each == 0 {
			each = item.Price.Worth()
		}
		copper += each * item.Quantity
	}
	return rules.InCopper(copper)
}
