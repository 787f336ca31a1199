package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newSpellbook() commands.Spellbook[hero] {
	return commands.Spellbook[hero]{
		Known:   func(c *bot.Call, h hero) []commands.Spell { return listed(g.Book(c).Repertoire(h)) },
		Unknown: func(c *bot.Call, h hero) []commands.Spell { return listed(g.unknownTo(c, h)) },
		Owed:    func(c *bot.Call, h hero) ([]commands.Spell, int) { return firstLevel(g.unknownTo(c, h)), h.Unchosen },
		Lines:   func(_ *bot.Call, h hero) []string { return spellLines(h) },
		Footer: func(h hero) string {
			return fmt.Sprintf(
				"Memorised, in bold: %d, of the %d that the level allows. The others need the book at hand.",
				len(h.Memorised()),
				h.Might(),
			)
		},
		Learn:    g.learn,
		Forget:   g.forget,
		Memorise: g.memorise,
		Scribe:   g.scribe,
	}
}

func listed(spells []heroes.Spell) []commands.Spell {
	return rules.Each(spells, func(spell heroes.Spell) commands.Spell {
		return commands.Spell{Name: rules.NameOf(spell), Text: spell.Text}
	})
}

func firstLevel(spells []heroes.Spell) []commands.Spell {
	return listed(rules.Where(spells, func(spell heroes.Spell) bool { return spell.Level == 1 }))
}

func (g *game) unknownTo(c *bot.Call, h hero) []heroes.Spell {
	return rules.Where(g.Book(c).SpellsOf(h.Class), func(spell heroes.Spell) bool { return !h.Knows(spell) })
}

const highestSpellLevel = 7

// spellLines gives a line for each spell level that has slots or spells.
func spellLines(h hero) []string {
	var lines []string
	for level := 1; level <= highestSpellLevel; level++ {
		known := rules.Where(h.Spells, func(k heroes.KnownSpell) bool { return k.Level == level })
		if len(known) > 0 || h.Slots(level).Max > 0 {
			lines = append(lines, tell.Dots(slots(h, level), strings.Join(rules.Each(known, byHeart), ", ")))
		}
	}
	return lines
}

// idleSlots points out slots that no known spell can use, as a new level
// brings the slot but not the spell.
func idleSlots(h hero) string {
	for level := 2; level <= highestSpellLevel; level++ {
		known := slices.ContainsFunc(h.Spells, func(k heroes.KnownSpell) bool { return k.Level == level })
		if h.Slots(level).Max > 0 && !known {
			return fmt.Sprintf("No level %d spell yet. Add those that the GM grants with /spells learn.", level)
		}
	}
	return ""
}

func byHeart(k heroes.KnownSpell) string {
	if k.Memorised {
		return bot.Bold(k.Name)
	}
	return k.Name
}

// classSpells finds a list of spells on a class's own list.
func (g *game) classSpells(c *bot.Call, class heroes.Class, list string) ([]heroes.Spell, error) {
	if class.Casting == nil {
		return nil, rules.Refuse("A %s casts no spells, so leave them out.", class.Name)
	}
	const hint = "Type a few letters, and pick from the suggestions."
	return rules.FindAll(g.Book(c).SpellsOf(class), list, string(class.Casting.List)+" spell", hint)
}

func (g *game) learn(c *bot.Call, h hero, list string) ([]string, error) {
	if err := h.CanCast(); err != nil {
		return nil, err
	}
	spells, err := g.classSpells(c, h.Class, list)
	if err != nil {
		return nil, err
	}
	for _, spell := range spells {
		if err := h.Learn(spell); err != nil {
			return nil, err
		}
	}
	return rules.Each(spells, rules.NameOf), nil
}

func (g *game) memorise(c *bot.Call, h hero, list string) ([]string, error) {
	if err := h.CanCast(); err != nil {
		return nil, err
	}
	inBook := rules.Where(g.Book(c).Repertoire(h), h.Knows)
	spells, err := rules.FindAll(inBook, list, "spell of "+h.Name+"'s", "/spells show lists them.")
	if err != nil {
		return nil, err
	}
	h.Memorise(spells)
	return rules.Each(spells, rules.NameOf), nil
}

func (g *game) forget(c *bot.Call, h hero, name string) ([]string, error) {
	spell, err := g.known(c, h, name)
	if err != nil {
		return nil, err
	}
	if !h.Knows(spell) {
		return nil, rules.Refuse("%s is a gift of the class, not a page in the book.", spell.Name)
	}
	h.Forget(spell)
	return []string{spell.Name}, nil
}
