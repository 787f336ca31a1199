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

func (g *game) newTests() commands.Tests[hero] {
	return commands.Tests[hero]{
		Stats:   heroes.Stats(),
		Score:   [2]int{1, 30},
		Options: []bot.Option{commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is")},
		Blank:   func() hero { return &heroes.Character{Level: 1} },
		Aids:    helpful,
		Roll:    g.Testing(g.test),
	}
}

// helpful lists the aids that are worth naming for a test.
func helpful(c *bot.Call, h hero, stat rules.Stat, occasion rules.Occasion) []string {
	var names []string
	for _, aid := range h.Aids() {
		spent := len(aid.Feature.Daily) > 0 && h.UsesLeft(aid.Feature.Power, commands.Now(c)) == 0
		if aid.Helps(stat, occasion) && !aid.Automatic() && !spent {
			names = append(names, rules.NameOf(aid))
		}
	}
	return names
}

func (g *game) test(s *scene.Scene, h hero, ask commands.Ask) error {
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	if option.Against.Given(s) {
		foes, err := g.opponents(s.Call, option.Against.In(s))
		if err != nil {
			return err
		}
		said.Against = heroes.Strongest(foes)
	}
	if ask.Occasion == rules.OnSave {
		save, err := g.table(s.Call).Save(s.Play, h, ask.Stat, ask.Label, said)
		if err != nil {
			return err
		}
		s.Roll(ask.Risking(save))
		return nil
	}
	test, err := g.table(s.Call).Test(h, ask.Stat, ask.Occasion, said)
	if err != nil {
		return err
	}
	s.Roll(act.Check{Label: ask.Label, By: h, Test: test})
	return nil
}

// circumstances reads what the options say about a test.
func circumstances(s *scene.Scene, h hero) (heroes.Circumstances, error) {
	said := heroes.Circumstances{Edge: option.Edge.In(s), Modifier: option.Modifier.In(s)}
	if !option.Using.Given(s) {
		return said, nil
	}
	if h.ID == "" {
		return said, rules.Refuse("A bare score has no features. Leave out score, or use edge:advantage.")
	}
	var err error
	said.Using, err = h.Bring(option.Using.In(s))
	return said, err
}

// opponents finds anyone by name, each as a test against them sees them.
func (g *game) opponents(c *bot.Call, list string) ([]foe, error) {
	targets, err := commands.Actors(g.Anyone(c, list))
	if err != nil {
		return nil, err
	}
	return heroes.Opponents(targets), nil
}
