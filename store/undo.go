package store

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// A BlockedError says that a later action changed what an undo would restore.
// By is 0 if it is not known which.
type BlockedError struct{ By int64 }

func (e *BlockedError) Error() string { return fmt.Sprintf("action %d is in the way", e.By) }

// An image is a document as it was before an action.
type image struct {
	Document
	due, mark int64
	markNow   int64 // the last action that has changed the document

	// An image with a delta has no body until it is rebuilt.
	delta, bodyNow []byte
}

// A replaced document is one that an action has written over.
type replaced struct {
	Document
	action int64
}

// keepImages makes each step keep what it replaces. This waits until the
// transaction is over, as only then is the base of each delta known.
func (t *Tx) keepImages() error {
	// Where there is no delta the body is copied. One that has expired since it was
	// read must not come back as a delta.
	const query = `INSERT OR IGNORE INTO before_images (guild, campaign, kind, id, action, at, version, body, delta, due, mark)
		SELECT ?1, ?2, ?3, ?4, ?5, ?6, coalesce(version, 0), iif(?7 IS NULL, body, NULL), iif(body IS NULL, NULL, ?7),
			coalesce(due, 0), coalesce(mark, 0)
		FROM (SELECT 1) LEFT JOIN documents ON ` + isKey
	for i, s := range t.steps {
		old := s.replaced
		if old == nil {
			continue
		}
		delta, err := t.deltaFor(old)
		if err != nil {
			return err
		}
		now := time.Now().UnixMilli()
		keep := t.change(len(delta), query, old.Campaign, old.Kind, old.ID, old.action, now, blob(delta))
		t.steps[i].changes = slices.Insert(s.changes, 0, keep)
	}
	return nil
}

// deltaFor gives the delta of a replaced document, or nil if it is small.
func (t *Tx) deltaFor(old *replaced) ([]byte, error) {
	const smallest = 64
	if len(old.Body) < smallest {
		return nil, nil
	}
	var base []byte
	// If the transaction went on to another action, its last body may not be this one's.
	if old.action == t.action {
		base = t.written[old.Key].Body
	}
	delta := makeDelta(base, old.Body)
	if len(delta) < smallestPackedDelta {
		return delta, nil
	}
	return pack(delta)
}

// rebuild gives an image its body, if it was kept as a delta.
func (i *image) rebuild() error {
	if i.delta == nil {
		return nil
	}
	delta, err := unpack(i.delta)
	if err != nil {
		return err
	}
	i.Body, err = applyDelta(i.bodyNow, delta)
	if errors.Is(err, errWrongBase) {
		return &BlockedError{} // The document has expired, or was rewritten outside any action.
	}
	return err
}

// Undo puts back every document that an action changed, and returns them as
// they now are. Their earlier marks come back too, so that the action before
// can be undone next. It fails with a [*BlockedError] unless all of them still
// bear the action's mark.
func (t *Tx) Undo(action int64) ([]Document, error) {
	images, err := t.images(action)
	if err != nil {
		return nil, err
	}
	var latest int64
	for _, i := range images {
		latest = max(latest, i.markNow)
	}
	if len(images) > 0 && latest != action {
		return nil, &BlockedError{By: latest}
	}
	for n := range images {
		if err := images[n].rebuild(); err != nil {
			return nil, err
		}
	}
	if err := t.exec(`UPDATE actions SET undone_by = ?3 WHERE guild = ?1 AND id = ?2`, action, t.action); err != nil {
		return nil, err
	}
	var restored []Document
	for _, i := range images {
		if err := t.keep(step{changes: []change{t.upsert(i.Document, i.due, i.mark)}}); err != nil {
			return nil, err
		}
		t.written[i.Key] = i.Document
		restored = append(restored, i.Document)
	}
	return restored, nil
}

func (t *Tx) images(action int64) ([]image, error) {
	const query = `SELECT campaign, kind, id, b.version, b.body, b.due, b.mark, coalesce(d.mark, ?2), b.delta, d.body
		FROM before_images b LEFT JOIN documents d USING (guild, campaign, kind, id)
		WHERE b.guild = ?1 AND b.action = ?2`
	return collect(t, query, []any{action}, func(i *image) []any {
		return []any{&i.Campaign, &i.Kind, &i.ID, &i.Version, &i.Body, &i.due, &i.mark, &i.markNow, &i.delta, &i.bodyNow}
	})
}
