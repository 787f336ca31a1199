package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

var demiHuman = option.Switch("demi-human", "A dwarf, elf or halfling, who asks half as much again")

func (g *game) hirelings() commands.Hirelings[hero] {
	return commands.Hirelings[hero]{
		Term: rules.Week, TermName: "week", Staff: g,
		Trades:  func(c *bot.Call) []rules.Trade { return g.Book(c).Trades },
		Options: []bot.Option{demiHuman.Option},
		Terms: func(c *bot.Call, _ hero, trade rules.Trade, _ int) (rules.Coins, string, error) {
			return heroes.Wage(trade, demiHuman.In(c)), "", nil
		},
	}
}
