package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// moves lists what a hero can do besides attack, cast and use things, for the Act menu.
func (g *game) moves(c *bot.Call, h hero) []commands.Move {
	var moves []commands.Move
	if g.canParry(c, h) {
		moves = append(moves, commands.Move{
			Label:  "Parry",
			Note:   "Give up this round's action, for Advantage against the next blow",
			Action: bot.Do("fight parry"),
		})
	}
	if h.Class.Can(heroes.Banish) {
		moves = append(moves, commands.Move{Label: "Banish undead", Action: bot.Do("banish"), At: commands.AtFoes})
	}
	for _, spell := range g.Book(c).Wielded(h) {
		action := option.Spell.Set(bot.Do("wield"), rules.NameOf(spell))
		moves = append(moves, commands.Move{Label: "Strike with " + spell.Name, Action: action, At: commands.AtFoes})
	}
	return moves
}
