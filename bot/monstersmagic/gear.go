package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

var carryLimit = bot.Setting{Default: "0", Option: bot.Option{Name: "carry-limit", Help: "The Weight that anyone can carry, plus their Power; 0 for no limit", Type: bot.Number, Max: 1000}}

func (g *game) newShop() commands.Shop[character] {
	return commands.Shop[character]{
		Catalogue:  func(c *bot.Call) []rules.Item { return g.Book(c).Items },
		Stocks:     func(c *bot.Call, name string) (rules.Item, bool) { return g.Book(c).Item(name) },
		Figures:    figures,
		Burden:     burden,
		Holding:    "/mm loadout puts it in your hand.",
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Kit:        func(c *bot.Call, pc character) ([]rules.Item, rules.Coins) { return g.Book(c).Kit(pc), rules.Coins{} },
		Outfitted: scene.Notice(g, func(s *scene.Scene, pc character) {
			g.Book(s.Call).Complete(pc)
			s.Say(origins(pc), bot.Bold(pc.Health()))
		}),
	}
}

func figures(item rules.Item) string {
	return tell.Dots(commands.If(!item.Damage.IsZero(), item.Damage.String()), commands.If(item.Armor > 0, fmt.Sprint("AC ", item.Armor+item.Bonus)),
		commands.If(!item.Heals.IsZero(), "heals "+item.Heals.String()), commands.If(item.Kind != rules.Shield && !item.Is(mm.Supply), commands.Tags(item.Tags)))
}

func burden(c *bot.Call, pc character) []string {
	carried := pc.Load().Carried
	load := fmt.Sprint("Load ", carried)
	if limit := carryLimit.Number(c); limit > 0 {
		load += fmt.Sprint("/", limit+pc.Score(mm.Power)) + commands.If(carried > limit+pc.Score(mm.Power), ", encumbered")
	}
	lines := []string{tell.Dots(bot.Bold(load), "AC "+mm.TargetOf(pc).Thresholds(0).String())}
	if clumsy := pc.Awkward(); clumsy != nil {
		lines = append(lines, tell.Warn("Not proficient with "+clumsy.Name+": disadvantage on attacks, and no spells.")...)
	}
	return lines
}

func (g *game) useItem(c *bot.Call, pc character) (string, error) {
	technique, _ := rules.Exactly(g.Book(c).Techniques, "Use Item")
	return g.pay(c, pc, technique.Cost(), technique.Fatigue)
}

func (g *game) use(s *scene.Scene, pc character, item *rules.Item) error {
	paid, err := g.useItem(s.Call, pc)
	if err != nil {
		return err
	}
	if item.Acts() {
		if err := g.UseSteps(s, pc, *item); err != nil {
			return err
		}
	}
	if !item.Unidentified() {
		s.Say(item.Text)
	}
	s.Say(paid)
	if g.Fight(s.Call) != nil && !slices.Contains(pc.AtHand, item.Name) {
		s.Warn("It is not in the item loadout, so the GM may want more than 1 AP.")
	}
	if item.Is(rules.Potion) || item.Is(rules.Scroll) {
		return commands.UseUp(s, pc, item)
	}
	return nil
}

const itemLoadout = "items"

func (g *game) gearCommands() []bot.Command {
	items := bot.Option{Name: "items", Help: "What goes in it, comma-separated; without this, you swap to it", Suggest: g.Suggesting(func(_ *bot.Call, pc character, typed string) []string {
		return commands.SuggestList(pc.Pack, typed)
	})}
	which := bot.Option{Name: "which", Help: "Which loadout", Required: true, Choices: []string{"1", "2", itemLoadout}}
	return append(g.shop.Commands(), bot.Command{Path: "mm loadout", Help: "Set a loadout, or swap to one", Options: []bot.Option{which, items, g.Option()}, Run: g.Acting(g.loadout)})
}

func loadouts(pc character) string {
	list := func(name string, items []string) string {
		return commands.If(len(items) > 0, name+": "+strings.Join(items, ", "))
	}
	return tell.Dots(list("1", pc.Loadouts[0]), list("2", pc.Loadouts[1]), list("Items", pc.AtHand))
}

func (g *game) loadout(c *bot.Call, pc character) (reply bot.Reply, err error) {
	var items []*rules.Item
	for _, name := range commands.Split(c.Text("items")) {
		item, err := commands.Holds(pc, name)
		if items = append(items, item); err != nil {
			return reply, err
		}
	}
	reply, which := commands.By(pc, "🎒 Loadouts"), c.Int("which")-1
	switch {
	case c.Text("which") == itemLoadout:
		err = pc.KeepAtHand(items)
	case len(items) > 0:
		pc.Loadouts[which], err = rules.Each(items, rules.NameOf), mm.CheckLoadout(items)
	default:
		paid, refused := g.useItem(c, pc)
		err = cmp.Or(pc.Swap(which), refused)
		reply.Say(tell.Dots("In hand and worn: "+commands.Equipped(pc), paid))
	}
	reply.Say(loadouts(pc))
	reply.Say(burden(c, pc)...)
	return reply, err
}
