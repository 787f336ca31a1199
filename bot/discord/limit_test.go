package discord

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
)

func TestABusyServerIsSlowedAloneAndOnlyForTheMinute(t *testing.T) {
	q, now := &quota{perPerson: 1}, time.Now()
	send := func(guild string, person int) string {
		return q.exceeded(bot.Request{Guild: guild, From: bot.Person{ID: fmt.Sprint(person)}, At: now})
	}
	for person := range 20 {
		if why := send("busy", person); why != "" {
			t.Fatal(why)
		}
	}
	if !strings.Contains(send("busy", 20), "one server") || send("quiet", 21) != "" {
		t.Error("want the busy server refused, and the quiet one played")
	}
	if now = now.Add(time.Minute); send("busy", 0) != "" {
		t.Error("it was still refused a minute later")
	}
}
