package bot

import (
	"errors"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Reply is everything that one request makes the bot say.
type Reply struct {
	Messages []Message `json:"messages,omitempty"`
	Withheld []Message `json:"withheld,omitempty"` // the cards of a secret roll, for Peek and Reveal
	Folded   []Message `json:"folded,omitempty"`   // the cards that became lines of a fight's round card
	Form     *Form     `json:"-"`

	// Outcome and Total are those of the deciding roll, if there was one.
	Outcome string `json:"outcome,omitempty"`
	Total   *int   `json:"total,omitempty"`

	Again string `json:"again,omitempty"` // a roll that is too long for its button
	Whose string `json:"whose,omitempty"` // the person whose roll it shows again, so that it is forgotten with them
	Gist  Gist   `json:"-"`               // where the first card does not say it

	Campaign string `json:"-"` // its ID
	Refused  bool   `json:"-"`
	Replayed bool   `json:"-"` // the request had been played before
	Number   int64  `json:"-"` // of the action in the journal, or 0
}

// A Message is a card for the table or for the sender alone.
type Message struct {
	Card
	Events []act.Event `json:"events,omitempty"` // that the card tells, so that they can be told in other ways
	Story  Story       `json:"story,omitzero"`

	Private bool     `json:"private,omitempty"`
	Calls   []string `json:"calls,omitempty"` // the people whose turn it is

	// Key names a card that may be rewritten later. An Update rewrites the card
	// with that key or, with none, the one that was pressed.
	Key    string  `json:"key,omitempty"`
	Update bool    `json:"update,omitempty"`
	Mirror bool    `json:"-"` // it is drawn from the state, so the journal need keep only its title
	Posted Posting `json:"-"` // where the card to rewrite is, if that is known
}

// A Posting is where a card is.
type Posting struct{ Channel, Message string }

// Post replies to the whole table.
func Post(card Card) Reply { return Reply{Messages: []Message{{Card: card}}} }

// Tell replies to the sender alone.
func Tell(card Card) Reply { return Reply{Messages: []Message{{Card: card, Private: true}}} }

// Rewrite updates the card with a key.
func Rewrite(key string, card Card) Reply {
	return Reply{Messages: []Message{{Card: card, Key: key, Update: true}}}
}

// InPlace makes the reply's first card take the place of the one pressed.
func (r Reply) InPlace(pressed bool) Reply {
	r.Messages[0].Update = pressed
	return r
}

// Card is the reply's first card, to which the story is added as it unfolds.
func (r *Reply) Card() *Card { return &r.Messages[0].Card }

// Say adds lines to the first card.
func (r *Reply) Say(lines ...string) { r.Card().Say(lines...) }

// Sayf adds one formatted line to the first card.
func (r *Reply) Sayf(format string, args ...any) { r.Card().Sayf(format, args...) }

// Add appends the messages of another reply.
func (r *Reply) Add(more Reply) {
	r.Messages = append(r.Messages, more.Messages...)
	if r.Total == nil {
		r.Outcome, r.Total = more.Outcome, more.Total
	}
}

// Decide records the action's deciding roll.
func (r *Reply) Decide(outcome string, total int) { r.Outcome, r.Total = outcome, &total }

// A wayOut is a refusal with buttons for what to do instead.
type wayOut struct {
	error
	buttons []Button
}

func (w wayOut) Unwrap() error { return w.error }

// Instead adds buttons to a refusal.
func Instead(refusal error, buttons ...Button) error { return wayOut{refusal, buttons} }

// ErrStale answers a control whose moment has passed.
const ErrStale = rules.Refusal("That card is out of date, so nothing was done. " +
	"Use the newest card, or type the command.")

// Refuse is the private reply to a request that cannot be played.
func Refuse(reason string, buttons ...Button) Reply {
	reply := Tell(Card{Tone: Hushed, Lines: []string{"🚫 " + reason}, Buttons: buttons})
	reply.Refused = true
	return reply
}

// refusalFor turns an error into a reply, if it is an answer and not a fault.
func refusalFor(err error) (reply Reply, refused bool) {
	_, byRules := errors.AsType[rules.Refusal](err)
	_, byDice := errors.AsType[*dice.Error](err)
	if !byRules && !byDice {
		return Reply{}, false
	}
	way, _ := errors.AsType[wayOut](err)
	return Refuse(err.Error(), way.buttons...), true
}

func apology() Reply {
	return Refuse("Sorry, something went wrong on my side, and nothing was changed. " +
		"Try again; if it keeps happening, tell whoever runs this bot.")
}
