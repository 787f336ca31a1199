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

// A mishap is a character's last bad roll.
type mishap[P any] struct {
	ID      string          `json:"id"`
	Roll    P               `json:"roll"`
	Secrecy bot.Secrecy     `json:"secrecy,omitempty"`
	Before  json.RawMessage `json:"before"`
	After   json.RawMessage `json:"after"`
}

const mishapKind = "mishap"

// chances are the mishaps of any game that plays on the engine.
var chances = bot.Kind[*mishap[*scene.Kept]]{Name: mishapKind}

func (Luck[C, P]) mishaps() bot.Kind[*mishap[P]] { return bot.Kind[*mishap[P]]{Name: mishapKind} }

// Offer adds the button, in place of any for an earlier roll on the card.
// Before is the sheet as it was until the roll was applied.
func (l Luck[C, P]) Offer(c *bot.Call, who C, roll P, before []byte, card *bot.Card) {
	l.offer(c, who, &mishap[P]{c.NewID(), roll, c.Secrecy, before, c.JSON(who)}, card)
}

func (l Luck[C, P]) offer(c *bot.Call, who C, m *mishap[P], card *bot.Card) {
	l.mishaps().Put(c, who.Base().ID, m)
	card.Buttons = rules.Where(card.Buttons, func(b bot.Button) bool {
		return b.Action.Path != "luck" || b.Action.Options[option.Character.Name] != who.Base().ID
	})
	label := l.Label
	if card.Author != who.Base().Name {
		label += ": " + who.Base().Name
	}
	card.Offer(label, option.ID.Set(For(who, "luck"), m.ID))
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
	chance := chances.Get(c, who.Base().ID)
	return chance != nil && chance.ID == button.Options[option.ID.Name] && bytes.Equal(chance.After, c.JSON(who))
}

func (l Luck[C, P]) take(c *bot.Call, who C) (bot.Reply, error) {
	m := l.mishaps().Get(c, who.Base().ID)
	if m == nil || m.ID != option.ID.In(c) || !bytes.Equal(m.After, c.JSON(who)) {
		return bot.Reply{}, rules.Refuse("It is too late for %s on that roll: play has moved on.", l.Label)
	}
	l.mishaps().Delete(c, who.Base().ID)
	c.Secrecy = m.Secrecy
	var unread error
	reply, err := l.Retry(c, who, m.Roll, func() bool {
		reflect.ValueOf(who).Elem().SetZero() // decoding keeps what the JSON leaves out
		unread = json.Unmarshal(m.Before, who)
		return !bytes.Equal(m.Before, m.After)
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
	m := &mishap[*scene.Kept]{s.NewID(), s.Keep(e.Open), s.Secrecy, e.Open.Before, e.Open.After}
	luck.offer(s.Call, rules.Named(e.Actor).(C), m, s.CardOf(e))
}
