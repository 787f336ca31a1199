package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func rows(t *testing.T, s *Store, from string) (n int) {
	t.Helper()
	check(t, s.snapshot(t.Context(), everyGuild, func(tx *Tx) error { return tx.scan(`SELECT count(*) FROM `+from, nil, &n) }))
	return n
}

var hero = Key{Campaign: "c", Kind: "character", ID: "brom"}

// bringIn is a transaction of several batches: 1,000 actions, and a document.
func bringIn(tx *Tx) error {
	for n := range 1000 {
		row := Action{Interaction: strconv.Itoa(n), Campaign: "c", User: "ann", Summary: strings.Repeat(" ", 1000), Reply: []byte("{}")}
		if err := errors.Join(tx.Record(row), tx.Advance(0)); err != nil {
			return err
		}
	}
	return tx.Put(Document{Key: hero, Version: 1, Body: []byte("14")})
}

func nothing(*Tx) error { return nil }

// failing makes a statement fail, as a crash would stop it, until it is mended.
func failing(t *testing.T, s *Store, statement, when string) (mend func()) {
	check(t, s.commit(t.Context(), change{query: `CREATE TRIGGER crash BEFORE ` + statement + ` WHEN ` + when + ` BEGIN SELECT RAISE(ABORT, 'crash'); END`}))
	return func() { check(t, s.commit(t.Context(), change{query: `DROP TRIGGER crash`})) }
}

func TestALargeWriteThatIsCutShortLeavesNothing(t *testing.T) {
	s, ctx := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context()
	mend := failing(t, s, `INSERT ON actions`, `new.id = 900`)
	if s.Write(ctx, "1", bringIn) == nil || rows(t, s, `actions`) == 0 {
		t.Fatal("want it to fail after some of its batches")
	}
	mend()
	check(t, s.Read(ctx, "1", nothing))
	if left := rows(t, s, `actions`) + rows(t, s, `documents`) + rows(t, s, `erasures`); left != 0 {
		t.Errorf("%d rows are left", left)
	}
	check(t, errors.Join(s.Write(ctx, "1", bringIn), s.Read(ctx, "1", nothing)))
	if rows(t, s, `actions`) != 1000 || rows(t, s, `documents`) != 1 {
		t.Error("the second try is not whole")
	}
}

func TestAnErasureThatIsCutShortIsFinishedBeforeAnyoneLooks(t *testing.T) {
	for name, erase := range map[string]func(*Tx) error{
		"a campaign": func(tx *Tx) error { return tx.EraseCampaign("c") },
		"a user":     func(tx *Tx) error { return tx.EraseUser("ann") },
	} {
		s, ctx := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context()
		check(t, s.Write(ctx, "1", bringIn))
		mend := failing(t, s, `DELETE ON actions`, `old.id = 500`)
		check(t, s.Write(ctx, "1", erase))
		if left := rows(t, s, `actions`); left == 0 || left == 1000 || s.Read(ctx, "1", nothing) == nil {
			t.Errorf("%s: want it half done, and the guild closed meanwhile; %d actions are left", name, left)
		}
		mend()
		check(t, s.Read(ctx, "1", func(tx *Tx) error {
			return tx.Walk("c", 1e9, func(a *Action) bool {
				t.Errorf("%s: action %d is left", name, a.ID)
				return false
			})
		}))
	}
}

func TestAGuildThatIsSlowHoldsUpNoOther(t *testing.T) {
	s, ctx := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context()
	check(t, s.Write(ctx, "slow", func(*Tx) error {
		ended, cancel := context.WithCancel(ctx)
		cancel()
		if s.Read(ended, "slow", nothing) == nil {
			t.Error("the guild ran two transactions at once")
		}
		return putNote(t, s, "other", "1")
	}))
	if notes(t, s) != 1 {
		t.Error("the other guild's note was not written")
	}
}

func TestAWriteThatAnotherProcessOvertookIsNotCommitted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	ours, theirs := openWith(t, path), openWith(t, path)
	err := ours.Write(t.Context(), "1", func(tx *Tx) error {
		return errors.Join(tx.Put(Document{Key: hero, Version: 1, Body: []byte("14")}), theirs.Write(t.Context(), "1", nothing))
	})
	if !errors.Is(err, errOvertaken) || notes(t, ours) != 0 {
		t.Errorf("got %v, and %d documents", err, notes(t, ours))
	}
}

func TestATransactionSeesItsOwnDocuments(t *testing.T) {
	s, ctx := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context()
	mab := Key{Campaign: "c", Kind: "character", ID: "mab"}
	check(t, s.Write(ctx, "1", putHero("14")))
	check(t, s.Write(ctx, "1", func(tx *Tx) error {
		check(t, errors.Join(tx.Put(Document{Key: hero}), tx.Put(Document{Key: mab, Version: 1, Body: []byte("6")})))
		got, unread := tx.Get(mab)
		listed, err := tx.List("c", "character")
		if string(got.Body) != "6" || len(listed) != 1 || listed[0].Key != mab {
			t.Errorf("got %s, and the list %v; want only Mab", got.Body, listed)
		}
		return errors.Join(unread, err)
	}))
}

