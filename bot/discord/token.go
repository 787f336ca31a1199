package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A handle is a way to edit a message through the interaction that made or
// pressed it, which needs no permission in the channel. It is a secret, so it
// is kept only in memory.
type handle struct {
	path, token string
	expires     time.Time
	needed      atomic.Bool // the channel has refused an edit, so there is no use in asking again
}

// handles holds the newest for each card that may be rewritten, by message ID.
type handles struct {
	byMessage *lru.Cache[string, *handle]
}

func newHandles() handles {
	const most = 20_000
	cache, _ := lru.New[string, *handle](most) // It fails only for a size below 1.
	return handles{cache}
}

// keep notes that an exchange can edit a message, under the name that its token knows it by.
func (h handles) keep(message, name string, x *exchange) {
	const goodFor = 14 * time.Minute // of Discord's 15
	fresh := &handle{path: x.webhook() + "/messages/" + name, token: x.in.Token, expires: time.Now().Add(goodFor)}
	if old := h.find(message); old != nil {
		fresh.needed.Store(old.needed.Load())
	}
	h.byMessage.Add(message, fresh)
}

// find gives a message's handle if it is still good, or nil.
func (h handles) find(message string) *handle {
	found, _ := h.byMessage.Get(message)
	if found == nil || time.Now().After(found.expires) {
		return nil
	}
	return found
}

func (h *handle) edit(ctx context.Context, a *api, p Payload) error {
	return a.do(ctx, call{method: http.MethodPatch, path: h.path, body: p, secret: h.token, repeatable: true}, nil)
}

// editPosted edits a message by the channel or, where that is closed to the bot, by its handle.
func (b *Bot) editPosted(ctx context.Context, x *exchange, channel, message string, p Payload) error {
	h := b.handles.find(message)
	if h != nil && h.needed.Load() {
		return h.edit(ctx, b.api, p)
	}
	err := b.api.edit(ctx, channel, message, p)
	if !forbidden(err) {
		return err
	}
	x.barred = err
	if h == nil {
		return err
	}
	h.needed.Store(true)
	return h.edit(ctx, b.api, p)
}
