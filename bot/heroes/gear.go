package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newShop() commands.Shop[hero] {
	return commands.Shop[hero]{
		Catalogue:  func(c *bot.Call) []rules.Item { return g.Book(c).Items },
		Stocks:     g.stocks,
		Figures:    figures,
		Burden:     g.burden,
		Use:        g.use,
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Kit:        func(c *bot.Call, h hero) ([]rules.Item, rules.Coins) { return g.Book(c).Kit(h) },
		Study:      g.study,
	}
}

func (g *game) stocks(c *bot.Call, name string) (rules.Item, bool) {
	item, found := g.Book(c).Item(name)
	if item.Is(rules.Potion) && potions.Unusual(c) {
		item.Usage = 0
	}
	return item, found
}

func figures(item rules.Item) string {
	return tell.Dots(commands.If(item.Kind == rules.Weapon, commands.Tags(heroes.Traits(item))),
		commands.If(item.Kind == rules.Armor, fmt.Sprintf("%d AP", heroes.ArmorPoints(item))),
		commands.If(!item.Heals.IsZero(), "heals "+item.Heals.String()),
		commands.If(item.Spell != "", "casts "+item.Spell))
}

func (g *game) burden(c *bot.Call, h hero) []string {
	load := h.Load()
	line := bot.Bold(fmt.Sprintf("Load %d/%d", load.Carried, load.Easy))
	if load.Encumbered() {
		line += ", encumbered" + commands.If(!encumbrance.Unusual(c), ": Disadvantage on every test")
	}
	return append([]string{line}, tell.Warn(append(h.Warnings(), heavyPurse(c, h))...)...)
}

// heavyPurse explains a load that coins have tipped over, as they are on no
// list of things to drop.
func heavyPurse(c *bot.Call, h hero) string {
	load := h.Load()
	tipped := load.Encumbered() && load.Carried-h.CoinLoad() <= load.Easy && !encumbrance.Unusual(c)
	return commands.If(tipped, "The coins count as "+rules.Count(h.CoinLoad(), "item")+". /coins stash leaves some with the party.")
}

// use does what an item does. The shop then throws its usage die.
func (g *game) use(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) (err error) {
	if err := commands.Ready(c, h); err != nil {
		return err
	}
	switch {
	case item.Spell != "":
		spell := g.Book(c).Spell(h, heroes.KnownSpell{Name: item.Spell})
		err = g.work(c, h, spell, cmp.Or(item.Power, h.Might()), reply)
	case !item.Heals.IsZero() || item.Is(heroes.Rations):
		err = g.administer(c, h, item, reply)
	case item.Kind == "" && item.Armor > 0:
		ward := rules.Effect{Name: item.Name, Armor: item.Armor, Once: true}
		h.Effects.Add(ward)
		reply.Say("✨ " + g.effects.Describe(c, ward) + ", against the next hit")
	case item.Kind == rules.Light && item.Usage == 0:
		reply.Say(burn(c, h, item))
	case item.Kind == rules.Light:
		reply.Say("Lit. It burns down as the GM moves time on.")
	case !item.Unidentified():
		reply.Say(item.Text)
	}
	if err == nil && heroes.SingleUse(*item) {
		return commands.Consume(h, item, reply)
	}
	return err
}

// administer gives food or a potion to the target, or else to the hero.
func (g *game) administer(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) error {
	patient, err := g.Patient(c, h)
	switch {
	case err != nil:
	case item.Is(heroes.Rations):
		reply.Say(tell.Dots("🍞 "+patient.Name+" eats", g.nourish(c, patient, reply)))
	default:
		g.mend(c, heroTarget(patient), rules.Throw(item.Heals, c.Dice), reply)
	}
	return err
}

// An unidentified item is one that an INT test can see through.
type unidentified struct {
	Looks string `json:"looks"`
}

func (g *game) study(c *bot.Call, h hero, item *rules.Item) bot.Reply {
	return g.try(c, h, rolled(c, h, "INT test to identify "+item.Name, g.table(c).Understanding(h), stake{Riddle: &unidentified{item.Name}}))
}

func (g *game) understand(h hero, riddle *unidentified, reply *bot.Reply) {
	if item := h.Pack.First(func(item *rules.Item) bool { return item.Unidentified() && item.Name == riddle.Looks }); item != nil {
		g.shop.Identify(item, reply)
	}
}
