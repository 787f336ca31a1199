package sixsiders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/sixsiders"
)

var (
	classOption  = option.Text("class", "Which class")
	raceOption   = option.Text("race", "Which race or lineage")
	levelOption  = option.Number("level", "The level to start at; 1 unless given", 1, sixsiders.MaxLevel)
	spellsOption = option.Text("spells", "Starting spells, comma-separated").UpTo(1000)
	raiseOption  = option.Text("raise", "For a human: one ability to get +2, or two to get +1")
)

func (g *game) builder() commands.Builder[hero] {
	return commands.Builder[hero]{
		Options: []bot.Option{
			classOption.Suggested(classOption.Help, func(c *bot.Call, typed string) []string {
				return rules.Suggest(g.Book(c).Classes, typed)
			}),
			raceOption.Suggested(raceOption.Help, func(c *bot.Call, typed string) []string {
				return rules.Suggest(g.Book(c).Races, typed)
			}),
			{Name: "stats", Help: "Three pairs of opposites, before the race's changes; rolled, unless given"},
			levelOption.Option,
			spellsOption.Suggested(spellsOption.Help, func(c *bot.Call, typed string) []string {
				return commands.SuggestList(g.Book(c).Spells, typed)
			}),
			raiseOption.Option,
		},
		Needs: []string{classOption.Name},
		Inputs: []bot.Input{
			{
				Option:  "stats",
				Label:   "Scores; leave empty to roll them",
				Example: "STR 6 DEX 4 CON 5 INT 1 WIS 3 CHA 2",
			},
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

func (g *game) randomRecruit(c *bot.Call) bot.Options {
	class := dice.Pick(c.Picks, g.Book(c).Classes).Name
	var race string
	if !raiseOption.Given(c) {
		race = dice.Pick(c.Picks, g.Book(c).Races).Name
	}
	return bot.Options{classOption.Name: class, raceOption.Name: race}
}

func (g *game) builderMenus(c *bot.Call) []bot.Menu {
	book := g.Book(c)
	classes := rules.Each(book.Classes, func(class sixsiders.Class) bot.Choice {
		return bot.Choice{Label: class.Name, Value: class.Name, Note: class.Text}
	})
	races := rules.Each(book.Races, func(race sixsiders.Race) bot.Choice {
		return bot.Choice{Label: race.Name, Value: race.Name, Note: race.Text}
	})
	menus := []bot.Menu{
		{Prompt: "Class", Option: classOption.Name, Choices: classes},
		{Prompt: "Race", Option: raceOption.Name, Choices: races},
	}
	if race, err := g.race(c); err == nil && race.Versatile {
		stats := rules.Each(sixsiders.Stats(), rules.NameOf)
		menus = append(menus, bot.Menu{
			Prompt:  "Raise one ability by 2, or two by 1",
			Option:  raiseOption.Name,
			Choices: rules.Each(stats, bot.Choose),
			Most:    2,
		})
	}
	if class, err := g.class(c); err == nil && class.Casts() {
		spells := commands.SpellChoices(listed(book.SpellsOf(1)))
		menus = append(menus, bot.Menu{Prompt: "Your chosen spell", Option: spellsOption.Name, Choices: spells})
	}
	return menus
}

// race is the one that has been chosen, or else the book's first.
func (g *game) race(c *bot.Call) (sixsiders.Race, error) {
	races := g.Book(c).Races
	return rules.Find(races, cmp.Or(raceOption.In(c), races[0].Name), "race", "There are: "+tell.List(races)+".")
}

// class is the one that has been chosen, or the zero class until then.
func (g *game) class(c *bot.Call) (sixsiders.Class, error) {
	if !classOption.Given(c) {
		return sixsiders.Class{}, nil
	}
	classes := g.Book(c).Classes
	return rules.Find(classes, classOption.In(c), "class", "There are: "+tell.List(classes)+".")
}

func (g *game) recruit(c *bot.Call) (sixsiders.Recruit, error) {
	r := sixsiders.Recruit{Level: levelOption.In(c)}
	var err error
	r.Race, err = g.race(c)
	if err != nil {
		return r, err
	}
	r.Class, err = g.class(c)
	if err != nil {
		return r, err
	}
	r.Stats, err = commands.GivenStats(c, sixsiders.Stats())
	if err != nil {
		return r, err
	}
	if r.Race.Versatile || !c.Pressed { // in the builder, a choice may be left from another race
		const hint = "Name one or two, with a comma between."
		r.Gifts, err = rules.FindAll(sixsiders.Stats(), raiseOption.In(c), "ability", hint)
		if err != nil {
			return r, err
		}
	}
	r.Spells, err = g.findSpells(c, spellsOption.In(c))
	if err != nil {
		return r, err
	}
	if len(r.Spells) > 0 && classOption.Given(c) && !r.Class.Casts() {
		return r, rules.Refuse("A %s casts no spells, so leave them out.", r.Class.Name)
	}
	return r, r.Check()
}

func (g *game) create(c *bot.Call) (hero, func() bot.Card, error) {
	r, err := g.recruit(c)
	if err != nil {
		return nil, nil, err
	}
	h, faces := g.table(c).Create(r)
	left := rules.Where(r.Spells, func(spell sixsiders.Spell) bool { return !h.Knows(spell) })
	return h, func() bot.Card { return g.birthCard(c, h, faces, left) }, nil
}

// birthCard shows a new hero, and warns of the chosen spells that were left out.
func (g *game) birthCard(c *bot.Call, h hero, faces []int, left []sixsiders.Spell) bot.Card {
	card := bot.Card{Author: h.Name, Title: "✏️ A new " + h.Calling(), Tone: bot.Good}
	card.Footer = "The starter kit, free: " + tell.List(g.Book(c).Kit(h))
	card.Say(tell.Dots(bot.Bold(h.Health()), "🎲 "+firstHitDice(h, faces)))
	card.Say(commands.Scores(h, sixsiders.Stats()...), strings.Join(h.Languages, ", "))
	card.Say(spellLines(h)...)
	if len(left) > 0 {
		card.Say(tell.Warn("There is no slot yet for " + tell.List(left) + ".")...)
	}
	g.shop.OfferKit(h, &card)
	card.Offer("Sheet", commands.For(h, "sheet"))
	g.spells.OfferOwed(c, h, &card)
	return card
}

// firstHitDice shows how a new hero's HP adds up.
func firstHitDice(h hero, faces []int) string {
	first := h.HP.Max - rules.Sum(h.Gains, func(gain int) int { return gain })
	line := hitDie(faces)
	if first > faces[len(faces)-1] {
		line += fmt.Sprint(", raised to ", first)
	}
	if len(h.Gains) > 0 {
		line += ", then " + tell.Series(h.Gains)
	}
	return line
}

func (g *game) sheets() commands.Sheets[hero] {
	const copper = 100
	return commands.Sheets[hero]{Card: g.sheet, Fields: slices.Concat(
		commands.PoolFields("hp", 1000, func(h hero) *rules.Pool { return &h.HP }),
		commands.StatFields[hero](sixsiders.Stats(), 1, 6),
		[]commands.Field[hero]{
			commands.NumberField("level", 1, sixsiders.MaxLevel, func(h hero) int { return h.Level }, hero.SetLevel),
			commands.NumberField(
				"earned",
				0,
				1_000_000,
				func(h hero) int { return h.Earned / copper },
				func(h hero, gold int) { h.Earned = min(gold*copper, h.Purse.Worth()) },
			),
			commands.SwitchField("trained", func(h hero) bool { return h.Trained }, func(h hero, on bool) {
				h.Trained = on
			}),
			commands.ListField("languages", func(h hero) *[]string { return &h.Languages }),
		})}
}

func bonuses(h hero) string {
	toHit, damage := h.Class.Attack.At(h.Level), h.Class.Damage.At(h.Level)
	line := fmt.Sprintf("To hit %+d · damage %+d · saves %+d", toHit, damage, rules.Half(h.Level))
	if h.Class.Thieves() {
		line = tell.Dots(line, fmt.Sprintf("thief skills %+d", h.Class.Skills.At(h.Level)))
	}
	return line
}

func (g *game) sheet(c *bot.Call, h hero) bot.Card {
	card := bot.Card{Author: h.Name, Title: "📜 " + h.Calling(), Footer: strings.Join(h.Languages, ", ")}
	guard := defences(c, h)
	card.Say(tell.Dots(bot.Bold(h.Health()), guard[0]))
	card.Say(commands.Scores(h, sixsiders.Stats()...), bonuses(h), commands.Equipped(h))
	parts := []string{"Purse " + h.Purse.String()}
	if h.Earned != h.Purse.Worth() {
		parts = append(parts, rules.InCopper(h.Earned).String()+" of it earned")
	}
	if h.HasLuck(commands.Now(c)) {
		parts = append(parts, "Fool's Luck is ready")
	}
	card.Say(tell.Dots(parts...))
	card.Say(guard[1:]...)
	card.Field("Spells", strings.Join(spellLines(h), "\n"))
	g.effects.Fields(c, h, &card)
	g.tests.Offer(c, h, &card, func(string) bool { return true })
	commands.OfferUsual(h, &card)
	g.shop.OfferKit(h, &card)
	g.spells.Offer(c, h, &card)
	return card
}
