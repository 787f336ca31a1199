package monstersmagic

import (
	"fmt"

	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func voice() tell.Voice {
	v := tell.Voice{Pace: mm.Pace(), Helps: "Advantage", Hinders: "Disadvantage"}
	v.Sentences = map[act.Kind]func(act.Event) string{
		mm.Opening:  func(e act.Event) string { return e.Who + " sees an opening: a 1 AP move, as a reaction." },
		mm.Slipping: func(act.Event) string { return "🔦 The spotlight is lost when this turn ends." },
		mm.Slipped:  func(act.Event) string { return "🔦 The spotlight is lost at once." },
		mm.Resumed:  func(act.Event) string { return "🔦 The turn goes on, and the spotlight is lost when it ends." },
		mm.Eased: func(e act.Event) string {
			return tell.Dots(fmt.Sprintf("💚 %s clears %d fatigue", e.Who, e.Amount.Total()), v.State(e))
		},
		mm.Tired: func(e act.Event) string {
			return tell.Dots(fmt.Sprintf("💦 %s marks %d fatigue", e.Who, e.Amount.Total()), v.State(e))
		},
		mm.Exhausted: func(e act.Event) string { return tell.Dots("💦 "+e.Who+" gains an exhaustion", v.State(e)) },
	}
	return v
}

// follow adds the buttons and questions that an event calls for.
func (g *game) follow(s *scene.Scene, e act.Event) {
	switch e.Kind {
	case act.Retryable:
		if act.FoeOf(e.Actor) != nil {
			offerDoom(s, e)
		} else {
			commands.OfferLuck(s, g.bends(), e)
		}
	case mm.Opening:
		offerReaction(s, e)
	case mm.Chained:
		g.askCombo(s, e)
	}
}
