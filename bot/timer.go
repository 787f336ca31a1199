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
	Parent  string        `json:"parent,omitempty"` // of a thread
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

// A reminder is a timer that rings once. Each channel can have one, under its own ID.
var reminders = Kind[*Timer]{Name: "reminder", Scratch: true}

// Remind has a command played in the call's channel after so long, in place of any
// reminder that was set there.
func (c *Call) Remind(path string, after time.Duration) {
	reminders.Put(c, c.Channel, &Timer{Path: path, Channel: c.Channel, Parent: c.Parent, Due: c.At.Add(after)})
}

// remind plays a reminder. It is spent whatever comes of that.
func (e *Engine) remind(ctx context.Context, req Request, alarm store.Alarm) (n Notice, err error) {
	req.ID += " " + alarm.ID
	in := func(c *Call) *Campaign { return c.campaign(alarm.Campaign) }
	n.Reply, err = e.answer(ctx, req, false, in, func(c *Call) (Reply, error) {
		reminder := reminders.Get(c, alarm.ID)
		if reminder == nil || reminder.Due.UnixMilli() > c.At.UnixMilli() {
			return Reply{}, nil
		}
		reminders.Delete(c, alarm.ID)
		c.timed = true
		c.Channel = reminder.Channel
		c.Parent = reminder.Parent
		c.Action = Do(reminder.Path)
		n.Request = c.Request
		if c.locate() != c.Campaign {
			return Reply{}, nil
		}
		return c.run()
	})
	if !n.Reply.Refused {
		return n, err
	}
	return Notice{}, errors.Join(err, e.transact(ctx, req, false, func(c *Call) error {
		c.Campaign = &Campaign{ID: alarm.Campaign}
		reminders.Delete(c, alarm.ID)
		c.save()
		return nil
	}))
}

// A Notice is a reply that no request asked for, and where it is to go.
type Notice struct {
	Request
	Reply Reply
}

// Tick plays every timer that is due, in base's guild if it has one. Each is then
// set from now, so a long outage gives one roll and not a burst. Dice and Picks
// are taken from base.
func (e *Engine) Tick(ctx context.Context, base Request) ([]Notice, error) {
	alarms, err := e.store.Due(ctx, base.At)
	faults := []error{err}
	var notices []Notice
	// After an outage many reminders are due at once, and they must not all go out together.
	const mostReminders = 5
	reminded := 0
	for _, alarm := range alarms {
		if base.Guild != "" && alarm.Guild != base.Guild {
			continue
		}
		req := base
		req.Guild = alarm.Guild
		req.Pressed = true
		req.ID = fmt.Sprintf("timer %s %d", alarm.Campaign, base.At.UnixMilli())
		if alarm.Kind == reminders.Name {
			reminded++
			if reminded > mostReminders {
				continue
			}
			notice, err := e.remind(ctx, req, alarm)
			faults = append(faults, err)
			if len(notice.Reply.Messages) > 0 {
				notices = append(notices, notice)
			}
			continue
		}
		if notice, err := e.ring(ctx, req, alarm.Campaign); notice.Reply.Refused {
			faults = append(faults, err, e.snooze(ctx, req, alarm.Campaign))
		} else {
			notices = append(notices, notice)
		}
	}
	return notices, errors.Join(faults...)
}

func (e *Engine) ring(ctx context.Context, req Request, campaign string) (n Notice, err error) {
	itsCampaign := func(c *Call) *Campaign { return c.campaign(campaign) }
	n.Reply, err = e.answer(ctx, req, false, itsCampaign, func(c *Call) (Reply, error) {
		timer := c.windTimer()
		if timer == nil {
			return Reply{}, ErrStale
		}
		c.timed = true
		c.Channel = timer.Channel
		c.Parent = timer.Parent
		c.Action = Do(timer.Path, "secret", string(Blind))
		n.Request = c.Request
		switch here := c.locate(); {
		case here != c.Campaign:
			return c.silenceTimer(fmt.Sprintf("This channel now plays %s. In a channel of %s, %s",
				here.Name, c.Campaign.Name, restartTimer)), nil
		case c.deserted():
			return c.silenceTimer("Nobody has played for a long while. " + restartTimer), nil
		}
		return c.run()
	})
	return n, err
}

func (c *Call) silenceTimer(why string) Reply {
	c.StopTimer()
	return Post(Card{Title: "⏸️ The encounter timer has stopped", Lines: []string{why}, Tone: Hushed})
}

const restartTimer = "/session pause and /session resume start it again where you type them."

// windTimer sets a timer that is due for its next round, and otherwise gives nil.
func (c *Call) windTimer() *Timer {
	timer := c.Timer()
	if timer == nil || timer.Due.UnixMilli() > c.At.UnixMilli() {
		return nil
	}
	timer.Due = c.At.Add(timer.Every)
	return timer
}

// snooze puts off a timer whose command failed, which would be tried at every tick.
func (e *Engine) snooze(ctx context.Context, req Request, campaign string) error {
	return e.transact(ctx, req, false, func(c *Call) error {
		c.Campaign = c.campaign(campaign)
		if c.Campaign != nil {
			c.windTimer()
			c.save()
		}
		return nil
	})
}

// deserted reports whether the timer alone has played for many rounds, as when a
// GM forgets to end the session.
func (c *Call) deserted() bool {
	const unheeded = 16
	rung := 0
	c.fail(c.tx.Walk(c.Campaign.ID, c.Number(), func(a *store.Action) bool {
		if a.User == "" {
			rung++
		}
		return a.User == "" && rung < unheeded
	}))
	return rung == unheeded
}
