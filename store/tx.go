package store

import (
	"context"
	"database/sql"
	"errors"
)

// A Tx is a transaction on one guild's rows. In every statement, ?1 is the guild.
//
// It reads from a snapshot and keeps its changes until it is over, so it never
// holds the writer. It sees its own changes to documents, but not to the journal.
type Tx struct {
	guild string
	view  *view

	action int64 // the number that this transaction's action will have; 0 if it only reads

	memo *memo
	*pending
}

// pending is what a transaction has changed so far.
type pending struct {
	steps   []step
	written map[Key]Document
	orders  []erasure
}

// A step is the changes that one call of a method of a [Tx] comes to.
type step struct {
	changes []change

	// These say what the step may be adding, if anything.
	entry    bool // a row of the journal
	document *Key

	replaced *replaced // what it must first keep for undo, if anything
}

// everyGuild is for the store's own statements, which leave ?1 unused.
const everyGuild = ""

// Read runs f on a snapshot of a guild. It waits for no other guild.
func (s *Store) Read(ctx context.Context, guild string, f func(*Tx) error) error {
	return s.withTurn(ctx, guild, func(m *memo) error { return s.begin(ctx, guild, m, f) })
}

// Write runs f as a guild's next action, and commits unless f fails. When it
// returns nil, the changes are on disk.
func (s *Store) Write(ctx context.Context, guild string, f func(*Tx) error) error {
	return s.withTurn(ctx, guild, func(m *memo) error {
		var over *Tx
		var p plan
		err := s.begin(ctx, guild, m, func(t *Tx) error {
			over = t
			t.action = m.last + 1
			t.written = map[Key]Document{}
			err := f(t)
			if err != nil {
				return err
			}
			p, err = t.plan()
			return err
		})
		if err != nil {
			return err
		}
		if err := s.carryOut(ctx, p); err != nil {
			m.empty() // A large write may have been left half done, which only the guild's row shows.
			return err
		}
		m.update(over)
		return nil
	})
}

// withTurn runs f once it is the guild's turn, and lends it the guild's memo.
func (s *Store) withTurn(ctx context.Context, guild string, f func(*memo) error) error {
	return s.turns.with(ctx, guild, func() error {
		m := s.memos.take(guild)
		defer s.memos.putBack(guild, m)
		return f(m)
	})
}

// begin runs f on a snapshot in which nothing is half erased.
func (s *Store) begin(ctx context.Context, guild string, m *memo, f func(*Tx) error) error {
	for {
		err := s.snapshot(ctx, guild, func(t *Tx) error {
			if !s.lookout.vouchesFor(m) {
				if err := m.check(t, s.lookout.alarms.Load()); err != nil {
					return err
				}
			}
			t.memo = m
			return f(t)
		})
		if !errors.Is(err, errHalfErased) {
			return err
		}
		if err := s.resumeErasing(ctx, guild); err != nil {
			return err
		}
	}
}

// snapshot runs f without waiting for the guild's turn.
func (s *Store) snapshot(ctx context.Context, guild string, f func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	v := &view{borrow: func() (*conn, error) { return s.readers.borrow(ctx) }}
	defer v.close(s.readers)
	return f(&Tx{guild: guild, view: v, pending: &pending{}})
}

// Action is the number of the action being written.
func (t *Tx) Action() int64 { return t.action }

// Advance gives the transaction's action a new number, later than any that the
// guild has used and than past.
func (t *Tx) Advance(past int64) error {
	if t.action == 0 {
		return errReadOnly
	}
	t.action = max(t.action, past) + 1
	return nil
}

var errReadOnly = errors.New("this transaction only reads")

// change makes a change to the transaction's guild.
func (t *Tx) change(size int, query string, args ...any) change {
	return change{query: query, args: append([]any{t.guild}, args...), size: size}
}

// keep holds a step until the transaction is over.
func (t *Tx) keep(s step) error {
	if t.action == 0 {
		return errReadOnly
	}
	t.steps = append(t.steps, s)
	return nil
}

// exec keeps a step of one small statement.
func (t *Tx) exec(query string, args ...any) error {
	return t.keep(step{changes: []change{t.change(0, query, args...)}})
}

// each visits a query's rows for as long as visit asks for more.
func (t *Tx) each(query string, args []any, visit func(*sql.Rows) (more bool, err error)) error {
	reader, err := t.view.open()
	if err != nil {
		return err
	}
	return reader.each(query, append([]any{t.guild}, args...), visit)
}

// scan reads a query's one row. With no row, it changes nothing.
func (t *Tx) scan(query string, args []any, into ...any) error {
	return t.each(query, args, func(rows *sql.Rows) (bool, error) { return false, rows.Scan(into...) })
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
