package treasure

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Bearers are those who are to share a hoard and carry it off.
type Bearers struct {
	Count int
	Coins int // that each of them has room for
	Slots int // that they have free between them, besides
}

// AnyParty stands in where it is not known who will find a hoard.
func AnyParty() Bearers { return Bearers{Count: 4, Coins: 100, Slots: 4} }

// A Maker makes hoards for one campaign.
type Maker struct {
	*Table
	Stock func(name string) (rules.Item, bool) // finds an entry of the catalogue
	Dice  dice.Roller
}

// Roll makes a hoard of exactly so much gold. Its coins and each kind of gem
// divide evenly among the bearers, and it is no heavier than they have room for.
func (m Maker) Roll(gold int, bearers Bearers) rules.Holdings {
	mix := dice.Pick(m.Dice, m.Mixes)
	// Half of the free slots are kept for the goods.
	consumables, spent := m.consumables(gold*mix.Consumables/100, bearers.Slots/2)
	bearers.Slots -= rules.Sum(consumables, (*rules.Item).Weighs)
	inGoods, inJewellery := gold*mix.Goods/100, gold*mix.Jewellery/100
	inJewellery -= m.someOf(inJewellery) // Otherwise one mix would always give a piece of the same worth.
	coinsEach := min(gold*mix.Coins/100/bearers.Count, bearers.Coins)
	gems, left := m.gems(gold-spent-inGoods-inJewellery-coinsEach*bearers.Count, bearers.Count)

	// What the gems leave over is made up in coins if there is room, and else in the worth of a piece.
	more := min(left/bearers.Count, bearers.Coins-coinsEach)
	coinsEach += more
	left -= more * bearers.Count
	if inJewellery > 0 {
		inJewellery += left
	} else {
		inGoods += left
	}

	pieces := m.addPiece(nil, m.Jewellery, inJewellery, 0)
	for i, worth := range m.divide(inGoods) {
		if i < bearers.Slots {
			pieces = m.addPiece(pieces, m.Goods, worth, 1)
		} else {
			pieces = m.addPiece(pieces, m.Jewellery, worth, 0)
		}
	}
	return rules.Holdings{
		Purse: rules.Coins{Gold: coinsEach * bearers.Count},
		Pack:  slices.Concat(gems, pieces, consumables),
	}
}

func (m Maker) consumables(gold, slots int) (pack rules.Pack, spent int) {
	for _, name := range m.Consumables {
		item, found := m.Stock(name)
		price := item.Price.Gold
		if !found || price == 0 {
			continue // A campaign's pack has changed it.
		}
		count := (gold - spent) / price
		if weight := item.Of(1).Weighs(); weight > 0 {
			count = min(count, slots/weight)
		}
		if count > 0 {
			pack = append(pack, new(item.Of(count)))
			spent += count * price
			slots -= item.Of(count).Weighs()
		}
	}
	return pack, spent
}

// gems gives each bearer the same stones, of one kind or two, and returns the gold that is left over.
func (m Maker) gems(gold, bearers int) (pack rules.Pack, left int) {
	const mostKinds, dearestRows = 2, 3
	for range m.Dice.Roll(mostKinds) {
		rows := reached(m.Gems, gold/bearers)
		if len(rows) == 0 {
			break
		}
		row := dice.Pick(m.Dice, rows[:min(len(rows), dearestRows)])
		count := gold / bearers / row.Worth * bearers
		pack = append(pack, valuable(dice.Pick(m.Dice, row.Names), row.Worth, 0, count))
		gold -= count * row.Worth
	}
	return pack, gold
}

// divide parts some gold into the worths of up to three pieces.
func (m Maker) divide(gold int) []int {
	const mostPieces, leastToDivide = 3, 50
	worths := []int{gold}
	for range m.Dice.Roll(mostPieces) - 1 {
		if worths[0] < leastToDivide {
			break
		}
		lesser := m.someOf(worths[0])
		worths[0] -= lesser
		worths = append(worths, lesser)
	}
	return worths
}

// someOf gives from one to four tenths of some gold, as a round sum.
func (m Maker) someOf(gold int) int {
	const roundedTo = 5
	some := gold * m.Dice.Roll(4) / 10
	return some - some%roundedTo
}

// addPiece adds one thing of some worth, with a name that no other has. If no name is left, it adds the worth to the
// last piece.
func (m Maker) addPiece(pieces rules.Pack, rows []Row, worth, weight int) rules.Pack {
	if worth == 0 {
		return pieces
	}
	names := reached(rows, worth)[0].Names // The first row of a table is reached by any worth.
	unused := rules.Where(names, func(name string) bool {
		return !slices.ContainsFunc(pieces, func(piece *rules.Item) bool { return piece.Name == name })
	})
	if len(unused) == 0 {
		pieces[len(pieces)-1].Worth.Gold += worth
		return pieces
	}
	return append(pieces, valuable(dice.Pick(m.Dice, unused), worth, weight, 1))
}

func valuable(name string, gold, weight, count int) *rules.Item {
	item := &rules.Item{Name: name, Worth: rules.Coins{Gold: gold}, Quantity: count}
	if weight != 1 {
		item.Weight = &weight
	}
	return item
}

// HasMagic rolls whether a hoard of so much gold holds a magic item. That is no part of its worth.
func (m Maker) HasMagic(gold int) bool {
	rows := reached(m.Magic, gold)
	return len(rows) > 0 && m.Dice.Roll(6) <= rows[0].Chance
}

// MagicItem picks one that suits a hoard of so much gold, if the table has any.
func (m Maker) MagicItem(gold int) rules.Pack {
	rows := reached(m.Magic, gold)
	if len(rows) == 0 {
		return nil
	}
	item, found := m.Stock(dice.Pick(m.Dice, rows[0].Names))
	if !found {
		return nil
	}
	return rules.Pack{new(item.Of(1))}
}

// Looks is all that anyone can tell of a magic item by looking.
func Looks(item rules.Item) string {
	for _, tag := range []rules.Tag{rules.Potion, rules.Scroll, "wand"} {
		if item.Is(tag) {
			return "Strange " + string(tag)
		}
	}
	return "Strange " + cmp.Or(string(item.Kind), "object")
}
