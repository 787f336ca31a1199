package bot

import (
	"cmp"
	"context"
	"time"
)

// A hindrance is a channel in which the bot could not post or edit by itself.
// The GM is told of it with the answer to their next command.
type hindrance struct {
	Channel string    `json:"channel"`
	Cure    string    `json:"cure,omitempty"`
	Stopped bool      `json:"stopped,omitempty"` // the timer
	Missed  int64     `json:"missed,omitempty"`  // the secret roll whose stub was not posted
	Told    time.Time `json:"told,omitzero"`
}

var hindrances = Kind[*hindrance]{Name: "hindrance", Scratch: true}

const theHindrance = "latest"

// Hindered notes that a channel did not take part of a reply. If it bars the bot
// and no person asked for that reply, the timer that did is stopped, so as not to
// try for ever.
func (e *Engine) Hindered(ctx context.Context, req Request, reply Reply, barred bool) error {
	if barred {
		return e.Barred(ctx, req, reply, usualCure(req.Channel))
	}
	return e.hindered(ctx, req, reply, "")
}

// Barred is as [Engine.Hindered] for a channel that bars the bot, with what the GM
// should do about it.
func (e *Engine) Barred(ctx context.Context, req Request, reply Reply, cure string) error {
	return e.hindered(ctx, req, reply, cure)
}

func usualCure(channel string) string {
	return "If " + Channel(channel) + " is still there, " +
		"give me View Channel, Send Messages, Send Messages in Threads and Embed Links in it."
}

func (e *Engine) hindered(ctx context.Context, req Request, reply Reply, cure string) error {
	const quietFor = 24 * time.Hour
	barred := cure != ""
	timed := req.From.ID == ""
	return e.transact(ctx, req, false, func(c *Call) error {
		c.Campaign = c.campaign(reply.Campaign)
		if c.Campaign == nil {
			return nil
		}
		switch known := hindrances.Get(c, theHindrance); {
		case timed:
			if barred {
				c.StopTimer()
			}
			hindrances.Put(c, theHindrance, &hindrance{
				Channel: req.Channel,
				Cure:    cure,
				Stopped: barred,
				Missed:  reply.Number,
			})
		case known == nil || !known.Told.IsZero() && req.At.Sub(known.Told) > quietFor:
			hindrances.Put(c, theHindrance, &hindrance{Channel: req.Channel, Cure: cure})
		}
		c.save()
		return nil
	})
}

func (c *Call) tellHindrance(reply *Reply) {
	if !c.IsGM() || c.timed || c.erasing || reply.Form != nil {
		return
	}
	h := hindrances.Get(c, theHindrance)
	if h == nil || !h.Told.IsZero() {
		return
	}
	h.Told = c.At
	card := Card{Title: "⚠️ I could not post in a channel", Tone: Waiting}
	if h.Missed != 0 && !h.Stopped {
		card.Sayf("Discord did not take a timed roll for %s. Nothing is lost.", Channel(h.Channel))
	} else {
		card.Say("Nothing is lost. " + cmp.Or(h.Cure, usualCure(h.Channel)))
	}
	if h.Stopped {
		card.Say("The encounter timer has stopped. " + restartTimer)
	}
	if h.Missed != 0 {
		card.Offer("Peek at the missed roll", About("peek", h.Missed))
	}
	reply.Add(Tell(card))
}
