package heroes

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) enchantCommand() bot.Command {
	spell := g.spells.KnownOption("The spell to bind into it")
	spell.Required = false
	enchant := []bot.Option{
		g.Held("name", "What to enchant, from the pack", func(*rules.Item) bool { return true }).Needed(), spell,
		{Name: "bonus", Help: "For a magic weapon or armor, its bonus", Type: bot.Number, Min: 1, Max: 3},
		{Name: "amount", Help: "The cost that the GM has set, in place of the book's"},
		commands.Duration("The time that the GM has set, in place of the book's"), g.Option(),
	}
	return bot.Command{Path: "spells enchant", Help: "Start making a magic item", Options: enchant, Run: g.Keeping(commands.WithItem(g.enchant))}
}

func (g *game) scribe(c *bot.Call, h hero, name string) (rules.Work, error) {
	spell, unknown := g.known(c, h, name)
	work, err := heroes.ScrollWork(h, spell)
	return work, cmp.Or(err, unknown)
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
	return commands.BeginWork(c, h, work)
}

func (g *game) plan(c *bot.Call, h hero, vessel rules.Item) (rules.Work, error) {
	switch {
	case c.Has("spell") == c.Has("bonus"):
		return rules.Work{}, rules.Refuse("Give either a spell to bind into it, or a bonus for a weapon or armor.")
	case c.Has("bonus"):
		return heroes.ArmsWork(h, vessel, c.Int("bonus"))
	}
	spell, unknown := g.known(c, h, c.Text("spell"))
	work, err := heroes.SpellWork(h, vessel, spell)
	return work, cmp.Or(err, unknown)
}

// agreeTerms takes the cost and time that were typed over the book's.
func (g *game) agreeTerms(c *bot.Call, work *rules.Work) error {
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
