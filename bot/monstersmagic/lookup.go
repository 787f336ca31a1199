package monstersmagic

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

// pages makes an entry of each, with a line of its figures.
func pages[T entry](kind string, all []T, figures func(T) string) []commands.Entry {
	return commands.Entries(all, func(one T) bot.Card {
		card := bot.Card{Author: kind, Title: "📖 " + one.About().Name, Footer: commands.Ours(one.About().Ours)}
		card.Say(figures(one), one.About().Text)
		return card
	})
}

func cost(a mm.Act) string {
	parts := []string{fmt.Sprintf("%d AP · %d fatigue", a.AP, a.Fatigue)}
	if !a.Damage.IsZero() {
		parts = append(parts, a.Damage.String()+" "+string(a.Element))
	}
	if a.Save != "" {
		parts = append(parts, string(a.Save)+" save")
	}
	parts = append(parts, a.Condition)
	return tell.Dots(parts...)
}

// traitsOf lists a lineage's traits, which are ours if it is.
func traitsOf(lineage mm.Lineage) []mm.Trait {
	return rules.Each(lineage.Traits, func(t mm.Trait) mm.Trait {
		t.Ours = lineage.Ours
		return t
	})
}

func (g *game) entries(c *bot.Call) []commands.Entry {
	book := g.Readable(c)
	return slices.Concat(
		g.shop.Entries(c),
		pages("Class", book.Classes, classLine),
		pages("Feat", book.Feats, featLine),
		pages("Lineage", book.Lineages, traitLines),
		pages("Trait", slices.Concat(rules.Each(book.Lineages, traitsOf)...), func(mm.Trait) string { return "" }),
		pages("Heritage", book.Heritages, rarity),
		pages("Technique", book.Techniques, func(x mm.Technique) string { return cost(x.Act) }),
		pages("Cantrip", book.Cantrips, func(x mm.Cantrip) string { return tell.Dots(x.School, cost(x.Act)) }),
		pages("Charm", book.Charms, charmLine),
		pages("Condition", book.Conditions, func(x mm.Condition) string { return g.conditionLine(c, x) }),
		pages("Environment", book.Hazards, func(mm.Hazard) string { return "" }),
		pages("Rule", book.Terms, func(mm.Entry) string { return "" }),
		pages("Vehicle", book.Vehicles, vehicleLine),
		pages("Monster", book.Monsters, func(x mm.Monster) string { return monsterLine(c, book, x) }),
	)
}

func classLine(class mm.Class) string {
	return fmt.Sprintf("%d HP, plus Power · %s", class.HP, rules.And(class.Feats))
}

func featLine(feat mm.Feat) string {
	if feat.Core {
		return tell.Dots(feat.Class, "core")
	}
	return feat.Class
}

func traitLines(lineage mm.Lineage) string {
	lines := rules.Each(lineage.Traits, func(t mm.Trait) string { return bot.Bold(t.Name) + ": " + t.Text })
	return strings.Join(lines, "\n")
}

func rarity(heritage mm.Heritage) string {
	var parts []string
	if heritage.Rare {
		parts = append(parts, "Rare")
	}
	if heritage.Bonus != 0 {
		parts = append(parts, fmt.Sprintf("%+d on a check that it helps with, when named in using", heritage.Bonus))
	}
	return tell.Dots(parts...)
}

func charmLine(charm mm.Charm) string {
	return tell.Dots(strings.Trim(fmt.Sprint(charm.Tags), "[]"), cost(charm.Act))
}

func (g *game) conditionLine(c *bot.Call, condition mm.Condition) string {
	line := tell.Dots(g.effects.Describe(c, condition.AsEffect()), fmt.Sprint("tier ", condition.Tier))
	if condition.Next != "" {
		line = tell.Dots(line, "leads to "+condition.Next)
	}
	return tell.Dots(line, "what it does is Tablekeeper's own")
}

func vehicleLine(vehicle mm.Vehicle) string {
	line := fmt.Sprintf("%d hexes in %d hours", vehicle.Hexes, vehicle.Hours)
	if vehicle.River {
		line = tell.Dots(line, "1 more downstream, 1 less upstream")
	}
	return line
}

func monsterLine(c *bot.Call, book *mm.Book, m mm.Monster) string {
	foes, err := book.Muster(m.Name, c.Picks)
	if err != nil {
		return ""
	}
	figures := tell.Dots(book.Tiers[foes[0].Tier-1].Name, foes[0].Health(), foes[0].Stats.String())
	lines := []string{figures, m.Traits(), commands.PowerLines(m.Powers)}
	return strings.Join(rules.Where(lines, func(line string) bool { return line != "" }), "\n")
}

func guide() []commands.Topic {
	return []commands.Topic{
		commands.FirstSteps("`/test stat:Power` rolls 2d10: 11 is a weak hit, and 16 a strong one.", "2 goblins"),
		{Name: "Rolls", Lines: []string{
			"Doubles make a miss or a strong hit critical. On a `/save`, `against` is the DC.",
			"`using` takes a talent, Feeling Lucky, Concealed, Hidden or Partial cover. " +
				"Bend Luck is a button, and `/mm lucky-find` asks the GM.",
			"`/effect add` makes something ongoing, or with `forward:true` good for one roll. " +
				"All of it adds up to +2 at most.",
		}},
		{Name: "Fights", Lines: []string{
			"Whichever side has the spotlight goes, in any order. You have 3 AP: press Attack or Act, and then Done.",
			"A missed attack loses the spotlight. " +
				"The Spotlight button gives it up, or takes it back for a Luck Point or a Doom.",
			"Damage meets your thresholds, and costs a fatigue or 1 to 3 HP. " +
				"`/mm fatigue` marks more, and `/mm loadout` swaps weapons.",
		}},
		{Name: "Magic", Lines: []string{
			"Build a spell as you cast it: `/cast spell:Fire Bolt using:Sphere, Upcast target:goblins`. " +
				"Its AP and fatigue are summed and paid.",
			"Add Ritual to `using` to pay in time and not in fatigue. `/spells learn` takes cantrips and charms.",
		}},
		{Name: "Running the game", Lines: []string{
			"The quickstart only names its weapons, feats, spells and monsters. " +
				"Those here are Tablekeeper's own; enter yours with `/homebrew add`.",
			"Make up any monster by tier: `/fight start foes:2 cultists easy, priest hard`. " +
				"`/encounter` builds one, and `/gm treasure` values it.",
			"A foe uses a technique or casts with `character:` on `/mm technique` or `/cast`. " +
				"With Doom in the pool, a button bends a roll.",
			"`/rest`, `/gm travel`, `/mm environment`, `/mm group`, `/mm foe-save`, `/mm doom` and `/mm price` do the rest.",
		}},
	}
}
