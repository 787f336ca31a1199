package heroes

import (
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) levels() commands.Levels[hero] {
	return commands.Levels[hero]{
		Level:  func(h hero) int { return h.Level },
		Choice: doubles,
		Rise:   scene.Hook(g, g.rise),
	}
}

func doubles(_ *bot.Call, h hero) (bot.Menu, error) {
	const prompt = "Each stat rises by 1 if a d20 beats it. Choose %s to get two tries."
	among, choose := h.Class.Doubles()
	menu := bot.Menu{Prompt: fmt.Sprintf(prompt, rules.Count(choose, "stat")), Least: choose, Most: choose}
	for _, stat := range among {
		menu.Choices = append(menu.Choices, bot.Choice{Label: commands.Scores(h, stat), Value: string(stat)})
	}
	return menu, h.CanRise()
}

func (g *game) rise(s *scene.Scene, h hero) error {
	words := strings.Fields(strings.NewReplacer(",", " ", " and ", " ").Replace(option.Chosen.In(s)))
	const hint = "Leave out the choice to pick from a list."
	doubled, err := rules.FindAll(heroes.Stats(), strings.Join(words, ","), "stat", hint)
	if err != nil {
		return err
	}
	needed := h.SessionsNeeded(sessionsPerLevel.Number(s.Call))
	survived, attacks := h.Sessions, h.Attacks()
	advance, err := g.table(s.Call).LevelUp(h, doubled)
	if err != nil {
		return err
	}
	h.KeepSessions(survived, needed)
	s.Say(tell.Dots("💚 "+tell.Thrown(advance.HP)+" more", bot.Bold(h.Health())))
	s.Say(rules.Each(advance.Stats, statRoll)...)
	if h.Attacks() > attacks {
		s.Say(rules.Count(h.Attacks(), "attack") + " a round")
	}
	s.Say(spellLines(h)...)
	s.Say(idleSlots(h))
	if survived < needed {
		s.Card().Footer = fmt.Sprintf("Early, after %d of %d sessions.", survived, needed)
	}
	return nil
}

func statRoll(roll heroes.StatRoll) string {
	line := fmt.Sprintf("🎲 %s %d: %s", roll.Stat, roll.Was, tell.Series(roll.Faces))
	if roll.Rose {
		line += ", and rises to " + bot.Bold(fmt.Sprintf("%s %d", roll.Stat, roll.Was+1))
	}
	return line
}
