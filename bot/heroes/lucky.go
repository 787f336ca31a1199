package heroes

import (
	"bytes"
	"encoding/json"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A mishap is a hero's last failed trial, kept while Lucky could take it back.
// A failure changes only the hero, so their sheet from before is all it takes.
type mishap struct {
	ID     string          `json:"id"`
	Trial  *trial          `json:"trial"`
	Before json.RawMessage `json:"before"`
	After  json.RawMessage `json:"after"`
}

var mishaps = bot.Kind[*mishap]{Name: "mishap"}

// settleOrLucky settles a trial, and offers Lucky if that could undo a failure.
func (g *game) settleOrLucky(c *bot.Call, h hero, t *trial, reply *bot.Reply) {
	if h == nil {
		return
	}
	before := c.JSON(h)
	g.settle(c, h, t, reply)
	if t.Roll.Outcome.Passed() || t.Roll.Lucky || t.Stake.Ambush != nil || t.Stake.Spell != nil || h.UsesLeft(heroes.Lucky, commands.Now(c)) == 0 {
		return
	}
	m := &mishap{c.NewID(), t, before, c.JSON(h)}
	mishaps.Put(c, h.ID, m)
	card := reply.Card()
	card.Buttons = rules.Where(card.Buttons, func(b bot.Button) bool { return b.Action.Path != "lucky" })
	card.Offer("Lucky", commands.For(h, "lucky", "id", m.ID))
}

func (g *game) tryLuck(c *bot.Call, h hero) (bot.Reply, error) {
	m := mishaps.Get(c, h.ID)
	if m == nil || m.ID != c.Text("id") || !bytes.Equal(m.After, c.JSON(h)) {
		return bot.Reply{}, rules.Refuse("It is too late for Lucky on that test: play has moved on.")
	}
	mishaps.Delete(c, h.ID)
	t, first := m.Trial, m.Trial.Roll
	t.Roll, c.Secrecy = first.Again(c.Dice), t.Secrecy
	if t.Roll.Outcome == heroes.Failure && t.Roll.Fumbled() == first.Fumbled() {
		t.Stake = stake{} // what came of it stands
	} else if err := restore(h, m.Before); err != nil {
		return bot.Reply{}, err
	}
	if err := h.Spend(heroes.Lucky, commands.Now(c)); err != nil {
		return bot.Reply{}, err
	}
	taken := t.Stake != stake{} && !bytes.Equal(m.Before, m.After)
	return g.try(c, h, t, commands.If(taken, "What came of the first try is taken back. "+health(h)),
		commands.If(!t.Roll.Outcome.Passed() && t.Stake == stake{}, "The first try stands.")), nil
}

func restore(h hero, sheet []byte) error {
	*h = heroes.Character{}
	return json.Unmarshal(sheet, h)
}
