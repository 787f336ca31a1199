package sixsiders

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func voice() tell.Voice {
	number := func(e act.Event) string { return tell.Number(e.Amount.Total()) }
	v := tell.Voice{Pace: sixsiders.Pace(), Armor: "AC", FoesHit: true}
	v.Sentences = map[act.Kind]func(act.Event) string{
		sixsiders.Cleaved:     func(act.Event) string { return "The blow cleaves on." },
		sixsiders.Warded:      func(act.Event) string { return "✨ A scarab absorbs it." },
		sixsiders.Lagged:      func(act.Event) string { return "It is slowed, and attacks only every other round." },
		sixsiders.Immune:      func(e act.Event) string { return e.Who + " cannot be " + e.What + "." },
		sixsiders.Killed:      func(e act.Event) string { return "💥 It kills " + e.Who + "." },
		sixsiders.Regenerated: func(e act.Event) string { return "💚 " + e.Who + " regenerates." },
		sixsiders.Uncorked:    func(e act.Event) string { return "🎲 d6 shows " + number(e) + ". " + e.What },
		sixsiders.Waved: func(e act.Event) string {
			return "🎲 Charges: d6 shows " + number(e) + ", and a 1 is the last."
		},
		sixsiders.Charged:     func(e act.Event) string { return rules.Count(e.Amount.Total(), "charge") + " left." },
		sixsiders.Flamed:      func(act.Event) string { return "✨ The blade's flames follow." },
		sixsiders.Revived:     func(e act.Event) string { return "💚 A ring brings " + e.Who + " back to life." },
		sixsiders.Outnumbered: func(e act.Event) string { return e.Who + " has no attack left for " + e.What + "." },
		sixsiders.Regrown: func(e act.Event) string {
			return tell.Dots("🎲 Hit die: "+number(e), bot.Bold(e.State.Health))
		},
		sixsiders.Corroded: func(e act.Event) string {
			return fmt.Sprintf("💥 %s's %s is eaten away to DR %d.", e.Who, e.What, e.Amount.Total())
		},
		sixsiders.Decoyed: func(e act.Event) string {
			return fmt.Sprintf("✨ A mirror image takes the hit, and %d are left.", e.Amount.Total())
		},
	}
	return v
}

// follow adds the buttons and questions that an event calls for.
func (g *game) follow(s *scene.Scene, e act.Event) {
	switch e.Kind {
	case act.Retryable:
		g.offerLuck(s, e)
	case sixsiders.MayRedo:
		g.offerRedo(s, e)
	case sixsiders.BroughtDown:
		g.askFate(s, e.Actor.(hero), "Down at 0 HP", "Unconscious")
	case sixsiders.Unlevelled:
		g.askFate(s, e.Actor.(hero), "Drained below level 1", "Spare them")
	case sixsiders.Disturbed:
		g.askInterruption(s, e.Actor.(hero))
	case sixsiders.Beaten:
		mercy := commands.For(e.Cause.From.(hero), "mercy")
		s.CardOf(e).Offer("Only knock it out", option.Target.Set(mercy, e.Actor.Core().ID))
	case sixsiders.MayCleave:
		g.askCleave(s, e.Actor.(hero), e.Step.(sixsiders.Cleave).Harm)
	}
}
