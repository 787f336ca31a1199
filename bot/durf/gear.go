package durf

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) newShop() commands.Shop[character] {
	return commands.Shop[character]{
		Catalogue:  func(c *bot.Call) []rules.Item { return g.Book(c).Items },
		Stocks:     func(c *bot.Call, name string) (rules.Item, bool) { return g.Book(c).Item(name) },
		Figures:    figures,
		Burden:     burden,
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Won: func(c *bot.Call, pc character, coins rules.Coins) {
			if c.Path == "coins split" { // coins that are only added could be anything
				pc.Pending += durf.XPOf(coins)
			}
		},
	}
}

func figures(item rules.Item) string {
	slots := item.Of(1).Weighs()
	return tell.Dots(
		commands.If(item.Kind == rules.Weapon, fmt.Sprintf("%d damage", new(durf.Character).Blow(&item).Damage.Total())),
		commands.If(durf.Worn(item), "worn"), commands.Tags(rules.Where([]rules.Tag{rules.Ranged, rules.TwoHanded}, item.Is)),
		commands.If(item.Kind == rules.Armor, "Armor "+durf.ArmorOf(item).String()),
		commands.If(item.Charges > 0, rules.Count(item.Charges-item.Wear.Lost, "turn")),
		commands.If(slots != 1, rules.Count(slots, "slot")))
}

func burden(_ *bot.Call, pc character) []string {
	load := pc.Load()
	line := bot.Bold(fmt.Sprintf("Load %d/%d", load.Carried, load.Most)) + commands.If(pc.Stress > 0, fmt.Sprintf(", with Stress %d", pc.Stress))
	return append([]string{line}, tell.Warn(commands.If(load.Encumbered(), "That is more than the slots hold. Drop something."), pc.Pack.HandsFull())...)
}

func (g *game) use(s *scene.Scene, pc character, item *rules.Item) error {
	switch {
	case item.Spell != "":
		return g.channel(s, pc, item)
	case item.Acts():
		if err := g.UseSteps(s, pc, *item); err != nil {
			return err
		}
		if !item.Heals.IsZero() || item.Is(rules.Potion) || item.Is(rules.Scroll) {
			return commands.UseUp(s, pc, item)
		}
	case item.Is(durf.Supply):
		return rules.Refuse("A Supply is traded for gear with /durf supply, or spent on a repair with /durf repair.")
	case item.Unidentified():
	case item.Kind == rules.Light:
		s.Say(tell.Dots("Lit", figures(*item)))
	default:
		s.Say(tell.Dots(figures(*item), item.Text))
	}
	return nil
}

// channel casts an item's spell, which needs no roll.
func (g *game) channel(s *scene.Scene, pc character, item *rules.Item) error {
	spell := g.Book(s.Call).Spell(item.Spell)
	targets, err := g.aimed(s, pc, spell)
	if err != nil {
		return err
	}
	g.Act(s.Call, pc)
	g.table(s.Call).Work(s.Play, pc, spell, cmp.Or(item.Power, pc.X()), targets)
	markOurs(s, spell)
	if item.Is(rules.Scroll) {
		return commands.UseUp(s, pc, item)
	}
	return nil
}

func (g *game) gearCommands() []bot.Command {
	simple := bot.Option{Name: "name", Help: "Any simple, common item", Required: true, Max: 60, Suggest: commands.Among(rules.Words("Torch", "Lantern", "Ammo", "Rope", "Crowbar", "Chalk", "Rations"))}
	damaged := g.Held("name", "A worn weapon, armor or a lantern; the first that needs it, unless given", durf.Damaged)
	return append(append(g.shop.Commands(), g.hirelings().Commands()...),
		bot.Command{Path: "durf supply", Help: "Trade a Supply for gear", Options: []bot.Option{simple, g.Option()}, Run: g.Acting(g.rummage)},
		bot.Command{Path: "durf repair", Help: "Spend a Supply and a turn on a repair", Options: []bot.Option{damaged, g.Option()}, Run: g.Acting(g.repair)})
}

func (g *game) hirelings() commands.Hirelings[character] {
	return commands.Hirelings[character]{
		Term: rules.Day, TermName: "day", Terms: terms,
		Trades:  func(c *bot.Call) []rules.Trade { return g.Book(c).Trades },
		Options: []bot.Option{{Name: "skill", Help: "Their Skill; a d4, unless given", Type: bot.Number, Min: 1, Max: durf.MaxSkill}},
	}
}

func terms(c *bot.Call, pc character, trade rules.Trade, staff int) (rules.Coins, string, error) {
	skill := c.Int("skill")
	if skill == 0 {
		skill = c.Dice.Roll(4)
	}
	wage, err := pc.Hire(trade, skill, staff)
	return wage, fmt.Sprintf("Skill %d, 1 HD, a weapon and 10 slots", skill), err
}

func (g *game) rummage(c *bot.Call, pc character) (bot.Reply, error) {
	supply, _ := g.Book(c).Item("Supply")
	item, listed := g.Book(c).Item(c.Text("name"))
	if !listed {
		item = rules.Item{Name: c.Text("name")}
	}
	switch {
	case c.IsGM():
	case listed && item.Price.Worth() == 0 || item.Is(rules.Magic):
		return bot.Reply{}, rules.Refuse("%s is no common item, so a Supply cannot be one. Ask the GM.", item.Name)
	case item.Price.Worth() > supply.Price.Worth():
		return bot.Reply{}, rules.Refuse("%s is worth more than a Supply. Buy it, or ask the GM.", item.Name)
	}
	reply := commands.By(pc, "🎒 Traded a Supply for "+item.Name)
	err := g.shop.Carry(c, pc, &reply, func() error {
		none := pc.SpendSupply()
		_, err := pc.Gain(item.Of(1))
		return cmp.Or(none, err)
	})
	return reply, err
}

func (g *game) repair(c *bot.Call, pc character) (reply bot.Reply, err error) {
	item := pc.Pack.First(durf.Damaged)
	if c.Has("name") {
		item, err = commands.Holds(pc, c.Text("name"))
	}
	if item == nil {
		return reply, cmp.Or(err, rules.Refuse("Nothing of %s's needs repair.", pc.Name))
	}
	reply = commands.By(pc, "🎒 Repaired "+item.Name)
	reply.Card().Footer = "It takes a Supply and one turn."
	err = g.shop.Carry(c, pc, &reply, func() error {
		defer func() { reply.Say(figures(*item)) }()
		return pc.Repair(item)
	})
	return reply, err
}
