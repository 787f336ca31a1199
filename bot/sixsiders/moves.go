package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// moves lists a hero's aids to an attack, and the spells that they can declare, for the Act menu.
func (g *game) moves(c *bot.Call, h hero) []commands.Move {
	declared := rules.Each(g.spells.Known(c, h), func(spell commands.Spell) commands.Move {
		return commands.Move{
			Label:  "Declare " + spell.Name,
			Note:   "Begin it now; a hit before your turn can spoil it",
			Action: option.Spell.Set(bot.Do("sixsiders declare"), spell.Name),
		}
	})
	return append(commands.AttacksUsing(rules.Each(h.Aids(rules.OnAttack), rules.NameOf)...), declared...)
}
