package store

import "fmt"

// A BlockedError says that a later action changed what an undo would restore.
type BlockedError struct{ By int64 }

func (e *BlockedError) Error() string { return fmt.Sprintf("action %d is in the way", e.By) }

const imageOfDocument = `b.guild = ?1 AND b.action = ?2
	AND d.guild = ?1 AND d.campaign = b.campaign AND d.kind = b.kind AND d.id = b.id`

// Undo puts back every document that an action changed, and returns them as
// they now are. Their earlier marks come back too, so that the action before
// can be undone next. It fails with a [*BlockedError] unless all of them still
// bear the action's mark.
func (t *Tx) Undo(action int64) ([]Document, error) {
	var latest int64
	err := t.scan(`SELECT coalesce(max(d.mark), ?2) FROM before_images b, documents d WHERE `+imageOfDocument, []any{action}, &latest)
	if err != nil {
		return nil, err
	}
	if latest != action {
		return nil, &BlockedError{By: latest}
	}
	err = t.exec(`UPDATE documents AS d SET version = b.version, body = b.body, due = b.due, mark = b.mark
		FROM before_images b WHERE `+imageOfDocument, action)
	if err != nil {
		return nil, err
	}
	if err := t.exec(`UPDATE actions SET undone_by = ?3 WHERE guild = ?1 AND id = ?2`, action, t.action); err != nil {
		return nil, err
	}
	return t.documents(`SELECT campaign, kind, id, version, body FROM before_images WHERE guild = ?1 AND action = ?2`, action)
}
