package discord

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestAnInteractionsAgeIsByDiscordsClock(t *testing.T) {
	const discordEpoch = 1420070400000
	theirs := time.Date(2030, 1, 1, 12, 0, 0, 500e6, time.UTC)
	sentTwoSecondsAgo := fmt.Sprint((theirs.UnixMilli() - 2000 - discordEpoch) << 22)
	for _, wrongBy := range []time.Duration{0, 40 * time.Second, -40 * time.Second} {
		var c clock
		ours := theirs.Add(wrongBy)
		c.set(theirs.Format(http.TimeFormat), ours)
		if age := c.age(sentTwoSecondsAgo, ours); age != 2*time.Second {
			t.Errorf("with a clock that is wrong by %v, the age is %v; want 2s", wrongBy, age)
		}
	}
}
