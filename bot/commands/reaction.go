package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Reaction is /reaction, on a game's table.
func Reaction(table func(*bot.Call) rules.Table) bot.Command {
	return ReactionBy(func(c *bot.Call) []rules.Draw { return table(c).Roll(c.Dice) })
}

// ReactionBy is /reaction, by a game's own procedure. Where a row says to roll
// again, the card shows the whole chain.
func ReactionBy(roll func(*bot.Call) []rules.Draw) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		chain := roll(c)
		last := chain[len(chain)-1]
		reply := bot.Post(bot.Card{Author: "Reaction", Title: "🎭 " + last.Row.Text})
		for _, draw := range chain {
			line := "🎲 " + tell.Thrown(draw.Throw)
			if draw.Row.Again {
				line = tell.Dots(line, draw.Row.Text+", and then…")
			}
			reply.Say(line)
		}
		reply.Decide("", last.Throw.Total())
		return reply, nil
	}
	return bot.Command{
		Path:    "reaction",
		Help:    "Roll how some creatures take to the party",
		Options: []bot.Option{Secret()},
		Is:      bot.GMOnly,
		Run:     GMRoll(run),
	}
}
