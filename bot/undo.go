package bot

import (
	"errors"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// LastUndoable finds the sender's latest action that still stands, or nil. For the
// GM it is anyone's, unless it was their own private affair.
func (c *Call) LastUndoable() *Entry {
	return c.entry(c.tx.LastUndoable(c.Campaign.ID, c.From.ID, c.IsGM()))
}

// A Restored document is one that an undo put back, or took away.
type Restored struct{ Kind, ID string }

// Undo takes an action back, unless a later one has built on it.
func (c *Call) Undo(e *Entry) ([]Restored, error) {
	docs, err := c.tx.Undo(e.Number)
	if blocked, is := errors.AsType[*store.BlockedError](err); is {
		later := "a later action"
		if by := c.entry(c.tx.Numbered(blocked.By)); by != nil {
			later = rules.Quote(by.Public())
		}
		return nil, rules.Refuse("I cannot undo %s, because %s came after it and changed the same thing. "+
			"Put the number right directly, as with /character edit.",
			rules.Quote(e.Public()), later)
	}
	c.lasting, c.loaded, c.order = true, map[store.Key]*document{}, nil
	return rules.Each(docs, func(d store.Document) Restored { return Restored{d.Kind, d.ID} }), err
}
