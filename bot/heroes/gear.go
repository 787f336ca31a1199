package heroes

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newShop() commands.Shop[hero] {
	return commands.Shop[hero]{
		Catalogue:  func(*bot.Call) []rules.Item { return g.book.Items },
		Stocks:     g.stocks,
		Figures:    figures,
		Burden:     g.burden,
		Use:        g.use,
		UseOptions: []bot.Option{g.spellTargetOption().As("On whom; yourself, unless given")},
	}
}

func (g *game) stocks(c *bot.Call, name string) (rules.Item, bool) {
	item, found := g.book.Item(name)
	if item.Is(heroes.Potion) && changed(c, potions) {
		item.Usage = 0
	}
	return item, found
}

func figures(item rules.Item) string {
	return commands.Dots(commands.If(item.Kind == rules.Weapon, tags(heroes.Traits(item))),
		commands.If(item.Kind == rules.Armor, fmt.Sprintf("%d AP", heroes.ArmorPoints(item))),
		commands.If(!item.Heals.IsZero(), "heals "+item.Heals.String()),
		commands.If(item.Spell != "", "casts "+item.Spell))
}

func (g *game) burden(c *bot.Call, h hero) []string {
	load := h.Load()
	line := bot.Bold(fmt.Sprintf("Load %d/%d", load.Carried, load.Easy))
	if load.Encumbered() {
		line += ", encumbered" + commands.If(!changed(c, encumbrance), ": Disadvantage on every test")
	}
	return append([]string{line}, commands.Warn(h.Warnings()...)...)
}

func (g *game) gearCommands() []bot.Command {
	riddle := g.Held("name", "Something unidentified", (*rules.Item).Unidentified).Needed()
	return []bot.Command{
		{Path: "item kit", Help: "Buy your class's starter kit", Options: []bot.Option{g.Option()}, Run: g.Acting(g.outfit)},
		{Path: "item identify", Help: "Find out what an item is; the GM just says", Options: []bot.Option{riddle, g.Option()}, Run: g.Acting(commands.WithItem(g.identify))},
	}
}

func (g *game) outfit(c *bot.Call, h hero) (bot.Reply, error) {
	reply := commands.By(h, "")
	reply.Say(commands.List(g.book.Kit(h)))
	return reply, g.shop.Carry(c, h, &reply, func() error {
		price, err := g.book.Outfit(h)
		reply.Card().Title = "🎒 Bought the starter kit for " + price.String()
		return err
	})
}

// use does what an item does. The shop then throws its usage die.
func (g *game) use(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) (err error) {
	if err := ready(c, h); err != nil {
		return err
	}
	switch {
	case item.Spell != "":
		spell := g.book.Spell(h, heroes.KnownSpell{Name: item.Spell})
		err = g.work(c, h, spell, cmp.Or(item.Power, h.Might()), reply)
	case !item.Heals.IsZero() || item.Is(heroes.Rations):
		err = g.administer(c, h, item, reply)
	case item.Kind == "" && item.Armor > 0:
		ward := rules.Effect{Name: item.Name, Armor: item.Armor, Once: true}
		h.Effects.Add(ward)
		reply.Say("✨ " + g.effects.Describe(c, ward) + ", against the next hit")
	case item.Kind == rules.Light && item.Usage == 0:
		reply.Say(burn(c, h, item))
	case !item.Unidentified():
		reply.Say(item.Text)
	}
	if err == nil && heroes.SingleUse(*item) {
		reply.Say("It is used up.")
		_, err = h.Pack.Remove(item, 1)
	}
	return err
}

// administer gives food or a potion to the target, or else to the hero.
func (g *game) administer(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) error {
	patient, err := g.patient(c, h)
	switch {
	case err != nil:
	case item.Is(heroes.Rations):
		reply.Say(commands.Dots("🍞 "+patient.Name+" eats", g.nourish(c, patient, reply)))
	default:
		g.mend(c, heroTarget(patient), rules.Throw(item.Heals, c.Dice), reply)
	}
	return err
}

// An unidentified item is one that an INT test can see through.
type unidentified struct {
	Looks string `json:"looks"`
}

func (g *game) identify(c *bot.Call, h hero, item *rules.Item) (bot.Reply, error) {
	riddle := &unidentified{item.Name}
	switch {
	case !item.Unidentified():
		return bot.Reply{}, rules.Refuse("%s is just what it seems. /inventory marks what is unidentified.", item.Name)
	case c.IsGM():
		reply := commands.By(h, "🎒 Identified")
		understand(h, riddle, &reply)
		return reply, nil
	}
	return g.try(c, h, rolled(c, h, "INT test to identify "+item.Name, g.table(c).Understanding(h), stake{Riddle: riddle})), nil
}

func understand(h hero, riddle *unidentified, reply *bot.Reply) {
	if i := slices.IndexFunc(h.Pack, func(item *rules.Item) bool { return item.Unidentified() && item.Name == riddle.Looks }); i >= 0 {
		item := h.Pack[i]
		item.Identify()
		reply.Say(commands.Dots(riddle.Looks+" is "+bot.Bold(item.Name), figures(*item)), item.Text)
	}
}
