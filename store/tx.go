package store

import (
	"context"
	"database/sql"
)

// A Tx is a transaction on one guild's rows. In every statement, ?1 is the guild.
type Tx struct {
	conn   *conn
	guild  string
	action int64 // the number that this transaction's action will have
}

// everyGuild is for the store's own statements, which leave ?1 unused.
const everyGuild = ""

// Read runs f on a snapshot of a guild, without taking the write lock.
func (s *Store) Read(ctx context.Context, guild string, f func(*Tx) error) error {
	return s.readers.with(ctx, func(c *conn) error {
		return c.transact(`BEGIN`, func() error { return f(&Tx{conn: c, guild: guild}) })
	})
}

// Write runs f as a guild's next action, and commits unless f fails. When it
// returns nil, the changes are on disk.
func (s *Store) Write(ctx context.Context, guild string, f func(*Tx) error) error {
	return s.write(ctx, func(c *conn) error {
		t := &Tx{conn: c, guild: guild}
		if err := t.Advance(0); err != nil {
			return err
		}
		return f(t)
	})
}

// Action is the number of the action being written.
func (t *Tx) Action() int64 { return t.action }

// Advance gives the transaction's action a new number, later than any that the
// guild has used and than past. A guild that acts has plainly not left.
func (t *Tx) Advance(past int64) error {
	return t.scan(`INSERT INTO guilds (guild, last_action) VALUES (?1, ?2 + 1)
		ON CONFLICT DO UPDATE SET last_action = max(last_action, ?2) + 1, left_at = NULL
		RETURNING last_action`, []any{past}, &t.action)
}

func (t *Tx) exec(query string, args ...any) error {
	return t.conn.exec(query, append([]any{t.guild}, args...)...)
}

// execAll runs statements that take the same arguments.
func (t *Tx) execAll(queries []string, args ...any) error {
	for _, query := range queries {
		if err := t.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) rows(query string, args ...any) (*sql.Rows, error) {
	return t.conn.query(query, append([]any{t.guild}, args...)...)
}

// scan reads a query's one row. With no row, it changes nothing.
func (t *Tx) scan(query string, args []any, into ...any) error {
	rows, err := t.rows(query, args...)
	_, err = collect(rows, err, func(*struct{}) error { return rows.Scan(into...) })
	return err
}

// collect scans every row of a query that may have failed.
func collect[T any](rows *sql.Rows, err error, scan func(*T) error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(&one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}
