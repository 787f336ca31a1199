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

func (g *game) newTests() commands.Tests[character] {
	return commands.Tests[character]{
		Stats:   durf.Stats(),
		Score:   [2]int{0, durf.MaxSkill},
		Options: []bot.Option{commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is")},
		Blank:   func() character { return &durf.Character{} },
		Aids:    aids,
		Roll:    g.Testing(g.test),
	}
}

func aids(_ *bot.Call, pc character, _ rules.Stat, occasion rules.Occasion) []string {
	bearing := rules.Where(pc.Situational(), func(e rules.Effect) bool { return e.BearsOn(occasion) })
	all := append([]string{"Push", "Push 2", "Push 3", "Buff 2", "Break 2"}, rules.Each(bearing, rules.NameOf)...)
	if occasion == rules.OnCasting {
		return append(all, "Full turn")
	}
	return all
}

func circumstances(s *scene.Scene, pc character) (durf.Circumstances, error) {
	said := durf.Circumstances{Edge: option.Edge.In(s), Modifier: option.Modifier.In(s)}
	_, rest := pc.Invoke(option.Using.In(s))
	err := said.Bring(rest)
	return said, err
}

// attempt sets up the roll that the options describe, and takes the Stress of any pushing.
func attempt(s *scene.Scene, pc character, stat rules.Stat, occasion rules.Occasion) (durf.Test, error) {
	said, err := circumstances(s, pc)
	if err != nil {
		return durf.Test{}, err
	}
	test, err := pc.Test(stat, occasion, said)
	if err != nil {
		return durf.Test{}, err
	}
	named, _ := pc.Invoke(option.Using.In(s))
	for _, e := range named {
		if !e.BearsOn(occasion) {
			return durf.Test{}, rules.Refuse("%s does nothing for this kind of roll. Leave it out.", e.Name)
		}
	}
	test.Modifiers = append(test.Modifiers, named.Modifiers(occasion)...)
	return test, nil
}

func stress(pc character) string { return bot.Bold(fmt.Sprintf("Stress %d", pc.Stress)) }

// sayPush shows what pushing a roll has cost.
func sayPush(s *scene.Scene, pc character, test durf.Test) {
	if slices.Contains(test.Modifiers.Reasons(rules.Advantage), "Push") {
		s.Say(stress(pc))
	}
}

func (g *game) test(s *scene.Scene, pc character, ask commands.Ask) error {
	test, err := attempt(s, pc, ask.Stat, ask.Occasion)
	if err != nil {
		return err
	}
	check := act.Check{Label: ask.Label, By: pc, Test: test}
	if option.Against.Given(s) {
		rivals, err := commands.Actors(g.Anyone(s.Call, option.Against.In(s)))
		if err != nil {
			return err
		}
		check.Test = test.Against(rivals, ask.Occasion)
	}
	s.Roll(ask.Risking(check))
	sayPush(s, pc, test)
	return nil
}

// A tie is an opposed roll outside combat that waits for the GM.
type tie struct {
	Label string `json:"label"`
	Total int    `json:"total"`
}

func (g *game) ties() commands.Question[character, tie] {
	return commands.Question[character, tie]{Name: "tie", Answer: breakTie}
}

func breakTie(_ *bot.Call, pc character, t tie, outcome string) (bot.Reply, error) {
	passed := outcome == string(rules.Success)
	reply := commands.By(cmp.Or(pc, &durf.Character{}), tell.Verdict(passed)+": "+t.Label)
	reply.Card().Tone = tell.ToneOf(passed)
	reply.Decide(outcome, t.Total)
	reply.Say("⚖️ A tie, as the GM has settled it.")
	return reply, nil
}
