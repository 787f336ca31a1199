package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func (g *game) newShop() commands.Shop[hero] {
	spell := option.Spell.Suggested("Which of a staff's spells", g.Suggesting(suggestStaffSpell))
	return commands.Shop[hero]{
		Catalogue: func(c *bot.Call) []rules.Item { return rules.Each(g.Book(c).Items, g.pricing(c)) },
		Stocks: func(c *bot.Call, name string) (rules.Item, bool) {
			item, found := g.Book(c).Item(name)
			return g.pricing(c)(item), found
		},
		Figures:    figures,
		Hoards:     g.Hoards(),
		Burden:     defences,
		Use:        g.Using(g.use),
		UseOptions: []bot.Option{g.AnyTargetOption("On whom; yourself, unless given"), spell},
		Kit:        func(c *bot.Call, h hero) ([]rules.Item, rules.Coins) { return g.Book(c).Kit(h), rules.Coins{} },
		Free:       func(item rules.Item) bool { return !item.Is(rules.Magic) },
		Won:        func(_ *bot.Call, h hero, _ rules.Coins) { h.Trained = false },
	}
}

func suggestStaffSpell(c *bot.Call, h hero, typed string) []string {
	item, err := commands.Holds(h, option.Name.In(c))
	if err != nil || item.Unidentified() {
		return nil
	}
	choices := commands.Split(item.Spell)
	if item.Is(sixsiders.Explosive) {
		choices = append(choices, breakIt)
	}
	return rules.Suggest(rules.Words(choices...), typed)
}

// breakIt is typed in place of a spell, to break a staff.
const breakIt = "Break"

// pricing gives the prices for whoever is buying, or else the catalogue's.
func (g *game) pricing(c *bot.Call) func(rules.Item) rules.Item {
	if commands.Buying(c) {
		if h, err := g.Shown(c); err == nil {
			return h.Priced
		}
	}
	return func(item rules.Item) rules.Item { return item }
}

func figures(item rules.Item) string {
	var parts []string
	switch item.Kind {
	case rules.Weapon:
		traits := []rules.Tag{"small", "medium", "large", rules.Ranged, "thrown", rules.TwoHanded}
		parts = append(parts, commands.Tags(rules.Where(traits, item.Is)))
	case rules.Armor:
		parts = append(parts, fmt.Sprintf("DR %d", sixsiders.ArmorDR(item)))
	case rules.Shield, rules.Helmet:
		parts = append(parts, fmt.Sprintf("+%d AC", 1+item.Bonus))
	}
	if !item.Damage.IsZero() {
		parts = append(parts, item.Damage.String()+" more damage")
	}
	if !item.Heals.IsZero() {
		parts = append(parts, "heals "+item.Heals.String())
	}
	if item.Spell != "" {
		parts = append(parts, "casts "+item.Spell)
	}
	if sixsiders.Counted(item) {
		parts = append(parts, rules.Count(item.Charges-item.Wear.Lost, "charge"))
	}
	return tell.Dots(parts...)
}

func defences(_ *bot.Call, h hero) []string {
	ac, large := h.AC(false, false), h.AC(true, false)
	line := bot.Bold(fmt.Sprintf("AC %d", ac))
	if large != ac {
		line += fmt.Sprintf(", or %d against the large", large)
	}
	line = tell.Dots(line, bot.Bold(fmt.Sprintf("DR %d", h.DR())))
	return append([]string{line}, tell.Warn(h.Warnings()...)...)
}

func (g *game) use(s *scene.Scene, h hero, item *rules.Item) error {
	table := g.table(s.Call)
	if err := table.CanUse(h, item); err != nil {
		return err
	}
	if item.Is(sixsiders.Explosive) && !item.Unidentified() && rules.SameName(option.Spell.In(s), breakIt) {
		return g.breakStaff(s, h, item)
	}
	spent, err := g.invoke(s, h, item)
	if err != nil {
		return err
	}
	table.Curse(s.Play, h, item)
	if item.Daily > 0 {
		s.Sayf("%d of %d uses today.", h.Uses.Use(item.Name, table.Now), item.Daily)
	}
	emptied, err := table.Discharge(s.Play, item)
	if err != nil {
		return err
	}
	if spent || emptied || item.Is(rules.Potion) || item.Is(rules.Scroll) {
		return commands.UseUp(s, h, item)
	}
	return nil
}

