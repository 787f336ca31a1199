package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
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
	if s.Path != "time advance" { // Lights do not burn down in each round of a fight, nor while the party sleeps.
		return
	}
	for _, h := range g.Present(s.Call) {
		h.Idle(rules.Span(now - since))
		if lit := h.Pack.Equipped(rules.Light); lit != nil {
			s.SayOf(h, burn(s.Call, h, lit))
		}
	}
}

// burn throws the usage die of a light's fuel. With none left, it goes out.
func burn(c *bot.Call, h hero, lit *rules.Item) string {
	fuel := h.Fuel(lit)
	switch {
	case fuel == nil:
		lit.Equipped = false
		return "⚠️ " + lit.Name + " has no oil, and goes out"
	case fuel.Usage == 0:
		return lit.Name + " burns on"
	}
	return tell.Usage(fuel, h.Pack.Use(fuel, c.Dice))
}
