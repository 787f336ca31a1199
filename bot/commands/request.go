package commands

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A Wait says whom a request is waiting on, and what it depends on.
type Wait struct {
	On    string   `json:"on"`              // in words
	Who   []string `json:"who,omitempty"`   // the characters who are to answer; none for the GM
	Foes  []string `json:"foes,omitempty"`  // it lapses when none of them is left standing
	Fight bool     `json:"fight,omitempty"` // it lapses when the fight ends
}

// OnGM is a wait for the GM's word.
func OnGM() Wait { return Wait{On: "the GM"} }

// A waiting request is listed by this, whatever it is about.
type waiting struct {
	Wait
	ID     string   `json:"id"`
	Kind   string   `json:"kind"`
	Card   bot.Card `json:"card"`
	Secret bool     `json:"secret,omitempty"` // its card was never posted

	Folded  bool   `json:"folded,omitempty"` // nor was this one's, but the round card shows it
	Channel string `json:"channel,omitempty"`
	During  string `json:"during,omitempty"` // the ID of the fight in which it was opened
}

// belongsTo reports whether a request is part of a fight. Version 1 had only one, and did not say.
func (w *waiting) belongsTo(fight string) bool { return w.During == fight || w.During == "" && w.Fight }

func (w *waiting) isBlow() bool { return w.Kind == strikeKind || w.Kind == allyStrikeKind }

// openRequests gives those of some requests that are still open.
func openRequests(c *bot.Call, ids []string) []*waiting {
	return rules.Where(rules.Each(ids, func(id string) *waiting { return inbox.Get(c, id) }), exists)
}

var inbox = bot.Kind[*waiting]{Name: "waiting"}

// A Request is a kind of question that waits on a person, through restarts,
// and is answered once. P holds what the answer needs.
type Request[P any] string

func (r Request[P]) kind() bot.Kind[P] { return bot.Kind[P]{Name: string(r)} }

// Open stores a request whose card is the reply's first. The card's controls
// carry the ID in the option "id".
func (r Request[P]) Open(c *bot.Call, id string, detail P, wait Wait, reply *bot.Reply) {
	message := &reply.Messages[0]
	message.Tone = bot.Waiting
	secret := c.Secrecy != "" || message.Private
	if !secret {
		message.Key = id
	}
	r.kind().Put(c, id, detail)
	inbox.Put(c, id, &waiting{Wait: wait, ID: id, Kind: string(r), Card: message.Card, Secret: secret})
}

// Find loads the request that a control is about. If it has been answered, the
// refusal says what does wait on the sender.
func (r Request[P]) Find(c *bot.Call) (detail P, err error) {
	if found := r.kind().Get(c, option.ID.In(c)); exists(found) {
		return found, nil
	}
	const settled = "That is out of date: it has been settled or cancelled, so nothing was done."
	for _, w := range inbox.All(c) {
		if !w.Secret && slices.Contains(w.Who, activeID(c, c.From.ID)) {
			refusal := rules.Refuse("%s Waiting for you now: %s.", settled, w.Card.Title)
			return detail, bot.Instead(refusal, w.Card.Buttons...)
		}
	}
	return detail, rules.Refusal(settled)
}

// All lists the open requests of this kind, oldest first.
func (r Request[P]) All(c *bot.Call) []P { return r.kind().All(c) }

// redraw changes the card of an open request.
func (r Request[P]) redraw(c *bot.Call, id string, card bot.Card, wait Wait) bot.Reply {
	w := inbox.Get(c, id)
	w.Card, w.Wait = card, wait
	return w.rewrite(card)
}

// Close ends a request, and takes the controls off its card.
func (r Request[P]) Close(c *bot.Call, id string) bot.Reply { return inbox.Get(c, id).close(c, "") }

func (w *waiting) close(c *bot.Call, footer string) bot.Reply {
	inbox.Delete(c, w.ID)
	bot.Kind[*json.RawMessage]{Name: w.Kind}.Delete(c, w.ID)
	card := w.Card.Settled()
	card.Footer = tell.Dots(card.Footer, footer)
	return w.rewrite(card)
}

