package heroes

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) spellbookCommands() []bot.Command {
	who := g.Option()
	unknown := bot.Option{Name: "spell", Help: "From your class's list, comma-separated", Required: true, Max: 1000, Suggest: g.Suggesting(func(_ *bot.Call, h hero, typed string) []string {
		return commands.SuggestList(g.unknownTo(h), typed)
	})}
	return []bot.Command{
		{Path: "spells show", Help: "Show your spells and slots", Options: []bot.Option{who, commands.Quietly()}, Is: bot.ReadOnly, Run: g.Showing(g.showSpells)},
		{Path: "spells learn", Help: "Write spells in your book", Options: []bot.Option{unknown, who}, Run: g.Keeping(g.learn)},
		{Path: "spells memorize", Help: "Learn spells by heart, as many as your level", Options: []bot.Option{g.knownOption("Which, comma-separated"), who}, Run: g.Acting(g.memorise)},
		{Path: "spells forget", Help: "Strike a spell from your book", Options: []bot.Option{g.knownOption("Which"), who}, Run: g.Acting(g.forget)},
	}
}

func (g *game) unknownTo(h hero) []heroes.Spell {
	return rules.Where(g.book.SpellsOf(h.Class), func(spell heroes.Spell) bool { return !h.Knows(spell) })
}

const highestSpellLevel = 7

// spellLines gives a line for each spell level that has slots or spells.
func spellLines(h hero) []string {
	var lines []string
	for level := 1; level <= highestSpellLevel; level++ {
		known := rules.Where(h.Spells, func(k heroes.KnownSpell) bool { return k.Level == level })
		if len(known) > 0 || h.Slots(level).Max > 0 {
			lines = append(lines, commands.Dots(slots(h, level), strings.Join(rules.Each(known, byHeart), ", ")))
		}
	}
	return lines
}

func byHeart(k heroes.KnownSpell) string {
	if k.Memorised {
		return bot.Bold(k.Name)
	}
	return k.Name
}

func spellbook(h hero, title string) bot.Reply {
	reply := commands.By(h, "✨ "+title)
	reply.Say(spellLines(h)...)
	reply.Card().Footer = fmt.Sprintf("Memorised, in bold: %d of %d. The others need the book at hand.", len(h.Memorised()), h.Might())
	return reply
}

func (g *game) showSpells(_ *bot.Call, h hero) (bot.Reply, error) {
	reply := spellbook(h, "Spells")
	g.offerSpells(reply.Card(), h)
	return reply, h.CanCast()
}

// offerSpells adds the menus to cast a spell, and to pick any starting ones.
func (g *game) offerSpells(card *bot.Card, h hero) {
	card.Ask(bot.Menu{Prompt: "Cast…", Action: commands.For(h, "cast"), Option: "spell", Choices: spellChoices(g.book.Repertoire(h))})
	g.offerFirstSpells(card, h)
}

func (g *game) offerFirstSpells(card *bot.Card, h hero) {
	if h.Unchosen > 0 {
		first := rules.Where(g.unknownTo(h), func(spell heroes.Spell) bool { return spell.Level == 1 })
		prompt := "Pick " + rules.Count(h.Unchosen, "more starting spell")
		card.Ask(bot.Menu{Prompt: prompt, Action: commands.For(h, "spells learn"), Option: "spell", Choices: spellChoices(first), Most: h.Unchosen})
	}
}

func spellChoices(spells []heroes.Spell) []bot.Choice {
	return rules.Each(spells, func(spell heroes.Spell) bot.Choice {
		return bot.Choice{Label: rules.NameOf(spell), Value: rules.NameOf(spell), Note: spell.Text}
	})
}

// classSpells finds a list of spells on a class's own list.
func (g *game) classSpells(class heroes.Class, list string) ([]heroes.Spell, error) {
	if class.Casting == nil {
		return nil, rules.Refuse("A %s casts no spells, so leave them out.", class.Name)
	}
	return rules.FindAll(g.book.SpellsOf(class), list, string(class.Casting.List)+" spell", "Type a few letters, and pick from the suggestions.")
}

func (g *game) learn(c *bot.Call, h hero) (bot.Reply, error) {
	spells, err := g.classSpells(h.Class, c.Text("spell"))
	if c.Pressed && len(spells) > h.Unchosen {
		return bot.Reply{}, rules.Refuse("%s has %s left to pick. If the GM grants more, use /spells learn.", h.Name, rules.Count(h.Unchosen, "starting spell"))
	}
	for _, spell := range spells {
		err = cmp.Or(err, h.Learn(spell))
	}
	reply := spellbook(h, "Learned "+commands.List(spells))
	commands.OfferUndo(c, reply.Card())
	return reply, cmp.Or(h.CanCast(), err, named(spells))
}

func named(spells []heroes.Spell) error {
	if len(spells) == 0 {
		return rules.Refuse("Name at least one spell.")
	}
	return nil
}

func (g *game) memorise(c *bot.Call, h hero) (bot.Reply, error) {
	spells, err := rules.FindAll(rules.Where(g.book.Repertoire(h), h.Knows), c.Text("spell"), "spell of "+h.Name+"'s", "/spells show lists them.")
	h.Memorise(spells)
	reply := spellbook(h, "Memorised "+commands.List(spells))
	reply.Say(commands.Warn(commands.If(len(spells) > h.Might(), fmt.Sprintf("That is more than the %d that level %d allows.", h.Might(), h.Level)))...)
	return reply, cmp.Or(h.CanCast(), err, named(spells))
}

func (g *game) forget(c *bot.Call, h hero) (bot.Reply, error) {
	spell, err := g.known(h, c.Text("spell"))
	if err == nil && !h.Knows(spell) {
		err = rules.Refuse("%s is a gift of the class, not a page in the book.", spell.Name)
	}
	h.Forget(spell)
	reply := spellbook(h, "Forgot "+spell.Name)
	commands.OfferUndo(c, reply.Card())
	return reply, err
}
