package discord

import (
	"sync"

	"tablekeeper/bot"
)

// A board keeps one server's rewritten cards in order. Replies are sent side by
// side, so an older state could otherwise arrive last and stay.
type board struct {
	mu    sync.Mutex
	cards map[string]*pinned
	users int
	bulky chan struct{} // full while the server has a place at the [gate]
}

// A pinned card is locked while it is being sent.
type pinned struct {
	sync.Mutex
	action int64       // the latest that it shows
	at     bot.Posting // newer than the store's, if it is set
	bare   string      // the ID of the last copy that was posted with no drawing, which its edits must not ask to keep
}

func (b *board) card(key string) *pinned {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.cards[key] == nil {
		b.cards[key] = &pinned{}
	}
	return b.cards[key]
}

// boards holds a board only while a request from its server is in hand.
type boards struct {
	mu     sync.Mutex
	guilds map[string]*board
}

func (all *boards) open(guild string) (b *board, done func()) {
	all.mu.Lock()
	defer all.mu.Unlock()
	b = all.guilds[guild]
	if b == nil {
		b = &board{cards: map[string]*pinned{}, bulky: make(chan struct{}, 1)}
		all.guilds[guild] = b
	}
	b.users++
	return b, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		b.users--
		if b.users == 0 {
			delete(all.guilds, guild)
		}
	}
}
