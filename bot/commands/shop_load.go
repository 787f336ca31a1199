package commands

import (
	"slices"
	"sort"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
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

// Carry makes a change to what a character holds, and adds the purse and load
// to the reply. It refuses to add to a load that is past all bearing.
func (s Shop[C]) Carry(c *bot.Call, who C, reply *bot.Reply, change func() error) error {
	before := who.Load()
	if err := change(); err != nil {
		return err
	}
	limited := s.Unlimited == nil || !s.Unlimited(c)
	if load := who.Load(); limited && load.Carried > load.Most && load.Carried > before.Carried {
		return overloaded(c, who)
	}
	burden := s.Burden(c, who)
	burden[0] = tell.Dots("Purse "+who.Base().Purse.String(), burden[0])
	if reply.Card().Author != who.Base().Name {
		burden[0] = tell.Dots(bot.Bold(who.Base().Name), burden[0])
	}
	reply.Say(burden...)
	if !slices.ContainsFunc(reply.Card().Buttons, func(b bot.Button) bool { return b.Action.Path == "undo" }) {
		undo.Offer(c, reply.Card())
	}
	return nil
}

func overloaded[C Character](c *bot.Call, who C) error {
	refusal := rules.Refuse("That would bring %s to a load of %d, and %d is the most they can carry. "+
		"Drop something, or use the party stash.",
		who.Base().Name, who.Load().Carried, who.Load().Most)
	command, _ := c.Game.Command(c.Path)
	if _, can := command.Option(stashOption.Name); !can || looksOption.Given(c) || curseOption.Given(c) {
		return refusal
	}
	again := option.Character.Set(stashOption.Set(c.Action, true), who.Base().ID)
	return bot.Instead(refusal, bot.Button{Label: "Put it in the stash", Action: c.Once(again)})
}
