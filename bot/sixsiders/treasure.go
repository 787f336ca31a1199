package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/treasure"
)

func (g *game) treasureCommands() []bot.Command {
	give := bot.Command{Path: "find give", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.handOver}
	return append(g.treasury().Commands(), give)
}

func (g *game) treasury() commands.Treasury[hero, foe] {
	return commands.Treasury[hero, foe]{
		Fights: g.fights,
		Shop:   g.shop,
		Level:  func(h hero) int { return h.Level },
		Guarded: func(_ *bot.Call, foes []foe) (int, string) {
			gold := rules.Sum(foes, func(f foe) int { return g.Hoards().Guarded(int(f.Level)) })
			return gold, "By the levels of " + commands.Kinds(foes) + "."
		},
		Magic: func(c *bot.Call, roller dice.Roller) ([]rules.Item, string) {
			table := g.table(c)
			table.Dice = roller
			items, trail := table.Treasure()
			return items, trailLine(trail)
		},
	}
}

// A find is a magic item that version 1 left waiting for the GM to hand over.
type find struct {
	Items []rules.Item `json:"items"`
}

const finds = commands.Request[*find]("find")

// veiled is carried by the menu that hands a find over unidentified.
var veiled = option.Switch("veiled", "")

func (g *game) handOver(c *bot.Call) (bot.Reply, error) {
	found, err := finds.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	for _, item := range found.Items {
		if veiled.In(c) {
			item.Disguise(treasure.Looks(item))
		}
		given, err := g.shop.Give(c, item.Of(1))
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Add(given)
	}
	reply.Add(finds.Close(c, option.ID.In(c)))
	return reply, nil
}
