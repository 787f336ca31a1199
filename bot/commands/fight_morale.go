package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// MoraleCommand is /gm morale. It rolls once for each kind of foe that stands.
// A game that needs no foe is asked once with none.
func (w World[C, F]) MoraleCommand(check func(c *bot.Call, kin []F) (line string, total int, err error)) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		foes, err := w.Guards(c, option.Foe.Name)
		if err != nil {
			return bot.Reply{}, err
		}
		reply := bot.Post(bot.Card{Title: "🎭 Morale"})
		for _, kin := range byKind(rules.Where(foes, func(foe F) bool { return !foe.Base().Down && (option.Foe.Given(c) || !foe.Base().Hidden) })) {
			line, total, refused := check(c, kin)
			if reply.Say(tell.Dots(bot.Bold(Kinds(kin)), line)); refused != nil {
				return bot.Reply{}, refused
			}
			reply.Decide("", total)
		}
		return reply, nil
	}
	foe := option.Foe.Suggested("Whose; all who stand in the fight, unless given", w.SuggestAnyone)
	return bot.Command{Path: "gm morale", Help: "Roll whether foes fight on", Options: []bot.Option{foe, Secret()}, Is: bot.GMOnly, Run: GMRoll(run)}
}
