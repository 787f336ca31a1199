package store

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// These IDs differ in one digit, as a delta could otherwise keep just that digit.
const (
	annID = "1300000000000000001"
	bobID = "1300000000000000002"
)

// sheet is a body that is large enough to be packed.
func sheet(player string, hp int) []byte {
	return fmt.Appendf(nil, `{"name":"Brom","player":%q,"pack":[%s"rope"],"hp":%d}`, player, strings.Repeat(`"a torch",`, 40), hp)
}

// playOut is one action of Bob's in guild 1, which writes the hero's bodies in turn.
func playOut(t *testing.T, s *Store, reply []byte, bodies ...[]byte) {
	t.Helper()
	check(t, s.Write(t.Context(), "1", func(tx *Tx) error {
		for _, body := range bodies {
			check(t, tx.Put(Document{Key: hero, Version: 1, Body: body}))
		}
		return tx.Record(Action{Interaction: strconv.FormatInt(tx.Action(), 10), User: bobID, Reply: reply, Undoable: true})
	}))
}

func takeBack(t *testing.T, s *Store, action int64) (body []byte, err error) {
	err = s.Write(t.Context(), "1", func(tx *Tx) error {
		restored, err := tx.Undo(action)
		if len(restored) > 0 {
			body = restored[0].Body
		}
		return err
	})
	return body, err
}

func numbered(t *testing.T, s *Store, id int64) (a *Action) {
	t.Helper()
	check(t, s.Read(t.Context(), "1", func(tx *Tx) (err error) {
		a, err = tx.Numbered(id)
		return err
	}))
	return a
}

func TestPackedRowsComeBackWhole(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	reply := sheet(annID, 0)
	playOut(t, s, reply, sheet(annID, 14))
	playOut(t, s, reply, sheet(annID, 9))
	playOut(t, s, reply, sheet(bobID, 100), []byte("{}"), sheet(bobID, 3))
	playOut(t, s, reply, nil)
	if rows(t, s, `actions WHERE packed_reply IS NOT NULL`) != 4 || rows(t, s, `before_images WHERE delta IS NOT NULL`) != 3 {
		t.Fatal("the rows are not packed")
	}
	if got := numbered(t, s, 2).Reply; !bytes.Equal(got, reply) {
		t.Errorf("the reply is %q", got)
	}
	for n, want := range slices.Backward([][]byte{nil, sheet(annID, 14), sheet(annID, 9), sheet(bobID, 3)}) {
		got, err := takeBack(t, s, int64(n+1))
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("undoing action %d gave %q, %v; want %q", n+1, got, err, want)
		}
	}
}

func TestUndoIsRefusedOnceTheBaseOfADeltaIsGone(t *testing.T) {
	for _, loss := range []string{`DELETE FROM documents`, `UPDATE documents SET body = replace(body, 'torch', 'TORCH')`} {
		s := openWith(t, filepath.Join(t.TempDir(), "db"))
		playOut(t, s, []byte("{}"), sheet(annID, 14))
		playOut(t, s, []byte("{}"), sheet(annID, 9))
		check(t, s.commit(t.Context(), change{query: loss}))
		body, err := takeBack(t, s, 2)
		if _, blocked := errors.AsType[*BlockedError](err); !blocked {
			t.Errorf("after %s, undo gave %q, %v", loss, body, err)
		}
	}
}

// holding counts the replies and deltas that hold some text once they are unpacked.
func holding(t *testing.T, s *Store, text string) (count int) {
	t.Helper()
	check(t, s.snapshot(t.Context(), everyGuild, func(tx *Tx) error {
		values, err := collect(tx, `SELECT packed_reply FROM actions UNION ALL SELECT delta FROM before_images`, nil,
			func(value *[]byte) []any { return []any{value} })
		for _, value := range values {
			plain, err := unpack(value)
			check(t, err)
			if bytes.Contains(plain, []byte(text)) {
				count++
			}
		}
		return err
	}))
	return count
}

func TestErasureFindsATraceInPackedRows(t *testing.T) {
	plain := []byte("{}")
	for name, c := range map[string]struct{ reply, before, after []byte }{
		"a reply":                    {sheet(annID, 0), sheet(bobID, 14), sheet(bobID, 9)},
		"a sheet that changed hands": {plain, sheet(annID, 14), sheet(bobID, 14)},
		"a sheet that was deleted":   {plain, sheet(annID, 14), nil},
	} {
		t.Run(name, func(t *testing.T) {
			s, ctx := openWith(t, filepath.Join(t.TempDir(), "db")), t.Context()
			playOut(t, s, sheet(bobID, 0), c.before)
			playOut(t, s, c.reply, c.after)
			inClear := rows(t, s, `actions WHERE instr(reply, '`+annID+`')`) + rows(t, s, `before_images WHERE instr(body, '`+annID+`')`)
			if inClear != 0 || holding(t, s, annID) != 1 {
				t.Fatal("want the trace in just one packed row")
			}
			guilds, err := s.Naming(ctx, annID)
			if err != nil || len(guilds) != 1 {
				t.Errorf("she is named in %v, %v", guilds, err)
			}
			check(t, s.Write(ctx, "1", func(tx *Tx) error { return tx.EraseUser(annID, strconv.Quote(annID)) }))
			guilds, err = s.Naming(ctx, annID)
			if err != nil || len(guilds) != 0 || holding(t, s, annID) != 0 {
				t.Errorf("the trace is left in %v, %v", guilds, err)
			}
			if numbered(t, s, 2).Undoable == bytes.Contains(c.before, []byte(annID)) {
				t.Error("want the undo lost just where it would bring the trace back")
			}
			if !bytes.Equal(numbered(t, s, 1).Reply, sheet(bobID, 0)) {
				t.Error("a reply without the trace was erased")
			}
		})
	}
}

