package sixsiders

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) newSpellbook() commands.Spellbook[hero] {
	return commands.Spellbook[hero]{
		Known:   func(c *bot.Call, h hero) []commands.Spell { return listed(g.repertoire(c, h)) },
		Unknown: func(c *bot.Call, h hero) []commands.Spell { return listed(g.unknownTo(c, h)) },
		Owed: func(c *bot.Call, h hero) ([]commands.Spell, int) {
			return listed(rules.Where(g.unknownTo(c, h), h.HasSlotFor)), h.Unchosen
		},
		Lines:    func(_ *bot.Call, h hero) []string { return spellLines(h) },
		Learn:    g.learn,
		Memorise: g.memorise,
		Forget:   g.forget,
		Scribe:   g.scribe,
	}
}

func (g *game) forget(c *bot.Call, h hero, name string) ([]string, error) {
	spell, err := g.known(c, h, name)
	if err != nil {
		return nil, err
	}
	h.Forget(spell.Name)
	return []string{spell.Name}, nil
}

func (g *game) scribe(c *bot.Call, h hero, name string) (rules.Work, error) {
	spell, err := g.known(c, h, name)
	if err != nil {
		return rules.Work{}, err
	}
	return g.Book(c).ScrollWork(h, sixsiders.KnownSpell{Name: spell.Name, Level: spell.Level})
}

func listed(spells []sixsiders.Spell) []commands.Spell {
	return rules.Each(spells, func(spell sixsiders.Spell) commands.Spell {
		return commands.Spell{Name: spell.Name, Text: spell.Text}
	})
}

func (g *game) repertoire(c *bot.Call, h hero) []sixsiders.Spell {
	return rules.Each(h.Spells, func(k sixsiders.KnownSpell) sixsiders.Spell { return g.Book(c).Spell(k.Name) })
}

func (g *game) unknownTo(c *bot.Call, h hero) []sixsiders.Spell {
	return rules.Where(g.Book(c).Spells, func(spell sixsiders.Spell) bool { return !h.Knows(spell) })
}

func slotLine(h hero, level int) string {
	slots := rules.Where(h.Slots, func(s sixsiders.Slot) bool { return s.Level == level })
	if len(slots) == 0 {
		return ""
	}
	unspent := rules.Where(slots, func(s sixsiders.Slot) bool { return !s.Spent })
	left := rules.Pool{Now: len(unspent), Max: len(slots)}
	held := rules.Each(slots, func(s sixsiders.Slot) string {
		name := cmp.Or(s.Name, "empty")
		if s.Spent {
			name = bot.Strike(name)
		}
		if s.Next != "" {
			name += " (after a rest, " + s.Next + ")"
		}
		return name
	})
	return fmt.Sprintf("Level %d slots %s · %s", level, left, strings.Join(held, ", "))
}

func spellLines(h hero) (lines []string) {
	for level := range len(h.Class.Slots) {
		lines = append(lines, slotLine(h, level+1))
	}
	if len(h.Spells) > 0 {
		lines = append(lines, "In the book: "+tell.List(h.Spells))
	}
	return rules.Where(lines, func(line string) bool { return line != "" })
}

func (g *game) findSpells(c *bot.Call, list string) ([]sixsiders.Spell, error) {
	return rules.FindAll(g.Book(c).Spells, list, "spell", "Type a few letters, and pick from the suggestions.")
}

func (g *game) learn(c *bot.Call, h hero, list string) ([]string, error) {
	spells, err := g.findSpells(c, list)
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

// memorise takes a spell twice if it is listed twice.
func (g *game) memorise(c *bot.Call, h hero, list string) ([]string, error) {
	var spells []sixsiders.KnownSpell
	for _, name := range commands.Split(list) {
		spell, err := g.known(c, h, name)
		if err != nil {
			return nil, err
		}
		spells = append(spells, sixsiders.KnownSpell{Name: spell.Name, Level: spell.Level})
	}
	return rules.Each(spells, rules.NameOf), h.Memorise(spells)
}
