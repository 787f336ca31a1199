package bot

import (
	"bytes"
	"encoding/json"
	"fmt"

	"tablekeeper/store"
)

// A Kind is one sort of document, held through a pointer type P.
//
// A call keeps track of each document that it loads. When the handler returns,
// those that differ are saved, so no change can slip past undo.
type Kind[P comparable] struct {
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

func (k Kind[P]) key(c *Call, id string) store.Key {
	if k.GuildWide {
		return store.Key{Kind: k.Name, ID: id}
	}
	return store.Key{Campaign: c.Campaign.ID, Kind: k.Name, ID: id}
}

// Get loads a document, or gives nil. A failure to read also gives nil, and
// fails the whole call once its handler returns.
func (k Kind[P]) Get(c *Call, id string) P {
	value, _ := k.load(c, id).value.(P)
	return value
}

// GetOr is as Get, with a document to stand in for a missing one. That is
// saved only if it is then changed.
func (k Kind[P]) GetOr(c *Call, id string, fresh P) P {
	if doc := k.load(c, id); doc.value == nil && doc.Body == nil {
		doc.value, doc.Body = fresh, c.JSON(fresh)
	} else if doc.value == nil {
		doc.value = fresh
	}
	return k.Get(c, id)
}

// All loads every document of the kind, oldest first.
func (k Kind[P]) All(c *Call) []P {
	kind := k.key(c, "")
	docs, err := c.tx.List(kind.Campaign, kind.Kind)
	c.fail(err)
	var all []P
	listed := map[*document]bool{}
	add := func(doc *document) {
		if value, exists := doc.value.(P); exists && !listed[doc] {
			all, listed[doc] = append(all, value), true
		}
	}
	for _, doc := range docs {
		add(k.track(c, doc))
	}
	for _, doc := range c.order {
		if doc.Campaign == kind.Campaign && doc.Kind == kind.Kind {
			add(doc)
		}
	}
	return all
}

// Put creates or replaces a document.
func (k Kind[P]) Put(c *Call, id string, value P) { k.load(c, id).value = value }

// Delete removes a document.
func (k Kind[P]) Delete(c *Call, id string) { k.load(c, id).value = nil }

func (k Kind[P]) load(c *Call, id string) *document {
	key := k.key(c, id)
	if doc := c.loaded[key]; doc != nil {
		return doc
	}
	doc := store.Document{Key: key}
	if c.tx != nil && id != "" {
		var err error
		doc, err = c.tx.Get(key)
		c.fail(err)
	}
	return k.track(c, doc)
}

func (k Kind[P]) track(c *Call, stored store.Document) *document {
	if doc := c.loaded[stored.Key]; doc != nil {
		return doc
	}
	doc := &document{Document: stored, scratch: k.Scratch}
	doc.Version = k.Version()
	if stored.Body != nil {
		value, err := k.decode(stored)
		if c.fail(err); err == nil {
			doc.value = value
		}
	}
	c.loaded[stored.Key], c.order = doc, append(c.order, doc)
	return doc
}

func (k Kind[P]) decode(doc store.Document) (value P, err error) {
	body, err := k.Upgrade(doc.Version, doc.Body)
	if err == nil {
		err = json.Unmarshal(body, &value)
	}
	if err != nil {
		return value, fmt.Errorf("reading %s %s: %w", doc.Kind, doc.ID, err)
	}
	return value, nil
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
		if next.Body = c.JSON(doc.value); bytes.Equal(next.Body, doc.Body) {
			continue
		}
		if timer, is := doc.value.(*Timer); is {
			next.Due = timer.Due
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
