package commands

import (
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func rollCommands() []bot.Command {
	options := []bot.Option{{Name: "dice", Help: "Such as 2d6+1 or 4d6k3, then any comment", Required: true, Max: dice.MaxLength}, Secret()}
	return []bot.Command{
		{Path: "roll", Help: "Roll any dice", Options: options, Is: bot.Anywhere, Run: roll},
		{Path: "r", Help: "Roll any dice (short for /roll)", Options: options, Is: bot.Anywhere, Run: roll},
	}
}

func roll(c *bot.Call) (bot.Reply, error) {
	expression, err := dice.Parse(c.Text("dice"))
	if err != nil {
		return bot.Reply{}, err
	}
	result, err := expression.Roll(c.Dice)
	reply := bot.Post(bot.Card{Author: c.From.Name, Title: Dots("🎲 "+strconv.Itoa(result.Total), expression.Comment)})
	reply.Say(working(result) + " = " + Number(result.Total))
	reply.Decide("", result.Total)
	return reply, err
}

// working writes a result with the faces of each pool.
func working(result dice.Result) string {
	return strings.Join(rules.Each(result.Parts, func(part dice.Part) string {
		if len(part.Dice) == 0 {
			return part.Text
		}
		return part.Text + " " + faces(rules.Each(part.Dice, face))
	}), "")
}

func face(die dice.Die) string {
	if die.Dropped {
		return bot.Strike(strconv.Itoa(die.Face))
	}
	return strconv.Itoa(die.Face)
}
