package store

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A command looks up a dozen documents, most of which are not there, and the next
// command looks up the same ones. Asking SQLite each time took a fifth of the
// bot's work.

const (
	memosSize = 16 << 20 // in bytes, for all guilds together
	memoSize  = 1 << 20  // for one
	keySize   = 256      // what each document takes beyond its body
)

// A memo is the documents that a guild's transactions have lately got or put. It
// is good only until the guild's next action, so one by another process ends it.
// Whoever has the guild's turn has its memo to themselves.
type memo struct {
	last      int64 // the action after which it is true
	documents map[Key]Document
	size      int
}

func (m *memo) note(doc Document) {
	if old, known := m.documents[doc.Key]; known {
		m.size -= keySize + len(old.Body)
		delete(m.documents, doc.Key)
	}
	if size := keySize + len(doc.Body); m.size+size <= memoSize {
		m.documents[doc.Key] = Document{Key: doc.Key, Version: doc.Version, Body: doc.Body}
		m.size += size
	}
}

// memos keeps those of the guilds that have played most lately.
type memos struct {
	mu      sync.Mutex
	byGuild *simplelru.LRU[string, *memo]
	size    int
}

func newMemos() *memos {
	all := &memos{}
	dropped := func(_ string, m *memo) { all.size -= m.size }
	all.byGuild, _ = simplelru.NewLRU(memosSize/keySize, dropped) // It fails only for a count below 1.
	return all
}

// take lends out a guild's memo if it is true after an action, or else an empty one.
func (all *memos) take(guild string, last int64) *memo {
	all.mu.Lock()
	defer all.mu.Unlock()
	m, found := all.byGuild.Peek(guild)
	all.byGuild.Remove(guild)
	if !found || m.last != last {
		return &memo{last: last, documents: map[Key]Document{}}
	}
	return m
}

func (all *memos) putBack(guild string, m *memo) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.byGuild.Add(guild, m)
	all.size += m.size
	for all.size > memosSize {
		all.byGuild.RemoveOldest()
	}
}

// update makes a guild's memo true after a transaction that has been committed.
func (all *memos) update(t *Tx) {
	m := all.take(t.guild, t.last)
	if len(t.orders) > 0 {
		return // An erasure does not say which documents it reached.
	}
	for _, doc := range t.written {
		m.note(doc)
	}
	m.last = t.action
	all.putBack(t.guild, m)
}
