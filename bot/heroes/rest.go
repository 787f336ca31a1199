package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// The kinds of rest.
const (
	night rules.Word = "night"
	short rules.Word = "short"
	day   rules.Word = "day"
	meal  rules.Word = "meal"
)

func restKinds() []rules.Word { return []rules.Word{night, short, day, meal} }

func (g *game) restCommands() []bot.Command {
	kind := bot.Option{Name: "kind", Help: "Which kind of rest; the ordinary full one, unless given", Suggest: func(_ *bot.Call, typed string) []string {
		return rules.Suggest(restKinds(), typed)
	}}
	return []bot.Command{
		{Path: "rest", Help: "Rest; the GM's rests the party and moves the clock", Options: []bot.Option{kind, g.Option().As("Rest only this character")}, Run: g.rest},
		{Path: "feed", Is: bot.Unlisted, Run: g.Acting(g.share)},
	}
}

func (g *game) rest(c *bot.Call) (bot.Reply, error) {
	kind, err := rules.Find(restKinds(), cmp.Or(c.Text("kind"), string(night)), "kind of rest", "Choose night, short (an hour), day or meal.")
	switch {
	case err != nil:
		return bot.Reply{}, err
	case kind == meal:
		return g.Acting(g.eat)(c)
	case c.IsGM() && !c.Has("character"):
		return g.restParty(c, kind), nil
	}
	h, err := g.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(h, restTitle(kind))
	reply.Say(g.recover(c, h, kind, g.restDie(c, h), &reply))
	reply.Card().Footer = "The rest die comes once a day, and only the GM's rest begins a new one."
	return reply, nil
}

func restTitle(kind rules.Word) string {
	if kind == short {
		return "🌙 An hour's rest"
	}
	return fmt.Sprintf("🌙 A %s's rest", kind)
}

// restParty rolls each rest die on the day that ends, or else on the one that
// begins, so that a night always heals.
func (g *game) restParty(c *bot.Call, kind rules.Word) bot.Reply {
	party, span := g.Present(c), rules.Hour
	switch kind {
	case night:
		span = max(8*rules.Hour, commands.Now(c).UntilDawn())
	case day:
		span = rules.Day
	}
	throws := rules.Each(party, func(h hero) *dice.Throw { return g.restDie(c, h) })
	reply := bot.Post(bot.Card{Title: restTitle(kind)})
	g.Advance(c, span, &reply)
	for i, h := range party {
		if throws[i] == nil {
			throws[i] = g.restDie(c, h)
		}
		reply.Say(commands.Dots(bot.Bold(h.Name), g.recover(c, h, kind, throws[i], &reply)))
	}
	reply.Say(commands.Warn(commands.If(g.Fight(c) != nil, "A fight is still going on. /fight end closes it."))...)
	reply.Card().Footer = commands.Now(c).String()
	return reply
}

// restDie does nothing at 0 HP, or a rest would get round the Out of Action table.
func (g *game) restDie(c *bot.Call, h hero) *dice.Throw {
	if h.Down() {
		return nil
	}
	return g.table(c).Rest(h)
}

// recover applies the remainder of a rest, and words all that it brought.
func (g *game) recover(c *bot.Call, h hero, kind rules.Word, throw *dice.Throw, reply *bot.Reply) string {
	regained, tired := 0, h.Fatigue
	if kind != short {
		regained = h.Sleep()
	}
	if kind == day {
		h.Halt()
	}
	return commands.Dots(healed(throw), g.state(c, heroTarget(h), reply), commands.If(regained > 0, rules.Count(regained, "slot")+" back"),
		commands.If(h.Fatigue != tired, fmt.Sprintf("Fatigue %d", h.Fatigue)))
}

func healed(throw *dice.Throw) string {
	if throw == nil {
		return ""
	}
	return "💚 " + commands.Thrown(*throw)
}

// eat takes the session's meal, or the healing that was kept from it.
func (g *game) eat(c *bot.Call, h hero) (bot.Reply, error) {
	reply := commands.By(h, "🍞 A meal")
	switch {
	case h.Meal == heroes.Healed:
		return reply, rules.Refuse("%s has had this session's healing from food. /rest gives the daily rest die.", h.Name)
	case h.Meal == heroes.Eaten && h.HP.Full():
		return reply, rules.Refuse("%s has eaten, and is at full HP. The healing keeps until later in the session.", h.Name)
	case h.Meal == heroes.Eaten:
		reply.Say(g.nourish(c, h, &reply))
		return reply, nil
	}
	return reply, g.feed(c, h, h, &reply)
}

// feed gives one hero a meal from another's rations.
func (g *game) feed(c *bot.Call, giver, eater hero, reply *bot.Reply) error {
	rations := giver.Pack.Tagged(heroes.Rations)
	if rations == nil {
		return rules.Refuse("%s has no rations. Buy some with /item buy, or ask a friend.", giver.Name)
	}
	reply.Say(commands.Dots(bot.Bold(eater.Name), commands.Usage(rations, giver.Pack.Use(rations, c.Dice)), g.nourish(c, eater, reply)))
	return nil
}

func (g *game) nourish(c *bot.Call, h hero, reply *bot.Reply) string {
	if throw := g.table(c).Feed(h); throw != nil {
		return commands.Dots(healed(throw), bot.Bold(h.Health()))
	}
	if h.Meal == heroes.Eaten {
		reply.Card().Footer = "A meal's healing keeps until it is needed: /rest kind:meal."
	}
	return "fed"
}

func (g *game) share(c *bot.Call, giver hero) (bot.Reply, error) {
	eater, err := g.patient(c, giver)
	if err != nil {
		return bot.Reply{}, err
	}
	if !eater.Effects.Has(heroes.Hungry) {
		return bot.Reply{}, rules.Refuse("%s has been fed already, so nothing was done.", eater.Name)
	}
	reply := commands.By(giver, "🍞 Feeds "+eater.Name)
	return reply, g.feed(c, giver, eater, &reply)
}
