package store

import (
	"errors"
	"path/filepath"
	"testing"
	"time"
)

// crowded puts the lookout on duty as the commit of a crowd does, until the next commit.
func crowded(t *testing.T, s *Store) {
	t.Helper()
	check(t, s.writer.with(t.Context(), s.lookout.look))
	s.lookout.onDuty.Store(true)
}

func putHero(body string) func(*Tx) error {
	return func(tx *Tx) error { return tx.Put(Document{Key: hero, Version: 1, Body: []byte(body)}) }
}

// readHero also reports whether SQLite was asked.
func readHero(t *testing.T, s *Store) (body string, asked bool) {
	t.Helper()
	check(t, s.Read(t.Context(), "1", func(tx *Tx) error {
		doc, err := tx.Get(hero)
		body = string(doc.Body)
		asked = tx.view.reader != nil
		return err
	}))
	return body, asked
}

// twoProcesses gives stores of one database, in which the hero is 14. The first has not
// written, so no commit of its own can still be taking its lookout off duty.
func twoProcesses(t *testing.T) (ours, theirs *Store) {
	path := filepath.Join(t.TempDir(), "db")
	ours, theirs = openWith(t, path), openWith(t, path)
	check(t, theirs.Write(t.Context(), "1", putHero("14")))
	crowded(t, ours)
	readHero(t, ours)
	return ours, theirs
}

func TestInACrowdAMemoIsTrustedUntilAnotherProcessWrites(t *testing.T) {
	ours, theirs := twoProcesses(t)
	crowded(t, ours)
	if body, asked := readHero(t, ours); body != "14" || asked {
		t.Errorf("got %q, and asked SQLite: %v; want 14 from the memo", body, asked)
	}
	check(t, theirs.Write(t.Context(), "1", putHero("9")))
	crowded(t, ours)
	if body, _ := readHero(t, ours); body != "9" {
		t.Errorf("got %q; want the other process's 9", body)
	}
	_, err := theirs.EraseGuild(t.Context(), "1")
	check(t, err)
	crowded(t, ours)
	if body, _ := readHero(t, ours); body != "" {
		t.Errorf("got %q; want it erased", body)
	}
}

func TestInACrowdAWriteThatIsBehindAnotherProcessChangesNothing(t *testing.T) {
	ours, theirs := twoProcesses(t)
	check(t, theirs.Write(t.Context(), "1", putHero("9")))
	if err := ours.Write(t.Context(), "1", putHero("13")); !errors.Is(err, errOvertaken) {
		t.Errorf("got %v; want it overtaken", err)
	}
	ours.lookout.onDuty.Store(true)
	if body, _ := readHero(t, ours); body != "9" {
		t.Errorf("got %q; want the other process's 9", body)
	}
}

func TestInACrowdAWriteDoesNotBringBackAGuildThatAnotherProcessErased(t *testing.T) {
	ours, theirs := twoProcesses(t)
	_, err := theirs.EraseGuild(t.Context(), "1")
	check(t, err)
	if err := ours.Write(t.Context(), "1", putHero("13")); !errors.Is(err, errOvertaken) {
		t.Errorf("got %v; want it overtaken", err)
	}
	if body, _ := readHero(t, ours); body != "" || rows(t, ours, `documents`) != 0 {
		t.Errorf("got %q, and %d documents; want it erased", body, rows(t, ours, `documents`))
	}
}

func TestInACrowdAGuildThatCameAndWentInAnotherProcessLeavesNoMemo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	ours, theirs := openWith(t, path), openWith(t, path)
	crowded(t, ours)
	check(t, ours.Read(t.Context(), "1", nothing))
	check(t, theirs.Write(t.Context(), "1", putHero("14")))
	readHero(t, ours)
	_, err := theirs.EraseGuild(t.Context(), "1")
	check(t, err)
	crowded(t, ours)
	if body, _ := readHero(t, ours); body != "" {
		t.Errorf("got %q; want it erased", body)
	}
}

func TestInACrowdPlayAfterARemovalStillEndsItsGracePeriod(t *testing.T) {
	ours, _ := twoProcesses(t)
	now := time.Now()
	check(t, ours.Leave(t.Context(), "1", now))
	crowded(t, ours)
	row := Action{Interaction: "5", User: "ann", At: now.Add(time.Second), Reply: []byte("{}")}
	check(t, ours.Write(t.Context(), "1", func(tx *Tx) error { return tx.Record(row) }))
	if departed, err := ours.Departed(t.Context()); len(departed) != 0 || err != nil {
		t.Errorf("it has left %v, %v", departed, err)
	}
}

func TestAnInteractionIsKnownAsPlayedInWhateverOrderAndProcessItCame(t *testing.T) {
	ours, theirs := twoProcesses(t)
	ours.lookout.onDuty.Store(false)
	play := func(s *Store, id string) (again bool) {
		t.Helper()
		check(t, s.Write(t.Context(), "1", func(tx *Tx) error {
			played, err := tx.Played(id)
			again = played != nil
			if again || err != nil {
				return err
			}
			return tx.Record(Action{Interaction: id, Reply: []byte("{}")})
		}))
		return again
	}
	ids := []string{"500", "timer 7", "700", "600", "1000", "", "900"}
	for i, id := range ids {
		if play(ours, id) {
			t.Errorf("%q was taken for played the first time", id)
		}
		for _, earlier := range ids[:i+1] {
			if !play(ours, earlier) {
				t.Errorf("after %q, %q was played twice", id, earlier)
			}
		}
	}
	if play(theirs, "950") || !play(ours, "950") {
		t.Error("what the other process played was not played exactly once")
	}
}
