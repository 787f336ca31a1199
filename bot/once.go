package bot

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tablekeeper/rules"
)

// A press records that a one-shot control has been used.
type press struct {
	expires time.Time // with the control, after which nothing need remember it
}

var presses = Kind[*press]{Name: "press"}

const (
	day      = 24 * time.Hour
	onceDays = 90 // for which a one-shot control is good
)

// Once makes an action good for a single press, as a double click arrives as
// two. All that one call marks are spent together. They go stale after 90 days.
func (c *Call) Once(a Action) Action {
	today := strconv.FormatInt(max(c.At.Unix(), 0)/int64(day.Seconds()), 36)
	return a.With("once", fmt.Sprintf("%s.%.4x", today, sha256.Sum256([]byte(c.ID))))
}

// expiry reads when a control goes stale. One from version 1 has no date, and
// never does.
func expiry(token string) time.Time {
	date, _, dated := strings.Cut(token, ".")
	issued, err := strconv.ParseInt(date, 36, 32)
	if !dated || err != nil {
		return time.Time{}
	}
	return time.Unix((issued+onceDays+1)*int64(day.Seconds()), 0)
}

func (c *Call) spendOnce() error {
	token := c.Text("once")
	if token == "" {
		return nil
	}
	expires := expiry(token)
	if !expires.IsZero() && !c.At.Before(expires) {
		return ErrStale
	}
	if presses.Get(c, token) != nil {
		return rules.Refuse("That has been pressed already, so nothing more was done.")
	}
	presses.Put(c, token, &press{expires})
	delete(c.Options, "once")
	return nil
}
