package bot

import (
	"cmp"
	"fmt"
	"strconv"

	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// A Call is a request being played, inside its transaction.
type Call struct {
	Request
	Campaign *Campaign
	Game     *Game
	Games    []*Game // all that a campaign can play
	Secrecy  Secrecy // of the reply; a handler may change it

	known   []*Game   // with those that the operator has left out
	tx      *store.Tx // nil in a direct message
	tray    *dice.Tray
	loaded  map[store.Key]*document
	order   []*document
	ids     int
	timed   bool // no person sent it
	lasting bool // it cannot be undone
	erasing bool
	err     error // the first failure of storage
}

func newCall(req Request, games []*Game, tx *store.Tx) *Call {
	if req.Dice == nil || req.Picks == nil {
		fair := dice.Roller(dice.NewFair())
		req.Dice, req.Picks = cmp.Or(req.Dice, fair), cmp.Or(req.Picks, fair)
	}
	tray := &dice.Tray{Roller: req.Dice}
	req.Dice = tray
	const usualDocuments = 16
	loaded := make(map[store.Key]*document, usualDocuments)
	return &Call{Request: req, Games: games, tx: tx, tray: tray, loaded: loaded}
}

func (c *Call) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Text is an option's value, or empty.
func (c *Call) Text(option string) string { return c.Options[option] }

// Has reports whether an option was given.
func (c *Call) Has(option string) bool { return c.Options[option] != "" }

// Int is a numeric option's value, or 0.
func (c *Call) Int(option string) int {
	n, _ := strconv.Atoi(c.Options[option]) // checked when it was accepted
	return n
}

// On reports whether a switch was given as true.
func (c *Call) On(option string) bool { return c.Options[option] == "true" }

// Number is the number that this action will have in the journal.
func (c *Call) Number() int64 { return c.tx.Action() }

// NewID returns an ID that nothing in the server has had, or will have, even
// after an undo. So an old button can never reach something new.
func (c *Call) NewID() string {
	if c.ids++; c.ids > 1 {
		return fmt.Sprintf("#%d-%d", c.Number(), c.ids)
	}
	return fmt.Sprintf("#%d", c.Number())
}
