package heroes

import (
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

const (
	onTheMove = "on-the-move"
	inCamp    = "in-camp"
)

func (g *game) travelCommand() bot.Command {
	return bot.Command{Path: "gm travel", Help: "Travel for days, and move the clock", Is: bot.GMOnly | bot.Notable, Run: g.travel, Options: []bot.Option{
		{Name: "days", Help: "How many; 1 unless given", Type: bot.Number, Min: 1, Max: 365},
		{Name: "forage", Help: "Gather food on the way, or stop and do nothing else", Choices: []string{onTheMove, inCamp}},
		g.Option().As("A guide, whose WIS test each day can double what is gathered"),
	}}
}

func (g *game) travel(c *bot.Call) (bot.Reply, error) {
	days, moving := max(c.Int("days"), 1), c.Text("forage") != inCamp
	reply := bot.Post(bot.Card{Title: "👣 " + rules.Count(days, "day") + commands.If(moving, " on the road") + commands.If(!moving, " of foraging")})
	if c.Has("forage") {
		if err := g.forage(c, days, moving, &reply); err != nil {
			return bot.Reply{}, err
		}
	}
	for _, h := range g.Present(c) {
		g.journey(c, h, days, moving, &reply)
	}
	g.Advance(c, rules.Span(days)*rules.Day, &reply)
	reply.Card().Footer = tell.Dots(commands.Now(c).String(), "A /rest kind:day is due after every six days.")
	return reply, nil
}

// journey gives a hero the nights' rest and the days' weariness.
func (g *game) journey(c *bot.Call, h hero, days int, moving bool, reply *bot.Reply) {
	var told []string
	h.Sleep()
	if gained := g.table(c).Camp(h, days); gained > 0 {
		told = append(told, fmt.Sprintf("💚 %d from rest", gained), health(h))
	}
	if moving {
		h.March(days)
		told = append([]string{rules.Count(h.Marched, "day") + " without a halt", fatigue(h)}, told...)
	}
	if len(told) > 0 {
		commands.SayOf(reply, h, told...)
	}
}

func fatigue(h hero) string {
	return commands.If(h.Fatigue > 0, fmt.Sprintf("Fatigue %d: attacks are %[1]d harder, and deal %[1]d less", h.Fatigue))
}

func (g *game) forage(c *bot.Call, days int, moving bool, reply *bot.Reply) (err error) {
	const mostTold = 7
	var guide hero
	if c.Has("character") {
		if guide, err = g.Actor(c); err != nil {
			return err
		}
	}
	halves := 0
	for i := range days {
		outcome := heroes.Failure
		if guide != nil {
			roll := withoutFate(g.table(c).Plain(guide, heroes.WIS, rules.OnTest).Roll(c.Dice))
			reply.Say(commands.If(days <= mostTold, fmt.Sprintf("🎲 %s, day %d: %s", guide.Name, i+1, brief(roll))))
			outcome = roll.Outcome
		}
		halves += heroes.Forage(moving, outcome)
	}
	reply.Sayf("🍞 Days of food gathered for the party: %s", bot.Bold(strconv.FormatFloat(float64(halves)/2, 'f', -1, 64)))
	return nil
}
