package commands

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func (s Shop[C]) coinCommands() []bot.Command {
	amount, who := Amount("Such as 12 (gold), 3gp 5sp or 2d6x10"), s.Option()
	loot := bot.Option{Name: option.Amount.Name, Help: "New treasure, such as 400, 3gp 5sp or 2d6x10; what is in the stash, unless given"}
	all := []bot.Command{
		{Path: "coins add", Help: "Add coins to a purse", Options: []bot.Option{amount, who, stashOption.Option}, Run: s.addCoins},
		{Path: "coins spend", Help: "Spend coins, and take the change", Options: []bot.Option{amount, who, Reason().As("What they buy")}, Run: s.Acting(withCoins(s.spend))},
		{Path: "coins give", Help: "Give coins to another character", Options: []bot.Option{amount, s.to(), who}, Run: s.parting(withCoins(s.pay))},
		{Path: "coins stash", Help: "Put coins in the party stash", Options: []bot.Option{amount, who}, Run: s.parting(withCoins(s.bank))},
		{Path: "coins take", Help: "Take coins from the party stash", Options: []bot.Option{amount, who}, Run: s.Acting(withCoins(s.withdraw))},
		{Path: "coins split", Help: "Share coins evenly among those present", Options: []bot.Option{loot, stashOption.As("Put it all in the party stash")}, Is: bot.Notable, Run: s.split},
	}
	for i := range all {
		all[i].Run = showingDice(all[i].Run)
	}
	return all
}

// showingDice adds the faces of any dice in the option "amount" to a handler's card.
func showingDice(run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		tray := &dice.Tray{Roller: c.Dice}
		c.Dice = tray
		reply, err := run(c)
		if err != nil || len(tray.Thrown) == 0 {
			return reply, err
		}
		faces := rules.Each(tray.Thrown, func(die dice.Die) string { return strconv.Itoa(die.Face) })
		line := fmt.Sprintf("🎲 %s %s", option.Amount.In(c), tell.Faces(faces, tell.MostFaces))
		reply.Card().Lines = slices.Insert(reply.Card().Lines, 0, line)
		return reply, nil
	}
}

// coins reads the option "amount", and throws any dice in it.
func coins(c *bot.Call) (rules.Coins, error) {
	amount, err := rules.RollCoins(option.Amount.In(c), c.Dice)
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
	if !stashOption.In(c) {
		return s.Keeping(withCoins(s.gain))(c)
	}
	if err := keepsSheets(c); err != nil {
		return bot.Reply{}, err
	}
	amount, err := coins(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if err := stash(c).Earn(amount); err != nil {
		return bot.Reply{}, err
	}
	return stashed(c, "Added "+amount.String()), nil
}

// gain gives no credit, as coins that are only added could be anything.
func (s Shop[C]) gain(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	if s.Won != nil {
		s.Won(c, who, amount)
	}
	return s.tender(c, who, "Gained "+amount.String(), func() error { return who.Base().Win(amount) })
}

// pocket puts coins in a purse, of which so much, in copper, is treasure that has counted for nobody yet.
func (s Shop[C]) pocket(c *bot.Call, who C, coins rules.Coins, won int) error {
	if won > 0 && s.Won != nil {
		s.Won(c, who, rules.InCopper(won))
	}
	if s.Credit != nil {
		s.Credit(who, rules.InCopper(won))
	}
	return who.Base().Receive(coins, won)
}

func (s Shop[C]) spend(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	return s.tender(c, who, tell.Dots("Spent "+amount.String(), option.Reason.In(c)), func() error { return who.Base().Pay(amount) })
}

func (s Shop[C]) bank(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	return s.tender(c, who, "Stashed "+amount.String(), func() error { return stash(c).Deposit(who.Base(), amount) })
}

func (s Shop[C]) withdraw(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	won, err := stash(c).Withdraw(who.Base(), amount)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.tender(c, who, fmt.Sprintf("Took %s from the stash", amount), func() error { return s.pocket(c, who, amount, won) })
}

func (s Shop[C]) pay(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
	to, err := s.recipient(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := s.tender(c, who, fmt.Sprintf("Gave %s to %s", amount, to.Base().Name), func() error { return who.Base().HandOver(amount) })
	if err != nil {
		return bot.Reply{}, err
	}
	err = s.Carry(c, to, &reply, func() error { return to.Base().Receive(amount, 0) })
	return reply, err
}

// sharers lists those who have a share of treasure: the characters who are present, and their fighting hirelings.
func (s Shop[C]) sharers(c *bot.Call) ([]C, []*hireling, error) {
	party := s.Present(c)
	if len(party) == 0 {
		return nil, nil, rules.Refuse("There is nobody to share with yet. Make a character with /character create.")
	}
	return party, halfSharers(c, idsOf(party)), nil
}

func (s Shop[C]) split(c *bot.Call) (bot.Reply, error) {
	if stashOption.In(c) && option.Amount.Given(c) {
		return s.addCoins(c)
	}
	party, fighters, err := s.sharers(c)
	if err != nil {
		return bot.Reply{}, err
	}
	whole, shares, err := divide(c, len(party), len(fighters))
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Title: fmt.Sprintf("🪙 Shared %s: %s each", whole, shares.Each)})
	reply.Recount(bot.AboutTreasure, fmt.Sprintf("The party shared out %s.", whole))
	for place, who := range party {
		err := s.Carry(c, who, &reply, func() error { return s.pocket(c, who, shares.Each, shares.Won(place)) })
		if err != nil {
			return bot.Reply{}, err
		}
	}
	sayRemainders(reply.Card(), shares, fighters)
	return reply, nil
}

// divide shares out what is typed, or else the stash's purse. Odd coins end up in the stash.
func divide(c *bot.Call, characters, fighters int) (whole rules.Coins, shares rules.Shares, err error) {
	if !option.Amount.Given(c) {
		whole = stash(c).Purse
		if whole.Count() == 0 {
			return whole, shares, rules.Refuse("The stash holds no coins. Give an amount to share.")
		}
		return whole, stash(c).ShareOut(characters, fighters), nil
	}
	if err := keepsSheets(c); err != nil {
		return whole, shares, err
	}
	whole, err = coins(c)
	if err != nil {
		return whole, shares, err
	}
	shares = rules.Share(whole, characters, fighters)
	return whole, shares, stash(c).Earn(shares.Rest)
}

// sayRemainders tells where the coins went that no character got.
func sayRemainders(card *bot.Card, shares rules.Shares, fighters []*hireling) {
	if len(fighters) > 0 {
		card.Say("Half a share goes to " + tell.List(fighters) + ".")
	}
	if shares.Rest.Count() > 0 {
		card.Sayf("The odd %s goes in the party stash.", shares.Rest)
	}
}
