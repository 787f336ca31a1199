// Package scene joins a call to the engine. A handler says in a scene what is
// attempted; the scene applies it, and tells it afterwards.
package scene

import (
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Game is what one game brings to its scenes.
type Game struct {
	Voice        tell.Voice
	Referee      func(*bot.Call) act.Referee
	Simultaneous bool // those of one rank act at the same moment

	// Follow adds the buttons and questions that an event calls for, once it has been told.
	Follow func(*Scene, act.Event)
}

// A World is a campaign that can also store an actor, and find them again.
type World interface {
	act.World
	Mark(act.Actor) Mark
	Find(Mark) act.Actor // nil if their making has been undone
}

// A Scene is one action being played.
type Scene struct {
	*bot.Call
	*act.Play
	Game Game

	world   World
	reply   *bot.Reply
	cards   map[int]int // the place in the reply of each part's card
	told    int         // how many events are on those cards
	decided *act.Roll   // the one that the reply has been given
}

// New begins a scene that adds to a reply. If that has a card already, the scene
// begins on it.
func New(c *bot.Call, game Game, world World, reply *bot.Reply) *Scene {
	s := &Scene{
		Call:  c,
		Play:  &act.Play{World: world, Dice: c.Dice},
		Game:  game,
		world: world,
		reply: reply,
		cards: map[int]int{},
	}
	if len(reply.Messages) > 0 {
		s.NewPart()
		s.cards[s.Part()] = 0
	}
	return s
}

// Heading begins a card that is under the names of several, or of nobody.
func (s *Scene) Heading(author, title string) {
	s.NewPart()
	s.Record(nil, act.Event{Kind: act.Titled, Who: author, What: title})
}

// Say adds lines of the handler's own, skipping empty ones.
func (s *Scene) Say(lines ...string) {
	for _, line := range lines {
		if line != "" {
			s.Record(nil, act.Event{Kind: act.Noted, What: line})
		}
	}
}

// Sayf adds one formatted line.
func (s *Scene) Sayf(format string, args ...any) { s.Say(fmt.Sprintf(format, args...)) }

// SayOf adds a line about someone, under their name unless the card bears it.
func (s *Scene) SayOf(who act.Actor, parts ...string) {
	s.Record(who, act.Event{Kind: act.Noted, What: tell.Dots(parts...)})
}

// Warn adds warnings, skipping empty ones.
func (s *Scene) Warn(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			s.Record(nil, act.Event{Kind: act.Warned, What: warning})
		}
	}
}

// Card is the one that the scene has got to, for its colour, footer and controls.
func (s *Scene) Card() *bot.Card {
	s.tell()
	return &s.message(s.Part()).Card
}

// CardOf is the one on which an event was told.
func (s *Scene) CardOf(e act.Event) *bot.Card { return &s.message(e.Part).Card }

// ReplyOf is a reply of only the card on which an event was told, so that a
// question can be made of it.
func (s *Scene) ReplyOf(e act.Event) *bot.Reply {
	place := s.cards[e.Part]
	return &bot.Reply{Messages: s.reply.Messages[place : place+1 : place+1]}
}

// Add puts other messages after those so far.
func (s *Scene) Add(more bot.Reply) {
	s.tell()
	s.reply.Add(more)
}

// Reply tells all that has happened so far.
func (s *Scene) Reply() *bot.Reply {
	s.tell()
	return s.reply
}

func (s *Scene) message(part int) *bot.Message {
	if _, has := s.cards[part]; !has {
		s.cards[part] = len(s.reply.Messages)
		s.reply.Messages = append(s.reply.Messages, bot.Message{})
	}
	return &s.reply.Messages[s.cards[part]]
}

// tell puts the new events on their cards, and then follows each of them up.
func (s *Scene) tell() {
	if s.Decided != s.decided {
		s.decided = s.Decided
		s.reply.Decide(string(s.Decided.Outcome), s.Decided.Total)
	}
	for s.told < len(s.Events) {
		fresh := s.Events[s.told:]
		s.told = len(s.Events)
		for _, part := range rules.Group(fresh, func(e act.Event) string { return strconv.Itoa(e.Part) }) {
			message := s.message(part[0].Part)
			s.Game.Voice.Add(&message.Card, part)
			message.Events = append(message.Events, stored(part)...)
		}
		for _, e := range fresh {
			if s.Game.Follow != nil {
				s.Game.Follow(s, e)
			}
		}
	}
}

// stored gives the events that a message keeps. One that only offers a button is left out.
func stored(events []act.Event) []act.Event {
	kept := rules.Where(events, func(e act.Event) bool { return e.Kind != act.Retryable })
	return rules.Each(kept, act.Event.Stored)
}