func TestUndoCannotBringBackATraceThatWasOnlyInTheBase(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	playOut(t, s, []byte("{}"), sheet(annID, 14))
	playOut(t, s, []byte("{}"), sheet(annID, 9))
	check(t, s.Write(t.Context(), "1", func(tx *Tx) error {
		check(t, tx.Jot(Document{Key: hero, Version: 1, Body: sheet("", 9)}))
		return tx.EraseUser(annID, strconv.Quote(annID))
	}))
	body, err := takeBack(t, s, 2)
	if err == nil || holding(t, s, annID) != 0 {
		t.Errorf("the trace is left; undo gave %q", body)
	}
}

func TestADamagedRowDoesNotHoldUpAnErasure(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	playOut(t, s, sheet(annID, 0))
	check(t, s.commit(t.Context(), change{query: `UPDATE actions SET packed_reply = substr(packed_reply, 1, 20)`}))
	check(t, s.Write(t.Context(), "1", func(tx *Tx) error { return tx.EraseUser(annID, annID) }))
	if got := numbered(t, s, 1).Reply; string(got) != "{}" {
		t.Errorf("the reply is %q", got)
	}
}

func TestThePlainRowsOfSchemaOneAreStillReadAndUndone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	old, err := sql.Open("sqlite", dsn(path))
	check(t, err)
	reply, before, after := sheet(annID, 0), sheet(annID, 14), sheet(annID, 9)
	_, err = old.Exec(schema()[0] + fmt.Sprintf(`PRAGMA user_version = 1;
		INSERT INTO guilds VALUES ('1', 2, NULL);
		INSERT INTO documents VALUES ('1', 'c', 'character', 'brom', 1, '%s', 0, 2, 1);
		INSERT INTO before_images VALUES ('1', 2, %d, 'c', 'character', 'brom', 1, '%s', 0, 1);
		INSERT INTO actions VALUES ('1', 2, '2', 0, 'c', 0, '', '', '', '', '', '', '', '', NULL, '', NULL, '%s', 1, NULL)`,
		after, time.Now().UnixMilli(), before, reply))
	check(t, errors.Join(err, old.Close()))
	s := openWith(t, path)
	if got := numbered(t, s, 2).Reply; !bytes.Equal(got, reply) {
		t.Errorf("the reply is %q", got)
	}
	got, err := takeBack(t, s, 2)
	if err != nil || !bytes.Equal(got, before) {
		t.Errorf("undo gave %q, %v", got, err)
	}
}

func TestTheStoredFormatsHaveNotChanged(t *testing.T) {
	const digest = "40c584abe460817a523c7dff8b7f0b48392b7fb8d66a0cff1a6faf0d2d0661cb"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(dictionary))); got != digest {
		t.Errorf("the dictionary's digest is %s; rows that were packed with the old one cannot be read", got)
	}
	stored, err := hex.DecodeString("28b52ffd050001350100c40101f4c737f500000f1f333031222c2ea00308226870223a31347d00000200b88eb5ca38477493a211")
	check(t, err)
	delta, err := unpack(stored)
	check(t, err)
	got, err := applyDelta(sheet(bobID, 9), delta)
	if err != nil || !bytes.Equal(got, sheet(annID, 14)) {
		t.Errorf("a frozen delta gave %q, %v", got, err)
	}
}

func TestABodyLongerThanAnyBaseIsUndone(t *testing.T) {
	s := openWith(t, filepath.Join(t.TempDir(), "db"))
	before := bytes.Repeat(sheet(annID, 14), 700)
	playOut(t, s, []byte("{}"), before)
	playOut(t, s, []byte("{}"), bytes.Repeat(sheet(annID, 9), 700))
	got, err := takeBack(t, s, 2)
	if err != nil || len(before) <= longestBase || !bytes.Equal(got, before) {
		t.Errorf("undo gave %d bytes of %d, %v", len(got), len(before), err)
	}
}

func FuzzADeltaGivesBackItsBody(f *testing.F) {
	f.Add(sheet(annID, 14), sheet(bobID, 9))
	f.Add([]byte(nil), sheet(annID, 14))
	f.Add([]byte(`"the same","the same",`), []byte(`,"the same",,"the same","the same",`))
	f.Add([]byte("short"), makeDelta(sheet(annID, 14), sheet(annID, 9)))
	f.Fuzz(func(t *testing.T, base, body []byte) {
		got, err := applyDelta(base, makeDelta(base, body))
		if err != nil || !bytes.Equal(got, body) {
			t.Errorf("got %q, %v", got, err)
		}
		// Taken as a delta, any bytes at all must fail without a panic.
		_, _ = applyDelta(base, body)
	})
}
