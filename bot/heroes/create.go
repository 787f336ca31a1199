package heroes

import (
	"cmp"
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) builder() commands.Builder[hero] {
	return commands.Builder[hero]{
		Options: []bot.Option{
			{Name: "class", Help: "Which class", Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(g.Book(c).Classes, typed) }},
			{Name: "stats", Help: "Such as STR 15 DEX 12; the rest are filled in"},
			{Name: "level", Help: "The level to start at; 1 unless given", Type: bot.Number, Min: 1, Max: heroes.MaxLevel},
			{Name: "spells", Help: "Starting spells, comma-separated", Max: 1000, Suggest: g.suggestFirstSpells},
			{Name: "alignment", Help: "Your outlook", Choices: heroes.Alignments()},
			{Name: "languages", Help: "More that you speak, comma-separated"},
		},
		Needs: []string{"class"},
		Inputs: []bot.Input{
			{Option: "stats", Label: "Stats, 7 to 15 each and 72 in all", Example: "STR 15 DEX 12 CON 15 INT 10 WIS 10 CHA 10"},
			{Option: "languages", Label: "More languages", Example: "Elvish, Goblin"},
		},
		Menus:  g.builderMenus,
		Check:  g.checkRecruit,
		Random: g.randomRecruit,
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
	}
}

func (g *game) class(c *bot.Call) (heroes.Class, error) {
	return rules.Find(g.Book(c).Classes, c.Text("class"), "class", "There are: "+tell.List(g.Book(c).Classes)+".")
}

func (g *game) suggestFirstSpells(c *bot.Call, typed string) []string {
	spells := g.Book(c).Spells
	if class, err := g.class(c); err == nil {
		spells = g.Book(c).SpellsOf(class)
	}
	return commands.SuggestList(spells, typed)
}

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	menus := []bot.Menu{
		{Prompt: "Class", Option: "class", Choices: rules.Each(g.Book(c).Classes, func(class heroes.Class) bot.Choice {
			return bot.Choice{Label: class.Name, Value: class.Name, Note: class.Text}
		})},
		{Prompt: "Start", Option: "level", Choices: rules.Each(g.Book(c).Starts, func(start heroes.Start) bot.Choice {
			return bot.Choice{Label: start.Name, Value: strconv.Itoa(start.Level), Note: fmt.Sprintf("Level %d, with %s", start.Level, start.Purse)}
		})},
		{Prompt: "Alignment", Option: "alignment", Choices: rules.Each(heroes.Alignments(), bot.Choose)},
	}
	if class, err := g.class(c); err == nil && class.Casting != nil {
		menus = append(menus, bot.Menu{Prompt: "Spells", Option: "spells", Choices: commands.SpellChoices(firstLevel(g.Book(c).SpellsOf(class))), Most: class.Casting.Knows.Max()})
	}
	return menus
}

// recruit reads the choices that have been made so far.
func (g *game) recruit(c *bot.Call) (r heroes.Recruit, err error) {
	r.Level, r.Alignment, r.Languages = c.Int("level"), c.Text("alignment"), commands.Split(c.Text("languages"))
	if c.Has("class") {
		r.Class, err = g.class(c)
	}
	if err == nil {
		r.Stats, err = commands.GivenStats(c, heroes.Stats())
	}
	if c.Has("class") && c.Has("spells") && err == nil {
		r.Spells, err = g.classSpells(c, r.Class, c.Text("spells"))
	}
	return r, cmp.Or(err, r.Check())
}

func (g *game) checkRecruit(c *bot.Call) error {
	_, err := g.recruit(c)
	return err
}

func (g *game) randomRecruit(c *bot.Call) bot.Options {
	class, err := g.class(c)
	if err != nil {
		class = dice.Pick(c.Picks, g.Book(c).Classes)
	}
	return bot.Options{"class": class.Name, "stats": heroes.RandomStats(class, c.Picks).String()}
}

func (g *game) create(c *bot.Call) (hero, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	h, birth, err := g.table(c).Create(r)
	return h, func() bot.Card { return g.birthCard(c, h, birth) }, err
}

func (g *game) birthCard(c *bot.Call, h hero, birth heroes.Birth) bot.Card {
	card := bot.Card{Author: h.Name, Title: "✏️ A new " + h.Calling(), Tone: bot.Good}
	card.Say(tell.Dots(bot.Bold(h.Health()), "🎲 "+tell.Thrown(birth.HP)+commands.If(h.Level > 1, " at level 1"), "Purse "+h.Purse.String()))
	card.Say(commands.Scores(h, heroes.Stats()...), outlook(h))
	card.Say(spellLines(h)...)
	card.Say(idleSlots(h))
	if h.Load().Encumbered() { // by a veteran's purse
		card.Say(g.burden(c, h)...)
	}
	card.Say(tell.Warn(birth.Notes...)...)
	kit, price := g.Book(c).Kit(h)
	card.Footer = fmt.Sprintf("The starter kit, for %s: %s", price, tell.List(kit))
	g.shop.OfferKit(h, &card)
	card.Offer("Sheet", commands.For(h, "sheet"))
	g.spells.OfferOwed(c, h, &card)
	return card
}
