package store

import (
	"context"
	"database/sql"
	"errors"
)

// allowShrinking lets the file give back its free pages a few at a time. A file
// that was made without that must be written afresh, once.
func allowShrinking(ctx context.Context, db *sql.DB) error {
	const incremental = 2
	var mode int
	if err := db.QueryRowContext(ctx, `PRAGMA auto_vacuum`).Scan(&mode); err != nil || mode == incremental {
		return err
	}
	_, err := db.ExecContext(ctx, `PRAGMA auto_vacuum = INCREMENTAL; VACUUM`)
	return err
}

// shrink cuts the free pages off the file, a batch at a time.
func (s *Store) shrink(ctx context.Context) error {
	for {
		freed := 0
		err := s.writer.with(ctx, func(c *conn) error {
			// The statement frees one page for each row that is read from it.
			return c.each(`PRAGMA incremental_vacuum(128)`, nil, func(*sql.Rows) (bool, error) {
				freed++
				return true, nil
			})
		})
		if err != nil || freed == 0 {
			return err
		}
	}
}

// Scrub copies the log into the database and empties it, so that what has been
// erased is in neither. It gives way to any reader that still needs the log.
func (s *Store) Scrub(ctx context.Context) error {
	// A reader does the long part, so that play goes on meanwhile.
	err := s.readers.with(ctx, func(c *conn) error { return c.exec(`PRAGMA wal_checkpoint(PASSIVE)`) })
	if err != nil {
		return err
	}
	return s.writer.with(ctx, func(c *conn) error {
		// Every guild would wait for as long as the writer did.
		if _, err := c.ExecContext(uninterrupted, `PRAGMA busy_timeout = 20`); err != nil {
			return err
		}
		emptied := c.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
		_, restored := c.ExecContext(uninterrupted, `PRAGMA busy_timeout = `+busyTimeout)
		return errors.Join(emptied, restored)
	})
}
