package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// Hoard is the GM's private suggestion of treasure, with buttons to hand coins out.
//
// Deprecated: Use [Treasury], whose hoards land on a loot card.
func Hoard(c *bot.Call, worth, coins rules.Coins, lines ...string) bot.Reply {
	card := bot.Card{Title: "🔒 Treasure worth about " + worth.String(), Tone: bot.Hushed, Lines: lines, Footer: "It is only a suggestion."}
	if coins.Count() > 0 {
		split := c.Once(option.Amount.Set(bot.Do("coins split"), coins.String()))
		card.Offer("Share out "+coins.String(), split)
		card.Offer("Put it in the stash", split.With("stash", "true"))
	}
	return bot.Tell(card)
}

// TreasureCommand is /gm treasure, for a game that values it by its guards.
//
// Deprecated: Use [Treasury.Commands].
func (f Fights[C, F]) TreasureCommand(hoard func(*bot.Call, []F) bot.Reply) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		foes, err := f.Guards(c, option.Foes.Name)
		if err != nil {
			return bot.Reply{}, err
		}
		if len(foes) == 0 {
			return bot.Reply{}, rules.Refuse("Say who guards it with the option foes, as you would for /fight start.")
		}
		return hoard(c, foes), nil
	}
	guards := f.FoesOption().As("Who guards it; those in the fight, unless given")
	return bot.Command{Path: "gm treasure", Help: "Suggest treasure, in private", Options: []bot.Option{guards}, Is: bot.GMOnly, Run: run}
}
