package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newShop() commands.Shop[hero] {
	return commands.Shop[hero]{
		Catalogue:  func(c *bot.Call) []rules.Item { return g.Book(c).Items },
		Stocks:     g.stocks,
		Figures:    figures,
		Hoards:     g.Hoards(),
		Burden:     g.burden,
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Kit:        func(c *bot.Call, h hero) ([]rules.Item, rules.Coins) { return g.Book(c).Kit(h) },
		Study:      g.study,
		Unlimited:  unlimited,
	}
}

// unlimited lets a veteran take the starter kit, though the starting purse is a load in itself.
func unlimited(c *bot.Call) bool { return encumbrance.Unusual(c) || c.Path == "item kit" }

func (g *game) stocks(c *bot.Call, name string) (rules.Item, bool) {
	item, found := g.Book(c).Item(name)
	if item.Is(rules.Potion) && potions.Unusual(c) {
		item.Usage = 0
	}
	return item, found
}

func figures(item rules.Item) string {
	var parts []string
	if item.Kind == rules.Weapon {
		parts = append(parts, commands.Tags(heroes.Traits(item)))
	}
	if item.Kind == rules.Armor {
		parts = append(parts, fmt.Sprintf("%d AP", heroes.ArmorPoints(item)))
	}
	if !item.Heals.IsZero() {
		parts = append(parts, "heals "+item.Heals.String())
	}
	if !item.Damage.IsZero() {
		parts = append(parts, item.Damage.String()+" damage")
	}
	if item.Charges > 0 {
		parts = append(parts, rules.Count(max(item.Charges-item.Wear.Lost, 0), "charge"))
	}
	if item.Spell != "" {
		parts = append(parts, "casts "+item.Spell)
	}
	return tell.Dots(parts...)
}

func (g *game) burden(c *bot.Call, h hero) []string {
	load := h.Load()
	line := bot.Bold(fmt.Sprintf("Load %d/%d", load.Carried, load.Easy))
	if load.Encumbered() {
		line += ", encumbered"
		if !encumbrance.Unusual(c) {
			line += ": Disadvantage on every test"
		}
	}
	return append([]string{line}, tell.Warn(append(h.Warnings(), heavyPurse(c, h))...)...)
}

// heavyPurse explains a load that coins have tipped over, as they are on no
// list of things to drop.
func heavyPurse(c *bot.Call, h hero) string {
	load := h.Load()
	tipped := load.Encumbered() && load.Carried-h.CoinLoad() <= load.Easy && !encumbrance.Unusual(c)
	if !tipped {
		return ""
	}
	return "The coins count as " + rules.Count(h.CoinLoad(), "item") + ". /coins stash leaves some with the party."
}

// use does what an item does. The shop then throws its usage die.
func (g *game) use(s *scene.Scene, h hero, item *rules.Item) error {
	if option.Target.Given(s) && heroes.Expendable(item) && !item.Acts() && item.Spell == "" {
		throw := option.Target.Set(commands.For(h, "attack", "weapon", item.Name), option.Target.In(s))
		refusal := rules.Refuse("Throwing %s at somebody is an attack. Use /attack, with that as the weapon.",
			item.Name)
		return bot.Instead(refusal, bot.Button{Label: "Throw it", Action: s.Once(throw)})
	}
	if err := g.table(s.Call).Charge(h, item); err != nil {
		return err
	}
	isAction := item.Spell != "" || item.Acts()
	if err := g.invoke(s, h, item); err != nil {
		return err
	}
	if isAction {
		s.Warn(h.ActIn(g.Fight(s.Call)))
	}
	if heroes.SingleUse(*item) {
		return commands.UseUp(s, h, item)
	}
	return nil
}

func (g *game) invoke(s *scene.Scene, h hero, item *rules.Item) error {
	switch {
	case item.Spell != "":
		spell := g.Book(s.Call).Spell(h, heroes.KnownSpell{Name: item.Spell})
		return g.work(s, h, spell, cmp.Or(item.Power, h.Might()))
	case item.Is(heroes.Rations):
		eater, err := g.Patient(s.Call, h)
		if err != nil {
			return err
		}
		s.Say(tell.Dots("🍞 "+eater.Name+" eats", g.nourish(s, eater)))
	case item.Acts():
		return g.UseSteps(s, h, *item)
	case item.Kind == "" && item.Armor > 0:
		ward := rules.Effect{Name: item.Name, Armor: item.Armor, Once: true}
		h.Effects.Add(ward)
		s.Say("✨ " + g.effects.Describe(s.Call, ward) + ", against the next hit")
	case item.Kind == rules.Light && item.Usage == 0:
		s.Say(burn(s.Call, &h.Pack, item, 1))
	case item.Kind == rules.Light:
		s.Say("Lit. It burns down as the GM moves time on.")
	case !item.Unidentified():
		s.Say(item.Text)
	}
	return nil
}

func (g *game) study(c *bot.Call, h hero, item *rules.Item) bot.Reply {
	s := g.SceneOn(c, &bot.Reply{})
	s.Roll(g.table(c).Study(h, item))
	return *s.Reply()
}

func (g *game) understand(s *scene.Scene, h hero, looks string) {
	item := h.Pack.First(func(item *rules.Item) bool { return item.Unidentified() && item.Name == looks })
	if item != nil {
		g.shop.Identify(item, s.Reply())
	}
}
