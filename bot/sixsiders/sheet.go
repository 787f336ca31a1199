package sixsiders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/sixsiders"
)

func (g *game) builder() commands.Builder[hero] {
	return commands.Builder[hero]{
		Options: []bot.Option{
			{Name: "class", Help: "Which class", Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(g.Book(c).Classes, typed) }},
			{Name: "race", Help: "Which race or lineage", Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(g.Book(c).Races, typed) }},
			{Name: "stats", Help: "Three pairs of opposites, before the race's changes; rolled, unless given"},
			{Name: "level", Help: "The level to start at; 1 unless given", Type: bot.Number, Min: 1, Max: sixsiders.MaxLevel},
			{Name: "spells", Help: "Starting spells, comma-separated", Max: 1000, Suggest: func(c *bot.Call, typed string) []string {
				return commands.SuggestList(g.Book(c).Spells, typed)
			}},
			{Name: "raise", Help: "For a human: one ability to get +2, or two to get +1"},
		},
		Needs:  []string{"class"},
		Inputs: []bot.Input{{Option: "stats", Label: "Scores; leave empty to roll them", Example: "STR 6 DEX 4 CON 5 INT 1 WIS 3 CHA 2"}},
		Menus:  g.builderMenus,
		Check: func(c *bot.Call) error {
			_, err := g.recruit(c)
			return err
		},
		Random: func(c *bot.Call) bot.Options {
			return bot.Options{"class": dice.Pick(c.Picks, g.Book(c).Classes).Name, "race": commands.If(!c.Has("raise"), dice.Pick(c.Picks, g.Book(c).Races).Name)}
		},
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
	}
}

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	book := g.Book(c)
	menus := []bot.Menu{
		{Prompt: "Class", Option: "class", Choices: rules.Each(book.Classes, func(x sixsiders.Class) bot.Choice { return bot.Choice{Label: x.Name, Value: x.Name, Note: x.Text} })},
		{Prompt: "Race", Option: "race", Choices: rules.Each(book.Races, func(x sixsiders.Race) bot.Choice { return bot.Choice{Label: x.Name, Value: x.Name, Note: x.Text} })},
	}
	r, _ := g.recruit(c) // as far as it goes
	if r.Race.Versatile {
		menus = append(menus, bot.Menu{Prompt: "Raise one ability by 2, or two by 1", Option: "raise", Choices: rules.Each(rules.Each(sixsiders.Stats(), rules.NameOf), bot.Choose), Most: 2})
	}
	if r.Class.Casts() {
		menus = append(menus, bot.Menu{Prompt: "Your chosen spell", Option: "spells", Choices: commands.SpellChoices(listed(book.SpellsOf(1)))})
	}
	return menus
}

func (g *game) recruit(c *bot.Call) (r sixsiders.Recruit, err error) {
	book := g.Book(c)
	var faults [5]error
	r.Race, faults[0] = rules.Find(book.Races, cmp.Or(c.Text("race"), book.Races[0].Name), "race", "There are: "+tell.List(book.Races)+".")
	if c.Has("class") {
		r.Class, faults[1] = rules.Find(book.Classes, c.Text("class"), "class", "There are: "+tell.List(book.Classes)+".")
	}
	r.Stats, faults[2] = commands.GivenStats(c, sixsiders.Stats())
	if r.Race.Versatile || !c.Pressed { // in the builder, a choice may be left from another race
		r.Gifts, faults[3] = rules.FindAll(sixsiders.Stats(), c.Text("raise"), "ability", "Name one or two, with a comma between.")
	}
	if r.Spells, faults[4] = g.findSpells(c, c.Text("spells")); len(r.Spells) > 0 && c.Has("class") && !r.Class.Casts() {
		faults[4] = rules.Refuse("A %s casts no spells, so leave them out.", r.Class.Name)
	}
	r.Level = c.Int("level")
	return r, cmp.Or(cmp.Or(faults[:]...), r.Check())
}

