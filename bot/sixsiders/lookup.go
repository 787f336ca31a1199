package sixsiders

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	book := g.Readable(c)
	return slices.Concat(
		commands.Entries(book.Classes, classCard),
		commands.Entries(book.Spells, spellCard),
		commands.Entries(book.Monsters, monsterCard),
		g.shop.Entries(c),
		commands.Entries(book.Races, raceCard),
		glossary(book),
	)
}

func raceCard(race sixsiders.Race) bot.Card {
	card := bot.Card{Author: "Race", Title: "📖 " + race.Name, Footer: strings.Join(race.Languages, ", ")}
	parts := []string{race.Changes.String()}
	if race.AC != 0 {
		parts = append(parts, fmt.Sprintf("%+d AC", race.AC))
	}
	if race.ACLarge != 0 {
		parts = append(parts, fmt.Sprintf("%+d AC against the large", race.ACLarge))
	}
	if race.Resists != 0 {
		parts = append(parts, fmt.Sprintf("%+d on saves against magic and poison", race.Resists))
	}
	die := fmt.Sprintf("Hit die %d to %d", race.Die[0], race.Die[1])
	if race.Tough {
		die += ", and a fighter rerolls one more face"
	}
	card.Say(race.Text, tell.Dots(parts...), die)
	for _, knack := range race.Knacks {
		card.Sayf("%+d %s: name %s in using.", knack.Modifier, knack.When, bot.Bold(knack.Name))
	}
	return card
}

func classCard(class sixsiders.Class) bot.Card {
	card := bot.Card{
		Author: "Class",
		Title:  "📖 " + class.Name,
		Lines:  []string{class.Text},
		Footer: "By level, from 1 to 6.",
	}
	column := func(name string, figures sixsiders.Column) {
		if len(figures) > 0 {
			card.Say(name + ": " + tell.Series(figures))
		}
	}
	card.Sayf("Hit die %d to %d", class.Die[0], class.Die[1])
	column("To hit", class.Attack)
	column("Damage", class.Damage)
	column("Thief skills", class.Skills)
	for i, slots := range class.Slots {
		column(fmt.Sprintf("Level %d slots", i+1), slots)
	}
	return card
}

func spellCard(spell sixsiders.Spell) bot.Card {
	card := bot.Card{Author: fmt.Sprintf("Level %d spell", spell.Level), Title: "📖 " + spell.Name}
	var parts []string
	if spell.Range != "" {
		parts = append(parts, "Range "+spell.Range)
	}
	if !spell.Lasts.IsZero() {
		parts = append(parts, "lasts "+spell.Lasts.String())
	}
	if spell.Save != "" {
		save := string(spell.Save) + " save"
		if spell.Half {
			save += " for half"
		}
		parts = append(parts, save)
	}
	card.Say(spell.Text, tell.Dots(parts...))
	for _, form := range spell.Forms {
		card.Say(tell.Dots("Cast as "+bot.Bold(form.Name), form.Text))
	}
	if spell.Ours {
		card.Footer = "The book gives no figures for it, so these are Tablekeeper's."
	}
	return card
}

func monsterCard(m sixsiders.Monster) bot.Card {
	card := bot.Card{Author: "Monster", Title: "📖 " + m.Name}
	if !m.Hazard() {
		level := m.Level.String()
		if m.UpTo > m.Level {
			level += " to " + m.UpTo.String()
		}
		tags := rules.Where([]rules.Tag{sixsiders.Large, sixsiders.Undead}, m.Is)
		card.Say(tell.Dots(level, commands.Tags(tags)), statBlock(m.Figures))
	}
	card.Say(m.Powers(), m.Text, commands.PowerLines(m.Special))
	return card
}

func statBlock(f sixsiders.Figures) string {
	l := f.Level
	hp := fmt.Sprintf("HP %s", l.HP())
	if l == sixsiders.SixPlus {
		hp += ", doubled"
	}
	return fmt.Sprintf("%s · AC %d · DR %d · to hit and saves %+d · damage %s", hp, l.AC(), l.DR(), l.Bonus(), f.Blow())
}

