package commands

import (
	"bytes"
	"encoding/json"
	"reflect"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Luck is a second chance at a roll, taken after seeing what came of it. It
// serves where a bad roll changes only the character's own sheet, as putting
// that back is then all it takes.
type Luck[C Character, P any] struct {
	Party[C]
	Label string

	// Retry may call takeBack, which reports whether the sheet had changed.
	Retry func(c *bot.Call, who C, roll P, takeBack func() bool) (bot.Reply, error)
}

// A badRoll is the last roll that a character could still take a second chance on.
type badRoll[P any] struct {
	ID      string          `json:"id"`
	Roll    P               `json:"roll"`
	Secrecy bot.Secrecy     `json:"secrecy,omitempty"`
	Before  json.RawMessage `json:"before"`
	After   json.RawMessage `json:"after"`
}

// badRollKind is the name that bad rolls are stored under.
const badRollKind = "mishap"

// keptBadRolls are those of any game that plays on the engine.
var keptBadRolls = bot.Kind[*badRoll[*scene.Kept]]{Name: badRollKind}

func (Luck[C, P]) badRolls() bot.Kind[*badRoll[P]] { return bot.Kind[*badRoll[P]]{Name: badRollKind} }

// Offer adds the button, in place of any for an earlier roll on the card.
// Before is the sheet as it was until the roll was applied.
func (l Luck[C, P]) Offer(c *bot.Call, who C, roll P, before []byte, card *bot.Card) {
	l.offer(c, who, &badRoll[P]{c.NewID(), roll, c.Secrecy, before, c.JSON(who)}, card)
}

func (l Luck[C, P]) offer(c *bot.Call, who C, bad *badRoll[P], card *bot.Card) {
	l.badRolls().Put(c, who.Base().ID, bad)
	card.Buttons = rules.Where(card.Buttons, func(b bot.Button) bool {
		return b.Action.Path != "luck" || b.Action.Options[option.Character.Name] != who.Base().ID
	})
	label := l.Label
	if card.Author != who.Base().Name {
		label += ": " + who.Base().Name
	}
	card.Offer(label, option.ID.Set(For(who, "luck"), bad.ID))
}

// Command is the control that takes the chance.
func (l Luck[C, P]) Command() bot.Command {
	return bot.Command{Path: "luck", Is: bot.Unlisted, Run: l.Acting(l.take)}
}

// luckHolds reports whether the button for a second chance would still be answered.
func (p Party[C]) luckHolds(c *bot.Call, button bot.Action) bool {
	who := p.Get(c, button.Options[option.Character.Name])
	if !exists(who) {
		return false
	}
	bad := keptBadRolls.Get(c, who.Base().ID)
	return bad != nil && bad.ID == button.Options[option.ID.Name] && bytes.Equal(bad.After, c.JSON(who))
}

func (l Luck[C, P]) take(c *bot.Call, who C) (bot.Reply, error) {
	bad := l.badRolls().Get(c, who.Base().ID)
	if bad == nil || bad.ID != option.ID.In(c) || !bytes.Equal(bad.After, c.JSON(who)) {
		return bot.Reply{}, rules.Refuse("It is too late for %s on that roll: play has moved on.", l.Label)
	}
	l.badRolls().Delete(c, who.Base().ID)
	c.Secrecy = bad.Secrecy
	var unread error
	reply, err := l.Retry(c, who, bad.Roll, func() bool {
		reflect.ValueOf(who).Elem().SetZero() // decoding keeps what the JSON leaves out
		unread = json.Unmarshal(bad.Before, who)
		return !bytes.Equal(bad.Before, bad.After)
	})
	if unread != nil {
		return bot.Reply{}, unread
	}
	return reply, err
}

// A Retry is a second chance that is being taken.
type Retry[C Character] struct {
	Who   C
	Check act.Check
	First act.Roll

	// TakeBack undoes what came of the first roll, and reports whether the sheet had changed.
	TakeBack func() bool
}

// Luck makes a game's second chance of a handler.
func (w World[C, F]) Luck(label string, handler func(*scene.Scene, Retry[C]) error) Luck[C, *scene.Kept] {
	retry := func(c *bot.Call, who C, kept *scene.Kept, takeBack func() bool) (bot.Reply, error) {
		return scene.Play(w, c, func(s *scene.Scene) error { return handler(s, Retry[C]{who, s.Resume(kept), kept.Roll, takeBack}) })
	}
	return Luck[C, *scene.Kept]{Label: label, Retry: retry}
}

// OfferLuck adds the button that an event of the kind [act.Retryable] calls for.
func OfferLuck[C Character](s *scene.Scene, luck Luck[C, *scene.Kept], e act.Event) {
	bad := &badRoll[*scene.Kept]{s.NewID(), s.Keep(e.Open), s.Secrecy, e.Open.Before, e.Open.After}
	luck.offer(s.Call, rules.Named(e.Actor).(C), bad, s.CardOf(e))
}