func (w *waiting) rewrite(card bot.Card) bot.Reply {
	if w.Secret || w.Folded {
		return bot.Reply{}
	}
	return bot.Rewrite(w.ID, card)
}

// OfferCancel adds the GM's button that drops a request.
func OfferCancel(card *bot.Card, label, id string) {
	card.Offer(label, option.ID.Set(bot.Do("waiting cancel"), id))
}

// lapse closes the requests that no longer make sense. One action closes only so
// many, to keep its commit short; the GM can cancel any that are left.
func lapse(c *bot.Call, lapsed func(*waiting) bool, reply *bot.Reply) {
	const most = 200
	needless := rules.Where(inbox.All(c), lapsed)
	for _, w := range needless[:min(len(needless), most)] {
		reply.Add(w.close(c, "No longer needed"))
	}
}

// reopen puts the cards of requests back as an undo has left them.
func reopen(c *bot.Call, undone *bot.Entry, restored []bot.Restored) (reply bot.Reply) {
	round.Forget(c, undone.Number)
	for _, doc := range restored {
		posted := slices.IndexFunc(undone.Reply.Messages, func(m bot.Message) bool { return m.Key == doc.ID })
		switch {
		case doc.Kind != inbox.Name:
		case inbox.Get(c, doc.ID) != nil:
			w := inbox.Get(c, doc.ID)
			reply.Add(w.rewrite(w.Card))
		case posted >= 0:
			card := undone.Reply.Messages[posted].Settled()
			card.Footer = "Undone"
			reply.Add(bot.Rewrite(doc.ID, card))
		}
	}
	return reply
}

func waitingCommands() []bot.Command {
	return []bot.Command{
		{
			Path: "gm waiting",
			Help: "List what is waiting, and on whom",
			Is:   bot.GMOnly | bot.ReadOnly,
			Run:  listWaiting,
		},
		{Path: "waiting show", Is: bot.Unlisted | bot.GMOnly | bot.ReadOnly, Run: showWaiting},
		{Path: "waiting cancel", Is: bot.Unlisted | bot.GMOnly, Run: cancelWaiting},
	}
}

func (w *waiting) what() string { return strings.TrimPrefix(w.Card.Author+": "+w.Card.Title, ": ") }

func listWaiting(c *bot.Call) (bot.Reply, error) {
	all := inbox.All(c)
	if len(all) == 0 {
		return bot.Tell(bot.Card{Title: "Nothing is waiting on anyone"}), nil
	}
	lines := rules.Each(all, func(w *waiting) string { return fmt.Sprintf("%s, on %s", w.what(), bot.Bold(w.On)) })
	card := c.Page(bot.Card{Title: fmt.Sprintf("⏳ %d waiting", len(all)), Tone: bot.Waiting}, lines, bot.Do(c.Path))
	card.Ask(bot.Menu{
		Prompt: "Answer or cancel one",
		Action: bot.Do("waiting show"),
		Option: option.ID.Name,
		Choices: rules.Each(all, func(w *waiting) bot.Choice {
			return bot.Choice{Label: w.what(), Value: w.ID, Note: "On " + w.On}
		}),
	})
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func showWaiting(c *bot.Call) (bot.Reply, error) {
	w := inbox.Get(c, option.ID.In(c))
	if w == nil {
		return bot.Reply{}, bot.ErrStale
	}
	card := w.Card
	OfferCancel(&card, "Cancel", w.ID)
	return bot.Tell(card), nil
}

func cancelWaiting(c *bot.Call) (bot.Reply, error) {
	w := inbox.Get(c, option.ID.In(c))
	if w == nil {
		return bot.Reply{}, bot.ErrStale
	}
	if w.Secret || w.Folded {
		w.close(c, "")
		return bot.Tell(bot.Card{Title: "Cancelled", Lines: []string{w.what()}}), nil
	}
	return w.close(c, "Cancelled by the GM"), nil
}
