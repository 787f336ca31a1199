package discord

import (
	"sync"
	"time"
)

// A quota counts each person's commands in the current minute.
type quota struct {
	perMinute int // 0 for no limit

	mu    sync.Mutex
	since time.Time
	used  map[string]int
}

func (q *quota) allow(person string, now time.Time) bool {
	if q.perMinute == 0 {
		return true
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if now.Sub(q.since) >= time.Minute {
		q.since, q.used = now, map[string]int{}
	}
	q.used[person]++
	return q.used[person] <= q.perMinute
}
