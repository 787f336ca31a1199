package store

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func openWith(t *testing.T, path string, scripts ...string) *Store {
	t.Helper()
	s, err := open(t.Context(), path, append(schema(), scripts...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// putNote gives each note a guild of its own, so that they can be committed together.
func putNote(t *testing.T, s *Store, id, text string) error {
	return s.Write(t.Context(), id, func(tx *Tx) error {
		return tx.Put(Document{Key: Key{Kind: "note", ID: id}, Version: 1, Body: []byte(text)})
	})
}

func notes(t *testing.T, s *Store) (n int) {
	t.Helper()
	err := s.snapshot(t.Context(), everyGuild, func(tx *Tx) error {
		return tx.scan(`SELECT count(*) FROM documents WHERE guild <> ?1`, nil, &n)
	})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// together holds the writer until all the writes are waiting, so they make one group.
func together(s *Store, writes ...func() error) []error {
	results := make([]error, len(writes))
	s.queue.draining = true
	var all sync.WaitGroup
	for i, write := range writes {
		all.Go(func() { results[i] = write() })
	}
	for waiting := 0; waiting < len(writes); runtime.Gosched() {
		s.queue.mu.Lock()
		waiting = len(s.queue.waiting)
		s.queue.mu.Unlock()
	}
	s.drain()
	all.Wait()
	return results
}

func TestOneFailureInAGroupLeavesTheOthersWhole(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	broken := func() error {
		return s.Write(t.Context(), "b", func(tx *Tx) error {
			put := tx.Put(Document{Key: Key{Kind: "note", ID: "b"}, Version: 1, Body: []byte("1")})
			return errors.Join(put, tx.exec(`INSERT OR ROLLBACK INTO guilds (guild, last_action) VALUES (?1, 0)`)) // as a full disk can
		})
	}
	results := together(s, func() error { return putNote(t, s, "a", "1") }, broken, func() error { return putNote(t, s, "c", "1") })
	if results[0] != nil || results[1] == nil || results[2] != nil || notes(t, s) != 2 {
		t.Errorf("got %.60v, and %d notes; want the first and the last", results, notes(t, s))
	}
}

func TestOnAFullDiskWhatIsAcknowledgedIsJustWhatIsKept(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	limit := func(pages int) {
		if err := s.writer.with(t.Context(), func(c *conn) error { return c.exec(fmt.Sprint(`PRAGMA max_page_count = `, pages)) }); err != nil {
			t.Fatal(err)
		}
	}
	limit(40)
	results := together(s,
		func() error { return putNote(t, s, "a", "1") },
		func() error { return putNote(t, s, "b", strings.Repeat("1", 400<<10)) },
		func() error { return putNote(t, s, "c", "1") })
	acknowledged := len(slices.DeleteFunc(slices.Clone(results), func(err error) bool { return err != nil }))
	if results[1] == nil || !strings.Contains(results[1].Error(), "full") || notes(t, s) != acknowledged {
		t.Errorf("got %v, and %d notes", results, notes(t, s))
	}
	if limit(10_000); putNote(t, s, "d", "1") != nil || notes(t, s) != acknowledged+1 {
		t.Error("it did not recover once there was room")
	}
}

func TestALockedDatabaseFailsWritesButNotReadsAndThenRecovers(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "db")
	s := openWith(t, path)
	other, _ := sql.Open("sqlite", dsn(path)+"&_txlock=immediate")
	defer other.Close()
	lock, err := other.Begin()
	if err != nil {
		t.Fatal(err)
	}
	if err := putNote(t, s, "a", "1"); err == nil || notes(t, s) != 0 {
		t.Errorf("a write under the lock gave %v", err)
	}
	if err := errors.Join(lock.Rollback(), putNote(t, s, "a", "1"), s.Ping(t.Context())); err != nil || notes(t, s) != 1 {
		t.Errorf("after the lock: %v", err)
	}
}

func TestAMigrationIsPrecededByABackupAndIsAllOrNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	s := openWith(t, path)
	if err := errors.Join(putNote(t, s, "a", "1"), s.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := open(t.Context(), path, append(schema(), "DELETE FROM documents;", "nonsense;")); err == nil || notes(t, openWith(t, path)) != 1 {
		t.Errorf("a migration that failed gave %v, or lost the note", err)
	}
	if notes(t, openWith(t, path, "DELETE FROM documents;")) != 0 || notes(t, openWith(t, fmt.Sprint(path, ".schema-", len(schema())))) != 1 {
		t.Error("the migration did not run, or the copy is not from before it")
	}
}
