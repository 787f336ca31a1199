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
	consumables, spent := m.consumables(gold*m.Parts.Consumables/100, bearers.Slots)
	bearers.Slots -= rules.Sum(consumables, (*rules.Item).Weighs)
	inGoods := gold * m.Parts.Goods / 100
	each := min(gold*m.Parts.Coins/100/bearers.Count, bearers.Coins)
	gems, left := m.gems(gold-spent-inGoods-each*bearers.Count, bearers.Count)

	// What no gem is cheap enough for is made up in coins if there is room, and else in the goods.
	more := min(left/bearers.Count, bearers.Coins-each)
	left -= more * bearers.Count
	goods := m.goods(inGoods+left, bearers.Slots)
	return rules.Holdings{
		Purse: rules.Coins{Gold: (each + more) * bearers.Count},
		Pack:  slices.Concat(gems, goods, consumables),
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

// gems gives each bearer the same stones, and returns the gold that is left over.
func (m Maker) gems(gold, bearers int) (pack rules.Pack, left int) {
	const mostKinds = 3
	for range mostKinds {
		row, found := reached(m.Gems, gold/bearers)
		if !found {
			break
		}
		count := gold / bearers / row.Worth * bearers
		pack = append(pack, valuable(dice.Pick(m.Dice, row.Names), row.Worth, 0, count))
		gold -= count * row.Worth
	}
	return pack, gold
}

// goods makes one or two pieces that are worth so much together.
func (m Maker) goods(gold, slots int) (pack rules.Pack) {
	const leastForTwo = 50
	worths := []int{gold}
	if gold >= leastForTwo {
		lesser := gold * (1 + m.Dice.Roll(3)) / 10 / 5 * 5
		worths = []int{gold - lesser, lesser}
	}
	for _, worth := range worths {
		if worth == 0 {
			continue
		}
		rows, weight := m.Goods, 1
		if slots < len(pack)+1 {
			rows, weight = m.Jewellery, 0
		}
		row, _ := reached(rows, worth) // The first row is reached by any worth.
		unused := rules.Where(row.Names, func(name string) bool { return len(pack) == 0 || pack[0].Name != name })
		if len(unused) == 0 {
			pack[0].Worth.Gold += worth
			continue
		}
		pack = append(pack, valuable(dice.Pick(m.Dice, unused), worth, weight, 1))
	}
	return pack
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
	row, found := reached(m.Magic, gold)
	return found && m.Dice.Roll(6) <= row.Chance
}

// MagicItem picks one that suits a hoard of so much gold, if the table has any.
func (m Maker) MagicItem(gold int) rules.Pack {
	row, found := reached(m.Magic, gold)
	if !found {
		return nil
	}
	item, found := m.Stock(dice.Pick(m.Dice, row.Names))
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
