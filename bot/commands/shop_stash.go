package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

var stashes = bot.Kind[*rules.Stash]{Name: "stash"}

const theStash = "party"

// stash is what the party owns together. It weighs on nobody.
func stash(c *bot.Call) *rules.Stash { return stashes.GetOr(c, theStash, &rules.Stash{}) }

func stashed(c *bot.Call, title string) bot.Reply {
	card := bot.Card{Author: "The party stash", Title: "🎒 " + title}
	card.Say("Purse " + stash(c).Purse.String())
	undo.Offer(c, &card)
	return bot.Post(card)
}

func offerStash(c *bot.Call, card *bot.Card) {
	if held := stash(c); len(held.Pack) > 0 || held.Purse.Count() > 0 {
		card.Offer("Party stash", bot.Do("stash"))
	}
}

func (s Shop[C]) showStash(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Title: "🎒 The party stash", Lines: []string{"Purse " + bot.Bold(stash(c).Purse.String())}}
	card = c.Page(card, rules.Each(stash(c).Pack, s.line), bot.Do(c.Path))
	card.Footer = tell.Dots(card.Footer, "/item take, /coins take and /coins split draw on it.")
	return bot.Tell(card).InPlace(option.Page.Given(c)), nil
}

func inStash(c *bot.Call) (*rules.Item, error) {
	return rules.Find(stash(c).Pack, option.Name.In(c), "item in the stash", "/party has a button that lists it.")
}

func (s Shop[C]) stow(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	return s.part(c, who, item, "Stashed "+some(c, item), func(taken rules.Item, _ *bot.Reply) error {
		_, err := stash(c).Pack.Add(taken)
		return err
	})
}

func (s Shop[C]) take(c *bot.Call, who C) (bot.Reply, error) {
	item, err := inStash(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := By(who, "🎒 Took "+some(c, item)+" from the stash")
	err = s.Carry(c, who, &reply, func() error {
		taken, err := stash(c).Pack.Remove(item, quantity(c))
		if err != nil {
			return err
		}
		return s.receive(c, who, taken, &reply)
	})
	return reply, err
}
