package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules/heroes"
)

func (g *game) luck() commands.Luck[hero, *trial] {
	return commands.Luck[hero, *trial]{Label: "Lucky", Retry: g.tryLuck}
}

// settleOrLucky settles a trial, and offers Lucky if that could undo a failure.
func (g *game) settleOrLucky(c *bot.Call, h hero, t *trial, reply *bot.Reply) {
	before := c.JSON(h)
	g.settle(c, h, t, reply)
	beyondTheSheet := t.Stake.Ambush != nil || t.Stake.Spell != nil
	if !t.Roll.Outcome.Passed() && !t.Roll.Lucky && !beyondTheSheet && h.UsesLeft(heroes.Lucky, commands.Now(c)) > 0 {
		g.luck().Offer(c, h, t, before, reply.Card())
	}
}

func (g *game) tryLuck(c *bot.Call, h hero, t *trial, takeBack func() bool) (bot.Reply, error) {
	first, note := t.Roll, ""
	if t.Roll = first.Again(c.Dice); t.Roll.Outcome == heroes.Failure && t.Roll.Fumbled() == first.Fumbled() {
		t.Stake, note = stake{}, "The first try stands."
	} else if takeBack() {
		note = "What came of the first try is taken back. " + health(h)
	}
	err := h.Spend(heroes.Lucky, commands.Now(c))
	return g.try(c, h, t, note), err
}
