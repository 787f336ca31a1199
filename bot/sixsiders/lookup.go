package sixsiders

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	book := g.Book(c)
	return slices.Concat(
		commands.Entries(book.Classes, classCard), commands.Entries(book.Spells, spellCard), commands.Entries(book.Monsters, monsterCard), g.shop.Entries(c),
		commands.Entries(book.Races, func(race sixsiders.Race) bot.Card {
			card := bot.Card{Author: "Race", Title: "📖 " + race.Name}
			card.Say(race.Text, commands.Dots(race.Changes.String(), commands.If(race.AC > 0, "+1 AC"), commands.If(race.ACLarge > 0, "+1 AC against the large"),
				commands.If(race.Resists > 0, "+1 on saves against magic and poison")))
			return card
		}))
}

func classCard(class sixsiders.Class) bot.Card {
	card := bot.Card{Author: "Class", Title: "📖 " + class.Name, Lines: []string{class.Text}, Footer: "By level, from 1 to 6."}
	column := func(name string, figures sixsiders.Column) {
		card.Say(commands.If(len(figures) > 0, fmt.Sprint(name, " ", []int(figures))))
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
	card.Say(spell.Text, commands.Dots(commands.If(spell.Range != "", "Range "+spell.Range), commands.If(!spell.Lasts.IsZero(), "lasts "+spell.Lasts.String()),
		commands.If(spell.Save != "", string(spell.Save)+" save"+commands.If(spell.Half, " for half"))))
	return card
}

func monsterCard(m sixsiders.Monster) bot.Card {
	card := bot.Card{Author: "Monster", Title: "📖 " + m.Name}
	if l := m.Level; !m.Hazard() {
		card.Say(commands.Dots(l.String()+commands.If(m.UpTo > l, " to "+m.UpTo.String()), commands.Tags(m.Tags)))
		card.Sayf("HP %s%s · AC %d · DR %d · to hit and saves %+d · damage %s", l.HP(), commands.If(l == sixsiders.SixPlus, ", doubled"), l.AC(), l.DR(), l.Bonus(), l.Damage())
	}
	tagged := func(text string, tags []rules.Tag) string {
		return commands.If(len(tags) > 0, text+commands.Tags(tags))
	}
	card.Say(commands.Dots(commands.If(m.Attacks > 1, rules.Count(m.Attacks, "attack")), commands.If(m.Touch != "", "a hit leaves you "+string(m.Touch)),
		commands.If(m.Gaze != "", "its Gaze leaves you "+string(m.Gaze)), commands.If(m.Drains > 0, "drains levels"), commands.If(m.Breath != nil, "has a Breath"),
		tagged("immune to: ", m.Immune), tagged("but not: ", m.Despite), tagged("hurt only by: ", m.Only), tagged("killed only by: ", m.KilledBy),
		commands.If(m.HealedBy != "", "healed by "+string(m.HealedBy)), commands.If(m.Regenerates > 0, fmt.Sprintf("regenerates %d a round", m.Regenerates))), m.Text)
	return card
}

func guide() []commands.Topic {
	return []commands.Topic{
		commands.FirstSteps("`/test stat:STR` rolls a d6, and needs 6.", "3 orcs"),
		{Name: "Rolls", Lines: []string{
			"A natural 6 always succeeds, and a 1 always fails. A score of 6 adds 1, and a score of 1 takes 1 off.",
			"`/save` adds half your level. On a `/test`, name it with `using:Half level` if the GM allows.",
			"`using` also takes Thief skills, Against magic and Against poison. A thief gets a Fool's Luck button after a bad roll.",
		}},
		{Name: "Fights", Lines: []string{
			"Initiative is rolled each round, and the lowest goes first. Press Attack, or type `/attack`; `using` takes Backstab and Dual wield.",
			"Monsters roll their own attacks, and your saves against them are rolled for you.",
			"At 0 HP, whoever did it chooses between slain and unconscious.",
		}},
		{Name: "Magic", Lines: []string{
			"`/cast` spends a memorised spell, and a `/rest` brings it back. `/spells memorize` chooses which; list one twice to have it twice.",
			"`/sixsiders declare` begins a spell, so that the GM can rule on an interruption. `/item use` works scrolls, wands, staves and potions.",
		}},
		{Name: "Running the game", Lines: []string{
			"Any monster is a level: `/fight start foes:2 bandits M1, beast M6+`. Add `surprise:both` to roll for it. `/fight strike` takes `attack:Breath` or `Gaze`.",
			"`/gm treasure`, `/sixsiders monster` and `/sixsiders room` each give a finished result in private. `/sixsiders table` rolls any table.",
			"`/item secrets` lists curses and true names. `/levelup` trains with gold that came from `/coins add` or `/coins split`.",
		}},
	}
}
