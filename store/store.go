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
	"sync"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// A Store is an open database, safe for concurrent use.
type Store struct {
	writer  *pool // of one, so that writers queue here and not in SQLite
	readers *pool
	queue   queue
	turns   turns
	memos   *memos
	lookout lookout
	closed  func() error
}

// Open opens the database at path, creating it as needed. One from an older
// release is copied to a file beside it, and then migrated.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path, schema())
	if err != nil {
		return nil, fmt.Errorf("opening the database %s: %w", path, err)
	}
	return s, nil
}

const writerPragmas = "&_pragma=synchronous(FULL)" +
	"&_pragma=secure_delete(1)" + // so that what someone asks to have forgotten is overwritten
	"&_pragma=cache_size(-8192)" + // 8 MB, taken only as it is needed
	"&_pragma=wal_autocheckpoint(8192)" + // pages; a busy one is then copied back less often
	"&_pragma=journal_size_limit(67108864)"

func open(ctx context.Context, path string, scripts []string) (*Store, error) {
	if err := create(path); err != nil {
		return nil, err
	}
	release, err := lock(path, openLock, (*flock.Flock).TryRLock, errRestoring)
	if err != nil {
		return nil, err
	}
	writer, err := openWriter(ctx, dsn(path)+writerPragmas, path, scripts)
	if err != nil {
		return nil, errors.Join(err, release())
	}
	db, err := sql.Open("sqlite", dsn(path)+"&_pragma=query_only(1)&_pragma=cache_size(-512)")
	if err != nil {
		return nil, errors.Join(err, writer.close(), release())
	}
	// A guild holds one at a time, so it takes many slow guilds at once to make another wait.
	readers := newPool(db, max(16, 2*runtime.GOMAXPROCS(0)))
	closeAll := func() error { return errors.Join(readers.close(), writer.close(), release()) }
	return &Store{writer: writer, readers: readers, memos: newMemos(), closed: sync.OnceValue(closeAll)}, nil
}

// busyTimeout is how many milliseconds to wait for another process's lock.
const busyTimeout = "5000"

func dsn(path string) string {
	address := url.URL{Path: filepath.ToSlash(path)}
	return "file:" + address.EscapedPath() + "?_pragma=busy_timeout(" + busyTimeout + ")"
}

// create makes the file private to its owner, as it holds the GM's secrets.
func create(path string) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return nil // closing a second handle would drop SQLite's locks
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	if err := copyOwner(filepath.Dir(path), path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// OpenInMemory opens a database that is gone once it is closed.
func OpenInMemory(ctx context.Context) (*Store, error) {
	// Each connection would get a database of its own, so one serves for all.
	only, err := openWriter(ctx, "file::memory:?", "", schema())
	if err != nil {
		return nil, err
	}
	return &Store{writer: only, readers: only, memos: newMemos(), closed: sync.OnceValue(only.close)}, nil
}

func openWriter(ctx context.Context, dsn, path string, scripts []string) (*pool, error) {
	db, err := sql.Open("sqlite", dsn+"&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(ctx, db, path, scripts); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return newPool(db, 1), nil
}

// Close waits for open transactions and closes the database.
func (s *Store) Close() error { return s.closed() }
