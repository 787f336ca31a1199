package bot_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/rules"
)

type counter struct{ N int }

var counters = bot.Kind[*counter]{Name: "counter"}

// counting is a game whose one command adds 1, and then ends as it is told to.
func counting(t *testing.T) func(id, then string) (bot.Reply, error) {
	count := func(c *bot.Call) (bot.Reply, error) {
		kept := counters.GetOr(c, "only", &counter{})
		switch kept.N++; c.Text("then") {
		case "panic":
			panic("the secret word")
		case "refuse":
			return bot.Reply{}, rules.Refuse("No.")
		}
		return bot.Post(bot.Card{Title: strconv.Itoa(kept.N)}), nil
	}
	engine := bottest.Engine(t, &bot.Game{ID: "count", Commands: []bot.Command{{Path: "count", Options: []bot.Option{{Name: "then"}}, Run: count}}})
	return func(id, then string) (bot.Reply, error) {
		return engine.Do(t.Context(), bot.Request{Action: bot.Do("count", "then", then), ID: id, Guild: "1"})
	}
}

func TestARefusalOrAPanicChangesNothing(t *testing.T) {
	count := counting(t)
	if reply, err := count("a", "refuse"); err != nil || !reply.Refused || !reply.Messages[0].Private {
		t.Errorf("a refusal gave %+v, %v", reply, err)
	}
	if reply, err := count("b", "panic"); err == nil || !strings.Contains(reply.Card().Lines[0], "Sorry") || strings.Contains(reply.Card().Lines[0], "secret") {
		t.Errorf("a panic gave %+v, %v", reply, err)
	}
	if reply, _ := count("c", ""); reply.Card().Title != "1" {
		t.Errorf("the count is %s; want 1", reply.Card().Title)
	}
}

func TestEachRequestIsPlayedOnceHoweverItArrives(t *testing.T) {
	count := counting(t)
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() {
			if _, err := count(strconv.Itoa(i/2), ""); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if reply, _ := count("last", ""); reply.Card().Title != "21" {
		t.Errorf("the count is %s; want 21", reply.Card().Title)
	}
}

func TestAPostedButtonIsReadAsItWasWritten(t *testing.T) {
	const posted = "1|item add|character=#4|name=a%7Cb=100%25"
	action := bot.Do("item add", "name", "a|b=100%", "character", "#4")
	if got := action.Encode(); got != posted {
		t.Errorf("got %s; want %s", got, posted)
	}
	if diff := cmp.Diff(action, bot.Decode(posted)); diff != "" {
		t.Error(diff)
	}
}

func TestTypedTextCannotCarryMarks(t *testing.T) {
	for typed, want := range map[string]string{"a\x01b\x01": "ab", "two\nlines\t": "two lines", "\u202eevil": "evil", "\u200b\u2800": ""} {
		if got := bot.Clean(typed); got != want {
			t.Errorf("%q became %q; want %q", typed, got, want)
		}
	}
}
