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

// perils ask the GM whether a hero really comes to the end that the book gives.
func (g *game) perils() commands.Question[hero, rules.Condition] {
	answer := commands.Answers(g, g.succumb)
	return commands.Question[hero, rules.Condition]{Name: "peril", Is: bot.Notable, Answer: answer}
}

const spare = "no"

func (g *game) askPeril(s *scene.Scene, h hero, end rules.Condition, cause string) {
	card := bot.Card{Author: h.Name, Title: "🩸 In mortal peril"}
	card.Sayf("%s By the book, %s is %s. The GM has the last word.", cause, h.Name, rules.Fold(string(end)))
	choices := []bot.Choice{{Label: "So be it", Value: "yes"}, {Label: "Spare them", Value: spare}}
	s.Add(g.perils().Put(s.Call, h, end, commands.OnGM(), card, choices...))
}

func (g *game) succumb(s *scene.Scene, h hero, end rules.Condition) error {
	switch {
	case option.Answer.In(s) == spare:
		s.Title(h, "🩸 Spared")
	case end == heroes.Dead:
		g.table(s.Call).Kill(h)
		s.Add(commands.Obituary(h, "Dead"))
	default:
		h.Hurt(h.HP.Now)
		s.Title(h, "🩸 Struck down")
		s.Report(h, act.Event{Kind: heroes.Felled})
	}
	return nil
}
