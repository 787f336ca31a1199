package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// The kinds of rest.
const (
	night = "night"
	short = "short"
	day   = "day"
	meal  = "meal"
)

func (g *game) restCommands() []bot.Command {
	rests := commands.Rests[hero, foe]{World: g.World, Take: g.rest, Kinds: []commands.Rest{
		{Name: night, Title: "🌙 A night's rest", Lasts: 8 * rules.Hour, TillDawn: true},
		{Name: short, Title: "🌙 An hour's rest", Lasts: rules.Hour},
		{Name: day, Title: "🌙 A day's rest", Lasts: rules.Day},
		{Name: meal, Title: "🍞 A meal"},
	}}
	return []bot.Command{rests.Command(), {Path: "feed", Is: bot.Unlisted, Run: g.Acting(g.share)}}
}

// rest rolls each rest die on the day that ends, or else on the one that
// begins, so that a night always heals.
func (g *game) rest(c *bot.Call, kind commands.Rest, party []hero, pass func(), reply *bot.Reply) error {
	if kind.Name == meal {
		return g.eat(c, party[0], reply)
	}
	throws := rules.Each(party, func(h hero) *dice.Throw { return g.restDie(c, h) })
	pass()
	for i, h := range party {
		if throws[i] == nil {
			throws[i] = g.restDie(c, h)
		}
		regained, tired := 0, h.Fatigue
		if kind.Name != short {
			regained = h.Sleep()
		}
		if kind.Name == day {
			h.Halt()
		}
		spent := throws[i] == nil && !h.HP.Full() && h.RestedOn == commands.Now(c).Day()
		commands.SayOf(reply, h, healed(throws[i]), g.state(c, heroTarget(h), reply), commands.If(spent, "today's rest die is spent"),
			commands.If(regained > 0, rules.Count(regained, "slot")+" back"), commands.If(h.Fatigue != tired, fmt.Sprintf("Fatigue %d", h.Fatigue)))
	}
	return nil
}

// restDie does nothing at 0 HP, or a rest would get round the Out of Action table.
func (g *game) restDie(c *bot.Call, h hero) *dice.Throw {
	if h.Down() {
		return nil
	}
	return g.table(c).Rest(h)
}

func healed(throw *dice.Throw) string {
	if throw == nil {
		return ""
	}
	return "💚 " + tell.Thrown(*throw)
}

// eat takes the session's meal, or the healing that was kept from it.
func (g *game) eat(c *bot.Call, h hero, reply *bot.Reply) error {
	switch {
	case h.Meal == heroes.Healed:
		return rules.Refuse("%s has had this session's healing from food. /rest gives the daily rest die.", h.Name)
	case h.Meal == heroes.Eaten && h.HP.Full():
		return rules.Refuse("%s has eaten, and is at full HP. The healing keeps until later in the session.", h.Name)
	case h.Meal == heroes.Eaten:
		reply.Say(g.nourish(c, h, reply))
		return nil
	}
	return g.feed(c, h, h, reply)
}

// feed gives one hero a meal from another's rations.
func (g *game) feed(c *bot.Call, giver, eater hero, reply *bot.Reply) error {
	rations := giver.Pack.Tagged(heroes.Rations)
	if rations == nil {
		return rules.Refuse("%s has no rations. Buy some with /item buy, or ask a friend.", giver.Name)
	}
	reply.Say(tell.Dots(bot.Bold(eater.Name), tell.Usage(rations, giver.Pack.Use(rations, c.Dice)), g.nourish(c, eater, reply)))
	return nil
}

func (g *game) nourish(c *bot.Call, h hero, reply *bot.Reply) string {
	if throw := g.table(c).Feed(h); throw != nil {
		return tell.Dots(healed(throw), bot.Bold(h.Health()))
	}
	if h.Meal == heroes.Eaten {
		reply.Card().Footer = "A meal's healing keeps until it is needed: /rest kind:meal."
	}
	return "fed"
}

func (g *game) share(c *bot.Call, giver hero) (bot.Reply, error) {
	eater, err := g.Patient(c, giver)
	if err != nil {
		return bot.Reply{}, err
	}
	if !eater.Effects.Has(heroes.Hungry) {
		return bot.Reply{}, rules.Refuse("%s has been fed already, so nothing was done.", eater.Name)
	}
	reply := commands.By(giver, "🍞 Feeds "+eater.Name)
	err = g.feed(c, giver, eater, &reply)
	return reply, err
}
