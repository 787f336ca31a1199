package heroes

import (
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

var (
	classOption     = option.Text("class", "Which class")
	levelOption     = option.Number("level", "The level to start at; 1 unless given", 1, heroes.MaxLevel)
	spellsOption    = option.Text("spells", "Starting spells, comma-separated").UpTo(1000)
	alignmentOption = option.Choice("alignment", "Your outlook", heroes.Alignments()...)
	languagesOption = option.Text("languages", "More that you speak, comma-separated")
)

func (g *game) builder() commands.Builder[hero] {
	return commands.Builder[hero]{
		Options: []bot.Option{
			classOption.Suggested(classOption.Help, g.suggestClass),
			{Name: "stats", Help: "Such as STR 15 DEX 12; the rest are filled in"},
			levelOption.Option,
			spellsOption.Suggested(spellsOption.Help, g.suggestFirstSpells),
			alignmentOption.Option,
			languagesOption.Option,
		},
		Needs: []string{classOption.Name},
		Inputs: []bot.Input{
			{
				Option:  "stats",
				Label:   "Stats, 7 to 15 each and 72 in all",
				Example: "STR 15 DEX 12 CON 15 INT 10 WIS 10 CHA 10",
			},
			{Option: languagesOption.Name, Label: "More languages", Example: "Elvish, Goblin"},
		},
		Menus:  g.builderMenus,
		Check:  g.checkRecruit,
		Random: g.randomRecruit,
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
	}
}

func (g *game) class(c *bot.Call) (heroes.Class, error) {
	classes := g.Book(c).Classes
	return rules.Find(classes, classOption.In(c), "class", "There are: "+tell.List(classes)+".")
}

func (g *game) suggestClass(c *bot.Call, typed string) []string {
	return rules.Suggest(g.Book(c).Classes, typed)
}

func (g *game) suggestFirstSpells(c *bot.Call, typed string) []string {
	spells := g.Book(c).Spells
	if class, err := g.class(c); err == nil {
		spells = g.Book(c).SpellsOf(class)
	}
	return commands.SuggestList(spells, typed)
}

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	book := g.Book(c)
	menus := []bot.Menu{
		{Prompt: "Class", Option: classOption.Name, Choices: rules.Each(book.Classes, classChoice)},
		{Prompt: "Start", Option: levelOption.Name, Choices: rules.Each(book.Starts, startChoice)},
		{Prompt: "Alignment", Option: alignmentOption.Name, Choices: rules.Each(heroes.Alignments(), bot.Choose)},
	}
	if class, err := g.class(c); err == nil && class.Casting != nil {
		menus = append(menus, bot.Menu{
			Prompt:  "Spells",
			Option:  spellsOption.Name,
			Choices: commands.SpellChoices(firstLevel(book.SpellsOf(class))),
			Most:    class.Casting.Knows.Max(),
		})
	}
	return menus
}

func classChoice(class heroes.Class) bot.Choice {
	return bot.Choice{Label: class.Name, Value: class.Name, Note: class.Text}
}

func startChoice(start heroes.Start) bot.Choice {
	note := fmt.Sprintf("Level %d, with %s", start.Level, start.Purse)
	return bot.Choice{Label: start.Name, Value: strconv.Itoa(start.Level), Note: note}
}

// recruit reads the choices that have been made so far.
func (g *game) recruit(c *bot.Call) (heroes.Recruit, error) {
	r := heroes.Recruit{
		Level:     levelOption.In(c),
		Alignment: alignmentOption.In(c),
		Languages: commands.Split(languagesOption.In(c)),
	}
	var err error
	if classOption.Given(c) {
		r.Class, err = g.class(c)
		if err != nil {
			return r, err
		}
	}
	r.Stats, err = commands.GivenStats(c, heroes.Stats())
	if err != nil {
		return r, err
	}
	if classOption.Given(c) && spellsOption.Given(c) {
		r.Spells, err = g.classSpells(c, r.Class, spellsOption.In(c))
		if err != nil {
			return r, err
		}
	}
	return r, r.Check()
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
	return bot.Options{classOption.Name: class.Name, "stats": heroes.RandomStats(class, c.Picks).String()}
}

func (g *game) create(c *bot.Call) (hero, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	h, birth, err := g.table(c).Create(r)
	if err != nil {
		return nil, nil, err
	}
	return h, func() bot.Card { return g.birthCard(c, h, birth) }, nil
}

func (g *game) birthCard(c *bot.Call, h hero, birth heroes.Birth) bot.Card {
	card := bot.Card{Author: h.Name, Title: "✏️ A new " + h.Calling(), Tone: bot.Good}
	rolled := "🎲 " + tell.Thrown(birth.HP)
	if h.Level > 1 {
		rolled += " at level 1"
	}
	card.Say(tell.Dots(bot.Bold(h.Health()), rolled, "Purse "+h.Purse.String()))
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
