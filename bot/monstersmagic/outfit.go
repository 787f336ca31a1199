package monstersmagic

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

var (
	firstLoadout  = option.Text("first", "Your first loadout, such as Sword, Shield")
	secondLoadout = option.Text("second", "Your second loadout, such as Shortbow")
	freeArmor     = option.Text("armor", "Leather Armor, Hide Armor or Ring Mail; none, unless given")
)

func (g *game) outfitCommand() bot.Command {
	arms := func(c *bot.Call) []rules.Item {
		return rules.Where(g.Book(c).Items, func(item rules.Item) bool { return item.Kind != rules.Armor })
	}
	return bot.Command{
		Path: "mm outfit",
		Help: "Choose your free loadouts and armor, in place of the starter kit",
		Options: []bot.Option{
			suggesting(firstLoadout, arms).Needed(),
			suggesting(secondLoadout, arms).Needed(),
			freeArmor.Suggested(freeArmor.Help, option.Among(rules.Words(mm.FreeArmor()...))),
			g.Option(),
		},
		Run: g.Acting(g.outfit),
	}
}

func (g *game) outfit(c *bot.Call, pc character) (bot.Reply, error) {
	var chosen [3][]*rules.Item
	for i, list := range []string{firstLoadout.In(c), secondLoadout.In(c), freeArmor.In(c)} {
		for _, name := range commands.Split(list) {
			item, err := rules.Find(g.Book(c).Items, name, "item", "/item buy suggests what there is.")
			if err != nil {
				return bot.Reply{}, err
			}
			chosen[i] = append(chosen[i], &item)
		}
	}
	if err := g.Book(c).Outfit(pc, cmp.Or(chosen[2]...), [2][]*rules.Item(chosen[:2])); err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(pc, "🎒 Outfitted")
	reply.Say(loadouts(pc), origins(pc), bot.Bold(pc.Health()))
	reply.Say(burden(c, pc)...)
	return reply, nil
}
