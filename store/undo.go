package store

import "fmt"

// A BlockedError says that a later action changed what an undo would restore.
type BlockedError struct{ By int64 }

func (e *BlockedError) Error() string { return fmt.Sprintf("action %d is in the way", e.By) }

// An image is a document as it was before an action.
type image struct {
	Document
	due, mark int64
	markNow   int64 // the last action that has changed the document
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
	const query = `SELECT campaign, kind, id, b.version, b.body, b.due, b.mark, coalesce(d.mark, ?2)
		FROM before_images b LEFT JOIN documents d USING (guild, campaign, kind, id)
		WHERE b.guild = ?1 AND b.action = ?2`
	return collect(t, query, []any{action}, func(i *image) []any {
		return []any{&i.Campaign, &i.Kind, &i.ID, &i.Version, &i.Body, &i.due, &i.mark, &i.markNow}
	})
}
