package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
)

func (g *game) newEffects() commands.Effects[hero, foe] {
	return commands.Effects[hero, foe]{
		World:      g.World,
		Conditions: func(c *bot.Call) rules.Effects { return g.table(c).Conditions() },
	}
}

// pass plays what comes round as game time goes by.
func (g *game) pass(s *scene.Scene, since rules.Time) {
	g.table(s.Call).PassTime(s.Play, since)
	now := commands.Now(s.Call)
	if now.Day() > since.Day() && !commands.InSession(s.Call) {
		for _, h := range g.Living(s.Call) {
			h.Meal = "" // With no session running, a meal heals once a day.
		}
	}
	g.burnLights(s, since)
	if s.Path != "time advance" { // A rest and a journey say for themselves what their days do.
		return
	}
	for _, h := range g.Present(s.Call) {
		h.Idle(rules.Span(now - since))
	}
}
