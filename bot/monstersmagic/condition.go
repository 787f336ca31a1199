package monstersmagic

import (
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

var forward = option.Switch("forward", "The next roll uses it up")

func (g *game) newEffects() commands.Effects[character, foe] {
	return commands.Effects[character, foe]{
		World:      g.World,
		Conditions: func(c *bot.Call) rules.Effects { return mm.Referee{Book: g.Book(c)}.Conditions() },
		Options:    []bot.Option{forward.Option},
		Adjust: func(c *bot.Call, e rules.Effect) rules.Effect {
			e.Once = e.Once || forward.In(c) || strings.Contains(rules.Fold(e.Name), "forward")
			return e
		},
	}
}

// A combo is a chained condition that has been applied again, and waits for a choice.
type combo struct {
	On scene.Mark `json:"on"`
	mm.Chain
}

// askCombo puts the choice to the character who applied it or, with none, to the GM.
func (g *game) askCombo(s *scene.Scene, e act.Event) {
	by, wait := &mm.Character{}, commands.OnGM()
	if pc, isCharacter := e.Cause.From.(character); isCharacter {
		by, wait = pc, commands.WaitFor(pc)
	}
	wait.Fight = true
	card := bot.Card{Title: fmt.Sprintf("✨ %s is %s already", e.Who, e.What)}
	waiting := combo{s.Mark(e.Actor), e.Step.(mm.Chain)}
	s.Add(g.combos().Put(s.Call, by, waiting, wait, card, rules.Each(e.Details, bot.Choose)...))
}

func (g *game) combos() commands.Question[character, combo] {
	return commands.Question[character, combo]{Name: "combo", Answer: commands.Answers(g, combine)}
}

func combine(s *scene.Scene, _ character, k combo) error {
	on := s.Find(k.On)
	if on == nil {
		return bot.ErrStale
	}
	if _, lasts := rules.Exactly(on.Core().Effects, k.Name); !lasts {
		return rules.Refuse("%s has ended since, so nothing was done.", k.Name)
	}
	k.Combo = mm.Combo(option.Answer.In(s))
	s.Heading("", fmt.Sprintf("✨ %s: %s", k.Combo, k.Name))
	s.Take(act.Steps{k.Chain}, act.Cause{On: on})
	return nil
}
