package durf

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) timeCommands() []bot.Command {
	encounters := g.encounters()
	rests := commands.Rests[character, foe]{
		World: g.World,
		Take:  g.Resting(rest),
		Kinds: []commands.Rest{{Name: "day", Title: "🌙 A day's rest", Lasts: rules.Day}},
	}
	passing := func(name string, span rules.Span, where string) bot.Command {
		run := func(c *bot.Call) (bot.Reply, error) {
			reply, err := encounters.Roll(c)
			if err != nil {
				return bot.Reply{}, err
			}
			g.Advance(c, span, &reply)
			reply.Card().Author = "A " + name + " passes"
			reply.Card().Footer = tell.Dots(reply.Card().Footer, commands.Now(c).String())
			return reply, nil
		}
		help := fmt.Sprintf("Pass a %s %s, with its encounter roll", name, where)
		return bot.Command{
			Path:    "durf " + name,
			Help:    help,
			Options: []bot.Option{commands.Secret()},
			Is:      bot.GMOnly,
			Run:     commands.GMRoll(run),
		}
	}
	return []bot.Command{
		g.TimeCommand(),
		rests.Command(),
		encounters.Command(),
		passing("turn", durf.Turn, "in a dungeon"),
		passing("watch", durf.Watch, "of travel"),
		commands.Reaction(func(c *bot.Call) rules.Table { return g.Book(c).Reactions }),
	}
}

func (g *game) encounters() commands.Encounters[character, foe] {
	return commands.Encounters[character, foe]{Fights: g.fights, Check: checkEncounter, Wanderers: g.wanderers}
}

func checkEncounter(c *bot.Call) commands.Check {
	face := c.Dice.Roll(6)
	return commands.Check{
		Face: face,
		Met:  face == 1,
		Line: "🎲 d6 shows " + tell.Number(face) + ", and a 1 is an encounter.",
	}
}

func (g *game) wanderers(c *bot.Call) string {
	npc, count := g.Book(c).Wanderers(g.Present(c), c.Picks)
	return fmt.Sprint(count, " ", npc.Name)
}

func rest(s *scene.Scene, r commands.Resting[character]) error {
	r.Pass()
	for _, pc := range r.Party {
		pc.Rest()
		s.SayOf(pc, "💚 "+pc.Health())
	}
	return nil
}
