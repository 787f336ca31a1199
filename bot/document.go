package bot

import (
	"bytes"
	"encoding/json"
	"fmt"

	fastjson "github.com/segmentio/encoding/json"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// A Kind is one sort of document, held through a pointer type P.
//
// A call keeps track of each document that it loads. When the handler returns,
// those that differ are saved, so no change can slip past undo.
type Kind[P any] struct {
	Name      string
	GuildWide bool // rather than one campaign's
	Scratch   bool // kept outside undo

	// Upgrades[i] turns the JSON of version i+1 into that of version i+2.
	Upgrades []func([]byte) ([]byte, error)
}

// A document is one that a call is keeping track of.
type document struct {
	store.Document     // as stored
	value          any // a Kind's P, or nil if there is no such document
	scratch        bool
}

// A shape is what the tracking of documents needs of a Kind. It has no type
// parameter, so that the tracking is compiled once.
type shape struct {
	name               string
	guildWide, scratch bool
	upgrades           []func([]byte) ([]byte, error)
	decode             func([]byte) (any, error)
}

// In returns the kind as the call's game keeps it, with any upgrades of the game's own.
func (k Kind[P]) In(c *Call) Kind[P] {
	if c.Game != nil && c.Game.Upgrades[k.Name] != nil {
		k.Upgrades = c.Game.Upgrades[k.Name]
	}
	return k
}

func (k Kind[P]) shape() shape {
	return shape{k.Name, k.GuildWide, k.Scratch, k.Upgrades, func(body []byte) (any, error) {
		var value P
		err := fastjson.Unmarshal(body, &value)
		return value, err
	}}
}

func (s shape) version() int { return len(s.upgrades) + 1 }

func (s shape) key(c *Call, id string) store.Key {
	if s.guildWide {
		return store.Key{Kind: s.name, ID: id}
	}
	return store.Key{Campaign: c.Campaign.ID, Kind: s.name, ID: id}
}

// Get loads a document, or gives nil. A failure to read also gives nil, and
// fails the whole call once its handler returns.
func (k Kind[P]) Get(c *Call, id string) P {
	value, _ := k.In(c).shape().load(c, id).value.(P)
	return value
}

// GetOr is as Get, with a document to stand in for a missing one. That is
// saved only if it is then changed.
func (k Kind[P]) GetOr(c *Call, id string, fresh P) P {
	if doc := k.In(c).shape().load(c, id); doc.value == nil && doc.Body == nil {
		doc.value, doc.Body = fresh, c.JSON(fresh)
	} else if doc.value == nil {
		doc.value = fresh
	}
	return k.Get(c, id)
}

// All loads every document of the kind, oldest first.
func (k Kind[P]) All(c *Call) []P {
	return rules.Each(k.In(c).shape().all(c), func(doc *document) P { return doc.value.(P) })
}

func (s shape) all(c *Call) (all []*document) {
	kind := s.key(c, "")
	stored, err := c.tx.List(kind.Campaign, kind.Kind)
	c.fail(err)
	tracked := rules.Each(stored, func(doc store.Document) *document { return s.track(c, doc) })
	listed := map[*document]bool{}
	for _, doc := range append(tracked, c.order...) {
		if doc.Campaign == kind.Campaign && doc.Kind == kind.Kind && doc.value != nil && !listed[doc] {
			all = append(all, doc)
			listed[doc] = true
		}
	}
	return all
}

// Loaded lists the documents of the kind that the call has read or made so far.
// Only those can have changed, and listing them costs no reading.
func (k Kind[P]) Loaded(c *Call) []P {
	var loaded []P
	for _, doc := range c.order {
		if value, is := doc.value.(P); is && doc.Kind == k.Name && doc.Campaign == k.shape().key(c, "").Campaign {
			loaded = append(loaded, value)
		}
	}
	return loaded
}

// Stored gives a copy of a document as it was before the call, or nil.
func (k Kind[P]) Stored(c *Call, id string) (none P) {
	shape := k.In(c).shape()
	doc := shape.load(c, id)
	if doc.Body == nil {
		return none
	}
	value, err := shape.decode(doc.Body)
	c.fail(err)
	return value.(P)
}

// Put creates or replaces a document.
func (k Kind[P]) Put(c *Call, id string, value P) { k.In(c).shape().load(c, id).value = value }

// Delete removes a document.
func (k Kind[P]) Delete(c *Call, id string) { k.In(c).shape().load(c, id).value = nil }

func (s shape) load(c *Call, id string) *document {
	key := s.key(c, id)
	if doc := c.loaded[key]; doc != nil {
		return doc
	}
	doc := store.Document{Key: key}
	if c.tx != nil && id != "" {
		var err error
		doc, err = c.tx.Get(key)
		c.fail(err)
	}
	return s.track(c, doc)
}

func (s shape) track(c *Call, stored store.Document) *document {
	if doc := c.loaded[stored.Key]; doc != nil {
		return doc
	}
	doc := &document{Document: stored, scratch: s.scratch}
	doc.Version = s.version()
	if stored.Body != nil {
		value, err := s.read(stored)
		if err != nil {
			c.fail(fmt.Errorf("reading %s %s: %w", stored.Kind, stored.ID, err))
		} else {
			doc.value = value
		}
	}
	if doc.value != nil && stored.Version != doc.Version {
		// An upgrade alone is no change. Saved as one, it would stand in the way of undo.
		doc.Body = c.JSON(doc.value)
	}
	c.loaded[stored.Key], c.order = doc, append(c.order, doc)
	return doc
}

func (s shape) read(stored store.Document) (any, error) {
	body, err := s.upgrade(stored.Version, stored.Body)
	if err != nil {
		return nil, err
	}
	return s.decode(body)
}

func (s shape) upgrade(version int, body []byte) (upgraded []byte, err error) {
	if version < 1 || version > s.version() {
		return nil, fmt.Errorf("it has version %d, which this Tablekeeper does not know", version)
	}
	for _, upgrade := range s.upgrades[version-1:] {
		if body, err = upgrade(body); err != nil {
			return nil, err
		}
	}
	return body, nil
}

// Rehearse runs f with dice of its own, and forgets all that it changed. It
// must come before the call has changed anything else.
func (c *Call) Rehearse(f func() error) error {
	thrower, loaded, order, secrecy := c.Dice, c.loaded, c.order, c.Secrecy
	defer func() { c.Dice, c.loaded, c.order, c.Secrecy = thrower, loaded, order, secrecy }()
	c.Dice, c.loaded, c.order = c.Picks, map[store.Key]*document{}, nil
	return f()
}

// save writes the documents that changed, and reports whether any of them is
// under undo.
func (c *Call) save() (undoable bool) {
	for _, doc := range c.order {
		next := doc.Document
		next.Body = c.JSON(doc.value)
		if bytes.Equal(next.Body, doc.Body) {
			continue
		}
		switch value := doc.value.(type) {
		case *Timer:
			next.Due = value.Due
		case *press:
			next.Expires = value.expires
		}
		if doc.scratch || c.erasing {
			c.fail(c.tx.Jot(next))
		} else {
			c.fail(c.tx.Put(next))
		}
		undoable = undoable || !doc.scratch
	}
	return undoable
}

// JSON encodes a value as it would be stored. A failure fails the call.
func (c *Call) JSON(value any) []byte {
	if value == nil {
		return nil
	}
	body, err := json.Marshal(value)
	c.fail(err)
	return body
}
