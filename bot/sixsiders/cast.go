package sixsiders

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	declare := bot.Command{
		Path:    "sixsiders declare",
		Help:    "Declare a spell; a hit before your turn can spoil it",
		Options: []bot.Option{g.spells.KnownOption("The one that you will cast this round"), g.Option()},
		Run:     g.Acting(g.Doing(g.declare)),
	}
	return append(g.spells.Commands(g.Doing(g.cast), targets), g.interruptions().Command(), declare)
}

func (g *game) known(c *bot.Call, h hero, name string) (sixsiders.Spell, error) {
	if !h.Class.Casts() {
		return sixsiders.Spell{}, rules.Refuse("%s is a %s, and casts no spells.", h.Name, h.Class.Name)
	}
	const hint = "/spells show lists them. For a scroll or a wand, type /item use."
	return rules.Find(g.repertoire(c, h), name, "spell of "+h.Name+"'s", hint)
}

func (g *game) cast(s *scene.Scene, h hero) error {
	spell, err := g.known(s.Call, h, option.Spell.In(s))
	if err != nil {
		return err
	}
	if err := h.Spend(spell.Name); err != nil {
		return err
	}
	warnings := h.CastingWarnings(s.World)
	spell = spell.As(option.Spell.In(s))
	s.Title(h, "✨ "+spell.Name)
	if err := g.work(s, h, g.table(s.Call).Work(spell, h.Level)); err != nil {
		return err
	}
	g.Act(s.Call, h)
	s.Say(slotLine(h, spell.Level))
	s.Warn(warnings...)
	return nil
}

// work applies a spell that has been rolled, whatever powers it.
func (g *game) work(s *scene.Scene, h hero, w sixsiders.Working) error {
	// Only a character is looked for among the dead, as a slain creature keeps its place.
	_, notACharacter := g.Find(s.Call, option.Target.In(s))
	aim := commands.Aim{Spell: w.Name, On: w.On, Harms: w.Aimed(), Raises: w.Restores && notACharacter == nil}
	targets, err := commands.Actors(g.AimedAtOnce(s.Call, h, aim))
	if err != nil {
		return err
	}
	if len(targets) == 0 || w.Harm == nil {
		s.Say(w.Text)
	}
	if w.Most != nil && w.On != "" {
		s.Say("✨ Targets: at most " + tell.Thrown(*w.Most))
	} else if w.Most != nil {
		s.Say("✨ How many: at most " + tell.Thrown(*w.Most))
	}
	g.Book(s.Call).Cast(s.Play, w, h, targets)
	return nil
}

func (g *game) declare(s *scene.Scene, h hero) error {
	spell, err := g.known(s.Call, h, option.Spell.In(s))
	if err != nil {
		return err
	}
	if err := h.CanCast(spell.Name); err != nil {
		return err
	}
	h.Effects.Cure(sixsiders.Casting)
	until := s.World.Now().Add(2 * sixsiders.Round)
	h.Effects.Add(rules.Effect{Name: "Casting " + spell.Name, Condition: sixsiders.Casting, Until: until})
	s.Title(h, "✨ Begins "+spell.Name)
	s.Say("Finish it with /cast on your turn. A spell or a missile that hits you first can spoil it.")
	return nil
}

const interrupted = "Interrupted"

func (g *game) interruptions() commands.Question[hero, string] {
	return commands.Question[hero, string]{Name: "interruption", Answer: interrupt}
}

func interrupt(_ *bot.Call, h hero, spell, answer string) (bot.Reply, error) {
	if answer != interrupted || !h.Effects.Has(sixsiders.Casting) {
		return bot.Reply{}, nil
	}
	if err := h.Spend(spell); err != nil {
		return bot.Reply{}, err
	}
	return commands.By(h, "✨ "+spell+" is spoiled, and forgotten"), nil
}

func (g *game) askInterruption(s *scene.Scene, h hero) {
	i := slices.IndexFunc(h.Effects, func(e rules.Effect) bool { return e.Condition == sixsiders.Casting })
	if i < 0 {
		return // It has run out since they were hit.
	}
	spell := strings.TrimPrefix(h.Effects[i].Name, "Casting ")
	card := bot.Card{Author: h.Name, Title: "✨ Hit while casting " + spell}
	wait := commands.OnGM()
	wait.Fight = true
	s.Add(g.interruptions().Put(s.Call, h, spell, wait, card, bot.Choose(interrupted), bot.Choose("It holds")))
}
