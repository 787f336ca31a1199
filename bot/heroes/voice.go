package heroes

import (
	"fmt"
	"strings"

	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func voice() tell.Voice {
	v := tell.Voice{
		Pace:      heroes.Pace(),
		RollUnder: true,
		Helps:     "Advantage",
		Hinders:   "Disadvantage",
		Down:      "Out of Action",
	}
	v.Sentences = map[act.Kind]func(act.Event) string{
		heroes.Spilled:     func(e act.Event) string { return tell.Dots("The rest spills onto "+e.Who, v.State(e)) },
		heroes.Felled:      func(e act.Event) string { return tell.Dots("💥 It fells "+e.Who, v.State(e)) },
		heroes.Proof:       func(e act.Event) string { return e.Who + " is proof against poison." },
		heroes.Lagged:      func(e act.Event) string { return "⌛ " + e.Who + " is slowed, and loses this turn." },
		heroes.Regenerated: func(e act.Event) string { return "💚 " + e.Who + " regenerates." },
		heroes.Appeared:    func(e act.Event) string { return "✨ " + e.Who + " takes shape." },
		heroes.Split:       func(e act.Event) string { return "✨ " + e.Who + " splits in two." },
		heroes.Finished:    func(e act.Event) string { return "💀 " + e.Who + " is destroyed for good." },
		heroes.Decoyed: func(e act.Event) string {
			return tell.Dots("✨ The attack finds only an image of "+e.Who, e.What+" left")
		},
		heroes.Ruined: func(e act.Event) string {
			return fmt.Sprintf("💥 Ruined: %s's %s", e.Who, rules.And(e.Details))
		},
		heroes.Confused: func(e act.Event) string {
			return tell.Dots("🎭 "+e.Who+": "+tell.Tallied(*e.Amount), e.What)
		},
		heroes.Routed: func(e act.Event) string {
			return fmt.Sprintf("✨ Fleeing for %s rounds: %s", tell.Tallied(*e.Amount), tell.Counted(e.Details))
		},
		heroes.Restored: func(e act.Event) string {
			if len(e.Details) == 0 {
				return tell.Dots("💚 "+e.Who, v.State(e))
			}
			return tell.Dots("💚 "+e.Who, "free of "+strings.ToLower(rules.And(e.Details)), v.State(e))
		},
	}
	return v
}

// follow adds the buttons and questions that an event calls for.
func (g *game) follow(s *scene.Scene, e act.Event) {
	heroes.Aftermath(s.Play, e)
	switch e.Kind {
	case act.Rolled:
		if e.Roll.Undecided {
			g.askFate(s, e)
		}
	case act.Retryable:
		g.offerLucky(s, e)
	case heroes.HitLanded:
		g.rememberHit(s, e.Actor.(hero), e.Step.(heroes.Hit))
	case heroes.Imperilled:
		g.askPeril(s, e.Actor.(hero), e.Effect.Condition, e.What)
	case heroes.Sprung:
		g.spring(s, e.Step.(heroes.Ambush), rules.Side(e.What))
	case heroes.Understood:
		g.understand(s, e.Actor.(hero), e.What)
	}
	if h, isHero := e.Actor.(hero); isHero && e.State.Down && !e.State.Dead && g.Fight(s.Call) == nil {
		offerReckoning(s.CardOf(e), h)
	}
}
