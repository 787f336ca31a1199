package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func (f Fights[C, F]) end(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	seen := rules.Where(fight.Enemies(), func(foe F) bool { return !foe.Base().Hidden })
	beaten := rules.Where(seen, func(foe F) bool { return foe.Base().Down })
	reply := bot.Post(bot.Card{Title: "⚔️ The fight is over"})
	if len(seen) > 0 {
		reply.Card().Title = "⚔️ The fight with " + Kinds(seen) + " is over"
	}
	if len(beaten) > 0 {
		reply.Say("Beaten: " + tell.List(beaten))
	}
	if left := fight.Standing(); len(left) > 0 {
		reply.Say("Left: " + strings.Join(rules.Each(left, withEffects), ", "))
	}
	reply.Recount(bot.AboutFight, f.fightStory(c, fight))
	unbeaten := slices.ContainsFunc(fight.Enemies(), func(foe F) bool { return !act.Helpless(actorOf(foe)) })
	runHook(f.End, c, fight, &reply)
	delve.FightEnded(c, fight.ID, !unbeaten, reply.Card())
	for _, foe := range fight.Foes {
		f.release(c, foe.Base().ID)
	}
	fight.Foes = nil // Nothing need be told of the effects on them.
	f.expire(c, act.ExpireWithFight(Now(c)), &reply)
	f.fights().Delete(c, f.slotOf(c, fight))
	lapse(c, func(w *waiting) bool { return w.Fight && w.belongsTo(fight.ID) }, &reply)
	return reply, nil
}

func withEffects[F Foe](foe F) string {
	if len(foe.Base().Effects) == 0 {
		return foe.Base().Name
	}
	return foe.Base().Name + " (" + tell.List(foe.Base().Effects) + ")"
}