func (g *game) breakStaff(s *scene.Scene, h hero, staff *rules.Item) error {
	near, err := commands.Actors(g.Aimed(s.Call, h, commands.Aim{Spell: staff.Name}))
	if err != nil {
		return err
	}
	g.table(s.Call).Break(s.Play, h, staff, near)
	return commands.UseUp(s, h, staff)
}

// invoke does what an item does, and reports whether that was the end of it.
func (g *game) invoke(s *scene.Scene, h hero, item *rules.Item) (bool, error) {
	switch table := g.table(s.Call); {
	case item.Spell != "":
		return false, g.channel(s, h, item)
	case len(item.Steps) > 0:
		return false, g.UseSteps(s, h, *item)
	case item.Is(rules.Potion) || item.Is(rules.Scroll) || !item.Heals.IsZero():
		return false, g.administer(s, h, item)
	case item.Is(sixsiders.Quickening):
		s.Begin(act.Cause{From: h, On: h}, table.Quicken(h, item.Name))
	case item.Is(sixsiders.Blasting):
		return g.blow(s, h, item)
	case item.Is(sixsiders.Bottled):
		return table.Uncork(s.Play, h, item), nil
	case !item.Unidentified():
		s.Say(item.Text)
	}
	return false, nil
}

// blow sounds a horn of blasting, and reports whether it burst.
func (g *game) blow(s *scene.Scene, h hero, horn *rules.Item) (bool, error) {
	table := g.table(s.Call)
	blast, burst := table.Blast(h.Uses.Use(horn.Name, table.Now) - 1)
	if err := g.work(s, h, blast); err != nil {
		return false, err
	}
	if burst != nil {
		sixsiders.Deal(s.Play, h, *burst)
	}
	return burst != nil, nil
}

// channel casts an item's spell. A staff with several casts each at the least level it needs.
func (g *game) channel(s *scene.Scene, h hero, item *rules.Item) error {
	table := g.table(s.Call)
	spells := rules.Each(commands.Split(item.Spell), table.Spell)
	if len(spells) == 1 || item.Unidentified() {
		return g.castFrom(s, h, item, spells[0], max(cmp.Or(item.Power, h.Level), spells[0].LeastLevel()))
	}
	hint := "With the option spell, choose from: " + item.Spell + "."
	if !option.Spell.Given(s) {
		return rules.Refuse("%s has several spells. %s", item.Name, hint)
	}
	spell, err := rules.Find(spells, option.Spell.In(s), "spell of the item's", hint)
	if err != nil {
		return err
	}
	return g.castFrom(s, h, item, spell, spell.LeastLevel())
}

// castFrom casts an item's spell in the form that the option "spell" names, or else the item.
func (g *game) castFrom(s *scene.Scene, h hero, item *rules.Item, spell sixsiders.Spell, level int) error {
	table := g.table(s.Call)
	if err := table.Channel(h, item, spell); err != nil {
		return err
	}
	spell = spell.As(cmp.Or(option.Spell.In(s), item.Spell))
	return g.work(s, h, table.Work(spell, level))
}

// administer gives a potion to one. A scroll's protection covers all who are named.
func (g *game) administer(s *scene.Scene, h hero, item *rules.Item) error {
	patients := []act.Actor{h}
	if option.Target.Given(s) {
		named, err := commands.Actors(g.Targets(s.Call, option.Target.In(s), nil))
		if err != nil {
			return err
		}
		patients = named
	}
	if len(patients) > 1 && !item.Is(rules.Scroll) {
		return rules.Refuse("%s takes one target, and that names %d. Pick one.", item.Name, len(patients))
	}
	for _, patient := range patients {
		if err := g.table(s.Call).Administer(s.Play, h, item, patient); err != nil {
			return err
		}
	}
	if item.Effect != nil && !item.Unidentified() {
		s.Say(item.Text)
	}
	return nil
}
