package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// moves lists the spells that a hero can declare, for the Act menu.
func (g *game) moves(c *bot.Call, h hero) []commands.Move {
	return rules.Each(g.spells.Known(c, h), func(spell commands.Spell) commands.Move {
		return commands.Move{
			Label:  "Declare " + spell.Name,
			Note:   "Begin it now; a hit before your turn can spoil it",
			Action: option.Spell.Set(bot.Do("sixsiders declare"), spell.Name),
		}
	})
}
