package monstersmagic

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

const doom = "Doom"

// A doomPool is the GM's side of luck.
type doomPool struct {
	Doom int `json:"doom" range:"0,1e9"`
}

var doomPools = bot.Kind[*doomPool]{Name: "doom"}

const thePool = "pool"

func theDoom(c *bot.Call) *int { return &doomPools.GetOr(c, thePool, &doomPool{}).Doom }

func doomLine(c *bot.Call) string { return bot.Bold(fmt.Sprint("Doom ", *theDoom(c))) }

func luckLine(c *bot.Call, pc character) string {
	return tell.Dots(bot.Bold(fmt.Sprintf("Luck Points %d/%d", pc.LuckPoints, pc.LuckPool())), doomLine(c))
}

func spendLuck(c *bot.Call, pc character) error {
	*theDoom(c)++
	return pc.SpendLuck()
}

func spendDoom(c *bot.Call, n int) error {
	if *theDoom(c) < n {
		return rules.Refuse("That takes %d Doom, and there is %d.", n, *theDoom(c))
	}
	*theDoom(c) -= n
	return nil
}

func (g *game) luckCommands() []bot.Command {
	return []bot.Command{
		g.bends().Command(), g.finds().Command(),
		{Path: "mm lucky-find", Help: "Spend a Luck Point on something that helps, if the GM agrees", Options: []bot.Option{commands.Reason().As("What you find").Needed(), g.Option()}, Run: g.Acting(g.luckyFind)},
		{Path: "mm doom", Help: "Show the Doom pool; the GM can add to it or spend it", Run: changeDoom, Options: []bot.Option{
			{Name: "gain", Help: "GM: how much to add, or below 0 to spend", Type: bot.Number, Min: -100, Max: 100}, commands.Reason().As("What it is for"),
		}},
	}
}

func changeDoom(c *bot.Call) (reply bot.Reply, err error) {
	if c.Has("gain") {
		err = cmp.Or(c.OnlyGM("change the Doom"), spendDoom(c, -c.Int("gain")))
	}
	return bot.Post(bot.Card{Title: tell.Dots(fmt.Sprint("🌑 Doom ", *theDoom(c)), c.Text("reason"))}), err
}

func (g *game) bends() commands.Luck[character, *trial] {
	return commands.Luck[character, *trial]{Label: "Bend Luck", Retry: g.bend}
}

// bent is the outcome that a character would rather have.
func bent(pc character, t *trial) mm.Outcome {
	return t.Roll.Outcome.Bent(t.Saves || t.By.Character == pc.ID)
}

func (g *game) offerBend(c *bot.Call, pc character, t *trial, before []byte, reply *bot.Reply) {
	if pc.HasLuck() && bent(pc, t) != t.Roll.Outcome {
		g.bends().Offer(c, pc, t, before, reply.Card())
	}
}

func (g *game) bend(c *bot.Call, pc character, t *trial, takeBack func() bool) (bot.Reply, error) {
	done, own := t.force(), t.By.Character == pc.ID && !t.Saves
	if t.Roll.Outcome = bent(pc, t); !own {
		takeBack()
		done = mm.Miss
	}
	err := spendLuck(c, pc)
	reply := commands.By(pc, verdict(t.Roll.Outcome)+", by Bend Luck: "+t.Label)
	reply.Decide(t.Roll.Outcome.String(), t.Roll.Total)
	g.settle(c, t, done, &reply)
	if seat := g.Seat(c, pc.ID); seat != nil && own && t.attacks() {
		g.steady(c, seat, done, &reply)
	} else if t.By.Foe != nil {
		g.sway(c, t.By.Foe.ID, []*trial{t}, &reply)
	}
	reply.Say(commands.If(!own, bot.Bold(pc.Health())), luckLine(c, pc))
	return reply, err
}

// steady takes back what an attack did to the spotlight before it was bent one step up.
func (g *game) steady(c *bot.Call, seat *rules.Seat, was mm.Outcome, reply *bot.Reply) {
	switch s := g.spotlight(c); {
	case was == mm.Miss:
		s.Recover(seat)
	case was == mm.CriticalMiss && s.Resume(seat):
		reply.Say("🔦 The turn goes on, and the spotlight is lost when it ends.")
	}
}

func (g *game) luckyFind(c *bot.Call, pc character) (bot.Reply, error) {
	if !pc.HasLuck() {
		return bot.Reply{}, pc.SpendLuck()
	}
	reply := commands.By(pc, "🍀 A Lucky Find? "+c.Text("reason"))
	g.finds().Ask(c, pc, c.Text("reason"), commands.OnGM(), &reply,
		bot.Choice{Label: "For 1 Luck", Value: "1"}, bot.Choice{Label: "For 2", Value: "2"}, bot.Choice{Label: "For 3", Value: "3"}, bot.Choice{Label: "Veto", Value: "0"})
	return reply, nil
}

func (g *game) finds() commands.Question[character, string] {
	return commands.Question[character, string]{Name: "find", Answer: func(c *bot.Call, pc character, what, points string) (reply bot.Reply, err error) {
		if points == "0" {
			return commands.By(pc, "🍀 No such luck, and none is spent"), nil
		}
		for range c.Int("answer") {
			err = cmp.Or(err, spendLuck(c, pc))
		}
		reply = commands.By(pc, "🍀 A Lucky Find: "+what)
		reply.Say(luckLine(c, pc))
		return reply, err
	}}
}
