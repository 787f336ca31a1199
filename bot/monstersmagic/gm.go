package monstersmagic

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) gmCommands() []bot.Command {
	units := bot.Option{Name: "units", Help: "How many; one for each character, unless given", Type: bot.Number, Min: 1, Max: 20}
	price := []bot.Option{
		{Name: "tier", Help: "1 minor, 2 moderate, 3 strong, 4 devastating", Required: true, Type: bot.Number, Min: 1, Max: 4},
		{Name: "targets", Help: "How many; 1 unless given", Type: bot.Number, Min: 1, Max: 100},
	}
	return []bot.Command{
		{Path: "encounter", Help: "Check for a random encounter", Options: []bot.Option{commands.Secret(), units}, Is: bot.GMOnly, Run: commands.GMRoll(g.encounter)},
		g.fights.TreasureCommand(g.treasure),
		{Path: "mm price", Help: "Work out the fatigue for a condition of your own", Options: price, Is: bot.ReadOnly, Run: g.price},
	}
}

// encounter throws no die, as the book has no check: it builds one to size.
func (g *game) encounter(c *bot.Call) (bot.Reply, error) {
	const most = 20
	if reply := bot.Post(bot.Card{}); !c.Has("units") && g.fights.OwnEncounter(c, &reply) {
		return reply, nil
	}
	units := cmp.Or(c.Int("units"), min(len(g.Present(c)), most), 1)
	foes, err := g.Outsiders(c, strings.Join(g.Book(c).Gather(units, c.Picks), ", "))
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: "An encounter of " + rules.Count(units, "unit"), Title: "👣 " + commands.Kinds(foes)})
	g.fights.Meet(c, foes, &reply)
	return reply, nil
}

func (g *game) treasure(c *bot.Call, foes []foe) bot.Reply {
	units, gold := g.Book(c).Worth(foes)
	fifth := rules.InCopper(gold * 100 / 5)
	two := rules.InCopper(2 * fifth.Worth())
	return commands.Hoard(c, rules.Coins{Gold: gold}, two, fmt.Sprintf("%s · Units: %v", commands.Kinds(foes), units),
		fmt.Sprintf("%s in gold and gems, %[1]s in crafting material, and %s in consumables.", two, fifth))
}

func (g *game) price(c *bot.Call) (bot.Reply, error) {
	tier, targets := c.Int("tier"), max(c.Int("targets"), 1)
	like := rules.Where(g.Book(c).Conditions, func(condition mm.Condition) bool { return condition.Tier == tier })
	card := bot.Card{Title: fmt.Sprintf("💦 %d fatigue", mm.Price(tier, targets))}
	card.Sayf("Tier %d, on %s: in full for the first, and half for each other. Of that tier are: %s.", tier, rules.Count(targets, "target"), tell.List(like))
	return bot.Tell(card), nil
}
