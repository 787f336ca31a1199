package store

import (
	"context"
	"database/sql"
	"time"
)

// oldestImages are a few hundred of the actions whose undo data is too old.
// Rows are added in order of time, so those are at the start of the table.
const oldestImages = `(SELECT guild, action FROM (SELECT guild, action, at FROM before_images ORDER BY rowid LIMIT 500) WHERE at < ?2)`

// PruneUndo drops the undo data from before a time.
func (s *Store) PruneUndo(ctx context.Context, before time.Time) error {
	return s.prune(ctx, before,
		`UPDATE actions SET undoable = 0 WHERE (guild, id) IN `+oldestImages,
		`DELETE FROM before_images WHERE (guild, action) IN `+oldestImages)
}

// PruneJournal drops the actions from before a time. Their undo data must have
// been pruned first.
func (s *Store) PruneJournal(ctx context.Context, before time.Time) error {
	return s.prune(ctx, before, `DELETE FROM actions WHERE rowid IN (SELECT rowid FROM actions WHERE at < ?2 LIMIT 500)`)
}

// prune repeats statements until the last changes nothing. Each round is small,
// so that play goes on between them.
func (s *Store) prune(ctx context.Context, before time.Time, queries ...string) (err error) {
	for changed := 1; changed > 0 && err == nil; {
		err = s.write(ctx, func(c *conn) error {
			t := &Tx{conn: c, guild: everyGuild}
			if err := t.execAll(queries, before.UnixMilli()); err != nil {
				return err
			}
			return t.scan(`SELECT changes()`, nil, &changed)
		})
	}
	return err
}

// Scrub copies the log into the database and empties it, so that what has been
// erased is in neither. It gives way to any reader that still needs the log.
func (s *Store) Scrub(ctx context.Context) error {
	return s.writer.with(ctx, func(c *conn) error {
		var busy, logged, copied int
		err := c.each(`PRAGMA wal_checkpoint(PASSIVE)`, nil, func(rows *sql.Rows) (bool, error) { return true, rows.Scan(&busy, &logged, &copied) })
		if err != nil || copied < logged {
			return err
		}
		return c.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	})
}
