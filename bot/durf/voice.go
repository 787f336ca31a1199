package durf

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules/act"
	"tablekeeper/rules/durf"
)

func voice() tell.Voice {
	v := tell.Voice{Pace: durf.Pace(), Helps: "Buff", Hinders: "Break"}
	v.Sentences = map[act.Kind]func(act.Event) string{
		durf.HitDiceRolled: hitDice,
		durf.HitBack:       func(e act.Event) string { return e.Who + " wins the clash, and hits back." },
		durf.Dodged:        func(e act.Event) string { return e.Who + " has dodged it." },
		durf.Dulled: func(e act.Event) string {
			return "⚠️ " + e.What + " is worn, and deals 1 until it is repaired."
		},
		durf.Measured: func(e act.Event) string { return tell.Dots("✨ X is "+tell.Number(e.Amount.Total()), e.What) },
		durf.Blundered: func(e act.Event) string {
			blunder := fmt.Sprintf("🎲 A blunder: %s. %s", tell.Number(e.Amount.Total()), e.What)
			return tell.Dots(blunder, bot.Bold(e.State.Health))
		},
	}
	return v
}

func hitDice(e act.Event) string {
	end := e.Who + " lives."
	if e.State.Dead {
		end = "💀 " + bot.Bold(e.Who+" is dead.")
	}
	return fmt.Sprintf("🎲 Hit Dice: %s against %s. %s", tell.Tallied(*e.Amount), e.What, end)
}

// follow adds the buttons and questions that an event calls for.
func (g *game) follow(s *scene.Scene, e act.Event) {
	switch {
	case e.Kind == act.Rolled && e.Roll.Undecided:
		s.Reply().Outcome = ""
		pc, tied := e.Actor.(character), tie{e.What, e.Roll.Total}
		g.ties().Ask(s.Call, pc, tied, commands.OnGM(), s.ReplyOf(e), commands.SuccessOrFailure()...)
	case e.Kind == durf.HitDiceRolled && e.State.Dead:
		s.CardOf(e).Tone = bot.Bad
		s.CardOf(e).Offer("Make a character", bot.Do("character create"))
	case e.Kind == durf.Strayed:
		g.askStray(s, e)
	case e.Kind == durf.Heard:
		s.CardOf(e).Offer("GM: encounter roll", s.Once(bot.Do("encounter")))
	case e.Kind == durf.Blundered:
		s.CardOf(e).Footer = "The blunder table is " + commands.Ours(true)
	}
}
