package bot

import (
	"hash/fnv"
	"strconv"

	"tablekeeper/rules"
)

// A press records that a one-shot control has been used.
type press struct {
	By string `json:"by"`
}

var presses = Kind[*press]{Name: "press"}

// Once makes an action good for a single press, as a double click arrives as
// two. All that one call marks are spent together.
func (c *Call) Once(a Action) Action {
	token := fnv.New64a()
	token.Write([]byte(c.ID))
	return a.With("once", strconv.FormatUint(token.Sum64(), 36))
}

func (c *Call) spendOnce() error {
	token := c.Text("once")
	if token == "" {
		return nil
	}
	if presses.Get(c, token) != nil {
		return rules.Refuse("That has been pressed already, so nothing more was done.")
	}
	presses.Put(c, token, &press{c.From.ID})
	delete(c.Options, "once")
	return nil
}
