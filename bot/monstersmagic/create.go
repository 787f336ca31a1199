package monstersmagic

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	mm "tablekeeper/rules/monstersmagic"
)

var (
	classOption     = option.Text("class", "Which class")
	raceOption      = option.Text("race", "Which race or lineage")
	levelOption     = option.Number("level", "The level to start at; 1 unless given", 1, mm.MaxLevel)
	spellsOption    = option.Text("spells", "Cantrips and charms, comma-separated").UpTo(1000)
	traitsOption    = option.Text("traits", "Two, from your lineages")
	heritagesOption = option.Text("heritages", "Two common ones, or one rare")
	talentsOption   = option.Text("talents", "Two things that you are good at, comma-separated").UpTo(80)
)

// suggesting declares an option that takes a list, with what to suggest for it.
func suggesting[T rules.Named](o option.Option[string], among func(*bot.Call) []T) bot.Option {
	suggest := func(c *bot.Call, typed string) []string { return commands.SuggestList(among(c), typed) }
	return o.Suggested(o.Help, suggest)
}

func (g *game) builder() commands.Builder[character] {
	return commands.Builder[character]{
		Options: []bot.Option{
			suggesting(classOption, func(c *bot.Call) []mm.Class { return g.Book(c).Classes }),
			suggesting(raceOption, func(c *bot.Call) []mm.Lineage { return g.Book(c).Lineages }),
			{Name: "stats", Help: "Such as Focus 2 Power -1 Cunning 1 Luck 0"},
			levelOption.Option,
			suggesting(spellsOption, g.learnable),
			suggesting(traitsOption, g.traits),
			suggesting(heritagesOption, func(c *bot.Call) []mm.Heritage { return g.Book(c).Heritages }),
			talentsOption.Option,
		},
		Needs: []string{classOption.Name},
		Inputs: []bot.Input{
			{
				Option:  "stats",
				Label:   "Abilities, from -2 to 2 and 2 in all",
				Example: "Focus 2 Power -1 Cunning 1 Luck 0",
			},
			{Option: talentsOption.Name, Label: "Two talents", Example: "Burglar, Silver Tongue"},
		},
		Menus: g.builderMenus,
		Check: func(c *bot.Call) error {
			_, err := g.recruit(c)
			return err
		},
		Random: g.randomRecruit,
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
	}
}

func choicesOf[T entry](all []T) []bot.Choice { return commands.SpellChoices(listed(all)) }

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	book := g.Book(c)
	return []bot.Menu{
		{Prompt: "Class", Option: classOption.Name, Choices: choicesOf(book.Classes)},
		{Prompt: "Lineage, or two", Option: raceOption.Name, Choices: choicesOf(book.Lineages), Most: 2},
		{Prompt: "Two traits", Option: traitsOption.Name, Choices: choicesOf(g.traits(c)), Most: 2},
		{
			Prompt:  "Two common heritages, or one rare",
			Option:  heritagesOption.Name,
			Choices: choicesOf(book.Heritages),
			Most:    2,
		},
	}
}

func (g *game) randomRecruit(c *bot.Call) bot.Options {
	class := dice.Pick(c.Picks, g.Book(c).Classes).Name
	var race string
	if !traitsOption.Given(c) {
		race = dice.Pick(c.Picks, g.Book(c).Lineages).Name
	}
	return bot.Options{classOption.Name: class, raceOption.Name: race}
}

func (g *game) lineages(c *bot.Call) ([]mm.Lineage, error) {
	all := g.Book(c).Lineages
	return rules.FindAll(all, raceOption.In(c), "lineage", "There are: "+tell.List(all)+".")
}

// traits are those of the lineages that have been chosen.
func (g *game) traits(c *bot.Call) []mm.Trait {
	lineages, _ := g.lineages(c) // none if they are misspelt
	return slices.Concat(rules.Each(lineages, traitsOf)...)
}

func (g *game) recruit(c *bot.Call) (mm.Recruit, error) {
	book := g.Book(c)
	r := mm.Recruit{Level: levelOption.In(c), Talents: commands.Split(talentsOption.In(c))}
	var err error
	if classOption.Given(c) {
		r.Class, err = rules.Find(book.Classes, classOption.In(c), "class", "There are: "+tell.List(book.Classes)+".")
		if err != nil {
			return r, err
		}
	}
	r.Stats, err = commands.GivenStats(c, mm.Stats())
	if err != nil {
		return r, err
	}
	r.Lineages, err = g.lineages(c)
	if err != nil {
		return r, err
	}
	hint := "Choose the lineage first; /lookup lists its traits."
	r.Traits, err = rules.FindAll(g.traits(c), traitsOption.In(c), "trait of that lineage", hint)
	if err != nil {
		return r, err
	}
	hint = "There are: " + tell.List(book.Heritages) + "."
	r.Heritages, err = rules.FindAll(book.Heritages, heritagesOption.In(c), "heritage", hint)
	if err != nil {
		return r, err
	}
	return r, r.Check()
}

func (g *game) create(c *bot.Call) (character, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	pc, err := g.Book(c).Create(r)
	if err != nil {
		return nil, nil, err
	}
	pc.Name = option.Name.In(c)
	if _, err := g.learn(c, pc, spellsOption.In(c)); err != nil {
		return nil, nil, err
	}
	g.Book(c).Study(pc)
	return pc, func() bot.Card { return g.birthCard(c, pc) }, nil
}

func (g *game) birthCard(c *bot.Call, pc character) bot.Card {
	card := bot.Card{Author: pc.Name, Title: "✏️ A new " + pc.Calling(), Tone: bot.Good}
	card.Say(tell.Dots(bot.Bold("HP "+pc.HP.String()), "Purse "+pc.Purse.String(), standing(pc)))
	card.Say(commands.Scores(pc, mm.Stats()...), "Feats: "+tell.List(pc.Feats), origins(pc))
	card.Say(spellLines(pc)...)
	card.Footer = "The starter kit, free, also makes any choice left open: " + tell.List(g.Book(c).Kit(pc)) +
		". /mm outfit lets you choose your own. Feats and kits are " + commands.Ours(true)
	g.shop.OfferKit(pc, &card)
	card.Offer("Sheet", commands.For(pc, "sheet"))
	return card
}
