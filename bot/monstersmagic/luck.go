package monstersmagic

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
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
		{Path: bendPath, Is: bot.Unlisted | bot.GMOnly, Run: scene.Handler(g, bendByDoom)},
		{
			Path:    "mm lucky-find",
			Help:    "Spend a Luck Point on something that helps, if the GM agrees",
			Options: []bot.Option{commands.Reason().As("What you find").Needed(), g.Option()},
			Run:     g.Acting(g.luckyFind),
		},
		{
			Path:    "mm doom",
			Help:    "Show the Doom pool; the GM can add to it or spend it",
			Options: []bot.Option{gain.Option, commands.Reason().As("What it is for")},
			Run:     changeDoom,
		},
	}
}

var gain = option.Number("gain", "GM: how much to add, or below 0 to spend", -100, 100)

func changeDoom(c *bot.Call) (bot.Reply, error) {
	if gain.Given(c) && !c.IsGM() {
		return bot.Reply{}, c.OnlyGM("change the Doom")
	}
	if err := spendDoom(c, -gain.In(c)); err != nil {
		return bot.Reply{}, err
	}
	return bot.Post(bot.Card{Title: tell.Dots(fmt.Sprint("🌑 Doom ", *theDoom(c)), option.Reason.In(c))}), nil
}

func (g *game) bends() commands.Luck[character, *scene.Kept] { return g.Luck("Bend Luck", bend) }

// offerBend adds Bend Luck for a roll whose steps only add to what it has brought. It comes
// last in a handler, as the offer lapses when the sheet changes.
func (g *game) offerBend(s *scene.Scene, pc character, check act.Check, roll act.Roll) {
	if g.arbiter(s.Call).Lucky(check, roll) != nil {
		g.bends().Offer(s.Call, pc, s.Keep(&act.Open{Check: check, Roll: roll}), s.JSON(pc), s.Card())
	}
}

func bend(s *scene.Scene, retry commands.Retry[character]) error {
	pc, check := retry.Who, retry.Check
	own := pc.Aims(check)
	if !own {
		retry.TakeBack()
	}
	if err := spendLuck(s.Call, pc); err != nil {
		return err
	}
	s.Title(pc, tell.Outcome(mm.Bent(pc, check, retry.First))+", by Bend Luck: "+check.Label)
	pc.Bend(s.Play, check, retry.First)
	if check.On == act.Actor(pc) && !own {
		s.Say(bot.Bold(pc.Health()))
	}
	s.Say(luckLine(s.Call, pc))
	return nil
}

func (g *game) luckyFind(c *bot.Call, pc character) (bot.Reply, error) {
	if !pc.HasLuck() {
		return bot.Reply{}, pc.SpendLuck()
	}
	reply := commands.By(pc, "🍀 A Lucky Find? "+option.Reason.In(c))
	g.finds().Ask(
		c,
		pc,
		option.Reason.In(c),
		commands.OnGM(),
		&reply,
		bot.Choice{Label: "For 1 Luck", Value: "1"},
		bot.Choice{Label: "For 2", Value: "2"},
		bot.Choice{Label: "For 3", Value: "3"},
		bot.Choice{Label: "Veto", Value: "0"},
	)
	return reply, nil
}

func (g *game) finds() commands.Question[character, string] {
	return commands.Question[character, string]{Name: "find", Answer: grantFind}
}

// findPrice is the GM's answer to a Lucky Find, in Luck Points. At 0 it is a veto.
var findPrice = option.Number(option.Answer.Name, "", 0, 3)

func grantFind(c *bot.Call, pc character, what, _ string) (bot.Reply, error) {
	points := findPrice.In(c)
	if points == 0 {
		return commands.By(pc, "🍀 No such luck, and none is spent"), nil
	}
	for range points {
		if err := spendLuck(c, pc); err != nil {
			return bot.Reply{}, err
		}
	}
	reply := commands.By(pc, "🍀 A Lucky Find: "+what)
	reply.Say(luckLine(c, pc))
	return reply, nil
}
