package heroes

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules/heroes"
)

// A trial is a test that has been rolled, with what hangs on it. It is stored
// whole, as Fate and Lucky can settle it long after the dice fell.
type trial struct {
	Author string      `json:"author"`
	Label  string      `json:"label"`
	Roll   heroes.Roll `json:"roll"`
	Stake  stake       `json:"stake,omitzero"`
}

// A stake is what a trial decides. At most one part is set.
type stake struct {
	Hit     *hit          `json:"hit,omitempty"`
	Draw    *quickDraw    `json:"draw,omitempty"`
	Blow    *blow         `json:"blow,omitempty"`
	Rider   *rider        `json:"rider,omitempty"`
	Rout    *rout         `json:"rout,omitempty"`
	Spell   *spellOn      `json:"spell,omitempty"`
	Recurs  *recurrence   `json:"recurs,omitempty"`
	Tending *tending      `json:"tending,omitempty"`
	Ambush  *ambush       `json:"ambush,omitempty"`
	Riddle  *unidentified `json:"riddle,omitempty"`
}

func rolled(c *bot.Call, h hero, label string, test heroes.Test, s stake) *trial {
	return &trial{Author: h.Name, Label: label, Roll: test.Roll(c.Dice), Stake: s}
}

// settle applies a trial's stake, and tells it on the reply's first card.
func (g *game) settle(c *bot.Call, h hero, t *trial, reply *bot.Reply) {
	switch s, passed := t.Stake, t.Roll.Outcome.Passed(); {
	case s.Hit != nil && passed:
		g.land(c, h, s.Hit, t.Roll, reply)
	case s.Draw != nil && passed:
		g.drawFirst(c, h, s.Draw, reply)
	case s.Blow != nil:
		g.suffer(c, h, s.Blow, t.Roll, reply)
	case s.Rider != nil && !passed:
		g.afflict(c, h, s.Rider, reply)
	case s.Rout != nil && passed:
		g.driveOff(c, s.Rout, reply)
	case s.Spell != nil:
		g.takeHold(c, h, s.Spell, passed, reply)
	case s.Recurs != nil:
		g.recur(c, s.Recurs, passed, reply)
	case s.Tending != nil && passed:
		g.bindWounds(c, s.Tending, reply)
	case s.Ambush != nil:
		g.spring(c, s.Ambush, passed, reply)
	case s.Riddle != nil && passed:
		g.understand(h, s.Riddle, reply)
	}
}

// try gives a trial a card of its own, and makes it the deciding roll.
func (g *game) try(c *bot.Call, h hero, t *trial, notes ...string) bot.Reply {
	reply := bot.Post(rollCard(t.Author, t.Label, t.Roll))
	reply.Decide(string(t.Roll.Outcome), t.Roll.Total())
	reply.Say(notes...)
	if t.Roll.Outcome == heroes.Fate {
		reply.Say("Exactly on the stat. The GM decides, and adds a twist.")
		g.fates().Ask(c, h, t, commands.OnGM(), &reply, commands.SuccessOrFailure()...)
	} else {
		g.settleOrLucky(c, h, t, &reply)
	}
	return reply
}

// aside tells a trial in one line of another card. Fate needs its own.
func (g *game) aside(c *bot.Call, h hero, t *trial, reply *bot.Reply) {
	if g.mention(c, h, t, reply) {
		g.settle(c, h, t, reply)
	}
}

// mention writes a trial's line, without reasons that the card has given, and
// reports whether it can be settled now.
func (g *game) mention(c *bot.Call, h hero, t *trial, reply *bot.Reply) bool {
	why := reasons(t.Roll.Test)
	said := slices.ContainsFunc(reply.Card().Lines, func(line string) bool {
		return strings.Contains(line, why) && strings.Contains(line, string(t.Roll.Stat))
	})
	reply.Sayf("🎲 %s%s: %s", commands.If(reply.Card().Author != h.Name, h.Name+", "), t.Label, tell.Dots(verdict(t.Roll), sum(t.Roll), commands.If(!said, why)))
	if t.Roll.Outcome == heroes.Fate {
		reply.Messages = append(reply.Messages, g.try(c, h, t).Messages...)
	}
	return t.Roll.Outcome != heroes.Fate
}

func (g *game) fates() commands.Question[hero, *trial] {
	return commands.Question[hero, *trial]{Name: "fate", Answer: g.decideFate}
}

func (g *game) decideFate(c *bot.Call, h hero, t *trial, outcome string) (bot.Reply, error) {
	t.Roll.Outcome = heroes.Outcome(outcome)
	card := rollCard(t.Author, t.Label, t.Roll)
	card.Lines = []string{"⚖️ Fate, as the GM has settled it."}
	reply := bot.Post(card)
	reply.Decide(outcome, t.Roll.Total())
	if h != nil && h.Status == "" {
		g.settleOrLucky(c, h, t, &reply)
	}
	return reply, nil
}
