package heroes

import (
	"cmp"
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) builder() commands.Builder[hero] {
	return commands.Builder[hero]{
		Options: []bot.Option{
			{Name: "class", Help: "Which class", Suggest: func(_ *bot.Call, typed string) []string { return rules.Suggest(g.book.Classes, typed) }},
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
		Names:  func(*bot.Call) []string { return g.book.Names },
		Create: g.create,
	}
}

func (g *game) class(c *bot.Call) (heroes.Class, error) {
	return rules.Find(g.book.Classes, c.Text("class"), "class", "There are: "+commands.List(g.book.Classes)+".")
}

func (g *game) suggestFirstSpells(c *bot.Call, typed string) []string {
	spells := g.book.Spells
	if class, err := g.class(c); err == nil {
		spells = g.book.SpellsOf(class)
	}
	return commands.SuggestList(spells, typed)
}

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	menus := []bot.Menu{
		{Prompt: "Class", Option: "class", Choices: rules.Each(g.book.Classes, func(class heroes.Class) bot.Choice {
			return bot.Choice{Label: class.Name, Value: class.Name, Note: class.Text}
		})},
		{Prompt: "Start", Option: "level", Choices: rules.Each(g.book.Starts, func(start heroes.Start) bot.Choice {
			return bot.Choice{Label: start.Name, Value: strconv.Itoa(start.Level), Note: fmt.Sprintf("Level %d, with %s", start.Level, start.Purse)}
		})},
		{Prompt: "Alignment", Option: "alignment", Choices: rules.Each(heroes.Alignments(), bot.Choose)},
	}
	if class, err := g.class(c); err == nil && class.Casting != nil {
		first := rules.Where(g.book.SpellsOf(class), func(spell heroes.Spell) bool { return spell.Level == 1 })
		menus = append(menus, bot.Menu{Prompt: "Spells", Option: "spells", Choices: spellChoices(first), Most: class.Casting.Knows.Max()})
	}
	return menus
}

// recruit reads the choices that have been made so far.
func (g *game) recruit(c *bot.Call) (r heroes.Recruit, err error) {
	r.Level, r.Alignment, r.Languages = c.Int("level"), c.Text("alignment"), languages(c.Text("languages"))
	if c.Has("class") {
		r.Class, err = g.class(c)
	}
	if c.Has("stats") && err == nil {
		r.Stats, err = rules.ParseStats(c.Text("stats"), heroes.Stats())
	}
	if c.Has("class") && c.Has("spells") && err == nil {
		r.Spells, err = g.classSpells(r.Class, c.Text("spells"))
	}
	return r, cmp.Or(err, r.Check())
}

func languages(list string) []string {
	return rules.SplitList(list, func(string) bool { return false })
}

func (g *game) checkRecruit(c *bot.Call) error {
	_, err := g.recruit(c)
	return err
}

func (g *game) randomRecruit(c *bot.Call) bot.Options {
	class, err := g.class(c)
	if err != nil {
		class = dice.Pick(c.Picks, g.book.Classes)
	}
	rolled := &heroes.Character{Sheet: rules.Sheet{Stats: heroes.RandomStats(class, c.Picks)}}
	return bot.Options{"class": class.Name, "stats": scores(rolled, heroes.Stats())}
}

func (g *game) create(c *bot.Call) (hero, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	h, birth, err := g.table(c).Create(r)
	return h, func() bot.Card { return g.birthCard(h, birth) }, err
}

func (g *game) birthCard(h hero, birth heroes.Birth) bot.Card {
	card := bot.Card{Author: h.Name, Title: "✏️ A new " + h.Calling(), Tone: bot.Good}
	card.Say(commands.Dots(bot.Bold(h.Health()), "🎲 "+commands.Thrown(birth.HP)+commands.If(h.Level > 1, " at level 1"), "Purse "+h.Purse.String()))
	card.Say(scores(h, heroes.Stats()), outlook(h))
	card.Say(spellLines(h)...)
	card.Say(commands.Warn(birth.Notes...)...)
	card.Footer = "The starter kit: " + commands.List(g.book.Kit(h))
	card.Urge("Buy the starter kit", commands.For(h, "item kit"))
	card.Offer("Sheet", commands.For(h, "sheet"))
	g.offerFirstSpells(&card, h)
	return card
}
