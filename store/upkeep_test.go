package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tablekeeper/store"
)

func action(t *testing.T, s *store.Store, id int64) (a *store.Action) {
	t.Helper()
	must(t, s.Read(t.Context(), "1", func(tx *store.Tx) (err error) {
		a, err = tx.Numbered(id)
		return err
	}))
	return a
}

func TestPruningEndsUndoAndHistoryButKeepsDocumentsAndNumbers(t *testing.T) {
	s, later := open(t, filepath.Join(t.TempDir(), "db")), time.Now().Add(time.Hour)
	must(t, errors.Join(act(t, s, put("14")), s.PruneUndo(t.Context(), later.Add(-2*time.Hour))))
	if !action(t, s, 1).Undoable {
		t.Error("fresh undo data was pruned")
	}
	if must(t, s.PruneUndo(t.Context(), later)); action(t, s, 1).Undoable {
		t.Error("an action with no undo data can still be undone")
	}
	must(t, errors.Join(s.PruneJournal(t.Context(), later), act(t, s, func(*store.Tx) error { return nil })))
	if expect(t, s, "1", "14"); action(t, s, 1) != nil || action(t, s, 2) == nil {
		t.Error("want action 1 gone, and the next one numbered 2")
	}
}

func TestAGuildIsPurgedOnlyIfItStaysAwayForTheGracePeriod(t *testing.T) {
	s, ctx, now := open(t, filepath.Join(t.TempDir(), "db")), t.Context(), time.Now()
	purge := func(leftBefore time.Time, want string) {
		t.Helper()
		_, err := s.Purge(ctx, leftBefore)
		must(t, err)
		expect(t, s, "1", want)
		expect(t, s, "2", "7")
	}
	must(t, errors.Join(act(t, s, put("14")), s.Write(ctx, "2", put("7")), s.Leave(ctx, "1", now)))
	purge(now.Add(-time.Hour), "14")
	must(t, s.Rejoin(ctx, "1"))
	purge(now.Add(time.Hour), "14")
	must(t, errors.Join(s.Leave(ctx, "1", now), s.Leave(ctx, "1", now.Add(2*time.Hour))))
	purge(now.Add(time.Hour), "")
}

func TestARollCallJudgesOnlyItsOwnShardsGuilds(t *testing.T) {
	s, ctx := open(t, filepath.Join(t.TempDir(), "db")), t.Context()
	// Of two shards, a guild's is bit 22 of its ID.
	const gone, stays, back, ofTheOther = "1152921504606846976", "1152921504606846977", "8388608", "1152921504611041280"
	for _, guild := range []string{gone, stays, back, ofTheOther, "terminal"} {
		must(t, errors.Join(s.Rejoin(ctx, guild), s.Write(ctx, guild, put("7"))))
	}
	const neverHadTheBot = "1152921504606846978"
	must(t, s.Write(ctx, neverHadTheBot, put("7")))
	must(t, s.Leave(ctx, back, time.Now()))
	must(t, s.RollCall(ctx, store.Shard{ID: 0, Count: 2}, map[string]bool{stays: true, back: true}, time.Now()))
	if left, err := s.Departed(ctx); err != nil || !slices.Equal(left, []string{gone}) {
		t.Errorf("it has left %v, %v; want only %s", left, err, gone)
	}
}

func TestWhatIsErasedIsGoneFromTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	s := open(t, path)
	must(t, errors.Join(act(t, s, put("xyzzy 1")), act(t, s, put("xyzzy 2")), s.Write(t.Context(), "1", func(tx *store.Tx) error { return tx.Erase(brom) })))
	if action(t, s, 2).Undoable {
		t.Error("an undo could bring it back")
	}
	must(t, s.Scrub(t.Context()))
	for _, name := range []string{path, path + "-wal"} {
		if file, err := os.ReadFile(name); err != nil || bytes.Contains(file, []byte("xyzzy")) {
			t.Errorf("it is still in %s, or: %v", name, err)
		}
	}
}

func TestABackupIsPutBackAndWhatItReplacesIsKept(t *testing.T) {
	path, backup, ctx := filepath.Join(t.TempDir(), "db"), filepath.Join(t.TempDir(), "new", "copy"), t.Context()
	s := open(t, path)
	must(t, errors.Join(act(t, s, put("14")), store.Backup(ctx, path, backup), act(t, s, put("9")), s.Close()))
	if err := store.Backup(ctx, path, backup); err == nil {
		t.Error("a backup was overwritten")
	}
	kept, err := store.Restore(ctx, backup, path, time.Now())
	must(t, err)
	expect(t, open(t, path), "1", "14")
	expect(t, open(t, kept), "1", "9")
}

func TestARestoreThatCannotBeRightChangesNothing(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	path, good := filepath.Join(folder, "db"), filepath.Join(folder, "good")
	s := open(t, path)
	must(t, errors.Join(store.Backup(ctx, path, good), act(t, s, put("14")), s.Close()))
	whole, _ := os.ReadFile(good)
	for name, file := range map[string][]byte{"empty": nil, "text": []byte("hello"), "cut": whole[:len(whole)/2]} {
		must(t, os.WriteFile(filepath.Join(folder, name), file, 0o600))
		if _, err := store.Restore(ctx, filepath.Join(folder, name), path, time.Now()); err == nil {
			t.Errorf("the %s file was restored", name)
		}
	}
	release, err := store.Claim(path)
	must(t, err)
	if _, err := store.Restore(ctx, good, path, time.Now()); err == nil || !strings.Contains(err.Error(), "stop that one first") {
		t.Errorf("while it is served from, got %v", err)
	}
	must(t, release())
	expect(t, open(t, path), "1", "14")
}

func TestARestoreGoesThroughALinkAndUsesNoLostNumberAgain(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	path, link, backup := filepath.Join(folder, "db"), filepath.Join(folder, "link"), filepath.Join(folder, "copy")
	s := open(t, path)
	must(t, errors.Join(act(t, s, put("14")), store.Backup(ctx, path, backup), act(t, s, put("9")), s.Close(), os.Symlink(path, link)))
	_, err := store.Restore(ctx, backup, link, time.Now())
	must(t, err)
	s = open(t, path)
	expect(t, s, "1", "14")
	if must(t, act(t, s, put("3"))); action(t, s, 2) != nil {
		t.Error("a button from the lost action 2 would reach a new one")
	}
}

func TestADatabaseThatIsOpenIsNotRestoredOver(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "db"), filepath.Join(t.TempDir(), "copy")
	s := open(t, path)
	must(t, errors.Join(store.Backup(t.Context(), path, backup), act(t, s, put("14"))))
	if _, err := store.Restore(t.Context(), backup, path, time.Now()); err == nil || !strings.Contains(err.Error(), "has it open") {
		t.Errorf("got %v", err)
	}
	expect(t, s, "1", "14")
}
