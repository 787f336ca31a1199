// Package store keeps every server's documents and journal in one SQLite file.
//
// It knows no game. A transaction is bound to one guild when it opens, so no
// query can reach another's rows.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	_ "modernc.org/sqlite" // the driver
)

// A Store is an open database, safe for concurrent use.
type Store struct {
	writer  *sql.DB // one connection, so that writers queue here and not in SQLite
	readers *sql.DB
}

// Open opens the database at path, creating and migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("opening the database %s: %w", path, err)
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	if err := create(path); err != nil {
		return nil, err
	}
	file := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(5000)"
	writer, err := openWriter(ctx, file+"&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	readers, err := sql.Open("sqlite", file+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers.SetMaxOpenConns(2 * runtime.GOMAXPROCS(0))
	readers.SetMaxIdleConns(2 * runtime.GOMAXPROCS(0))
	return &Store{writer, readers}, nil
}

// create makes the file private to its owner, as it holds the GM's secrets.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return nil // closing a second handle would drop SQLite's locks
	}
	return os.WriteFile(path, nil, 0o600)
}

// OpenInMemory opens a database that is gone once it is closed.
func OpenInMemory(ctx context.Context) (*Store, error) {
	// Each connection would get a database of its own, so one serves for all.
	db, err := openWriter(ctx, "file::memory:?")
	if err != nil {
		return nil, err
	}
	return &Store{db, db}, nil
}

func openWriter(ctx context.Context, dsn string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", dsn+"&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// Close waits for open transactions and closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.Close())
}

// A Tx is a transaction on one guild's rows.
type Tx struct {
	ctx    context.Context //nolint:containedctx // lives exactly as long as the transaction, as in sql.Tx
	tx     *sql.Tx
	guild  string
	action int64 // the number that this transaction's action will have
}

// Read runs f on a snapshot of a guild, without taking the write lock.
func (s *Store) Read(ctx context.Context, guild string, f func(*Tx) error) error {
	return transact(ctx, s.readers, &sql.TxOptions{ReadOnly: true}, func(tx *sql.Tx) error {
		return f(&Tx{ctx: ctx, tx: tx, guild: guild})
	})
}

// Write runs f as a guild's next action, and commits unless f fails. When it
// returns nil, the changes are on disk.
func (s *Store) Write(ctx context.Context, guild string, f func(*Tx) error) error {
	return transact(ctx, s.writer, nil, func(tx *sql.Tx) error {
		t := &Tx{ctx: ctx, tx: tx, guild: guild}
		if err := t.row(`SELECT coalesce(max(id), 0) + 1 FROM actions WHERE guild = ?1`).Scan(&t.action); err != nil {
			return err
		}
		return f(t)
	})
}

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, f func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit; frees the connection after a panic
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Action is the number of the action being written.
func (t *Tx) Action() int64 { return t.action }

// In every statement, ?1 is the guild.

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, append([]any{t.guild}, args...)...)
	return err
}

func (t *Tx) row(query string, args ...any) *sql.Row {
	return t.tx.QueryRowContext(t.ctx, query, append([]any{t.guild}, args...)...)
}

func (t *Tx) rows(query string, args ...any) (*sql.Rows, error) {
	return t.tx.QueryContext(t.ctx, query, append([]any{t.guild}, args...)...)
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

// optional forgives a missing row.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}
