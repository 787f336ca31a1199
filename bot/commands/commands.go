// Package commands holds the commands that every game has, and constructors
// for those that games share, each built from the parts that a game hands it.
package commands

import (
	"slices"

	"tablekeeper/bot"
)

// Common makes the commands that are the same in every game. B is its book.
type Common[C Character, F Foe, B any] struct {
	Library *Library[B]
	Sheets  Sheets[C]
	Fights  Fights[C, F]
}

// Commands lists them.
func (k Common[C, F, B]) Commands() []bot.Command {
	dice := rolls[C]{stats: k.Library.stats}
	return slices.Concat(
		dice.commands(), dice.macroCommands(), k.Fights.tableCommands(), k.Library.commands(), k.Sheets.Commands(), k.Sheets.historyCommands(),
		campaignCommands(), archiveCommands(), k.transferCommands(), privacyCommands(), secretCommands(), waitingCommands(),
		[]bot.Command{dice.oddsCommand(), undoCommand(), replaceCommand()},
	)
}

// Settings lists those that every game has, and then the game's own.
func (k Common[C, F, B]) Settings(own ...bot.Setting) []bot.Setting {
	return append([]bot.Setting{sheets, secretRolls, bestiary, k.Fights.encounterTable()}, own...)
}

var (
	sheets = bot.Setting{Default: "players", Option: bot.Option{
		Name: "sheets", Help: "Who adds items, coins, spells and levels to a sheet", Choices: []string{"players", "gm"},
	}}
	secretRolls = bot.Setting{Default: "public", Option: bot.Option{
		Name: "gm-rolls", Help: "Who sees the GM's reaction, encounter and table rolls, unless one says otherwise", Choices: []string{"public", "gm", "me"},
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
