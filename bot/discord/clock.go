package discord

import (
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A clock tells the age of an interaction by Discord's time, as this machine's
// may be wrong.
type clock struct {
	behind atomic.Int64 // by how many nanoseconds this machine's is
}

// set reads Discord's time from the Date header of one of its answers.
func (c *clock) set(date string, now time.Time) {
	theirs, err := http.ParseTime(date)
	if err != nil {
		return
	}
	// The header drops the fraction of a second, and takes a moment to arrive.
	// So a small difference says nothing against this machine's own time.
	const rounding, tolerance = 500 * time.Millisecond, time.Second
	behind := theirs.Add(rounding).Sub(now)
	if behind.Abs() < tolerance {
		behind = 0
	}
	c.behind.Store(int64(behind))
}

// age is how long ago an interaction was sent, or 0 if its ID cannot say.
func (c *clock) age(id string, now time.Time) time.Duration {
	const longestGap = 15 * time.Minute // No session resumes after longer.
	sent, err := discordgo.SnowflakeTimestamp(id)
	age := now.Add(time.Duration(c.behind.Load())).Sub(sent)
	if err != nil || age < 0 || age > longestGap {
		return 0
	}
	return age
}
