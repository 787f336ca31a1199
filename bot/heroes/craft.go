package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

var bonus = option.Number("bonus", "For a magic weapon or armor, its bonus", 1, 3)

func (g *game) enchantCommand() bot.Command {
	spell := g.spells.KnownOption("The spell to bind into it")
	spell.Required = false
	enchant := []bot.Option{
		g.Held(option.Name.Name, "What to enchant, from the pack", func(*rules.Item) bool { return true }).Needed(),
		spell,
		bonus.Option,
		option.Amount.As("The cost that the GM has set, in place of the book's"),
		commands.Duration("The time that the GM has set, in place of the book's"),
		g.Option(),
	}
	return bot.Command{
		Path:    "spells enchant",
		Help:    "Start making a magic item",
		Options: enchant,
		Run:     g.Keeping(commands.WithItem(g.enchant)),
	}
}

func (g *game) scribe(c *bot.Call, h hero, name string) (rules.Work, error) {
	if err := h.CanScribe(); err != nil {
		return rules.Work{}, err
	}
	spell, err := g.known(c, h, name)
	if err != nil {
		return rules.Work{}, err
	}
	return heroes.ScrollWork(h, spell)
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
	if err != nil {
		return bot.Reply{}, err
	}
	if err := g.agreeTerms(c, &work); err != nil {
		return bot.Reply{}, err
	}
	return commands.BeginWork(c, h, work)
}

func (g *game) plan(c *bot.Call, h hero, vessel rules.Item) (rules.Work, error) {
	switch {
	case option.Spell.Given(c) == bonus.Given(c):
		return rules.Work{}, rules.Refuse("Give either a spell to bind into it, or a bonus for a weapon or armor.")
	case bonus.Given(c):
		return heroes.ArmsWork(h, vessel, bonus.In(c))
	}
	if err := h.CanEnchant(); err != nil {
		return rules.Work{}, err
	}
	spell, err := g.known(c, h, option.Spell.In(c))
	if err != nil {
		return rules.Work{}, err
	}
	return heroes.SpellWork(h, vessel, spell)
}

// agreeTerms takes the cost and time that were typed over the book's.
func (g *game) agreeTerms(c *bot.Call, work *rules.Work) error {
	if work.Takes == 0 && (!option.Amount.Given(c) || !option.Duration.Given(c)) {
		return rules.Refuse("The book prices only +1. " +
			"Ask the GM, and give the cost as amount and the time as duration.")
	}
	if option.Amount.Given(c) {
		cost, err := rules.ParseCoins(option.Amount.In(c))
		if err != nil {
			return err
		}
		work.Cost = cost
	}
	if option.Duration.Given(c) {
		takes, err := g.Pace.Parse(option.Duration.In(c))
		if err != nil {
			return err
		}
		work.Takes = takes
	}
	return nil
}
