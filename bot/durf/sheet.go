package durf

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

var spellsOption = option.Text("spells", "Starting spells, if the GM grants any").UpTo(1000)

func (g *game) builder() commands.Builder[character] {
	return commands.Builder[character]{
		Options: []bot.Option{
			{Name: "stats", Help: "Such as STR 2 DEX 1 WIL 3; a d3 each, unless given"},
			spellsOption.Suggested(spellsOption.Help, func(c *bot.Call, typed string) []string {
				return commands.SuggestList(g.Book(c).Spells, typed)
			}),
		},
		Inputs: []bot.Input{
			{Option: "stats", Label: "Attributes; leave empty to roll them", Example: "STR 2 DEX 1 WIL 3"},
		},
		Check: func(c *bot.Call) error {
			_, err := givenStats(c)
			return err
		},
		Names:  func(c *bot.Call) []string { return g.Book(c).Names },
		Create: g.create,
		Joined: scene.Hook(g, g.callAnimals),
	}
}

func givenStats(c *bot.Call) (rules.Stats, error) {
	stats, err := commands.GivenStats(c, durf.Stats())
	if err != nil {
		return nil, err
	}
	return stats, durf.CheckStats(stats)
}

func (g *game) create(c *bot.Call) (character, func() bot.Card, error) {
	stats, err := givenStats(c)
	if err != nil {
		return nil, nil, err
	}
	pc, birth := g.table(c).Create(stats, c.Picks)
	isNew := func(name string) bool { return !pc.Knows(g.Book(c).Spell(name)) }
	granted := rules.Where(commands.Split(spellsOption.In(c)), isNew)
	if _, err := g.learn(c, pc, strings.Join(granted, ", ")); err != nil {
		return nil, nil, err
	}
	return pc, func() bot.Card { return g.birthCard(c, pc, birth) }, nil
}

func (g *game) birthCard(c *bot.Call, pc character, birth durf.Birth) bot.Card {
	card := bot.Card{Author: pc.Name, Title: "✏️ A new adventurer", Tone: bot.Good}
	card.Say(tell.Dots(commands.Scores(pc, durf.Stats()...), "HD 1"), pc.Health())
	for _, roll := range birth.Belongings {
		card.Sayf("🎲 %s: %s", tell.Number(roll), rules.And(g.Book(c).Belongings[roll]))
	}
	card.Say(tell.Dots("🎲 "+tell.Thrown(birth.Gold.Throw)+", times 5", "Purse "+pc.Purse.String()))
	card.Say(burden(c, pc)...)
	var carried []string
	for _, item := range pc.Pack {
		carried = append(carried, slices.Repeat([]string{item.Name}, item.Quantity)...)
	}
	card.Field("Pack", tell.Counted(carried))
	card.Field("Spells", strings.Join(pc.Spells, ", "))
	card.Offer("Sheet", commands.For(pc, "sheet"))
	if pc.MayChooseScroll() {
		choices := commands.SpellChoices(listed(g.Book(c).Spells))
		action := commands.For(pc, scrollPath)
		card.Ask(bot.Menu{
			Prompt:  "Choose your scroll's spell",
			Action:  action,
			Option:  option.Spell.Name,
			Choices: choices,
		})
	}
	return card
}

const scrollPath = "durf scroll"

func (g *game) scrollCommand() bot.Command {
	return bot.Command{Path: scrollPath, Is: bot.Unlisted, Run: g.Acting(g.chooseScroll)}
}

func (g *game) chooseScroll(c *bot.Call, pc character) (bot.Reply, error) {
	spell, err := rules.Find(g.Book(c).Spells, option.Spell.In(c), "spell", "Pick one from the menu.")
	if err != nil {
		return bot.Reply{}, err
	}
	if err := pc.ChooseScroll(spell); err != nil {
		return bot.Reply{}, err
	}
	return commands.By(pc, "🎒 A Scroll of "+spell.Name), nil
}

// callAnimals makes allies of the animals among a new character's belongings.
func (g *game) callAnimals(s *scene.Scene, pc character) error {
	for _, animal := range rules.Where(pc.Pack, func(item *rules.Item) bool { return item.Is(durf.Animal) }) {
		s.Run(s.ItemScript(*animal), pc)
		if _, err := pc.Pack.Remove(animal, 1); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) sheets() commands.Sheets[character] {
	const most = 1_000_000
	fields := append(commands.StatFields[character](durf.Stats(), 0, durf.MaxScore),
		commands.CountField("hd", 0, durf.MaxPCHD, func(pc character) *int { return &pc.HD }).Or("level"),
		commands.CountField("wounds", 0, 100, func(pc character) *int { return &pc.Wounds }),
		commands.CountField("stress", 0, 20, func(pc character) *int { return &pc.Stress }),
		commands.CountField("xp", 0, most, func(pc character) *int { return &pc.XP }),
		commands.CountField("xp-owed", 0, most, func(pc character) *int { return &pc.Pending }),
		commands.NumberField("armor", 0, 20, func(pc character) int { return pc.Armor().Now }, character.SetArmor),
	)
	return commands.Sheets[character]{Card: g.sheet, Fields: fields}
}

func (g *game) sheet(c *bot.Call, pc character) bot.Card {
	card := bot.Card{Author: pc.Name, Title: "📜 " + pc.Calling()}
	load := burden(c, pc)
	card.Say(bot.Bold(pc.Health()), commands.Scores(pc, durf.Stats()...))
	card.Say(tell.Dots(load[0], "Purse "+pc.Purse.String()), commands.Equipped(pc))
	xp := progress(pc)
	if pc.Pending > 0 {
		xp = tell.Dots(xp, fmt.Sprintf("%d more at the session's end", pc.Pending))
	}
	card.Say(xp)
	card.Say(load[1:]...)
	card.Field("Spells", strings.Join(pc.Spells, ", "))
	g.effects.Fields(c, pc, &card)
	g.tests.Offer(c, pc, &card, func(aid string) bool { return aid == "Push" })
	commands.OfferUsual(pc, &card)
	g.spells.Offer(c, pc, &card)
	return card
}
