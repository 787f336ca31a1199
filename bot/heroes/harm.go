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
	patient := g.Option().As("Whom to tend; yourself, unless given")
	patient.Name = option.Target.Name
	options := []bot.Option{patient, option.Edge.Option, g.tests.Using(rules.OnTest), g.Option()}
	return append(harm.Commands(), bot.Command{
		Path:    "tend",
		Help:    "Bind wounds, if you have the healing ability",
		Options: options,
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
	patient, err := g.Patient(s.Call, healer)
	if err != nil {
		return err
	}
	said, err := circumstances(s, healer)
	if err != nil {
		return err
	}
	test, heals, err := g.table(s.Call).Tending(healer, patient, said)
	if err != nil {
		return err
	}
	patient.Tended = true
	s.Roll(act.Check{
		Label: "tending " + patient.Name,
		By:    healer,
		On:    patient,
		Test:  test,
		Pass:  act.Steps{act.Heal{Amount: act.Dice(heals)}},
	})
	s.Warn(healer.ActIn(g.Fight(s.Call)))
	return nil
}
