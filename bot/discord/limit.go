package discord

import (
	"sync"
	"time"

	"tablekeeper/bot"
)

// A quota counts each person's and each server's commands in the current minute.
type quota struct {
	perPerson int // 0 for no limits

	mu             sync.Mutex
	since          time.Time
	people, guilds map[string]int
}

// peopleInGuild is how many at their full rate one server can have.
const peopleInGuild = 20

// exceeded counts a request, and says why it cannot be played, if it cannot.
func (q *quota) exceeded(req bot.Request) (why string) {
	if q.perPerson == 0 {
		return ""
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if req.At.Sub(q.since) >= time.Minute {
		q.since, q.people, q.guilds = req.At, map[string]int{}, map[string]int{}
	}
	const then = " in a minute, so this one was not played. Wait a little, and send it again."
	q.people[req.From.ID]++
	if q.people[req.From.ID] > q.perPerson {
		return "That is more commands than I take from one person" + then
	}
	q.guilds[req.Guild]++
	if req.Guild != "" && q.guilds[req.Guild] > peopleInGuild*q.perPerson {
		return "That is more commands than I take from one server" + then
	}
	return ""
}
