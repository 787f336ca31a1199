package commands

import (
	"slices"
	"sort"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// mostThatFit finds how much, up to a limit, can be added to a character's holdings without
// taking them past a load. What adds nothing to the load always fits.
func mostThatFit[C Character](who C, limit, load int, add func(held *rules.Holdings, count int)) int {
	sheet := who.Base()
	held := sheet.Holdings
	defer func() { sheet.Holdings = held }()
	load = max(load, who.Load().Carried)
	return sort.Search(limit, func(fewer int) bool {
		sheet.Holdings = held
		add(&sheet.Holdings, fewer+1)
		return who.Load().Carried > load
	})
}

func addGold(held *rules.Holdings, count int) { held.Purse.Gold += count }

// bearable is how many of a stack a character can take on.
func (s Shop[C]) bearable(c *bot.Call, who C, item rules.Item) int {
	if s.Unlimited != nil && s.Unlimited(c) {
		return item.Quantity
	}
	return mostThatFit(who, item.Quantity, who.Load().Most, func(held *rules.Holdings, count int) {
		held.Pack = append(slices.Clip(held.Pack), new(item.Of(count)))
	})
}

// bearableCoins is as many of some coins as a character can take on, the dearest first.
func (s Shop[C]) bearableCoins(c *bot.Call, who C, coins rules.Coins) rules.Coins {
	if s.Unlimited != nil && s.Unlimited(c) {
		return coins
	}
	return coins.Dearest(mostThatFit(who, coins.Count(), who.Load().Most, addGold))
}
