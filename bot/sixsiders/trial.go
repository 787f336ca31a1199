package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) newTests() commands.Tests[hero] {
	return commands.Tests[hero]{
		Stats: sixsiders.Stats(),
		Score: [2]int{1, 6},
		Blank: func() hero { return &sixsiders.Character{Level: 1} },
		Aids: func(_ *bot.Call, h hero, _ rules.Stat, occasion rules.Occasion) []string {
			return rules.Each(h.Aids(occasion), rules.NameOf)
		},
		Roll: g.test,
	}
}

func using(c *bot.Call, h hero, occasion rules.Occasion) ([]sixsiders.Aid, error) {
	aids := h.Aids(occasion)
	hint := fmt.Sprintf("On this roll, %s can use: %s. Fool's Luck is a button, after a roll.", h.Name, cmp.Or(tell.List(aids), "nothing"))
	return rules.FindAll(aids, c.Text("using"), "aid", hint)
}

func (g *game) test(c *bot.Call, h hero, ask commands.Ask) (bot.Reply, string, error) {
	aids, unknown := using(c, h, ask.Occasion)
	test, err := h.Check(ask.Stat, ask.Occasion, aids)
	reply, roll := g.try(c, h, &trial{Label: ask.Label, Test: test.Plus(c.Int("modifier"), "the situation")})
	return reply, tell.Dots(tell.Verdict(roll.Passed()), sum(roll)), cmp.Or(unknown, err)
}

// A trial is a roll that bears on a hero, with what hangs on it. It is stored
// whole, as Fool's Luck can make it again. At most one stake is set.
type trial struct {
	Label string         `json:"label"`
	Test  sixsiders.Test `json:"test"`

	Hit    *hit            `json:"hit,omitempty"`    // the hero's attack
	Blow   *blow           `json:"blow,omitempty"`   // a foe's attack
	Breath *sixsiders.Harm `json:"breath,omitempty"` // that a save halves
	Ill    rules.Condition `json:"ill,omitempty"`    // that a save avoids
}

func sum(roll sixsiders.Roll) string {
	text := tell.Number(roll.Face)
	if change := roll.Modifiers.Roll(); change != 0 {
		text += fmt.Sprintf(" %s = %s", rules.Signed(change), tell.Number(roll.Total()))
	}
	natural := roll.Passed() != (roll.Total() >= roll.Needs)
	return fmt.Sprintf("%s, needing %d%s", text, roll.Needs, commands.If(natural, fmt.Sprintf(", but a natural %d", roll.Face)))
}

// try gives a trial a card of its own, and makes it the deciding roll.
func (g *game) try(c *bot.Call, h hero, t *trial) (bot.Reply, sixsiders.Roll) {
	roll := t.Test.Roll(c.Dice)
	card := bot.Card{Author: h.Name, Title: tell.Verdict(roll.Passed()) + ": " + t.Label, Tone: tell.ToneOf(roll.Passed())}
	if t.Blow != nil {
		card = bot.Card{Author: t.Blow.Foe.Name, Title: hitOrMiss(roll) + ": " + t.Label, Tone: tell.ToneOf(!roll.Passed())}
	}
	card.Say("🎲 "+sum(roll), tell.Dots(tell.Numbers(roll.Modifiers, false), tell.Chance(roll.Chance())))
	reply := bot.Post(card)
	reply.Decide(string(rules.Judged(roll.Passed())), roll.Total())
	g.settle(c, h, t, roll, &reply)
	return reply, roll
}

func hitOrMiss(roll sixsiders.Roll) string {
	return commands.If(roll.Passed(), "💥 Hit") + commands.If(!roll.Passed(), "🛡️ Miss")
}

// aside tells a trial in one line of another card.
func (g *game) aside(c *bot.Call, h hero, t *trial, reply *bot.Reply) sixsiders.Roll {
	roll := t.Test.Roll(c.Dice)
	verdict := tell.Verdict(roll.Passed())
	if t.Blow != nil {
		verdict = hitOrMiss(roll)
	}
	reply.Sayf("🎲 %s: %s", t.Label, tell.Dots(verdict, sum(roll)))
	g.settle(c, h, t, roll, reply)
	return roll
}

// settle applies a trial's stake, and offers Fool's Luck if it went badly.
func (g *game) settle(c *bot.Call, h hero, t *trial, roll sixsiders.Roll, reply *bot.Reply) {
	before, passed := c.JSON(h), roll.Passed()
	switch {
	case t.Hit != nil && passed:
		g.land(c, h, t.Hit, reply)
	case t.Blow != nil && passed:
		g.suffer(c, h, t.Blow, reply)
	case t.Breath != nil:
		victim := target{Character: h}
		g.hurt(c, victim, body(victim).Lessened(*t.Breath, passed), reply)
	case t.Ill != "" && !passed:
		g.effects.Say(c, h.Name, h.Afflict(t.Ill), reply)
	}
	if passed == (t.Blow != nil) && h.HasLuck(commands.Now(c)) {
		g.luck().Offer(c, h, t, before, reply.Card())
	}
}

func (g *game) luck() commands.Luck[hero, *trial] {
	return commands.Luck[hero, *trial]{Label: "Fool's Luck", Retry: func(c *bot.Call, h hero, t *trial, takeBack func() bool) (bot.Reply, error) {
		taken := takeBack()
		h.SpendLuck(commands.Now(c))
		reply, _ := g.try(c, h, t)
		reply.Card().Footer = "Fool's Luck: this roll stands in place of the first." + commands.If(taken, " "+h.Health())
		return reply, nil
	}}
}
