package bot_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/store"
)

type tally struct{ Total int }

// tallying plays a game whose counter has had its key N renamed, on a database
// that holds 7 from before that.
func tallying(t *testing.T) (*store.Store, func(bot.Action, time.Time) bot.Reply) {
	tallies := bot.Kind[*tally]{Name: counters.Name}
	add := func(c *bot.Call) (bot.Reply, error) {
		kept := tallies.Get(c, "only")
		kept.Total += c.Int("more")
		card := bot.Card{Title: strconv.Itoa(kept.Total)}
		card.Offer("One more", c.Once(bot.Do("add", "more", "1")))
		return bot.Post(card), nil
	}
	rename := func(body []byte) ([]byte, error) {
		return bytes.Replace(body, []byte(`"N"`), []byte(`"Total"`), 1), nil
	}
	game := &bot.Game{ID: "count", Commands: []bot.Command{{Path: "add", Run: add}}}
	game.Upgrades = map[string][]func([]byte) ([]byte, error){counters.Name: {rename}}
	db := bottest.Store(t)
	err := db.Write(t.Context(), "1", func(tx *store.Tx) error {
		return tx.Put(store.Document{Key: theCounter, Version: 1, Body: []byte(`{"N":7}`)})
	})
	if err != nil {
		t.Fatal(err)
	}
	engine, sent := bot.New(db, game), 0
	return db, func(action bot.Action, at time.Time) bot.Reply {
		sent++
		reply, err := engine.Do(t.Context(), bot.Request{Action: action, ID: strconv.Itoa(sent), Guild: "1", At: at, Pressed: true})
		if err != nil {
			t.Fatal(err)
		}
		return reply
	}
}

var theCounter = store.Key{Campaign: "default", Kind: "counter", ID: "only"}

func TestAGamesUpgradeRunsOnReadingAndIsSavedOnlyWithAChange(t *testing.T) {
	db, press := tallying(t)
	for _, c := range []struct {
		more, shown, stored string
		version             int
	}{{"0", "7", `{"N":7}`, 1}, {"2", "9", `{"Total":9}`, 2}, {"1", "10", `{"Total":10}`, 2}} {
		shown := press(bot.Do("add", "more", c.more), time.Now()).Messages[0].Title
		err := db.Read(t.Context(), "1", func(tx *store.Tx) error {
			doc, err := tx.Get(theCounter)
			if shown != c.shown || string(doc.Body) != c.stored || doc.Version != c.version {
				t.Errorf("adding %s showed %s, and left %s at version %d", c.more, shown, doc.Body, doc.Version)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestPruningAPressNeverRevivesItsButton(t *testing.T) {
	db, press := tallying(t)
	start := time.Date(2030, 1, 1, 23, 0, 0, 0, time.UTC)
	dated := press(bot.Do("add"), start).Messages[0].Buttons[0].Action
	undated := bot.Do("add", "more", "1", "once", "0123456789ab") // as version 1 posted them
	if press(dated, start).Refused || press(undated, start).Refused {
		t.Fatal("a first press was refused")
	}
	for _, c := range []struct {
		days int
		want string
	}{{90, "pressed already"}, {91, "out of date"}} {
		now := start.AddDate(0, 0, c.days)
		if err := db.Tidy(t.Context(), now); err != nil {
			t.Fatal(err)
		}
		if again := press(dated, now); !again.Refused || !strings.Contains(again.Card().Lines[0], c.want) || !press(undated, now).Refused {
			t.Errorf("after %d days, a button answered %v", c.days, again.Card())
		}
	}
}