func (g *game) create(c *bot.Call) (hero, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	h, faces := g.table(c).Create(r)
	left := rules.Where(r.Spells, func(spell sixsiders.Spell) bool { return !h.Knows(spell) })
	return h, func() bot.Card {
		card := bot.Card{Author: h.Name, Title: "✏️ A new " + h.Calling(), Tone: bot.Good, Footer: "The starter kit, free: " + tell.List(g.Book(c).Kit(h))}
		card.Say(tell.Dots(bot.Bold(h.Health()), "🎲 "+firstHitDice(h, faces)), commands.Scores(h, sixsiders.Stats()...), strings.Join(h.Languages, ", "))
		card.Say(spellLines(h)...)
		card.Say(tell.Warn(commands.If(len(left) > 0, "There is no slot yet for "+tell.List(left)+"."))...)
		g.shop.OfferKit(h, &card)
		card.Offer("Sheet", commands.For(h, "sheet"))
		g.spells.OfferOwed(c, h, &card)
		return card
	}, nil
}

// firstHitDice shows how a new hero's HP adds up.
func firstHitDice(h hero, faces []int) string {
	first := h.HP.Max - rules.Sum(h.Gains, func(gain int) int { return gain })
	return hitDie(faces) + commands.If(first > faces[len(faces)-1], fmt.Sprint(", raised to ", first)) + commands.If(len(h.Gains) > 0, ", then "+tell.Series(h.Gains))
}

func (g *game) sheets() commands.Sheets[hero] {
	const copper = 100
	return commands.Sheets[hero]{Card: g.sheet, Fields: slices.Concat(
		commands.PoolFields("hp", 1000, func(h hero) *rules.Pool { return &h.HP }),
		commands.StatFields[hero](sixsiders.Stats(), 1, 6),
		[]commands.Field[hero]{
			commands.NumberField("level", 1, sixsiders.MaxLevel, func(h hero) int { return h.Level }, hero.SetLevel),
			commands.NumberField("earned", 0, 1_000_000, func(h hero) int { return h.Earned / copper }, func(h hero, gold int) { h.Earned = min(gold*copper, h.Purse.Worth()) }),
			commands.SwitchField("trained", func(h hero) bool { return h.Trained }, func(h hero, on bool) { h.Trained = on }),
			commands.ListField("languages", func(h hero) *[]string { return &h.Languages }),
		})}
}

func bonuses(h hero) string {
	return tell.Dots(fmt.Sprintf("To hit %+d · damage %+d · saves %+d", h.Class.Attack.At(h.Level), h.Class.Damage.At(h.Level), rules.Half(h.Level)),
		commands.If(h.Class.Thieves(), fmt.Sprintf("thief skills %+d", h.Class.Skills.At(h.Level))))
}

func (g *game) sheet(c *bot.Call, h hero) bot.Card {
	card := bot.Card{Author: h.Name, Title: "📜 " + h.Calling(), Footer: strings.Join(h.Languages, ", ")}
	guard := defences(c, h)
	card.Say(tell.Dots(bot.Bold(h.Health()), guard[0]), commands.Scores(h, sixsiders.Stats()...), bonuses(h), commands.Equipped(h))
	card.Say(tell.Dots("Purse "+h.Purse.String(), commands.If(h.Earned != h.Purse.Worth(), rules.InCopper(h.Earned).String()+" of it earned"),
		commands.If(h.HasLuck(commands.Now(c)), "Fool's Luck is ready")))
	card.Say(guard[1:]...)
	card.Field("Spells", strings.Join(spellLines(h), "\n"))
	g.effects.Fields(c, h, &card)
	g.tests.Offer(c, h, &card, func(string) bool { return true })
	commands.OfferUsual(h, &card)
	g.shop.OfferKit(h, &card)
	g.spells.Offer(c, h, &card)
	return card
}
