package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tablekeeper/store"
)

// A Timer plays a command in a channel as real time passes. A campaign has at
// most one.
type Timer struct {
	Path    string        `json:"path"`
	Channel string        `json:"channel"`
	Every   time.Duration `json:"every"`
	Due     time.Time     `json:"due"`
}

var timers = Kind[*Timer]{Name: "timer"}

const theTimer = "session"

// Timer gives the campaign's timer, or nil.
func (c *Call) Timer() *Timer { return timers.Get(c, theTimer) }

// SetTimer starts the campaign's timer.
func (c *Call) SetTimer(t Timer) { timers.Put(c, theTimer, &t) }

// StopTimer stops the campaign's timer, if it has one.
func (c *Call) StopTimer() { timers.Delete(c, theTimer) }

// A Notice is a reply that no request asked for, and where it is to go.
type Notice struct {
	Request
	Reply Reply
}

// Tick plays every timer that is due. Each is then set from now, so a long
// outage gives one roll and not a burst. Dice and Picks are taken from base.
func (e *Engine) Tick(ctx context.Context, base Request) ([]Notice, error) {
	alarms, err := e.store.Due(ctx, base.At)
	faults := []error{err}
	var notices []Notice
	for _, alarm := range alarms {
		notice, err := e.ring(ctx, base, alarm)
		if faults = append(faults, err); err == nil && !notice.Reply.Refused {
			notices = append(notices, notice)
		}
	}
	return notices, errors.Join(faults...)
}

func (e *Engine) ring(ctx context.Context, req Request, alarm store.Alarm) (n Notice, err error) {
	req.Guild, req.Pressed = alarm.Guild, true
	req.ID = fmt.Sprintf("timer %s %d", alarm.Campaign, req.At.UnixMilli())
	n.Reply, err = e.answer(ctx, req, false, func(c *Call) *Campaign { return c.campaign(alarm.Campaign) }, func(c *Call) (Reply, error) {
		timer := c.Timer()
		if timer == nil || timer.Due.UnixMilli() > c.At.UnixMilli() {
			return Reply{}, ErrStale
		}
		timer.Due = c.At.Add(timer.Every)
		c.timed, c.Channel, c.Action = true, timer.Channel, Do(timer.Path, "secret", string(Blind))
		n.Request = c.Request
		return c.run()
	})
	return n, err
}
