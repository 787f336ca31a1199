package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	using := g.tests.Using(rules.OnCasting)
	return append(g.spells.Commands(g.Doing(g.cast), targets, using, option.Edge.Option, option.Modifier.Option),
		bot.Command{Path: "aim", Is: bot.Unlisted, Run: g.Answering(g.aim)},
		bot.Command{Path: "wield", Is: bot.Unlisted, Run: g.Acting(g.Doing(g.wield))},
		bot.Command{Path: "magic", Is: bot.Unlisted | bot.ReadOnly, Run: g.Acting(g.offerMagic)})
}

// offerMagic answers a button that the first release posted on its trackers.
func (g *game) offerMagic(c *bot.Call, h hero) (bot.Reply, error) {
	if err := h.CanCast(); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Author: h.Name, Title: "✨ Magic", Lines: spellLines(h)}
	for _, spell := range g.Book(c).Wielded(h) {
		offerStrike(c, h, spell, &card)
	}
	g.spells.Offer(c, h, &card)
	if f := g.Fight(c); f != nil && h.Class.Can(heroes.Banish) {
		// Every foe is listed, or the menu would tell which are undead.
		foes := commands.Choices(g.FoeTargets(f.Standing()))
		card.Ask(bot.Menu{
			Prompt:  "Banish…",
			Action:  commands.For(h, "banish"),
			Option:  option.Against.Name,
			Choices: foes,
			Most:    len(foes),
		})
	}
	return bot.Tell(card), nil
}

// known finds a spell that the hero can cast.
func (g *game) known(c *bot.Call, h hero, name string) (heroes.Spell, error) {
	if err := h.CanCast(); err != nil {
		return heroes.Spell{}, err
	}
	repertoire := g.Book(c).Repertoire(h)
	_, has := rules.Exactly(repertoire, name)
	if spell, exists := rules.Exactly(g.Book(c).Spells, name); exists && !has {
		return spell, rules.Refuse("%s does not know %s. If the GM grants it, add it with /spells learn.",
			h.Name, spell.Name)
	}
	return rules.Find(repertoire, name, "spell of "+h.Name+"'s", "/spells show lists them.")
}

func (g *game) cast(s *scene.Scene, h hero) error {
	spell, err := g.known(s.Call, h, option.Spell.In(s))
	if err != nil {
		return err
	}
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	source, err := g.table(s.Call).Draw(h, spell)
	if err != nil {
		return err
	}
	s.Title(h, "✨ "+spell.Name)
	if err := g.work(s, h, spell.CalledAs(option.Spell.In(s)), h.Might()); err != nil {
		return err
	}
	s.Warn(h.ActIn(g.Fight(s.Call)))
	if source.FromBook {
		s.Card().Footer = "Not memorised, so it is read from the book."
	}
	if source.NoBook {
		s.Warn("It is not memorised, and the book is not in the pack.")
	}
	if source.Gift != "" {
		s.Sayf("%s: no slot is at stake.", source.Gift)
		return nil
	}
	return g.testSlot(s, h, spell, said)
}

// testSlot follows the spell's effect, which stands whatever is rolled.
func (g *game) testSlot(s *scene.Scene, h hero, spell heroes.Spell, said heroes.Circumstances) error {
	roll, err := g.table(s.Call).KeepSlot(s.Play, h, spell, said)
	if err != nil {
		return err
	}
	slot := "slot lost"
	if roll.Passed {
		slot = "slot kept"
	}
	s.Say(tell.Dots(tell.Chance(roll.Chance), bot.Bold(slots(h, spell.Level))))
	s.Record(h, act.Event{Kind: act.Titled, What: fmt.Sprintf("✨ %s is cast: %s", spell.Name, slot)})
	s.Card().Tone = tell.ToneOf(roll.Passed)
	return nil
}

func slots(h hero, level int) string { return fmt.Sprintf("Level %d slots %s", level, h.Slots(level)) }
