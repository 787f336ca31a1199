package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// raise puts up a spell that its caster strikes with. Only the table knows who
// is near it, so it strikes nobody unasked.
func (g *game) raise(c *bot.Call, h hero, spell heroes.Spell, power int, reply *bot.Reply) error {
	effect := g.table(c).Lingering(h, spell, heroes.Working{Lasts: spell.Lasts.Roll(power, g.Pace, c.Dice)})
	h.Effects.Add(effect)
	reply.Say(spell.Text)
	g.effects.Say(c, h.Name, effect, reply)
	offerStrike(c, h, spell, reply.Card())
	if !c.Has("target") {
		return nil
	}
	return g.work(c, h, spell.Strike(), power, reply)
}

func offerStrike(c *bot.Call, h hero, spell heroes.Spell, card *bot.Card) {
	card.Offer("Strike with "+spell.Name, c.Once(commands.For(h, "wield", "spell", rules.NameOf(spell))))
}

func (g *game) wield(c *bot.Call, h hero) (bot.Reply, error) {
	spell, up := rules.Exactly(g.Book(c).Wielded(h), c.Text("spell"))
	if !up {
		return bot.Reply{}, rules.Refuse("%s has ended. Cast it again with /cast.", c.Text("spell"))
	}
	if err := commands.Ready(c, h); err != nil {
		return bot.Reply{}, err
	}
	g.Act(c, h)
	reply := commands.By(h, "✨ "+h.Name+" strikes with "+spell.Name)
	offerStrike(c, h, spell, reply.Card())
	err := g.work(c, h, spell.Strike(), h.Might(), &reply)
	return reply, err
}
