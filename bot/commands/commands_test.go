package commands_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/durf"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/monstersmagic"
	"tablekeeper/bot/sixsiders"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func games(t testing.TB) (all []*bot.Game) {
	for _, load := range []func() (*bot.Game, error){heroes.New, durf.New, sixsiders.New, monstersmagic.New} {
		game, err := load()
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, game)
	}
	return all
}

func TestTranscripts(t *testing.T) { bottest.Transcripts(t, "testdata/*.txt", games(t)...) }

func play(t testing.TB, table *terminal.Table, script string) (last *terminal.Answer) {
	t.Helper()
	for line := range strings.Lines(script) {
		answer, err := table.Play(t.Context(), line)
		if err != nil || answer != nil && answer.Refused {
			t.Fatalf("%s: %v\n%s", line, err, answer.Text(terminal.Plain))
		}
		last = answer
	}
	return last
}

func newTable(t testing.TB) *terminal.Table {
	return terminal.New(bottest.Engine(t, games(t)...), dice.Seeded(1))
}

func TestACharacterComesBackAsItWent(t *testing.T) {
	for game, create := range map[string]string{"heroes": "class:Cleric", "durf": "", "sixsiders": "class:Wizard", "monsters-magic": "class:Wizard"} {
		table := newTable(t)
		went := play(t, table, "/campaign start name:Here game:"+game+"\n/character create name:Mab "+create+
			"\n/time advance 3 days\n/effect add name:Hex duration:2 hours\n/item add name:Ring looks:Band curse:It itches\n/character export").Card().File
		came := play(t, table, "in #there\n/campaign start name:There game:"+game+"\n/character import mab.json\n/character export").Card().File
		if diff := cmp.Diff(string(went.Data), string(came.Data)); diff != "" || !strings.Contains(string(came.Data), "It itches") {
			t.Errorf("%s: %s", game, diff)
		}
	}
}

func TestAFileThatPlayCouldNotHaveMadeIsRefused(t *testing.T) {
	table := newTable(t)
	good := string(play(t, table, "dice d6=4\n/character create name:Brom class:Fighter\n/item add Rope\n/character export").Card().File.Data)
	for _, c := range []struct{ old, new, want string }{
		{`"STR": 15`, `"STR": 99`, "from 1 to 20"},
		{`"STR": 15`, `"LCK": 15`, "is not STR"},
		{`"level": 1`, `"level": 0`, "level: it must be from 1 to 20"},
		{`"now": 14`, `"now": 15`, "hp: now must be"},
		{`"gp": 200`, `"gp": -5`, "purse.gp"},
		{`"quantity": 1`, `"quantity": 0`, "quantity"},
		{`"Brom"`, `"B\u0001rom"`, "hidden character"},
		{`"Brom"`, `"` + strings.Repeat("o", 41) + `"`, "too long"},
		{`"level": 1`, `"level": "one"`, "level must be a whole number, written with no decimal point or quotation marks, but is text"},
		{`"level": 1`, `"lvl": 1`, "nothing there is called “lvl”. Check its spelling"},
		{`"version": 1`, `"version": 1.0`, "version must be a whole number, written with no decimal point or quotation marks, but is 1.0"},
		{`"name": "Brom"`, `"name": 7`, "name must be text in quotation marks, but is a number"},
		{`"level": 1`, `level: 1`, "is not JSON"},
		{`"version": 1`, `"version": 2`, "newer Tablekeeper"},
		{`"heroes"`, `"durf"`, "for DURF"},
		{`tablekeeper character`, `tablekeeper campaign`, "/campaign import"},
	} {
		path := filepath.Join(t.TempDir(), "odd.json")
		if err := os.WriteFile(path, []byte(strings.Replace(good, c.old, c.new, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		if answer, err := table.Play(t.Context(), "/character import "+path); err != nil || !answer.Refused || !strings.Contains(answer.Text(terminal.Plain), c.want) {
			t.Errorf("%s gave %v\n%swant a refusal with %q", c.new, err, answer.Text(terminal.Plain), c.want)
		}
	}
}

func withBrom(b *testing.B) (*bot.Engine, bot.Request) {
	engine, req := bottest.Engine(b, games(b)...), bot.Request{Guild: "1", From: bot.Person{ID: "ann"}, Action: bot.Do("character create", "name", "Brom", "class", "Fighter")}
	if reply, err := engine.Do(b.Context(), req); err != nil || reply.Refused {
		b.Fatal(reply, err)
	}
	return engine, req
}

func BenchmarkTest(b *testing.B) {
	engine, req := withBrom(b)
	for n := 0; b.Loop(); n++ {
		req.Action, req.ID = bot.Do("test", "stat", "STR"), strconv.Itoa(n)
		if reply, err := engine.Do(b.Context(), req); err != nil || reply.Total == nil {
			b.Fatal(reply, err)
		}
	}
}

func BenchmarkAutocomplete(b *testing.B) {
	engine, req := withBrom(b)
	for req.Action = bot.Do("lookup", "name", "fire bal"); b.Loop(); {
		if names, err := engine.Suggest(b.Context(), req, "name"); err != nil || len(names) == 0 {
			b.Fatal(names, err)
		}
	}
}

func TestEveryHomebrewFormWorksAsItIsFilledIn(t *testing.T) {
	for _, game := range games(t) {
		table := newTable(t)
		kinds := play(t, table, "/campaign start name:Own game:"+game.ID+"\n/homebrew template").Card().Fields
		for _, kind := range rules.Where(kinds, func(f bot.Field) bool { return f.Name != "tables" }) {
			play(t, table, "/homebrew add "+kind.Name+"\nfill name:Newt "+kind.Name)
			if got := play(t, table, "/lookup Newt "+kind.Name); !strings.Contains(got.Card().Title, "Newt "+kind.Name) {
				t.Errorf("%s: looking up a new one of the %s gave %s", game.ID, kind.Name, got.Text(terminal.Plain))
			}
		}
	}
}
