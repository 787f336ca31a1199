// Package cache keeps what is costly to make again, within a number of bytes, and
// so that no one server can push the others' out.
package cache

import (
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A Key names a value of one server's.
type Key struct{ Guild, Name string }

type sized[V any] struct {
	value V
	size  int
}

// A Cache is safe for concurrent use.
type Cache[V any] struct {
	budget, share int

	mu     sync.Mutex
	values *simplelru.LRU[Key, sized[V]]
	size   int
}

// New makes a cache of so many bytes. One server keeps no more than its share of
// them, or else only its newest value.
func New[V any](budget, share int) *Cache[V] {
	const mostValues = 4096
	c := &Cache[V]{budget: budget, share: share}
	dropped := func(_ Key, v sized[V]) { c.size -= v.size }
	c.values, _ = simplelru.NewLRU(mostValues, dropped) // It fails only for a count below 1.
	return c
}

// Get finds a value, and counts it as used.
func (c *Cache[V]) Get(key Key) (value V, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, found := c.values.Get(key)
	return kept.value, found
}

// Add keeps a value of so many bytes. Those that have gone longest unused make
// room for it, beginning with its own server's.
func (c *Cache[V]) Add(key Key, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.values.Remove(key)
	c.trim(key.Guild, c.share-size)
	c.values.Add(key, sized[V]{value, size})
	c.size += size
	for c.size > c.budget && c.values.Len() > 1 {
		c.values.RemoveOldest()
	}
}

// trim leaves a server its newest values, as far as they fit some room.
func (c *Cache[V]) trim(guild string, room int) {
	for _, key := range slices.Backward(c.values.Keys()) {
		if key.Guild != guild {
			continue
		}
		kept, _ := c.values.Peek(key)
		room -= kept.size
		if room < 0 {
			c.values.Remove(key)
		}
	}
}
