package heroes

import (
	"cmp"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) craftCommands() []bot.Command {
	spell := g.knownOption("The spell to bind into it")
	spell.Required = false
	enchant := []bot.Option{
		g.Held("name", "What to enchant, from the pack", func(*rules.Item) bool { return true }).Needed(), spell,
		{Name: "bonus", Help: "For a magic weapon or armor, its bonus", Type: bot.Number, Min: 1, Max: 3},
		{Name: "amount", Help: "The cost that the GM has set, in place of the book's"},
		commands.Duration("The time that the GM has set, in place of the book's"), g.Option(),
	}
	return []bot.Command{
		{Path: "spells scribe", Help: "Start writing a scroll", Options: []bot.Option{g.knownOption("One that you know"), g.Option()}, Run: g.Keeping(g.scribe)},
		{Path: "spells enchant", Help: "Start making a magic item", Options: enchant, Run: g.Keeping(commands.WithItem(g.enchant))},
	}
}

func (g *game) scribe(c *bot.Call, h hero) (bot.Reply, error) {
	spell, unknown := g.known(h, c.Text("spell"))
	work, err := heroes.ScrollWork(h, spell)
	if err = cmp.Or(err, unknown); err != nil {
		return bot.Reply{}, err
	}
	return g.begin(c, h, work)
}

func (g *game) enchant(c *bot.Call, h hero, held *rules.Item) (bot.Reply, error) {
	if held.Unidentified() {
		return bot.Reply{}, rules.Refuse("Find out what %s is first, with /item identify.", held.Name)
	}
	vessel, err := h.Pack.Remove(held, 1)
	if err != nil {
		return bot.Reply{}, err
	}
	work, err := g.plan(c, h, vessel)
	if err = cmp.Or(err, g.agreeTerms(c, &work)); err != nil {
		return bot.Reply{}, err
	}
	return g.begin(c, h, work)
}

func (g *game) plan(c *bot.Call, h hero, vessel rules.Item) (heroes.Work, error) {
	switch {
	case c.Has("spell") == c.Has("bonus"):
		return heroes.Work{}, rules.Refuse("Give either a spell to bind into it, or a bonus for a weapon or armor.")
	case c.Has("bonus"):
		return heroes.ArmsWork(h, vessel, c.Int("bonus"))
	}
	spell, unknown := g.known(h, c.Text("spell"))
	work, err := heroes.SpellWork(h, vessel, spell)
	return work, cmp.Or(err, unknown)
}

// agreeTerms takes the cost and time that were typed over the book's.
func (g *game) agreeTerms(c *bot.Call, work *heroes.Work) error {
	if work.Takes == 0 && (!c.Has("amount") || !c.Has("duration")) {
		return rules.Refuse("The book prices only +1. Ask the GM, and give the cost as amount and the time as duration.")
	}
	var cost, time error
	if c.Has("amount") {
		work.Cost, cost = rules.ParseCoins(c.Text("amount"))
	}
	if c.Has("duration") {
		work.Takes, time = g.Pace.Parse(c.Text("duration"))
	}
	return cmp.Or(cost, time)
}

func (g *game) begin(c *bot.Call, h hero, work heroes.Work) (bot.Reply, error) {
	work, err := g.table(c).Begin(h, work)
	reply := commands.By(h, "✨ At work on "+work.Item.Name)
	reply.Sayf("It costs %s and takes %s. Ready on %s.", work.Cost, g.Pace.Words(work.Takes), strings.ToLower(work.Ready.String()))
	reply.Say("Purse " + h.Purse.String())
	commands.OfferUndo(c, reply.Card())
	return reply, err
}
