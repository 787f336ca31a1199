package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	mm "tablekeeper/rules/monstersmagic"
)

func suggesting[T rules.Named](among func(*bot.Call) []T) bot.Suggester {
	return func(c *bot.Call, typed string) []string { return commands.SuggestList(among(c), typed) }
}

func (g *game) builder() commands.Builder[character] {
	return commands.Builder[character]{
		Options: []bot.Option{
			{Name: "class", Help: "Which class", Suggest: suggesting(func(c *bot.Call) []mm.Class { return g.Book(c).Classes })},
			{Name: "race", Help: "Which race or lineage", Suggest: suggesting(func(c *bot.Call) []mm.Lineage { return g.Book(c).Lineages })},
			{Name: "stats", Help: "Such as Focus 2 Power -1 Cunning 1 Luck 0"},
			{Name: "level", Help: "The level to start at; 1 unless given", Type: bot.Number, Min: 1, Max: mm.MaxLevel},
			{Name: "spells", Help: "Cantrips and charms, comma-separated", Max: 1000, Suggest: suggesting(g.learnable)},
			{Name: "traits", Help: "Two, from your lineages", Suggest: suggesting(g.traits)},
			{Name: "heritages", Help: "Two common ones, or one rare", Suggest: suggesting(func(c *bot.Call) []mm.Heritage { return g.Book(c).Heritages })},
			{Name: "talents", Help: "Two things that you are good at, comma-separated", Max: 80},
		},
		Needs: []string{"class"},
		Inputs: []bot.Input{
			{Option: "stats", Label: "Abilities, from -2 to 2 and 2 in all", Example: "Focus 2 Power -1 Cunning 1 Luck 0"},
			{Option: "talents", Label: "Two talents", Example: "Burglar, Silver Tongue"},
		},
		Menus: func(c *bot.Call) []bot.Menu {
			book := g.Book(c)
			return []bot.Menu{
				{Prompt: "Class", Option: "class", Choices: commands.SpellChoices(listed(book.Classes))},
				{Prompt: "Lineage, or two", Option: "race", Choices: commands.SpellChoices(listed(book.Lineages)), Most: 2},
				{Prompt: "Two traits", Option: "traits", Choices: commands.SpellChoices(listed(g.traits(c))), Most: 2},
				{Prompt: "Two common heritages, or one rare", Option: "heritages", Choices: commands.SpellChoices(listed(book.Heritages)), Most: 2},
			}
		},
		Check: func(c *bot.Call) error {
			_, err := g.recruit(c)
			return err
		},
		Random: func(c *bot.Call) bot.Options {
			return bot.Options{"class": dice.Pick(c.Picks, g.Book(c).Classes).Name, "race": commands.If(!c.Has("traits"), dice.Pick(c.Picks, g.Book(c).Lineages).Name)}
		},
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
	}
}

func (g *game) lineages(c *bot.Call) ([]mm.Lineage, error) {
	return rules.FindAll(g.Book(c).Lineages, c.Text("race"), "lineage", "There are: "+tell.List(g.Book(c).Lineages)+".")
}

// traits are those of the lineages that have been chosen.
func (g *game) traits(c *bot.Call) []mm.Trait {
	lineages, _ := g.lineages(c) // none if they are misspelt
	return slices.Concat(rules.Each(lineages, traitsOf)...)
}

func (g *game) recruit(c *bot.Call) (r mm.Recruit, err error) {
	book := g.Book(c)
	var faults [5]error
	if c.Has("class") {
		r.Class, faults[0] = rules.Find(book.Classes, c.Text("class"), "class", "There are: "+tell.List(book.Classes)+".")
	}
	r.Stats, faults[1] = commands.GivenStats(c, mm.Stats())
	r.Lineages, faults[2] = g.lineages(c)
	r.Traits, faults[3] = rules.FindAll(g.traits(c), c.Text("traits"), "trait of that lineage", "Choose the lineage first; /lookup lists its traits.")
	r.Heritages, faults[4] = rules.FindAll(book.Heritages, c.Text("heritages"), "heritage", "There are: "+tell.List(book.Heritages)+".")
	r.Level, r.Talents = c.Int("level"), commands.Split(c.Text("talents"))
	return r, cmp.Or(cmp.Or(faults[:]...), r.Check())
}

func (g *game) create(c *bot.Call) (character, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	pc, err := g.Book(c).Create(r)
	pc.Name = c.Text("name")
	_, unlearned := g.learn(c, pc, c.Text("spells"))
	g.Book(c).Study(pc)
	return pc, func() bot.Card {
		card := bot.Card{Author: pc.Name, Title: "✏️ A new " + pc.Calling(), Tone: bot.Good}
		card.Say(tell.Dots(bot.Bold("HP "+pc.HP.String()), "Purse "+pc.Purse.String(), standing(pc)), commands.Scores(pc, mm.Stats()...), "Feats: "+tell.List(pc.Feats), origins(pc))
		card.Say(spellLines(pc)...)
		card.Footer = "The starter kit, free, also makes any choice left open: " + tell.List(g.Book(c).Kit(pc)) + ". Feats and kits are " + commands.Ours(true)
		g.shop.OfferKit(pc, &card)
		card.Offer("Sheet", commands.For(pc, "sheet"))
		return card
	}, cmp.Or(err, unlearned)
}
