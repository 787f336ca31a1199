package commands

import (
	"bytes"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A tracker is a fight's card as it was last sent. It is drawn from the fight
// after every action, undo included, so it needs no undo of its own.
type tracker struct {
	Fight string   `json:"fight"`
	Card  bot.Card `json:"card"`

	// Able lists who could still be party to a request when those were last looked through.
	Able []string `json:"able,omitempty"`
}

var trackers = bot.Kind[*tracker]{Name: "tracker", Scratch: true}

func trackerKey(fightID string) string { return "tracker " + fightID }

// Track is a game's After. It settles who is on which side and what follows from
// a death, keeps the tracker true, and drops requests from foes who cannot act or
// to those who are gone.
func (f Fights[C, F]) Track(c *bot.Call, reply *bot.Reply) {
	f.settleSides(c, reply)
	f.mourn(c, reply)
	fight, shown := f.Fight(c), trackers.Get(c, theFight)
	if shown != nil && (fight == nil || fight.ID != shown.Fight) {
		over := shown.Card.Settled()
		over.Footer = "This fight is over."
		reply.Add(bot.Rewrite(trackerKey(shown.Fight), over))
		trackers.Delete(c, theFight)
		shown = nil
	}
	if fight == nil {
		return
	}
	kept := func(id string) bool { return exists(f.Get(c, id)) || exists(f.ally(c, id)) }
	seated := rules.Each(fight.Seats, func(s *rules.Seat) string { return s.ID })
	now := &tracker{Fight: fight.ID, Card: f.tracker(c, fight)}
	now.Able = rules.Where(seated, func(id string) bool {
		return canStrike(fight)(id) || (fight.Seat(id).Ally || !exists(fight.Foe(id))) && kept(id)
	})
	// A campaign can gather any number of open requests, so most actions must not read them.
	if shown == nil || !slices.Equal(shown.Able, now.Able) {
		lapse(c, func(w Wait) bool { return noneOf(w.Foes, canStrike(fight)) || noneOf(w.Who, kept) }, reply)
	}
	if shown == nil || !bytes.Equal(c.JSON(shown.Card), c.JSON(now.Card)) {
		reply.Messages = append(reply.Messages, bot.Message{Card: now.Card, Key: trackerKey(fight.ID), Update: shown != nil})
	}
	trackers.Put(c, theFight, now)
}

func noneOf(ids []string, is func(string) bool) bool {
	return len(ids) > 0 && !slices.ContainsFunc(ids, is)
}

// canStrike tells the foes whose blows may still fall.
func canStrike[F Foe](fight *rules.Fight[F]) func(id string) bool {
	return func(id string) bool {
		foe := fight.Foe(id)
		return exists(foe) && !foe.Base().Hidden && !foe.Base().Ally && !act.Helpless(actorOf(foe))
	}
}

func (f Fights[C, F]) show(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	key := trackerKey(fight.ID)
	reply := bot.Reply{Messages: []bot.Message{{Card: f.tracker(c, fight), Key: key}}}
	reply.Add(bot.Rewrite(key, bot.Card{Lines: []string{"⚔️ The tracker has moved down the channel."}}))
	if c.IsGM() && len(fight.Foes) > 0 && !c.Pressed {
		reply.Add(Roster("The foes", fight.Foes))
	}
	return reply, nil
}

func (f Fights[C, F]) tracker(c *bot.Call, fight *rules.Fight[F]) bot.Card {
	card := bot.Card{Title: fmt.Sprintf("⚔️ Round %d", fight.Round)}
	if fight.Round == 0 {
		card.Title, card.Tone = "⚔️ A fight begins", bot.Waiting
	}
	ranks := slices.Compact(slices.Sorted(slices.Values(rules.Each(fight.Seats, func(s *rules.Seat) rules.Rank { return s.Rank }))))
	for _, rank := range ranks {
		lines := rules.Each(fight.Ranked(rank), func(seat *rules.Seat) string { return f.seatLine(c, fight, seat) })
		if slices.ContainsFunc(lines, func(line string) bool { return line != "" }) {
			card.Say(If(fight.Round > 0 && rank == fight.Turn, "▶️ ") + bot.Bold(f.Heading(fight, rank)))
			card.Say(lines...)
		}
	}
	if f.Controls == nil {
		f.Controls = f.TurnControls
	}
	f.Controls(c, fight, &card)
	if len(fight.Standing()) == 0 && !fight.Duel && fight.Round > 0 {
		card.Urge("End the fight", bot.Do("fight end", "fight", fight.ID))
	}
	card.Offer("Next", AtThisMoment(fight, "fight next"))
	return card
}

// seatLine is what the table may know of one combatant.
func (f Fights[C, F]) seatLine(c *bot.Call, fight *rules.Fight[F], seat *rules.Seat) string {
	done := If(seat.Done(), "✓")
	switch foe := fight.Foe(seat.ID); {
	case !exists(foe):
		if who := f.Get(c, seat.ID); inPlay(who) {
			return tell.Dots(who.Base().Name, who.Health(), If(who.Down(), "down"), tell.List(who.Base().Effects), done)
		}
	case foe.Base().Hidden:
	case foe.Base().Ally:
		return tell.Dots(foe.Base().Name, f.allyLine(c, foe), done)
	case foe.Base().Down:
		return tell.Dots(bot.Strike(foe.Base().Name), "down", tell.List(foe.Base().Effects))
	default:
		return tell.Dots(foe.Base().Name, If(foe.Wounded(), "hurt"), tell.List(foe.Base().Effects), done)
	}
	return ""
}

// OfferEach adds a button for each of a few creatures, or a menu for many. The
// one picked goes in the action's option "target".
func OfferEach(card *bot.Card, verb string, action bot.Action, creatures []*rules.Creature) {
	const mostButtons = 8
	if len(creatures) > mostButtons {
		card.Ask(bot.Menu{Prompt: verb + "…", Action: action, Option: "target", Choices: rules.Each(creatures, ChoiceOf)})
		return
	}
	for _, creature := range creatures {
		card.Urge(verb+" "+creature.Name, action.With("target", creature.ID))
	}
}

// ChoiceOf is a menu's choice of a creature.
func ChoiceOf(creature *rules.Creature) bot.Choice {
	return bot.Choice{Label: creature.Name, Value: creature.ID}
}

// Choices makes a menu's choices of targets.
func Choices[C Character, F Foe](targets []Target[C, F]) []bot.Choice {
	return rules.Each(targets, func(t Target[C, F]) bot.Choice { return ChoiceOf(t.Creature()) })
}
