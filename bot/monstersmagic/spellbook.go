package monstersmagic

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

// homebrewHint follows a name that the book lacks.
const homebrewHint = "The GM can add your own with /homebrew add."

func (g *game) newSpellbook() commands.Spellbook[character] {
	return commands.Spellbook[character]{
		Known: func(c *bot.Call, pc character) []commands.Spell { return listed(g.Book(c).CantripsOf(pc)) },
		Unknown: func(c *bot.Call, pc character) []commands.Spell {
			known := slices.Concat(pc.Cantrips, rules.Each(g.Book(c).CharmsOf(pc), rules.NameOf))
			return rules.Where(g.learnable(c), func(s commands.Spell) bool { return !slices.Contains(known, s.Name) })
		},
		Lines:  func(_ *bot.Call, pc character) []string { return spellLines(pc) },
		Learn:  g.learn,
		Forget: forget,
	}
}

func forget(c *bot.Call, pc character, typed string) ([]string, error) {
	all := rules.Words(slices.Concat(pc.Cantrips, pc.Charms)...)
	name, err := rules.Find(all, typed, "cantrip or charm of "+pc.Name+"'s", "/spells show lists them.")
	if err != nil {
		return nil, err
	}
	if slices.Contains(pc.Charms, string(name)) && !c.IsGM() {
		if err := pc.MayChangeCharms(); err != nil {
			return nil, err
		}
	}
	other := func(known string) bool { return known != string(name) }
	pc.Cantrips = rules.Where(pc.Cantrips, other)
	pc.Charms = rules.Where(pc.Charms, other)
	return []string{string(name)}, nil
}

type entry interface {
	rules.Named
	About() mm.Entry
}

func listed[T entry](all []T) []commands.Spell {
	return rules.Each(all, func(one T) commands.Spell {
		return commands.Spell{Name: one.About().Name, Text: one.About().Text}
	})
}

func (g *game) learnable(c *bot.Call) []commands.Spell {
	return slices.Concat(listed(g.Book(c).Cantrips), listed(g.Book(c).Charms))
}

func (g *game) learn(c *bot.Call, pc character, list string) ([]string, error) {
	spells, err := rules.FindAll(g.learnable(c), list, "cantrip or charm", homebrewHint)
	if err != nil {
		return nil, err
	}
	for _, spell := range spells {
		if charm, _ := rules.Exactly(g.Book(c).Charms, spell.Name); charm.Rare && !c.IsGM() {
			return nil, c.OnlyGM("grant a rare charm")
		}
		if err := g.Book(c).Learn(pc, spell.Name); err != nil {
			return nil, err
		}
	}
	return rules.Each(spells, rules.NameOf), nil
}

func spellLines(pc character) []string {
	if pc.SpellStat() == "" {
		return nil
	}
	cantrips, charms := pc.SpellsAllowed()
	return []string{
		fmt.Sprintf("Cantrips %d/%d: %s", len(pc.Cantrips), cantrips, strings.Join(pc.Cantrips, ", ")),
		fmt.Sprintf("Charms %d/%d: %s", len(pc.Charms), charms, strings.Join(pc.Charms, ", ")),
		fmt.Sprintf("Cast with %s, at DC %d", pc.SpellStat(), pc.Score(pc.SpellStat())),
	}
}
