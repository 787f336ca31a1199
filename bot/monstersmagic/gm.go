package monstersmagic

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

var (
	unitsOption   = option.Number("units", "How many; one for each character, unless given", 1, 20)
	tierOption    = option.Number("tier", "1 minor, 2 moderate, 3 strong, 4 devastating", 1, 4)
	targetsOption = option.Number("targets", "How many; 1 unless given", 1, 100)
)

func (g *game) gmCommands() []bot.Command {
	return []bot.Command{
		{
			Path:    "encounter",
			Help:    "Check for a random encounter",
			Options: []bot.Option{commands.Secret(), unitsOption.Option},
			Is:      bot.GMOnly,
			Run:     commands.GMRoll(g.encounter),
		},
		{
			Path:    "mm price",
			Help:    "Work out the fatigue for a condition of your own",
			Options: []bot.Option{tierOption.Needed(), targetsOption.Option},
			Is:      bot.ReadOnly,
			Run:     g.price,
		},
	}
}

// encounter throws no die, as the book has no check: it builds one to size.
func (g *game) encounter(c *bot.Call) (bot.Reply, error) {
	const most = 20
	if !unitsOption.Given(c) {
		reply := bot.Post(bot.Card{})
		drawn := g.fights.OwnEncounter(c, &reply)
		if drawn {
			return reply, nil
		}
	}
	units := cmp.Or(unitsOption.In(c), min(len(g.Present(c)), most), 1)
	foes, err := g.Outsiders(c, strings.Join(g.Book(c).Gather(units, c.Picks), ", "))
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{
		Author: "An encounter of " + rules.Count(units, "unit"),
		Title:  "👣 " + commands.Kinds(foes),
	})
	g.fights.Meet(c, foes, &reply)
	return reply, nil
}

func (g *game) treasury() commands.Treasury[character, foe] {
	return commands.Treasury[character, foe]{
		Fights:  g.fights,
		Shop:    g.shop,
		Level:   func(pc character) int { return pc.Level },
		Guarded: g.guarded,
	}
}

func (g *game) guarded(c *bot.Call, foes []foe) (int, string) {
	units, gold := g.Book(c).Worth(foes)
	fifth := rules.InCopper(rules.Coins{Gold: gold}.Worth() / 5)
	parts := fmt.Sprintf("About %s in gold and gems, %[1]s in crafting material, and %s in consumables.",
		fifth.Times(2), fifth)
	return gold, tell.Dots(commands.Kinds(foes), fmt.Sprint("Units: ", units), parts)
}

func (g *game) price(c *bot.Call) (bot.Reply, error) {
	tier, targets := tierOption.In(c), max(targetsOption.In(c), 1)
	like := rules.Where(g.Book(c).Conditions, func(condition mm.Condition) bool { return condition.Tier == tier })
	card := bot.Card{Title: fmt.Sprintf("💦 %d fatigue", mm.Price(tier, targets))}
	card.Sayf(
		"Tier %d, on %s: in full for the first, and half for each other. Of that tier are: %s.",
		tier,
		rules.Count(targets, "target"),
		tell.List(like),
	)
	return bot.Tell(card), nil
}
