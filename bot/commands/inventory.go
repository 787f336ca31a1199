package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

var stashes = bot.Kind[*rules.Holdings]{Name: "stash"}

const theStash = "party"

// stash is what the party owns together. It weighs on nobody.
func stash(c *bot.Call) *rules.Holdings { return stashes.GetOr(c, theStash, &rules.Holdings{}) }

func stashed(c *bot.Call, title string) bot.Reply {
	card := bot.Card{Author: "The party stash", Title: "🎒 " + title, Lines: []string{"Purse " + stash(c).Purse.String()}}
	undo.Offer(c, &card)
	return bot.Post(card)
}

func offerStash(c *bot.Call, card *bot.Card) {
	if held := stash(c); len(held.Pack) > 0 || held.Purse.Count() > 0 {
		card.Offer("Party stash", bot.Do("stash"))
	}
}

func (s Shop[C]) inventoryCommands() []bot.Command {
	return []bot.Command{
		{Path: "inventory", Help: "Show items, coins, the load and what it costs", Options: []bot.Option{s.Option(), secret.Quietly.Option}, Is: bot.ReadOnly, Run: s.showing(s.inventory)},
		{Path: "stash", Is: bot.Unlisted | bot.ReadOnly, Run: s.showStash},
	}
}

func (s Shop[C]) inventory(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	card := bot.Card{Author: sheet.Name, Title: "🎒 Inventory", Lines: append(s.Burden(c, who), tell.Dots("Purse "+bot.Bold(sheet.Purse.String()), coinsInLoad(who)), "")}
	card = c.Page(card, rules.Each(sheet.Pack, s.line), For(who, c.Path, "secret", c.Text("secret")))
	card.Say(If(len(sheet.Pack) == 0, "The pack is empty. Fill it with /item buy."))
	offerStash(c, &card)
	return bot.Post(card).InPlace(c.Has("page")), nil
}

// coinsInLoad says how much of a character's load is their purse.
func coinsInLoad[C Character](who C) string {
	sheet, laden := who.Base(), who.Load().Carried
	purse := sheet.Purse
	sheet.Purse = rules.Coins{}
	coins := laden - who.Load().Carried
	sheet.Purse = purse
	if coins == 0 {
		return ""
	}
	return fmt.Sprintf("coins make up %d of the load", coins)
}

func (s Shop[C]) showStash(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Title: "🎒 The party stash", Lines: []string{"Purse " + bot.Bold(stash(c).Purse.String())}}
	card = c.Page(card, rules.Each(stash(c).Pack, s.line), bot.Do(c.Path))
	card.Footer = tell.Dots(card.Footer, "/item take, /coins take and /coins split draw on it.")
	return bot.Tell(card).InPlace(c.Has("page")), nil
}

func (s Shop[C]) line(item *rules.Item) string {
	return tell.Dots(bot.Bold(stack(*item)), s.details(item))
}

// details is what a player may know of an item.
func (s Shop[C]) details(item *rules.Item) string {
	state := If(item.Equipped && item.Kind == rules.Light, "lit") + If(item.Equipped && item.Kind != rules.Light, "equipped")
	if item.Equipped && item.Quantity > 1 {
		state = "one " + state
	}
	if item.Unidentified() {
		return tell.Dots(state, "unidentified")
	}
	usage := If(item.Usage != 0, "usage "+item.Die().String()) + If(item.Bundle > 0, fmt.Sprintf(", %d left", item.Pieces()))
	return tell.Dots(state, s.Figures(*item), usage)
}
