package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func (g *game) harmCommands() []bot.Command {
	kinds := rules.Words("fire", "cold", "lightning", "acid", "missile", "spell", "poison", "holy")
	kind := option.Kind.UpTo(30).Suggested("What it is made of, such as fire", option.Among(kinds))
	harm := commands.Harm[hero, foe]{World: g.World, Falls: true, Options: []bot.Option{kind}, Deal: deal}
	patient := g.TargetOption("Whom to tend; yourself, unless given")
	return append(harm.Commands(), bot.Command{
		Path:    "tend",
		Help:    "Bind wounds, if you have the healing ability",
		Options: []bot.Option{patient, option.Edge.Option, g.tests.Using(rules.OnTest), g.Option()},
		Run:     g.Acting(g.Doing(g.tend)),
	})
}

func deal(s *scene.Scene, target act.Actor, harm act.Harm) error {
	if option.Kind.Given(s) {
		harm.Kinds = append(harm.Kinds, heroes.KindsOf(option.Kind.In(s))...)
	}
	s.Hurt(target, harm)
	return nil
}

func (g *game) tend(s *scene.Scene, healer hero) error {
	patients, err := commands.Actors(g.TargetsOrSelf(s.Call))
	if err != nil {
		return err
	}
	if len(patients) > 1 {
		return rules.Refuse("Tending takes one target, and that names %d. Pick one.", len(patients))
	}
	said, err := circumstances(s, healer)
	if err != nil {
		return err
	}
	if err := g.table(s.Call).Tend(s.Play, healer, patients[0], said); err != nil {
		return err
	}
	s.Warn(healer.ActIn(g.Fight(s.Call)))
	return nil
}
