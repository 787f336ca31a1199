package monstersmagic

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

// moves lists a character's techniques, for the Act menu.
func (g *game) moves(c *bot.Call, pc character) []commands.Move {
	moves := rules.Each(g.Book(c).TechniquesOf(pc), func(technique mm.Technique) commands.Move {
		move := commands.Move{
			Label:  technique.Name,
			Note:   technique.Text,
			Action: option.Name.Set(bot.Do("mm technique"), technique.Name),
			At:     commands.AtAnyone,
		}
		if technique.Strikes {
			move.At = commands.AtOneFoe
		}
		return move
	})
	if pc.HasLuck() {
		moves = append(moves, commands.AttacksUsing(feelingLucky)...)
	}
	return moves
}

// striker is the foe that can strike next while the foes have the spotlight, or nil.
func (g *game) striker(c *bot.Call, f *fight) foe {
	next := nextFoe(g.spotlight(c), f)
	if f.Turn != mm.Foes || next == nil {
		return nil
	}
	return f.Foe(next.ID)
}

func (g *game) finish(c *bot.Call, seat *rules.Seat) bot.Reply {
	g.spotlight(c).EndTurn(seat)
	return g.announce(c)
}
