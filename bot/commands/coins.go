package commands

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (s Shop[C]) coinCommands() []bot.Command {
	amount, who := Amount("Such as 12 (gold) or 3gp 5sp"), s.Option()
	loot := bot.Option{Name: "amount", Help: "New treasure, such as 400 or 3gp 5sp; what is in the stash, unless given"}
	return []bot.Command{
		{Path: "coins add", Help: "Add coins to a purse", Options: []bot.Option{amount, who, stashOption()}, Run: s.addCoins},
		{Path: "coins spend", Help: "Spend coins, and take the change", Options: []bot.Option{amount, who, Reason().As("What they buy")}, Run: s.Acting(withCoins(s.spend))},
		{Path: "coins give", Help: "Give coins to another character", Options: []bot.Option{amount, s.to(), who}, Run: s.Parting(withCoins(s.pay))},
		{Path: "coins stash", Help: "Put coins in the party stash", Options: []bot.Option{amount, who}, Run: s.Parting(withCoins(s.bank))},
		{Path: "coins take", Help: "Take coins from the party stash", Options: []bot.Option{amount, who}, Run: s.Acting(withCoins(s.withdraw))},
		{Path: "coins split", Help: "Share coins evenly among those present", Options: []bot.Option{loot, stashOption().As("Put it all in the party stash")}, Is: bot.Notable, Run: s.split},
	}
}

func coins(c *bot.Call) (rules.Coins, error) {
	amount, err := rules.ParseCoins(c.Text("amount"))
	if err == nil && amount.Count() == 0 {
		err = rules.Refuse("That is no coins at all. Type an amount such as 12 (gold) or 3gp 5sp.")
	}
	return amount, err
}

func withCoins[C Character](deed func(*bot.Call, C, rules.Coins) (bot.Reply, error)) Deed[C] {
	return func(c *bot.Call, who C) (bot.Reply, error) {
		amount, err := coins(c)
		if err != nil {
			return bot.Reply{}, err
		}
		return deed(c, who, amount)
	}
}

// tender makes a change to a purse, and a card of it.
func (s Shop[C]) tender(c *bot.Call, who C, title string, change func() error) (bot.Reply, error) {
	reply := By(who, "🪙 "+title)
	err := s.Carry(c, who, &reply, change)
	return reply, err
}

func (s Shop[C]) addCoins(c *bot.Call) (bot.Reply, error) {
	if c.On("stash") {
		amount, err := coins(c)
		err = cmp.Or(err, keepsSheets(c), stash(c).Earn(amount))
		return stashed(c, "Added "+amount.String()), err
	}
	return s.Keeping(withCoins(func(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
		return s.tender(c, who, "Gained "+amount.String(), func() error { return s.win(c, who, amount) })
	}))(c)
}

func (s Shop[C]) win(c *bot.Call, who C, coins rules.Coins) error {
	if s.Won != nil {
		s.Won(c, who, coins)
	}
	return who.Base().Win(coins)
}

func (s Shop[C]) spend(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	return s.tender(c, who, tell.Dots("Spent "+amount.String(), c.Text("reason")), func() error { return who.Base().Pay(amount) })
}

func (s Shop[C]) bank(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	return s.tender(c, who, "Stashed "+amount.String(), func() error { return cmp.Or(who.Base().Pay(amount), stash(c).Earn(amount)) })
}

func (s Shop[C]) withdraw(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	if !stash(c).Purse.Pay(amount) {
		return bot.Reply{}, rules.Refuse("The stash holds only %s. Take less.", stash(c).Purse)
	}
	return s.tender(c, who, fmt.Sprintf("Took %s from the stash", amount), func() error { return who.Base().Earn(amount) })
}

func (s Shop[C]) pay(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	to, err := s.recipient(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := s.tender(c, who, fmt.Sprintf("Gave %s to %s", amount, to.Base().Name), func() error { return who.Base().Pay(amount) })
	err = cmp.Or(err, s.Carry(c, to, &reply, func() error { return to.Base().Earn(amount) }))
	return reply, err
}

func (s Shop[C]) split(c *bot.Call) (bot.Reply, error) {
	if c.On("stash") && c.Has("amount") {
		return s.addCoins(c)
	}
	party := s.Present(c)
	loot, err := s.loot(c)
	if err != nil || len(party) == 0 {
		return bot.Reply{}, cmp.Or(err, rules.Refuse("There is nobody to share with yet. Make a character with /character create."))
	}
	share, rest := loot.Split(len(party))
	fighters := halfSharers(c, idsOf(party))
	if len(fighters) > 0 {
		share, rest = loot.Split(2*len(party) + len(fighters))
		share = share.Times(2)
	}
	reply := bot.Post(bot.Card{Title: fmt.Sprintf("🪙 Shared %s: %s each", loot, share)})
	reply.Say(If(len(fighters) > 0, "Half a share goes to "+tell.List(fighters)+"."))
	for _, who := range party {
		if err := s.Carry(c, who, &reply, func() error { return s.win(c, who, share) }); err != nil {
			return bot.Reply{}, err
		}
	}
	reply.Say(If(rest.Count() > 0, fmt.Sprintf("The odd %s goes in the party stash.", rest)))
	return reply, stash(c).Earn(rest)
}

// loot is the treasure to share: what is typed, or else the stash's purse.
func (s Shop[C]) loot(c *bot.Call) (rules.Coins, error) {
	if c.Has("amount") {
		loot, err := coins(c)
		return loot, cmp.Or(err, keepsSheets(c))
	}
	loot := stash(c).Purse
	if stash(c).Purse = (rules.Coins{}); loot.Count() == 0 {
		return loot, rules.Refuse("The stash holds no coins. Give an amount to share.")
	}
	return loot, nil
}
