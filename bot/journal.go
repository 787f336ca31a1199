package bot

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"tablekeeper/store"
)

// journalled plays a handler, unless its request has been played already, and
// saves what it changed along with its journal row.
func (c *Call) journalled(handle Handler) (Reply, error) {
	if played := c.entry(c.tx.Played(c.ID)); played != nil {
		played.Reply.Replayed = true
		if len(played.Reply.Messages) == 0 && len(played.Reply.Folded) > 0 {
			played.Reply.Add(Tell(played.Reply.Folded[0].Card))
		}
		return played.Reply, nil
	}
	c.storeDefault()
	session := c.Campaign.Session
	reply, err := handle(c)
	if err != nil {
		return Reply{}, err
	}
	if c.Secrecy == ToMe && !c.IsGM() && c.changedThePlay() {
		c.Secrecy = ToGM // A player does not change the game behind the GM's back.
	}
	row := c.retell(reply)
	c.conceal(&reply)
	if c.Game.After != nil && !c.erasing {
		c.Game.After(c, &reply)
	}
	row.Session = max(session, c.Campaign.Session)
	row.Reply = c.JSON(reply.forJournal())
	reply.Number = c.Number()
	c.tellHindrance(&reply)
	if changed := c.save(); !c.erasing {
		row.Undoable = (changed || row.Dice != nil) && !c.lasting && !c.timed
		c.fail(c.tx.Record(row))
	}
	return reply, nil
}

// forJournal leaves out the rewriting of cards that were posted earlier, such as
// a round card. That is most of a fight's replies, and a replay does not send it
// again. The first message stays unless a folded one does, so that a replay has an answer.
func (r Reply) forJournal() Reply {
	var kept []Message
	for i, m := range r.Messages {
		rewrites := m.Update && m.Key != ""
		if m.Mirror {
			m = Message{Card: Card{Title: m.Title}, Private: true}
		}
		if i == 0 && len(r.Folded) == 0 || !rewrites {
			kept = append(kept, m)
		}
	}
	r.Messages = kept
	return r
}

// changedThePlay reports whether the call has changed a sheet, a fight or anything
// else that would go with the campaign's export.
func (c *Call) changedThePlay() bool {
	return slices.ContainsFunc(c.order, func(doc *document) bool {
		portable := slices.ContainsFunc(c.Game.Portable, func(p Portable) bool { return p.Kind == doc.Kind })
		return portable && !bytes.Equal(c.JSON(doc.value), doc.Body)
	})
}

// retell makes the journal's row from a reply that has yet to be concealed.
func (c *Call) retell(reply Reply) store.Action {
	row := store.Action{
		Interaction: c.ID,
		At:          c.At,
		Campaign:    c.Campaign.ID,
		Channel:     c.Channel,
		Parent:      c.Parent,
		User:        c.From.ID,
		UserName:    c.From.Name,
		Command:     c.Path,
		Secrecy:     string(c.Secrecy),
		Outcome:     reply.Outcome,
		Total:       reply.Total,
	}
	if len(c.tray.Thrown) > 0 {
		row.Dice = c.JSON(c.tray.Thrown)
	}
	// What lies behind a private card, such as a foe's HP, is not for the history.
	if slices.ContainsFunc(reply.Messages, func(m Message) bool { return m.Private }) {
		row.Outcome, row.Total = "", nil
		if row.Dice != nil {
			row.Dice = []byte("[]")
		}
	}
	gist := reply.gist()
	row.Character = gist.Author
	row.Summary = Unmarked(strings.TrimPrefix(gist.Author+": "+gist.Title, ": "))
	if c.Secrecy != "" {
		row.Summary, row.Withheld = "", row.Summary
	}
	return row
}

// A Gist is how the history tells of an action.
type Gist struct{ Author, Title string }

// gist is that of the first new card for the table, unless the reply has its own.
func (r Reply) gist() Gist {
	for _, m := range r.Messages {
		if !m.Private && !m.Update {
			return cmp.Or(r.Gist, Gist{m.Author, m.Title})
		}
	}
	return r.Gist
}

// Unseen runs f with its dice left out of the history, as they are the GM's.
func (c *Call) Unseen(f func()) {
	seen := c.tray.Thrown
	f()
	c.tray.Thrown = seen
}
