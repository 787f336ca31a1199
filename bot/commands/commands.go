// Package commands holds the commands that every game has, and constructors
// for those that games share, each built from the parts that a game hands it.
package commands

import (
	"slices"

	"tablekeeper/bot"
)

// Common lists the commands that are the same in every game.
func Common() []bot.Command {
	return slices.Concat(rollCommands(), campaignCommands(), secretCommands(), waitingCommands(), []bot.Command{undoCommand()})
}

// CommonSettings lists the settings that every game has.
func CommonSettings() []bot.Setting { return []bot.Setting{sheets, secretRolls} }

var (
	sheets = bot.Setting{Default: "players", Option: bot.Option{
		Name: "sheets", Help: "Who adds items, coins, spells and levels to a sheet", Choices: []string{"players", "gm"},
	}}
	secretRolls = bot.Setting{Default: "public", Option: bot.Option{
		Name: "gm-rolls", Help: "Who sees the GM's reaction and encounter rolls, unless one says otherwise", Choices: []string{"public", "gm", "me"},
	}}
)

// GMRoll applies the campaign's usual secrecy to one of the GM's rolls.
func GMRoll(roll bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if usual := secretRolls.In(c); !c.Has("secret") && usual != secretRolls.Default {
			c.Secrecy = bot.Secrecy(usual)
		}
		return roll(c)
	}
}
