package commands

import (
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Roster is the GM's private card of the foes' figures and powers.
func Roster[F Foe](title string, foes []F) bot.Reply {
	card := bot.Card{Title: "🔒 " + title, Tone: bot.Hushed}
	for _, foe := range foes {
		base := foe.Base()
		card.Say(tell.Dots(bot.Bold(base.Name), foe.Health(), tell.List(base.Effects)))
		notes := strings.TrimSpace(foe.Notes() + "\n" + PowerLines(base.Powers))
		if !slices.Contains(card.Fields, bot.Field{Name: base.Kind, Value: notes}) {
			card.Field(base.Kind, notes)
		}
	}
	return bot.Tell(card)
}

// panel is the GM's private card of a fight: the foes' figures, each of their
// attacks and powers as a choice, morale and flight.
func (f Fights[C, F]) panel(c *bot.Call, fight *rules.Fight[F]) bot.Reply {
	const mostMenus = 3
	control := func(path string) bot.Action { return round.From.Set(inFight(fight, path), round.Panel) }
	reply := Roster("The foes", fight.Foes)
	reply.Messages[0].Mirror = true
	card, standing := reply.Card(), rules.Where(fight.Foes, func(foe F) bool { return !foe.Base().Down })
	moves := bot.Menu{Prompt: "An attack or a power…", Action: control("fight move"), Option: option.Chosen.Name}
	moves.Choices = moveChoices(standing)
	askInParts(card, moves, mostMenus)
	fleeing := rules.Each(standing, func(foe F) bot.Choice { return bot.Choice{Label: foe.Base().Name + " flees", Value: foe.Base().ID} })
	card.Ask(bot.Menu{Prompt: "Flight…", Action: control("fight remove"), Option: option.Target.Name, Choices: fleeing, Most: len(fleeing)})
	if _, has := c.Game.Command("gm morale"); has && len(standing) > 0 {
		card.Offer("Morale", control("gm morale"))
	}
	card.Offer("Refresh", control("fight panel"))
	return reply
}

func (f Fights[C, F]) showPanel(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	return f.panel(c, fight).InPlace(round.From.Given(c)), nil
}

// usualAttack is the first of every foe's choices.
const usualAttack = "Attack"

func choicesOf[F Foe](foe F) []rules.Word {
	others := rules.Where(movesOf(foe), func(move rules.Word) bool { return move != "Usual" }) // as one game calls it
	return append(rules.Words(usualAttack), others...)
}

// moveChoices lists each kind's moves. A choice is a foe's ID and a move's place
// in its list, as a name could be too long for a menu.
func moveChoices[F Foe](foes []F) []bot.Choice {
	var choices []bot.Choice
	seated := rules.Where(foes, func(foe F) bool { return foe.Base().ID != "" })
	for _, kin := range rules.Group(seated, func(foe F) string { return foe.Base().Kind }) {
		first := kin[0].Base()
		for i, move := range choicesOf(kin[0]) {
			power, _ := rules.Exactly(first.Powers, string(move))
			choices = append(choices, bot.Choice{Label: first.Kind + ": " + string(move), Value: first.ID + " " + strconv.Itoa(i), Note: power.Text})
		}
	}
	return choices
}

// pickMove answers the panel's menu, for the next foe of that kind that has yet to act.
func (f Fights[C, F]) pickMove(s *scene.Scene, fight *rules.Fight[F]) error {
	id, number, _ := strings.Cut(option.Chosen.In(s), " ")
	first := fight.Foe(id)
	place, err := strconv.Atoi(number)
	if err != nil || !exists(first) || place < 0 || place >= len(choicesOf(first)) {
		return bot.ErrStale
	}
	move := string(choicesOf(first)[place])
	kin := rules.Where(fight.Foes, func(foe F) bool { return foe.Base().Kind == first.Base().Kind && !foe.Base().Down })
	if len(kin) == 0 {
		return rules.Refuse("No %s is left standing.", first.Base().Kind)
	}
	power, isPower := rules.Exactly(first.Base().Powers, move)
	if isPower && power.When == rules.WhenTold {
		return tellFact(s, hushed(s.Call, kin), power)
	}
	fresh := rules.Where(kin, func(foe F) bool { return !fight.Seat(foe.Base().ID).Acted })
	next := append(fresh, kin...)[0].Base()
	action := round.From.Set(option.Foe.Set(bot.Do("fight strike"), next.ID), round.Panel)
	if place > 0 {
		action = option.Attack.Set(action, move)
	}
	card := bot.Card{Title: "🔒 " + next.Name + ": " + move, Tone: bot.Hushed}
	card.Say(power.Text)
	if isPower && !power.Aimed() {
		card.Urge("Use it", s.Once(action))
	} else {
		victims := f.Upright(s.Call, fight.Seats)
		card.Ask(bot.Menu{Prompt: "On whom?", Action: s.Once(action), Option: option.Target.Name, Choices: rules.Each(victims, ChoiceOf), Most: len(victims)})
	}
	card.Offer("◀ Back", round.From.Set(inFight(fight, "fight panel"), round.Panel))
	s.Add(bot.Tell(card).InPlace(true))
	return nil
}
