package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

func (s Shop[C]) sell(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	price, err := salePrice(c, item)
	if err != nil {
		return bot.Reply{}, err
	}
	title := fmt.Sprintf("Sold %s for %s", some(c, item), price)
	return s.part(c, who, item, title, func(sold rules.Item, reply *bot.Reply) error {
		if stashOption.In(c) {
			reply.Say("The price goes in the party stash.")
		}
		return s.collect(c, who, price, s.isTreasure(c, sold))
	})
}

// collect pays the price of a sale to the seller, or into the stash if the call says so.
func (s Shop[C]) collect(c *bot.Call, who C, price rules.Coins, won bool) error {
	switch {
	case won && stashOption.In(c):
		return stash(c).Earn(price)
	case won:
		if s.Credit != nil {
			s.Credit(who, price)
		}
		return who.Base().Win(price)
	}
	if err := who.Base().Earn(price); err != nil {
		return err
	}
	if stashOption.In(c) {
		return stash(c).Deposit(who.Base(), price)
	}
	return nil
}

// salePrice is the one agreed, or else all of a valuable's worth, or else half of what the shop asks.
func salePrice(c *bot.Call, item *rules.Item) (rules.Coins, error) {
	if option.Amount.Given(c) {
		if err := keepsSheets(c); err != nil {
			return rules.Coins{}, err
		}
		return rules.RollCoins(option.Amount.In(c), c.Dice)
	}
	copper := item.Worth.Worth() * quantity(c)
	if copper == 0 {
		copper = item.Price.Worth() * quantity(c) / 2
	}
	if copper == 0 || item.Unidentified() {
		return rules.Coins{}, rules.Refuse("%s has no price in the shop. Give the one agreed as the amount.", item.Name)
	}
	return rules.InCopper(copper), nil
}

// isTreasure reports whether selling an item counts toward a level. What the shop offers does
// not, or any gift could be made into earnings by buying something with it and selling that.
func (s Shop[C]) isTreasure(c *bot.Call, item rules.Item) bool {
	if s.Worthless != nil && s.Worthless(item) {
		return false
	}
	if item.Worth.Count() > 0 {
		return true
	}
	_, stocked := s.Stocks(c, item.Name)
	return !stocked || !s.sold(item)
}
