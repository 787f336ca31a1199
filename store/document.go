package store

import (
	"bytes"
	"context"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Key names a document within a guild.
type Key struct {
	Campaign string // empty for what belongs to the whole guild
	Kind     string
	ID       string
}

// A Document is versioned JSON. One with no Body does not exist.
type Document struct {
	Key
	Version int
	Body    []byte

	// These are written, but not read back.
	Due     time.Time // when it wants attention, if ever
	Expires time.Time // when it is to be pruned, if ever
}

const isKey = `guild = ?1 AND campaign = ?2 AND kind = ?3 AND id = ?4`

// Get reads one document.
func (t *Tx) Get(key Key) (Document, error) {
	doc, err := t.current(key)
	doc.Body = bytes.Clone(doc.Body) // The caller may change it.
	return doc, err
}

// current is as [Tx.Get], but the body is shared and must not be changed.
func (t *Tx) current(key Key) (Document, error) {
	if doc, changed := t.written[key]; changed {
		return doc, nil
	}
	if t.erases(key.Campaign) {
		return Document{Key: key}, nil
	}
	doc, known := t.memo.documents[key]
	if !known {
		doc.Key = key
		const query = `SELECT version, body FROM documents WHERE ` + isKey
		err := t.scan(query, []any{key.Campaign, key.Kind, key.ID}, &doc.Version, &doc.Body)
		if err != nil {
			return doc, err
		}
		t.memo.note(doc)
	}
	return doc, nil
}

// List reads a campaign's documents of one kind, oldest first.
func (t *Tx) List(campaign, kind string) ([]Document, error) {
	if t.erases(campaign) {
		return nil, nil
	}
	stored, err := t.storedList(list{campaign, kind})
	if err != nil || len(t.written) == 0 {
		return stored, err
	}
	return t.withOwnChanges(stored, campaign, kind), nil
}

func (t *Tx) storedList(of list) ([]Document, error) {
	ids, known := t.memo.lists[of]
	if !known {
		stored, err := t.documents(`SELECT campaign, kind, id, version, body FROM documents INDEXED BY living_documents
			WHERE guild = ?1 AND campaign = ?2 AND kind = ?3 AND body IS NOT NULL
			ORDER BY created, length(id), id`, of.campaign, of.kind)
		if err == nil {
			t.memo.noteList(of, stored)
		}
		return stored, err
	}
	var stored []Document
	for _, id := range ids {
		doc, err := t.Get(Key{Campaign: of.campaign, Kind: of.kind, ID: id})
		if err != nil {
			return nil, err
		}
		if doc.Body != nil {
			stored = append(stored, doc)
		}
	}
	return stored, nil
}

// withOwnChanges lays what the transaction has written over a stored list.
func (t *Tx) withOwnChanges(docs []Document, campaign, kind string) []Document {
	written := maps.Clone(t.written)
	maps.DeleteFunc(written, func(key Key, _ Document) bool { return key.Campaign != campaign || key.Kind != kind })
	for i, stored := range docs {
		if doc, changed := written[stored.Key]; changed {
			docs[i] = doc
			delete(written, stored.Key)
		}
	}
	added := slices.SortedFunc(maps.Values(written), func(a, b Document) int { return strings.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(append(docs, added...), func(doc Document) bool { return doc.Body == nil })
}

// Mentioning reads the guild's documents that have some text as their ID, or
// anywhere in their bodies.
func (t *Tx) Mentioning(text string) ([]Document, error) {
	return t.documents(`SELECT campaign, kind, id, version, body FROM documents
		WHERE guild = ?1 AND body IS NOT NULL AND (id = ?2 OR instr(body, ?2)) ORDER BY created, length(id), id`, text)
}

func (t *Tx) documents(query string, args ...any) ([]Document, error) {
	return collect(t, query, args, func(d *Document) []any {
		return []any{&d.Campaign, &d.Kind, &d.ID, &d.Version, &d.Body}
	})
}

// Put writes a document, or deletes it if it has no Body, and keeps what it
// replaces for undo.
func (t *Tx) Put(doc Document) error {
	old, err := t.current(doc.Key)
	if err != nil {
		return err
	}
	return t.write(doc, &replaced{Document: old, action: t.action})
}

// Jot is as Put, but outside undo. It is for scratch work such as a draft.
func (t *Tx) Jot(doc Document) error { return t.write(doc, nil) }

func (t *Tx) write(doc Document, old *replaced) error {
	changes := []change{t.upsert(doc, milliseconds(doc.Due), t.action)}
	if err := t.keep(step{changes: changes, document: &doc.Key, replaced: old}); err != nil {
		return err
	}
	doc.Body = bytes.Clone(doc.Body) // The caller may change it.
	t.written[doc.Key] = doc
	return nil
}

func (t *Tx) upsert(doc Document, due, mark int64) change {
	const query = `INSERT INTO documents (guild, campaign, kind, id, version, body, due, mark, expires, created)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
		ON CONFLICT DO UPDATE SET version = ?5, body = ?6, due = ?7, mark = ?8, expires = ?9`
	return t.change(len(doc.Body), query,
		doc.Campaign, doc.Kind, doc.ID, doc.Version, text(doc.Body), due, mark, milliseconds(doc.Expires), t.action)
}

// milliseconds stores the zero time as 0.
func milliseconds(at time.Time) int64 { return max(at.UnixMilli(), 0) }

// An Alarm names a document that has come due.
type Alarm struct {
	Guild string
	Key
}

// Due lists the documents that have come due, oldest first, in every guild that
// the bot is still in. A guild that is busy is left for the next time, so that
// one who works through the list need not wait for it.
func (s *Store) Due(ctx context.Context, now time.Time) (alarms []Alarm, err error) {
	err = s.snapshot(ctx, everyGuild, func(t *Tx) error {
		alarms, err = collect(t, `SELECT guild, campaign, kind, id FROM documents JOIN guilds USING (guild)
			WHERE due > 0 AND due <= ?2 AND left_at IS NULL ORDER BY due`, []any{now.UnixMilli()},
			func(a *Alarm) []any { return []any{&a.Guild, &a.Campaign, &a.Kind, &a.ID} })
		return err
	})
	return slices.DeleteFunc(alarms, func(a Alarm) bool { return s.turns.busy(a.Guild) }), err
}

// blob stores bytes as a BLOB, and nothing as NULL.
func blob(data []byte) any {
	if data == nil {
		return nil
	}
	return data
}

// text stores JSON as TEXT, which SQLite's own tools can read, and nothing as NULL.
func text(body []byte) sql.NullString {
	return sql.NullString{String: string(body), Valid: body != nil}
}
