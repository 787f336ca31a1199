package bot

import (
	"crypto/sha256"
	"fmt"

	"tablekeeper/rules"
)

// A press records that a one-shot control has been used.
type press struct{}

var presses = Kind[*press]{Name: "press"}

// Once makes an action good for a single press, as a double click arrives as
// two. All that one call marks are spent together.
func (c *Call) Once(a Action) Action {
	return a.With("once", fmt.Sprintf("%.6x", sha256.Sum256([]byte(c.ID))))
}

func (c *Call) spendOnce() error {
	token := c.Text("once")
	if token == "" {
		return nil
	}
	if presses.Get(c, token) != nil {
		return rules.Refuse("That has been pressed already, so nothing more was done.")
	}
	presses.Put(c, token, &press{})
	delete(c.Options, "once")
	return nil
}
