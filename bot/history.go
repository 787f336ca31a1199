package bot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"time"

	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// An Entry is one action as the journal keeps it. Its JSON is that of an export.
type Entry struct {
	At        time.Time  `json:"at"`
	Session   int        `json:"session,omitempty"`
	User      string     `json:"user,omitempty"`
	UserName  string     `json:"user_name,omitempty"`
	Character string     `json:"character,omitempty"`
	Path      string     `json:"command"`
	Summary   string     `json:"summary,omitempty"`  // what the table saw, if anything
	Withheld  string     `json:"withheld,omitempty"` // the summary of a secret roll
	Secrecy   Secrecy    `json:"secret,omitempty"`
	Dice      []dice.Die `json:"dice,omitempty"`
	Outcome   string     `json:"outcome,omitempty"`
	Total     *int       `json:"total,omitempty"`
	Undone    bool       `json:"undone,omitempty"`

	Number   int64  `json:"-"`
	Campaign string `json:"-"`
	Undoable bool   `json:"-"`
	Reply    Reply  `json:"-"` // not in a walk through many
}

// Rolled reports whether the action threw dice, even if they are not shown.
func (e *Entry) Rolled() bool { return e.Dice != nil }

// Public tells of the action in words that the whole table may read.
func (e *Entry) Public() string { return cmp.Or(e.Summary, "something private") }

// MaySee reports whether the sender may see a secret roll.
func (c *Call) MaySee(e *Entry) bool {
	return e.User == c.From.ID && e.Secrecy != Blind || c.IsGM() && e.Secrecy != ToMe
}

func (c *Call) entry(a *store.Action, err error) *Entry {
	c.fail(err)
	if a == nil {
		return nil
	}
	e := &Entry{
		At:        a.At,
		Session:   a.Session,
		User:      a.User,
		UserName:  a.UserName,
		Character: a.Character,
		Path:      a.Command,
		Summary:   a.Summary,
		Withheld:  a.Withheld,
		Secrecy:   Secrecy(a.Secrecy),
		Outcome:   a.Outcome,
		Total:     a.Total,
		Undone:    a.Undone,
		Number:    a.ID,
		Campaign:  a.Campaign,
		Undoable:  a.Undoable,
	}
	if a.Dice != nil {
		c.fail(json.Unmarshal(a.Dice, &e.Dice))
	}
	if a.Reply != nil {
		c.fail(json.Unmarshal(a.Reply, &e.Reply))
	}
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

// History yields the campaign's actions that the sender may know of, newest
// first. With a number other than 0, it starts before that one.
func (c *Call) History(before int64) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		c.fail(c.tx.Walk(c.Campaign.ID, cmp.Or(before, math.MaxInt64), func(a *store.Action) bool {
			e := c.entry(a, nil)
			return e.Summary == "" && (e.Withheld == "" || !c.MaySee(e)) || yield(e)
		}))
	}
}

// OwnHistory yields all that the sender has done in the server, newest first,
// less the results of their blind rolls.
func (c *Call) OwnHistory(yield func(*Entry) bool) {
	c.fail(c.tx.WalkUser(c.From.ID, func(a *store.Action) bool {
		if Secrecy(a.Secrecy) == Blind {
			a.Withheld, a.Dice, a.Outcome, a.Total = "", nil, "", nil
		}
		return yield(c.entry(a, nil))
	}))
}

// Chronicle puts an imported entry in the campaign's history, before this action.
func (c *Call) Chronicle(e *Entry) {
	row := store.Action{
		Interaction: fmt.Sprint("imported ", c.Number()),
		At:          e.At,
		Campaign:    c.Campaign.ID,
		Session:     e.Session,
		User:        e.User,
		UserName:    e.UserName,
		Character:   e.Character,
		Command:     e.Path,
		Summary:     e.Summary,
		Withheld:    e.Withheld,
		Secrecy:     string(e.Secrecy),
		Outcome:     e.Outcome,
		Total:       e.Total,
		Reply:       []byte("{}"),
		Undone:      e.Undone,
	}
	if e.Rolled() {
		row.Dice = c.JSON(e.Dice)
	}
	c.fail(cmp.Or(c.tx.Record(row), c.tx.Advance(0)))
}
