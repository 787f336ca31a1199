package bot

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// An Entry is one action as the journal keeps it.
type Entry struct {
	Number   int64
	Path     string
	User     string
	Summary  string // safe for the whole table to read
	Secrecy  Secrecy
	Rolled   bool
	Undoable bool
	Reply    Reply
}

// journalled plays a handler, unless its request has been played already, and
// saves what it changed along with its journal row.
func (c *Call) journalled(handle Handler) (Reply, error) {
	if played := c.entry(c.tx.Played(c.ID)); played != nil {
		played.Reply.Replayed = true
		return played.Reply, nil
	}
	reply, err := handle(c)
	if err != nil {
		return Reply{}, err
	}
	c.conceal(&reply)
	if c.Game.After != nil {
		c.Game.After(c, &reply)
	}
	changed := c.save()
	reply.Number = c.Number()
	return reply, c.tx.Record(c.row(reply, changed))
}

func (c *Call) row(reply Reply, changed bool) store.Action {
	row := store.Action{
		Interaction: c.ID, At: c.At, Campaign: c.Campaign.ID, Channel: c.Channel, User: c.From.ID, Command: c.Path,
		Summary: "something private", Secrecy: string(c.Secrecy), Outcome: reply.Outcome, Total: reply.Total, Reply: c.JSON(reply),
		Undoable: (changed || len(c.tray.Thrown) > 0) && !c.undoing && !c.timed,
	}
	if len(c.tray.Thrown) > 0 {
		row.Dice = c.JSON(c.tray.Thrown)
	}
	if i := slices.IndexFunc(reply.Messages, func(m Message) bool { return !m.Private }); i >= 0 {
		card := reply.Messages[i].Card
		row.Character, row.Summary = card.Author, strings.TrimPrefix(card.Author+": "+Unmarked(card.Title), ": ")
	}
	return row
}

func (c *Call) entry(a *store.Action, err error) *Entry {
	if c.fail(err); a == nil {
		return nil
	}
	e := &Entry{Number: a.ID, Path: a.Command, User: a.User, Summary: a.Summary, Secrecy: Secrecy(a.Secrecy), Rolled: a.Dice != nil, Undoable: a.Undoable}
	c.fail(json.Unmarshal(a.Reply, &e.Reply))
	return e
}

// Entry finds one of this campaign's actions by number, or nil.
func (c *Call) Entry(number int64) *Entry {
	a, err := c.tx.Numbered(number)
	if a != nil && a.Campaign != c.Campaign.ID {
		return nil
	}
	return c.entry(a, err)
}

// LastUndoable finds the campaign's latest action that still stands, or nil.
// With a user, it looks only at theirs.
func (c *Call) LastUndoable(user string) *Entry {
	return c.entry(c.tx.LastUndoable(c.Campaign.ID, user))
}

// Since lists the campaign's actions from one on, less those undone.
func (c *Call) Since(first int64) []*Entry {
	actions, err := c.tx.Since(c.Campaign.ID, first)
	c.fail(err)
	return rules.Each(actions, func(a store.Action) *Entry { return c.entry(&a, nil) })
}

// A Restored document is one that an undo put back, or took away.
type Restored struct{ Kind, ID string }

// Undo takes an action back, unless a later one has built on it.
func (c *Call) Undo(e *Entry) ([]Restored, error) {
	docs, err := c.tx.Undo(e.Number)
	if blocked, is := errors.AsType[*store.BlockedError](err); is {
		return nil, rules.Refuse("I cannot undo %s, because %s came after it and changed the same thing. Put the number right directly, as with /character edit.",
			rules.Quote(e.Summary), rules.Quote(c.entry(c.tx.Numbered(blocked.By)).Summary))
	}
	c.undoing, c.loaded, c.order = true, map[store.Key]*document{}, nil
	return rules.Each(docs, func(d store.Document) Restored { return Restored{d.Kind, d.ID} }), err
}
