package durf

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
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
		Hoards:     g.Hoards(),
		Burden:     burden,
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given")},
		Credit:     (*durf.Character).BringBack,
		Worthless:  func(item rules.Item) bool { return item.Is(rules.Magic) },
	}
}

func figures(item rules.Item) string {
	var parts []string
	if item.Kind == rules.Weapon {
		parts = append(parts, fmt.Sprintf("%d damage", new(durf.Character).Blow(&item).Damage.Total()))
	}
	if durf.Worn(item) {
		parts = append(parts, "worn")
	}
	parts = append(parts, commands.Tags(rules.Where([]rules.Tag{rules.Ranged, rules.TwoHanded}, item.Is)))
	if item.Kind == rules.Armor {
		parts = append(parts, "Armor "+durf.ArmorOf(item).String())
	}
	if item.Charges > 0 && item.Kind == rules.Light {
		parts = append(parts, rules.Count(item.Charges-item.Wear.Lost, "turn"))
	} else if item.Charges > 0 {
		parts = append(parts, rules.Count(item.Charges-item.Wear.Spent, "charge"))
	}
	if slots := item.Of(1).Weighs(); slots != 1 {
		parts = append(parts, rules.Count(slots, "slot"))
	}
	return tell.Dots(parts...)
}

func burden(_ *bot.Call, pc character) []string {
	load := pc.Load()
	line := bot.Bold(fmt.Sprintf("Load %d/%d", load.Carried, load.Most))
	if pc.Stress > 0 {
		line += fmt.Sprintf(", with Stress %d", pc.Stress)
	}
	var overloaded string
	if load.Encumbered() {
		overloaded = "That is more than the slots hold. Drop something."
	}
	return append([]string{line}, tell.Warn(overloaded, pc.Pack.HandsFull())...)
}

func (g *game) use(s *scene.Scene, pc character, item *rules.Item) error {
	g.Book(s.Call).Awaken(item)
	if err := pc.Expend(item, s.World.Now()); err != nil {
		return err
	}
	switch {
	case item.Spell != "":
		return g.channel(s, pc, item)
	case item.Acts():
		return g.takeSteps(s, pc, item)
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

func (g *game) takeSteps(s *scene.Scene, pc character, item *rules.Item) error {
	if err := g.UseSteps(s, pc, *item); err != nil {
		return err
	}
	g.Act(s.Call, pc)
	listed, _ := rules.Exactly(g.Book(s.Call).Items, item.Name)
	s.Card().Footer = cmp.Or(s.Card().Footer, commands.Ours(listed.Ours))
	switch {
	case item.Is(durf.Animal):
		_, err := pc.Pack.Remove(item, 1)
		return err
	case durf.Consumed(*item):
		return commands.UseUp(s, pc, item)
	}
	return nil
}

// channel casts an item's spell, which needs no roll.
func (g *game) channel(s *scene.Scene, pc character, item *rules.Item) error {
	if err := durf.MaySpeak(pc); err != nil && item.Is(rules.Scroll) {
		return err
	}
	spell := g.Book(s.Call).Spell(item.Spell)
	targets, err := g.aimed(s, pc, spell)
	if err != nil {
		return err
	}
	g.Act(s.Call, pc)
	g.table(s.Call).Work(s.Play, pc, spell, cmp.Or(item.Power, pc.X()), targets)
	markOurs(s, spell)
	if durf.Consumed(*item) {
		return commands.UseUp(s, pc, item)
	}
	return nil
}

func (g *game) gearCommands() []bot.Command {
	common := func(c *bot.Call, typed string) []string {
		return rules.Suggest(rules.Words(g.Book(c).Supplies...), typed)
	}
	simple := option.Name.UpTo(60).Suggested("Any simple, common item", common).Needed()
	damaged := g.Held(option.Name.Name, "A worn weapon, armor or a lantern; the first that needs it, "+
		"unless given", durf.Damaged)
	return append(append(g.shop.Commands(), g.hirelings().Commands()...),
		bot.Command{
			Path:    "durf supply",
			Help:    "Trade a Supply for gear",
			Options: []bot.Option{simple, g.Option()},
			Run:     g.Acting(g.rummage),
		},
		bot.Command{
			Path:    "durf repair",
			Help:    "Spend a Supply and a turn on a repair",
			Options: []bot.Option{damaged, g.Option()},
			Run:     g.Acting(g.repair),
		})
}

var hirelingSkill = option.Number("skill", "Their Skill; a d4, unless given", 1, durf.MaxSkill)

func (g *game) hirelings() commands.Hirelings[character] {
	return commands.Hirelings[character]{
		Term: rules.Day, TermName: "day", Terms: terms, Staff: g,
		Trades:  func(c *bot.Call) []rules.Trade { return g.Book(c).Trades },
		Options: []bot.Option{hirelingSkill.Option},
	}
}

func terms(c *bot.Call, pc character, trade rules.Trade, staff int) (rules.Coins, string, error) {
	skill := hirelingSkill.In(c)
	if skill == 0 {
		skill = c.Dice.Roll(4)
	}
	wage, err := pc.Hire(trade, skill, staff)
	if err != nil {
		return rules.Coins{}, "", err
	}
	return wage, durf.HirelingNote(skill), nil
}

func (g *game) rummage(c *bot.Call, pc character) (bot.Reply, error) {
	supply, _ := g.Book(c).Item("Supply")
	item, listed := g.Book(c).Item(option.Name.In(c))
	if !listed {
		item = rules.Item{Name: option.Name.In(c)}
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
		if err := pc.SpendSupply(); err != nil {
			return err
		}
		_, err := pc.Gain(item.Of(1))
		return err
	})
	return reply, err
}

func (g *game) repair(c *bot.Call, pc character) (bot.Reply, error) {
	item := pc.Pack.First(durf.Damaged)
	if option.Name.Given(c) {
		named, err := commands.Holds(pc, option.Name.In(c))
		if err != nil {
			return bot.Reply{}, err
		}
		// A fresh spare has the same name as the one that needs it.
		damaged := pc.Pack.First(func(held *rules.Item) bool { return held.Name == named.Name && durf.Damaged(held) })
		item = cmp.Or(damaged, named)
	}
	if item == nil {
		return bot.Reply{}, rules.Refuse("Nothing of %s's needs repair.", pc.Name)
	}
	reply := commands.By(pc, "🎒 Repaired "+item.Name)
	reply.Card().Footer = "It takes a Supply and one turn."
	err := g.shop.Carry(c, pc, &reply, func() error {
		if err := pc.Repair(item); err != nil {
			return err
		}
		reply.Say(figures(*item))
		return nil
	})
	return reply, err
}
