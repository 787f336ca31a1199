package monstersmagic

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

var carryLimit = bot.Setting{
	Default: "0",
	Option: bot.Option{
		Name: "carry-limit",
		Help: "The Weight that anyone can carry, plus their Power; 0 for no limit",
		Type: bot.Number,
		Max:  1000,
	},
}

func (g *game) newShop() commands.Shop[character] {
	return commands.Shop[character]{
		Catalogue:  func(c *bot.Call) []rules.Item { return g.Book(c).Items },
		Stocks:     func(c *bot.Call, name string) (rules.Item, bool) { return g.Book(c).Item(name) },
		Figures:    figures,
		Hoards:     g.Hoards(),
		Burden:     burden,
		Holding:    "/mm loadout puts it in your hand.",
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Kit: func(c *bot.Call, pc character) ([]rules.Item, rules.Coins) {
			return g.Book(c).Kit(pc), rules.Coins{}
		},
		Outfitted: scene.Notice(g, func(s *scene.Scene, pc character) {
			g.Book(s.Call).Complete(pc)
			s.Say(origins(pc), bot.Bold(pc.Health()))
		}),
	}
}

func figures(item rules.Item) string {
	var parts []string
	if !item.Damage.IsZero() {
		parts = append(parts, item.Damage.String())
	}
	if item.Armor > 0 {
		parts = append(parts, fmt.Sprint("AC ", item.Armor+item.Bonus))
	}
	if !item.Heals.IsZero() {
		parts = append(parts, "heals "+item.Heals.String())
	}
	if item.Charges > 0 {
		parts = append(parts, rules.Count(item.Charges-item.Wear.Lost, "charge"))
	}
	if item.Kind != rules.Shield && !item.Is(mm.Supply) {
		parts = append(parts, commands.Tags(item.Tags))
	}
	return tell.Dots(parts...)
}

func burden(c *bot.Call, pc character) []string {
	carried := pc.Load().Carried
	load := fmt.Sprint("Load ", carried)
	if limit := carryLimit.Number(c); limit > 0 {
		limit += pc.Score(mm.Power)
		load += fmt.Sprint("/", limit)
		if carried > limit {
			load += ", encumbered"
		}
	}
	lines := []string{tell.Dots(bot.Bold(load), "AC "+mm.TargetOf(pc).Thresholds(0).String())}
	if clumsy := pc.Awkward(); clumsy != nil {
		warning := "Not proficient with " + clumsy.Name + ": disadvantage on attacks, and no spells."
		lines = append(lines, tell.Warn(warning)...)
	}
	return lines
}

func (g *game) useItem(c *bot.Call, pc character) (string, error) {
	technique, _ := rules.Exactly(g.Book(c).Techniques, "Use Item")
	return g.pay(c, pc, technique.Cost(), technique.Fatigue)
}

// draw takes up a weapon or a focus that is not in hand, for Use Item, and says so.
func (g *game) draw(c *bot.Call, pc character, item *rules.Item) (string, error) {
	if drew := pc.Draw(item); !drew {
		return "", nil
	}
	if _, err := g.useItem(c, pc); err != nil {
		return "", err
	}
	return "Use Item, to take up " + item.Name, nil
}

// channel casts an item's spell, which costs its user no fatigue.
func (g *game) channel(s *scene.Scene, pc character, item *rules.Item) error {
	if !g.Book(s.Call).HasSpell(item.Spell) {
		s.Sayf("It casts %s, and the GM says what comes of that.", item.Spell)
		return nil
	}
	spell, err := g.Book(s.Call).SpellNamed(item.Spell, 1)
	if err != nil {
		return err
	}
	targets, err := g.aimed(s, pc, g.aim(s.Call, spell.Name, spell.Act, spell.Many))
	if err != nil {
		return err
	}
	return g.arbiter(s.Call).CastAs(s.Play, pc, item.Spell, targets)
}

func (g *game) use(s *scene.Scene, pc character, item *rules.Item) error {
	if err := pc.Expend(item, s.World.Now()); err != nil {
		return err
	}
	paid, err := g.useItem(s.Call, pc)
	if err != nil {
		return err
	}
	if item.Spell != "" {
		if err := g.channel(s, pc, item); err != nil {
			return err
		}
	}
	if item.Acts() {
		if err := g.UseSteps(s, pc, *item); err != nil {
			return err
		}
	}
	mm.Conclude(s.Play, pc)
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

var (
	whichLoadout = option.Choice("which", "Which loadout", "1", "2", itemLoadout)
	loadoutItems = option.Text("items", "What goes in it, comma-separated; without this, you swap to it")
)

func (g *game) gearCommands() []bot.Command {
	items := loadoutItems.Suggested(
		loadoutItems.Help,
		g.Suggesting(func(_ *bot.Call, pc character, typed string) []string {
			return commands.SuggestList(pc.Pack, typed)
		}),
	)
	return append(g.shop.Commands(), bot.Command{
		Path:    "mm loadout",
		Help:    "Set a loadout, or swap to one",
		Options: []bot.Option{whichLoadout.Needed(), items, g.Option()},
		Run:     g.Acting(g.loadout),
	}, g.outfitCommand())
}

func loadouts(pc character) string {
	list := func(name string, items []string) string {
		if len(items) == 0 {
			return ""
		}
		return name + ": " + strings.Join(items, ", ")
	}
	return tell.Dots(list("1", pc.Loadouts[0]), list("2", pc.Loadouts[1]), list("Items", pc.AtHand))
}

func (g *game) loadout(c *bot.Call, pc character) (bot.Reply, error) {
	var items []*rules.Item
	for _, name := range commands.Split(loadoutItems.In(c)) {
		item, err := commands.Holds(pc, name)
		if err != nil {
			return bot.Reply{}, err
		}
		items = append(items, item)
	}
	reply := commands.By(pc, "🎒 Loadouts")
	which := slices.Index(whichLoadout.Choices, whichLoadout.In(c))
	switch {
	case whichLoadout.In(c) == itemLoadout:
		if err := pc.KeepAtHand(items); err != nil {
			return bot.Reply{}, err
		}
	case len(items) > 0:
		if err := mm.CheckLoadout(items); err != nil {
			return bot.Reply{}, err
		}
		pc.Loadouts[which] = rules.Each(items, rules.NameOf)
	default:
		if err := pc.Swap(which); err != nil {
			return bot.Reply{}, err
		}
		paid, err := g.useItem(c, pc)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Say(tell.Dots("In hand and worn: "+commands.Equipped(pc), paid))
	}
	reply.Say(loadouts(pc))
	reply.Say(burden(c, pc)...)
	return reply, nil
}
