package durf

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/durf"
)

func (g *game) newSpellbook() commands.Spellbook[character] {
	return commands.Spellbook[character]{
		Known:   func(c *bot.Call, pc character) []commands.Spell { return listed(g.repertoire(c, pc)) },
		Unknown: func(c *bot.Call, pc character) []commands.Spell { return listed(g.unknownTo(c, pc)) },
		Lines: func(c *bot.Call, pc character) []string {
			return rules.Each(g.repertoire(c, pc), func(spell durf.Spell) string {
				return tell.Dots(bot.Bold(spell.Name), spell.Text)
			})
		},
		Footer: func(pc character) string { return fmt.Sprintf("X is %d.", pc.X()) },
		Learn:  g.learn,
		Forget: g.forget,
		Scribe: g.scribe,
	}
}

func (g *game) forget(c *bot.Call, pc character, name string) ([]string, error) {
	spell, err := g.known(c, pc, name)
	if err != nil {
		return nil, err
	}
	pc.Spells = slices.DeleteFunc(pc.Spells, func(known string) bool { return rules.SameName(known, spell.Name) })
	return []string{spell.Name}, nil
}

func (g *game) scribe(c *bot.Call, pc character, name string) (rules.Work, error) {
	spell, err := g.known(c, pc, name)
	if err != nil {
		return rules.Work{}, err
	}
	return durf.ScrollWork(pc, spell), nil
}

func listed(spells []durf.Spell) []commands.Spell {
	return rules.Each(spells, func(spell durf.Spell) commands.Spell {
		return commands.Spell{Name: spell.Name, Text: spell.Text}
	})
}

func (g *game) repertoire(c *bot.Call, pc character) []durf.Spell {
	return rules.Each(pc.Spells, g.Book(c).Spell)
}

func (g *game) unknownTo(c *bot.Call, pc character) []durf.Spell {
	return rules.Where(g.Book(c).Spells, func(spell durf.Spell) bool { return !pc.Knows(spell) })
}

func (g *game) known(c *bot.Call, pc character, name string) (durf.Spell, error) {
	return rules.Find(g.repertoire(c, pc), name, "spell of "+pc.Name+"'s", "Add one, of any name, with /spells learn.")
}

func (g *game) learn(c *bot.Call, pc character, list string) ([]string, error) {
	var names []string
	for _, name := range rules.SplitList(list, rules.Knows(g.Book(c).Spells)) {
		spell := g.Book(c).Spell(name)
		if err := pc.Learn(spell); err != nil {
			return nil, err
		}
		names = append(names, spell.Name)
	}
	return names, nil
}

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	spell := option.Spell.UpTo(60).Suggested("Any spell", func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).Spells, typed)
	})
	caster := option.Foe.Suggested("Who casts it", g.SuggestAnyone)
	byNPC := bot.Command{
		Path:    "durf npc-cast",
		Help:    "An NPC casts a spell, each once a day",
		Options: []bot.Option{caster.Needed(), spell.Needed(), targets},
		Is:      bot.GMOnly,
		Run:     scene.Handler(g, g.castByNPC),
	}
	using := g.tests.Using(rules.OnCasting)
	casting := g.spells.Commands(g.Doing(g.cast), targets, using, option.Edge.Option, option.Modifier.Option)
	return append(casting, byNPC)
}

func (g *game) aimed(s *scene.Scene, pc character, spell durf.Spell) ([]act.Actor, error) {
	aim := commands.Aim{Spell: spell.Name, On: spell.On, Harms: spell.Harms()}
	return commands.Actors(g.AimedAtOnce(s.Call, pc, aim))
}

func (g *game) cast(s *scene.Scene, pc character) error {
	spell, err := g.known(s.Call, pc, option.Spell.In(s))
	if err != nil {
		return err
	}
	targets, err := g.aimed(s, pc, spell)
	if err != nil {
		return err
	}
	if err := durf.MaySpeak(pc); err != nil {
		return err
	}
	handsFull := pc.MayGesture()
	if err := commands.UnlessGM(s.Call, handsFull); err != nil {
		return err
	}
	said, err := circumstances(s, pc)
	if err != nil {
		return err
	}
	test, err := attempt(s, pc, durf.WIL, rules.OnCasting)
	if err != nil {
		return err
	}
	roll := &test
	if said.FullTurn {
		roll = nil
		s.Title(pc, "✨ "+spell.Name+", cast over a full turn")
	}
	works := g.table(s.Call).Cast(s.Play, pc, spell, roll, targets)
	g.Act(s.Call, pc)
	if works || said.Pushes > 0 {
		s.Say(stress(pc))
	}
	if handsFull != nil {
		s.Warn(handsFull.Error())
	}
	if said.FullTurn && g.Fight(s.Call) != nil {
		s.Warn("A full turn is 10 minutes, and a fight is going on.")
	}
	markOurs(s, spell)
	return nil
}

func markOurs(s *scene.Scene, spell durf.Spell) {
	s.Card().Footer = cmp.Or(s.Card().Footer, commands.Ours(spell.Ours))
}

func (g *game) castByNPC(s *scene.Scene) error {
	casters, err := g.Guards(s.Call, option.Foe.Name)
	if err != nil {
		return err
	}
	var targets []act.Actor
	if option.Target.Given(s) {
		targets, err = commands.Actors(g.Anyone(s.Call, option.Target.In(s)))
		if err != nil {
			return err
		}
	}
	spell := g.Book(s.Call).Spell(option.Spell.In(s))
	if err := g.arbiter(s.Call).CastByNPC(s.Play, casters[0], spell, targets); err != nil {
		return err
	}
	markOurs(s, spell)
	return nil
}

// strays are blundered spells, by name, that wait for the GM to pick their target.
func (g *game) strays() commands.Question[character, string] {
	return commands.Question[character, string]{Name: "stray", Answer: commands.Answers(g, g.landStray)}
}

func (g *game) askStray(s *scene.Scene, e act.Event) {
	const most = 25 // that a menu holds
	var choices []bot.Choice
	for _, a := range s.World.Everybody() {
		if f := act.FoeOf(a); !act.Fallen(a) && (f == nil || !f.Hidden) && len(choices) < most {
			choices = append(choices, commands.ChoiceOf(a.Core()))
		}
	}
	card := bot.Card{Author: e.Who, Title: "✨ GM: on whom does " + e.What + " go off?"}
	s.Add(g.strays().Put(s.Call, e.Actor.(character), e.What, commands.OnGM(), card, choices...))
}

func (g *game) landStray(s *scene.Scene, pc character, name string) error {
	targets, err := commands.Actors(g.Targets(s.Call, option.Answer.In(s), nil))
	if err != nil {
		return err
	}
	s.Title(pc, "✨ "+name+" goes astray")
	g.table(s.Call).Work(s.Play, pc, g.Book(s.Call).Spell(name), pc.X(), targets)
	return nil
}
