package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// moves lists what a hero can do besides a plain attack, cast and use things, for the Act menu.
func (g *game) moves(c *bot.Call, h hero) []commands.Move {
	// With no stat of its own, an attack is helped only by what is meant for one.
	moves := commands.AttacksUsing(helpful(c, h, "any", rules.OnAttack)...)
	for _, flask := range rules.Where(h.Pack, heroes.Expendable) {
		throw := bot.Do("attack", "weapon", flask.Name)
		moves = append(moves, commands.Move{Label: "Throw " + flask.Name, Action: throw, At: commands.AtAnyone})
	}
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
