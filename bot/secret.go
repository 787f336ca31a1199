package bot

import (
	"slices"
	"strconv"
)

// Secrecy says who may see a roll. The zero Secrecy is the whole table.
type Secrecy string

// The secrecies, as the option "secret" spells them.
const (
	ToMe   Secrecy = "me"    // nothing is posted
	ToGM   Secrecy = "gm"    // the sender and the GM
	Blind  Secrecy = "blind" // the GM alone
	openly Secrecy = "public"
)

// Secrecies lists the values of the option "secret".
func Secrecies() []string { return []string{string(ToMe), string(ToGM), string(Blind), string(openly)} }

// conceal withholds a secret reply's new public cards. It is done here, and not
// by handlers, so that none of them can forget.
func (c *Call) conceal(reply *Reply) {
	if c.Secrecy == "" {
		return
	}
	var own, others []Message
	for _, m := range reply.Messages {
		switch {
		case m.Private || m.Update:
			others = append(others, m)
		default:
			reply.Withheld = append(reply.Withheld, Message{Card: m.Card, Events: m.Events})
			own = append(own, Message{Card: m.Card, Private: true})
		}
	}
	if len(own) > 0 {
		reply.Messages = slices.Concat(c.shown(own), others, c.stub())
	}
}

// shown is what the sender sees of their own secret. It comes first, as the
// options of a command that answers in public are there for all to read.
func (c *Call) shown(own []Message) []Message {
	switch {
	case c.timed:
		return nil
	case c.Secrecy == Blind && !c.IsGM():
		notice := Card{Tone: Hushed, Title: "🔒 Rolled blind", Lines: []string{"Only the GM can see how it went."}}
		return Tell(notice).Messages
	case c.Secrecy == ToMe && c.kept():
		reveal := Button{Label: "Reveal", Action: About("reveal", c.Number())}
		own[0].Buttons = append(slices.Clip(own[0].Buttons), reveal)
	}
	return own
}

// stub is what the table sees. It is the same whatever was rolled.
func (c *Call) stub() []Message {
	if c.Secrecy == ToMe || !c.kept() {
		return nil
	}
	card := Card{Author: c.From.Name, Title: "🔒 A secret roll", Tone: Hushed}
	card.Offer("Peek", About("peek", c.Number()))
	card.Offer("Reveal", About("reveal", c.Number()))
	return Post(card).Messages
}

// kept reports whether the call has a place in the journal.
func (c *Call) kept() bool { return c.tx != nil && c.Number() > 0 }

// About makes an action on one entry of the journal.
func About(path string, action int64) Action {
	return Do(path, "action", strconv.FormatInt(action, 10))
}
