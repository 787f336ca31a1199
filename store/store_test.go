package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tablekeeper/store"
)

var brom = store.Key{Campaign: "c", Kind: "character", ID: "brom"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// act plays one action in guild 1.
func act(t *testing.T, s *store.Store, change func(*store.Tx) error) error {
	return s.Write(t.Context(), "1", func(tx *store.Tx) error {
		return errors.Join(change(tx), tx.Record(store.Action{Interaction: strconv.FormatInt(tx.Action(), 10), Reply: []byte("{}"), Undoable: true}))
	})
}

func put(body string) func(*store.Tx) error {
	return func(tx *store.Tx) error { return tx.Put(store.Document{Key: brom, Version: 1, Body: []byte(body)}) }
}

func undo(action int64) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		_, err := tx.Undo(action)
		return err
	}
}

func expect(t *testing.T, s *store.Store, guild, want string) {
	t.Helper()
	must(t, s.Read(t.Context(), guild, func(tx *store.Tx) error {
		doc, err := tx.Get(brom)
		if string(doc.Body) != want {
			t.Errorf("guild %s holds %q; want %q", guild, doc.Body, want)
		}
		return err
	}))
}

func TestADocumentOutlivesTheProcessInItsOwnGuildOnly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "odd #?% name.db")
	s := open(t, path)
	must(t, act(t, s, put("14")))
	must(t, s.Close())
	s = open(t, path)
	expect(t, s, "1", "14")
	expect(t, s, "2", "")
}

func TestAFailedActionLeavesNothing(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "db"))
	if act(t, s, func(tx *store.Tx) error { return errors.Join(put("14")(tx), os.ErrInvalid) }) == nil {
		t.Error("the failure was swallowed")
	}
	expect(t, s, "1", "")
}

func TestUndoGoesBackInOrderAndNamesWhatIsInTheWay(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "db"))
	must(t, errors.Join(act(t, s, put("14")), act(t, s, put("9"))))
	if blocked, is := errors.AsType[*store.BlockedError](act(t, s, undo(1))); !is || blocked.By != 2 {
		t.Errorf("got %v; want it blocked by action 2", blocked)
	}
	must(t, act(t, s, undo(2)))
	expect(t, s, "1", "14")
	must(t, act(t, s, undo(1)))
	expect(t, s, "1", "")
}

func TestADatabaseThatIsNotOursIsRefusedUntouched(t *testing.T) {
	for script, want := range map[string]string{"PRAGMA user_version = 999": "newer Tablekeeper", "CREATE TABLE mail (id)": "another program"} {
		path := filepath.Join(t.TempDir(), "db")
		db, err := sql.Open("sqlite", path)
		must(t, err)
		_, err = db.Exec(script)
		must(t, errors.Join(err, db.Close()))
		before, _ := os.ReadFile(path)
		_, err = store.Open(t.Context(), path)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, after) {
			t.Errorf("after %q: %v; untouched: %v", script, err, bytes.Equal(before, after))
		}
	}
}
