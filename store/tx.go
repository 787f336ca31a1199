package store

import (
	"cmp"
	"context"
	"database/sql"
)

// A Tx is a transaction on one guild's rows. In every statement, ?1 is the guild.
type Tx struct {
	conn   *conn
	guild  string
	action int64 // the number that this transaction's action will have

	// After some failures SQLite rolls back by itself, and would then commit each
	// further statement alone. So after the first, none is run.
	failed error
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
		err := f(t)
		return cmp.Or(err, t.failed)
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
	if t.failed == nil {
		t.failed = t.conn.exec(query, append([]any{t.guild}, args...)...)
	}
	return t.failed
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

// each visits a query's rows for as long as visit asks for more.
func (t *Tx) each(query string, args []any, visit func(*sql.Rows) (more bool, err error)) error {
	if t.failed == nil {
		err := t.conn.each(query, append([]any{t.guild}, args...), visit)
		t.failed = cmp.Or(t.failed, err)
	}
	return t.failed
}

// scan reads a query's one row. With no row, it changes nothing.
func (t *Tx) scan(query string, args []any, into ...any) error {
	return t.each(query, args, func(rows *sql.Rows) (bool, error) { return true, rows.Scan(into...) })
}

// collect reads every row of a query into the fields of a T.
func collect[T any](t *Tx, query string, args []any, fields func(*T) []any) (all []T, err error) {
	err = t.each(query, args, func(rows *sql.Rows) (bool, error) {
		var one T
		err := rows.Scan(fields(&one)...)
		all = append(all, one)
		return true, err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}