func glossary(book *sixsiders.Book) []commands.Entry {
	names := "Monster levels"
	var levels []string
	for l := sixsiders.Minus; l <= sixsiders.SixPlus; l++ {
		names += ", " + l.String()
		levels = append(levels, tell.Dots(bot.Bold(l.String()), statBlock(sixsiders.Figures{Level: l})))
	}
	return []commands.Entry{
		commands.Rule(names, levels...),
		commands.Rule("Armor Class, AC", "The number to hit you. "+
			"It starts at 4, and a helmet and a shield each add 1."),
		commands.Rule("Damage Reduction, DR", "What comes off each hit: 1, 2 or 3 for light, medium or heavy armor. "+
			"A hit still deals at least 1."),
		commands.Rule("Backstab", "A thief behind a foe who is busy fighting has +1 to hit, and ignores DR. "+
			"Type `/attack using:Backstab`."),
		commands.Rule("Cleave", "When a fighter kills in melee, the damage left over goes to one adjacent foe."),
		commands.Rule("Dual wield", "A fighter with a weapon in each hand rerolls a 1 for damage, once. "+
			"Type `/attack using:Dual wield`."),
		commands.Rule("Fool's Luck", "Once a day, a thief may have a roll made again, and keeps the second. "+
			"It is a button on the card of a roll, its damage, healing or a hit die."),
		commands.Rule("Thief skills", "A thief's bonus to sneak, climb, hide, listen, and deal with locks and traps. "+
			"Type `/test using:Thief skills`."),
		commands.Rule("Surprise", "A side that rolls 1 or 2 is surprised, and the other has a free action. "+
			"The GM types `/fight start surprise:both`."),
		commands.Rule("Initiative", "A d6 each round gives the second in which you act, so the lowest goes first."),
		commands.Rule("Morale", "On 2 or less foes flee or yield. "+
			"A 3 leaves them at −2 on later checks, and after a 6 they never check again. The GM types `/gm morale`."),
		commands.Rule(
			"Training, Leveling",
			"A level is bought in town with gold that you earned, one for each adventure. Type `/levelup`.",
			"Gold for levels 2 to 6: "+tell.Series(book.Training),
		),
	}
}

func guide() []commands.Topic {
	return []commands.Topic{
		commands.FirstSteps("`/test stat:STR` rolls a d6, and needs 6.", "3 orcs"),
		{Name: "Rolls", Lines: []string{
			"A natural 6 always succeeds, and a 1 always fails. A score of 6 adds 1, and a score of 1 takes 1 off.",
			"`/save` adds half your level. On a `/test`, name it with `using:Half level` if the GM allows.",
			"`using` also takes Thief skills, Against magic, Against poison, Climbing, Swimming and a race's knack. " +
				"A thief gets a Fool's Luck button after a bad roll.",
		}},
		{Name: "Fights", Lines: []string{
			"Initiative is rolled each round, and the lowest goes first. " +
				"Press Attack, or type `/attack`; `using` takes Backstab and Dual wield.",
			"Monsters roll their own attacks, and your saves against them are rolled for you.",
			"At 0 HP, whoever did it chooses between slain and unconscious.",
		}},
		{Name: "Magic", Lines: []string{
			"`/cast` spends a memorised spell, and a `/rest` brings it back: a day in town, which also heals, " +
				"or `kind:night` anywhere. `/spells memorize` chooses which; list one twice to have it twice.",
			"`/sixsiders declare` begins a spell, so that the GM can rule on an interruption. " +
				"`/item use` works scrolls, wands, staves and potions.",
		}},
		{Name: "Running the game", Lines: []string{
			"Any monster is a level: `/fight start foes:2 bandits M1, beast M6+`. " +
				"Add `surprise:both` to roll for it. " +
				"`/fight strike` takes any of a monster's attacks or powers as `attack`.",
			"`/gm treasure`, `/sixsiders monster` and `/sixsiders room` each give a finished result in private. " +
				"`/sixsiders table` rolls any table.",
			"`/item secrets` lists curses and true names. " +
				"`/levelup` trains with gold that the hero looted, was dealt or got for treasure.",
		}},
	}
}
