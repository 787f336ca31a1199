package store

import (
	"bytes"
	"errors"
	"slices"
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
	last   int64 // the action after which it is true; 0 until the guild's row has been read
	left   bool  // the guild has removed the bot
	alarms int64 // how many the [lookout] had raised when that row was read

	newest string // none of the guild's actions has a greater ID from Discord; empty until it is needed

	documents map[Key]Document
	lists     map[list][]string // the IDs in each short list, in order
	size      int
}

func newMemo() *memo {
	return &memo{documents: map[Key]Document{}, lists: map[list][]string{}}
}

func (m *memo) empty() { *m = *newMemo() }

// update makes the memo true after a transaction that has been committed.
func (m *memo) update(t *Tx) {
	if len(t.orders) > 0 {
		m.empty() // An erasure does not say which documents it reached.
		return
	}
	for _, doc := range t.written {
		m.noteWritten(doc)
	}
	m.last = t.action
}

var errHalfErased = errors.New("an erasure of the server's data has yet to be finished")

// check reads the guild's row, and empties the memo if it is out of date.
func (m *memo) check(t *Tx, alarms int64) error {
	const query = `SELECT last_action, left_at IS NOT NULL, EXISTS (SELECT 1 FROM erasures WHERE guild = ?1)
		FROM guilds WHERE guild = ?1`
	var last int64
	var left, erasing bool
	if err := t.scan(query, nil, &last, &left, &erasing); err != nil {
		return err
	}
	// A guild that is erased counts from 0 again, so that count proves nothing.
	if erasing || last == 0 || m.last != last {
		m.empty()
	}
	if erasing {
		return errHalfErased
	}
	m.last = last
	m.left = left
	m.alarms = alarms
	return nil
}

// A list is a campaign's documents of one kind.
type list struct{ campaign, kind string }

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

// noteList remembers a list and its documents, if it is short.
func (m *memo) noteList(of list, docs []Document) {
	const longest = 32
	if len(docs) > longest || m.size+keySize*(1+len(docs)) > memoSize {
		return
	}
	ids := make([]string, len(docs))
	for i, doc := range docs {
		ids[i] = doc.ID
		doc.Body = bytes.Clone(doc.Body) // The caller may change it.
		m.note(doc)
	}
	m.lists[of] = ids
	m.size += keySize
}

// noteWritten is as note, and forgets a list that the document has joined or left.
func (m *memo) noteWritten(doc Document) {
	m.note(doc)
	of := list{doc.Campaign, doc.Kind}
	if ids, known := m.lists[of]; known && (doc.Body == nil || !slices.Contains(ids, doc.ID)) {
		delete(m.lists, of)
		m.size -= keySize
	}
}

func (m *memo) notePlayed(interaction string) {
	if m.newest != "" && interaction < pastDigits {
		m.newest = max(m.newest, interaction)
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

// take lends out a guild's memo, or else an empty one.
func (all *memos) take(guild string) *memo {
	all.mu.Lock()
	defer all.mu.Unlock()
	m, found := all.byGuild.Peek(guild)
	all.byGuild.Remove(guild)
	if !found {
		return newMemo()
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
