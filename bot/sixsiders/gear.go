package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) newShop() commands.Shop[hero] {
	spell := bot.Option{Name: "spell", Help: "Which of a staff's spells", Suggest: g.Suggesting(func(c *bot.Call, h hero, typed string) []string {
		if item, err := commands.Holds(h, c.Text("name")); err == nil && !item.Unidentified() {
			return rules.Suggest(rules.Words(commands.Split(item.Spell)...), typed)
		}
		return nil
	})}
	return commands.Shop[hero]{
		Catalogue: func(c *bot.Call) []rules.Item { return rules.Each(g.Book(c).Items, g.pricing(c)) },
		Stocks: func(c *bot.Call, name string) (rules.Item, bool) {
			item, found := g.Book(c).Item(name)
			return g.pricing(c)(item), found
		},
		Figures:    figures,
		Burden:     defences,
		Use:        g.use,
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given"), spell},
		Kit:        func(c *bot.Call, h hero) ([]rules.Item, rules.Coins) { return g.Book(c).Kit(h), rules.Coins{} },
		Free:       func(item rules.Item) bool { return !item.Is(rules.Magic) },
		Won:        func(_ *bot.Call, h hero, _ rules.Coins) { h.Trained = false },
	}
}

// pricing gives the prices for whoever is buying, or else the catalogue's.
func (g *game) pricing(c *bot.Call) func(rules.Item) rules.Item {
	if c.Path == "item buy" {
		if h, err := g.Shown(c); err == nil {
			return h.Priced
		}
	}
	return func(item rules.Item) rules.Item { return item }
}

func figures(item rules.Item) string {
	return tell.Dots(
		commands.If(item.Kind == rules.Weapon, commands.Tags(rules.Where([]rules.Tag{"small", "medium", "large", rules.Ranged, "thrown", rules.TwoHanded}, item.Is))),
		commands.If(item.Kind == rules.Armor, fmt.Sprintf("DR %d", item.Armor+item.Bonus)),
		commands.If(item.Kind == rules.Shield || item.Kind == rules.Helmet, fmt.Sprintf("+%d AC", 1+item.Bonus)),
		commands.If(!item.Damage.IsZero(), item.Damage.String()+" more damage"),
		commands.If(!item.Heals.IsZero(), "heals "+item.Heals.String()),
		commands.If(item.Spell != "", "casts "+item.Spell),
		commands.If(sixsiders.Counted(item), rules.Count(item.Charges-item.Wear.Lost, "charge")))
}

func defences(_ *bot.Call, h hero) []string {
	ac, large := h.AC(false, false), h.AC(true, false)
	line := tell.Dots(bot.Bold(fmt.Sprintf("AC %d", ac))+commands.If(large != ac, fmt.Sprintf(", or %d against the large", large)), bot.Bold(fmt.Sprintf("DR %d", h.DR())))
	return append([]string{line}, tell.Warn(h.Warnings()...)...)
}

func (g *game) use(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) error {
	if err := cmp.Or(commands.Ready(c, h), g.table(c).CanUse(h, item)); err != nil {
		return err
	}
	gone, err := g.invoke(c, h, item, reply)
	if item.Daily > 0 {
		reply.Sayf("%d of %d uses today.", h.Uses.Use(item.Name, commands.Now(c)), item.Daily)
	}
	switch {
	case err != nil:
		return err
	case item.Is(sixsiders.Wand):
		face := c.Dice.Roll(6)
		reply.Sayf("🎲 Charges: d6 shows %s, and a 1 is the last.", tell.Number(face))
		gone = face == 1
	case item.Charges > 0:
		left, err := g.table(c).Charge(item)
		if reply.Say(commands.If(!item.Unidentified(), rules.Count(left, "charge")+" left.")); err != nil {
			return err
		}
	}
	if gone || item.Is(rules.Potion) || item.Is(rules.Scroll) {
		return commands.Consume(h, item, reply)
	}
	return nil
}

// invoke does what an item does, and reports whether that was the end of it.
func (g *game) invoke(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) (gone bool, err error) {
	switch table := g.table(c); {
	case item.Spell != "":
		err = g.channel(c, h, item, reply)
	case item.Is(rules.Potion) || item.Is(rules.Scroll) || !item.Heals.IsZero():
		err = g.administer(c, h, item, reply)
	case item.Is(sixsiders.Quickening):
		g.effects.Say(c, h.Name, table.Quicken(h, item.Name), reply)
	case item.Is(sixsiders.Blasting):
		blast, burst := table.Blast(h.Uses.Use(item.Name, table.Now) - 1)
		if err = g.work(c, h, blast, reply); burst != nil {
			g.hurt(c, target{Character: h}, *burst, reply)
		}
		gone = burst != nil
	case item.Is(sixsiders.Bottled):
		face := c.Dice.Roll(6)
		reply.Sayf("🎲 d6 shows %s. %s", tell.Number(face), item.Text)
		gone = face == 1 || face == 6
	case !item.Unidentified():
		reply.Say(item.Text)
	}
	return gone, err
}

// channel casts an item's spell. A staff with several casts each at the least level it needs.
func (g *game) channel(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) error {
	spells := rules.Each(commands.Split(item.Spell), g.Book(c).Spell)
	spell, level := spells[0], max(cmp.Or(item.Power, h.Level), spells[0].LeastLevel())
	if len(spells) > 1 && !item.Unidentified() {
		hint := "With the option spell, choose from: " + item.Spell + "."
		if !c.Has("spell") {
			return rules.Refuse("%s has several spells. %s", item.Name, hint)
		}
		var err error
		if spell, err = rules.Find(spells, c.Text("spell"), "spell of the staff's", hint); err != nil {
			return err
		}
		level = spell.LeastLevel()
	}
	return g.work(c, h, g.table(c).Work(spell, level), reply)
}

func (g *game) administer(c *bot.Call, h hero, item *rules.Item, reply *bot.Reply) error {
	patient, err := g.Patient(c, h)
	switch {
	case err != nil:
	case !item.Heals.IsZero():
		err = g.table(c).Dose(patient, item)
		heal(c, target{Character: patient}, rules.Throw(item.Heals, c.Dice), reply)
	case item.Is(sixsiders.Poison):
		g.resist(c, patient, sixsiders.Poisoned, 0, reply)
	case item.Effect != nil:
		began, cured := g.table(c).Imbibe(patient, item)
		if began != nil {
			g.effects.Say(c, patient.Name, *began, reply)
		}
		reply.Say(commands.If(len(cured) > 0, "⌛ "+tell.List(cured)+" has ended for "+patient.Name+"."), commands.If(!item.Unidentified(), item.Text))
	}
	return err
}
