package commands

import (
	"encoding/json"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// SceneOn begins a scene that adds to a reply.
func (w World[C, F]) SceneOn(c *bot.Call, reply *bot.Reply) *scene.Scene {
	return scene.New(c, w.scenes(), stage[C, F]{w, c}, reply)
}

func (w World[C, F]) scenes() scene.Game {
	if w.Scenes == nil {
		return scene.Game{Voice: tell.Voice{Pace: w.Pace}, Referee: func(*bot.Call) act.Referee { return nil }}
	}
	return *w.Scenes
}

// Answering plays a handler for the sender's own character, or the GM's pick,
// whatever state they are in.
func (w World[C, F]) Answering(handler func(*scene.Scene, C) error) bot.Handler {
	return w.Acting(scene.With(w, handler))
}

// Doing makes a deed of something that a character must be able to act to do.
func (w World[C, F]) Doing(handler func(*scene.Scene, C) error) Deed[C] {
	return whileAble(scene.With(w, handler))
}

// whileAble refuses a deed to a character who cannot act.
func whileAble[C Character](deed Deed[C]) Deed[C] {
	return func(c *bot.Call, who C) (bot.Reply, error) {
		if err := act.Ready(actorOf(who)); err != nil {
			return bot.Reply{}, err
		}
		return deed(c, who)
	}
}

// Using makes a shop's Use of something that a character must be able to act to do.
func (w World[C, F]) Using(
	handler func(*scene.Scene, C, *rules.Item) error,
) func(*bot.Call, C, *rules.Item, *bot.Reply) error {
	return func(c *bot.Call, who C, item *rules.Item, reply *bot.Reply) error {
		if err := act.Ready(actorOf(who)); err != nil {
			return err
		}
		return scene.Within(w, c, reply, func(s *scene.Scene) error { return handler(s, who, item) })
	}
}

// actorOf gives a character or a foe as the engine sees it. Each embeds what that takes.
func actorOf[T rules.Named](one T) act.Actor { return rules.Named(one).(act.Actor) }

// Actor is the target as the engine sees it.
func (t Target[C, F]) Actor() act.Actor {
	if t.IsFoe() {
		return actorOf(t.Foe)
	}
	return actorOf(t.Character)
}

// Actors gives targets as the engine sees them, and passes on a failure to find them.
func Actors[C Character, F Foe](targets []Target[C, F], err error) ([]act.Actor, error) {
	return rules.Each(targets, Target[C, F].Actor), err
}

// A stage is one call's campaign, as a scene needs it.
type stage[C Character, F Foe] struct {
	world World[C, F]
	call  *bot.Call
}

func (s stage[C, F]) Referee() act.Referee { return s.world.scenes().Referee(s.call) }

func (s stage[C, F]) Now() rules.Time { return Now(s.call) }

func (s stage[C, F]) Order() act.Order {
	fight := s.world.Fight(s.call)
	if fight == nil {
		return act.Order{}
	}
	return act.Order{
		Round:        fight.Round,
		Turn:         fight.Turn,
		Seats:        fight.Seats,
		Simultaneous: s.world.scenes().Simultaneous,
	}
}

func (s stage[C, F]) Everybody() []act.Actor {
	return rules.Each(s.world.Everybody(s.call), Target[C, F].Actor)
}

// Summon gives creatures the side and the turn of whoever called them. Those of
// a foe that is in no fight are only named.
func (s stage[C, F]) Summon(list string, beside act.Actor) ([]act.Actor, error) {
	var came []F
	var err error
	s.call.Unseen(func() { came, err = s.world.Summoned(s.call, list) })
	if err != nil {
		return nil, err
	}
	switch fight := s.world.Fight(s.call); {
	case beside.Side() == rules.PartySide:
		err = s.world.enlist(s.call, came, act.LeaderOf(beside))
	case fight != nil:
		rank := fight.Turn
		if seat := fight.Seat(beside.Core().ID); seat != nil && seat.Rank != rules.Unranked {
			rank = seat.Rank
		}
		err = fight.Reinforce(came, rank)
	}
	if err != nil {
		return nil, err
	}
	return rules.Each(came, actorOf), nil
}

func (s stage[C, F]) Draw(name string) (string, error) {
	return tables.Tables{FromPacks: s.world.Tables}.Draw(s.call, name)
}

func (s stage[C, F]) Mark(a act.Actor) scene.Mark {
	if act.SheetOf(a) != nil {
		return scene.Mark{Name: a.Core().Name, Character: a.Core().ID}
	}
	return scene.Mark{Foe: s.call.JSON(a)}
}

func (s stage[C, F]) Find(mark scene.Mark) act.Actor {
	if mark.Foe == nil {
		if who := s.world.Get(s.call, mark.Character); exists(who) {
			return actorOf(who)
		}
		return nil
	}
	var foe F
	if json.Unmarshal(mark.Foe, &foe) != nil || !exists(foe) {
		return nil
	}
	return actorOf(s.world.Live(s.call, foe))
}
