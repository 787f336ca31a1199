package monstersmagic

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
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) newSpellbook() commands.Spellbook[character] {
	return commands.Spellbook[character]{
		Known: func(c *bot.Call, pc character) []commands.Spell { return listed(g.Book(c).CantripsOf(pc)) },
		Unknown: func(c *bot.Call, pc character) []commands.Spell {
			known := slices.Concat(pc.Cantrips, pc.Charms)
			return rules.Where(g.learnable(c), func(s commands.Spell) bool { return !slices.Contains(known, s.Name) })
		},
		Lines:  func(_ *bot.Call, pc character) []string { return spellLines(pc) },
		Learn:  g.learn,
		Forget: forget,
	}
}

func forget(_ *bot.Call, pc character, typed string) ([]string, error) {
	all := rules.Words(slices.Concat(pc.Cantrips, pc.Charms)...)
	name, err := rules.Find(all, typed, "cantrip or charm of "+pc.Name+"'s", "/spells show lists them.")
	if err != nil {
		return nil, err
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
	spells, err := rules.FindAll(g.learnable(c), list, "cantrip or charm", "The GM can add your own with /homebrew add.")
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

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	using := g.tests.Using(rules.OnCasting)
	return g.spells.Commands(g.Doing(g.cast), targets, using, option.Edge.Option, option.Modifier.Option)
}

func (g *game) aimed(s *scene.Scene, pc character, name string, a mm.Act, many bool) ([]act.Actor, error) {
	aim := commands.Aim{Spell: name, Harms: g.Book(s.Call).Harms(a) || act.Harms(a.Steps)}
	if !many && (aim.Harms || a.Condition != "" || !a.Heals.IsZero() || len(a.Steps) > 0) {
		aim.On = rules.OnOne
	}
	targets, err := commands.Actors(g.AimedAtOnce(s.Call, pc, aim))
	if err != nil {
		return nil, err
	}
	if many && len(targets) == 0 && !aim.Harms {
		return []act.Actor{pc}, nil
	}
	return targets, nil
}

func (g *game) cast(s *scene.Scene, pc character) error {
	book := g.Book(s.Call)
	const hint = "/spells show lists them. Charms go in the option using."
	cantrip, err := rules.Find(book.CantripsOf(pc), option.Spell.In(s), "cantrip of "+pc.Name+"'s", hint)
	if err != nil {
		return err
	}
	said, err := g.using(s, pc, rules.OnCasting)
	if err != nil {
		return err
	}
	charms := rules.Where(book.CharmsOf(pc), func(charm mm.Charm) bool { return said.has(charm.Name) })
	draft, _ := book.Build(pc, cantrip, charms, 1, false) // It is only to see whom the spell is for, and is built again.
	targets, err := g.aimed(s, pc, draft.Name, draft.Act, true)
	if err != nil {
		return err
	}
	spell, err := book.Build(pc, cantrip, charms, len(targets), said.has(asRitual))
	if err != nil {
		return err
	}
	if spell.Takes > 0 && g.Fight(s.Call) != nil {
		return rules.Refuse("That ritual takes %s, and a fight is going on.", g.Pace.Words(spell.Takes))
	}
	paid, err := g.pay(s.Call, pc, mm.Cost{Name: cantrip.Name, AP: spell.AP, Repeats: true}, spell.Fatigue)
	if err != nil {
		return err
	}
	s.Title(pc, "✨ "+spell.Name)
	s.Say(g.terms(pc, spell))
	g.perform(s, pc, mm.Performance{Name: spell.Name, Act: spell.Act, Stat: pc.SpellStat()}, said, targets)
	s.Say(paid)
	sayLuck(s, pc, said)
	if pc.Unfocused() {
		s.Warn("A spell usually takes a focus, and none is in hand. Take one up with /mm loadout.")
	}
	markOurs(s, cantrip.Ours)
	return nil
}

// terms says what a spell costs, and how it is resisted.
func (g *game) terms(pc character, spell mm.Spell) string {
	takes := fmt.Sprintf("%d AP", spell.AP)
	if spell.Takes > 0 {
		takes = "a ritual of " + g.Pace.Words(spell.Takes)
	}
	line := tell.Dots(spell.School, takes, fmt.Sprintf("%d fatigue", spell.Fatigue))
	if spell.Save == "" {
		return line
	}
	return tell.Dots(line, fmt.Sprintf("%s save at DC %d", spell.Save, pc.Score(pc.SpellStat())))
}

func (g *game) perform(s *scene.Scene, pc character, p mm.Performance, said circumstances, targets []act.Actor) {
	p.Cover = said.cover()
	p.Aim = func() mm.Test { return attempt(s, pc, p.Stat, rules.OnAttack, said) }
	g.Book(s.Call).Perform(s.Play, pc, p, targets)
}