func TestWhatIsSpentIsPrunedOnceUndoCannotNeedIt(t *testing.T) {
	s, ctx, now := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context(), time.Now()
	check(t, s.Write(ctx, "1", func(tx *Tx) error {
		return errors.Join(
			tx.Put(Document{Key: hero}),
			tx.Jot(Document{Key: Key{Kind: "press", ID: "old"}, Version: 1, Body: []byte("{}"), Expires: now.Add(time.Minute)}),
			tx.Jot(Document{Key: Key{Kind: "press", ID: "for good"}, Version: 1, Body: []byte("{}")}),
			tx.SavePosting("c", "spent", Posting{"2", "3"}), tx.SpendPosting("c", "spent", now),
			tx.SavePosting("c", "reopened", Posting{"2", "4"}), tx.SpendPosting("c", "reopened", now), tx.SpendPosting("c", "reopened", time.Time{}))
	}))
	for _, c := range []struct {
		at                  time.Time
		documents, postings int
	}{{now.Add(-time.Hour), 3, 2}, {now.Add(time.Hour), 1, 1}} {
		check(t, errors.Join(s.PruneUndo(ctx, c.at), s.Tidy(ctx, c.at)))
		if documents, postings := rows(t, s, `documents`), rows(t, s, `postings`); documents != c.documents || postings != c.postings {
			t.Errorf("%d documents and %d postings are left; want %d and %d", documents, postings, c.documents, c.postings)
		}
	}
}

func TestADatabaseOfSchemaOneKeepsEveryServerAndCanShrink(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "db"), t.Context()
	old, err := sql.Open("sqlite", dsn(path))
	check(t, err)
	_, err = old.Exec(schema()[0] + `PRAGMA user_version = 1;
		INSERT INTO guilds VALUES ('1', 9, 1000), ('2', 9, NULL);
		INSERT INTO documents VALUES ('1', 'c', 'waiting', '#2', 1, '{}', 0, 2, 2), ('1', 'c', 'waiting', '#3', 1, NULL, 0, 4, 3),
			('1', 'c', 'fight', 'current', 1, '{"id": "#8"}', 0, 8, 5);
		INSERT INTO postings SELECT '1', 'c', value, '2', '3' FROM json_each('["#2", "#3", "tracker #5", "tracker #8"]')`)
	check(t, errors.Join(err, old.Close()))
	s, later := openWith(t, path), time.Now().Add(time.Hour)
	check(t, errors.Join(s.RollCall(ctx, Shard{0, 1}, nil, time.Now()), s.PruneUndo(ctx, later)))
	if purged, err := s.Purge(ctx, later); purged != 0 || err != nil {
		t.Errorf("%d servers were erased that may never have had the bot, or: %v", purged, err)
	}
	if rows(t, s, `postings`) != 2 || rows(t, s, `postings WHERE card IN ('#2', 'tracker #8')`) != 2 {
		t.Error("want just the places of the open request and the running fight")
	}
	size := func() int64 {
		check(t, errors.Join(s.Tidy(ctx, later), s.Scrub(ctx)))
		info, err := os.Stat(path)
		check(t, err)
		return info.Size()
	}
	check(t, s.Write(ctx, "2", bringIn))
	full := size()
	_, err = s.EraseGuild(ctx, "2")
	if check(t, err); size() > full/4 {
		t.Errorf("the file went from %d bytes only to %d", full, size())
	}
}

func TestOnlyPlayAfterARemovalEndsItsGracePeriod(t *testing.T) {
	s, ctx, now := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context(), time.Now()
	check(t, errors.Join(s.Rejoin(ctx, "1"), s.Leave(ctx, "1", now)))
	for n, c := range []struct {
		row      Action
		departed int
	}{
		{Action{User: "ann", At: now.Add(-time.Second)}, 1}, // it was on its way
		{Action{At: now.Add(time.Second)}, 1},               // a timer's
		{Action{User: "ann", At: now.Add(time.Second)}, 0},
	} {
		c.row.Interaction, c.row.Reply = strconv.Itoa(n), []byte("{}")
		check(t, s.Write(ctx, "1", func(tx *Tx) error { return tx.Record(c.row) }))
		if departed, err := s.Departed(ctx); len(departed) != c.departed || err != nil {
			t.Errorf("after action %d, it has left %v, %v", n, departed, err)
		}
	}
}

func TestACopyMustLeaveRoomOnItsDisk(t *testing.T) {
	const megabyte = 1 << 20
	if err := fits(100*megabyte, 149*megabyte, "backups"); err == nil || !strings.Contains(err.Error(), "149 MB are free") {
		t.Errorf("got %v; want a refusal", err)
	}
	check(t, errors.Join(fits(100*megabyte, 150*megabyte, "backups"), fits(1000*megabyte, 1128*megabyte, "backups")))
}

func TestAnOrderThatAnotherProcessFinishedErasesNothingMore(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "db"), t.Context()
	serving, erasing := openWith(t, path), openWith(t, path)
	put := putHero("14")
	check(t, serving.Write(ctx, "1", put))
	check(t, erasing.commit(ctx, erasure{scope: guildScope}.change("1")))
	orders, err := erasing.erasures(ctx, "1")
	check(t, err)

	check(t, serving.Write(ctx, "1", put))
	if err := erasing.erase(ctx, "1", orders[0]); !errors.Is(err, errOvertaken) {
		t.Errorf("the stale order gave %v; want it overtaken", err)
	}
	if got := rows(t, serving, "documents"); got != 1 {
		t.Errorf("%d documents are left; want the one from later play", got)
	}
}
