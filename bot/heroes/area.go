package heroes

import (
	"cmp"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// countingCaught has a strike at an area, such as a dragon's breath, first roll how
// many it catches. It then falls on that many of the targets, in the order named.
func (g *game) countingCaught(strike bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		foes, area := g.areaAttack(c)
		if area.IsZero() || !option.Target.Given(c) {
			return strike(c)
		}
		targets, err := commands.Actors(g.Anyone(c, option.Target.In(c)))
		if err != nil {
			return bot.Reply{}, err
		}
		count := area.Times(len(foes)).Roll(c.Dice)
		card := bot.Card{Author: commands.Kinds(foes), Title: "🎲 Catches up to " + strconv.Itoa(count.Total())}
		card.Say(tell.Thrown(count))
		if caught := max(count.Total(), 1); caught < len(targets) {
			card.Say("Out of its way: " + tell.List(targets[caught:]))
			c.Action = option.Target.Set(c.Action, listOf(targets[:caught]))
		}
		struck, err := strike(c)
		if err != nil {
			return bot.Reply{}, err
		}
		reply := bot.Post(card)
		reply.Add(struck)
		return reply, nil
	}
}

// areaAttack gives the foes that strike, and the dice for how many each of them
// catches. The dice are zero for any other strike, and for one that will be refused.
func (g *game) areaAttack(c *bot.Call) ([]foe, dice.Formula) {
	named, err := g.Guards(c, option.Foe.Name)
	foes := act.Able(named)
	if err != nil || len(foes) == 0 {
		return nil, dice.Formula{}
	}
	return foes, g.table(c).Area(foes[0], heroes.Onslaught{Attack: option.Attack.In(c)})
}

// listOf writes some targets as an option takes them. One from the bestiary has no ID.
func listOf(targets []act.Actor) string {
	entries := rules.Each(targets, func(a act.Actor) string { return cmp.Or(a.Core().ID, a.Core().Name) })
	return strings.Join(entries, ",")
}
