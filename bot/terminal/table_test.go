package terminal

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/heroes"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

func newTable(t *testing.T) *Table {
	game, err := heroes.New()
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.OpenInMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return New(bot.New(db, game), dice.Seeded(1))
}

func TestAValueRunsToTheNextOptionOrSitsInQuotes(t *testing.T) {
	table := newTable(t)
	for line, want := range map[string]bot.Options{
		`/item add name:Note: keep out quantity:2`:     {"name": "Note: keep out", "quantity": "2"},
		`/item add name:"a \"b\" like:c\n" quantity:2`: {"name": "a \"b\" like:c\n", "quantity": "2"},
		`/item add name:"Biter" the sword`:             {"name": `"Biter" the sword`},
		`/ROLL 2d6+1 secret:me`:                        {"dice": "2d6+1", "secret": "me"},
	} {
		if action, _, err := table.parse(line); err != nil || !cmp.Equal(action.Options, want) {
			t.Errorf("%s gave %q, %v", line, action.Options, err)
		}
	}
}

func TestALineThatMakesNoSenseIsRefused(t *testing.T) {
	table := newTable(t)
	for _, line := range []string{"hello", "/nope", "/undo now", "/roll dice:d6 dice:d8", "/roll size:2", "dice d6=7", "dice 6", "wait soon", "in", "press Go", "pick it", "fill name:x"} {
		if answer, err := table.Play(t.Context(), line); err != nil || answer == nil || !answer.Refused {
			t.Errorf("%q gave %+v, %v", line, answer, err)
		}
	}
}

func TestJSONCountsEveryLineAndPrintsThoseThatSend(t *testing.T) {
	var out strings.Builder
	if err := newTable(t).Run(t.Context(), strings.NewReader("# note\r\n\r\ndice d6=4\r\n/r d6\r\nsuggest /test stat:wi"), &out, AsJSON); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	if len(lines) != 3 || !strings.HasPrefix(lines[0], `{"line":4,"refused":false,"total":4,"messages":[{"audience":"table","content":"","embeds":[{`) ||
		lines[1] != `{"line":5,"refused":false,"messages":[],"choices":[{"name":"WIS","value":"WIS"}]}` {
		t.Errorf("got:\n%s", out.String())
	}
}

func TestTheLinesToTryWorkOnTheReadyParty(t *testing.T) {
	table := newTable(t)
	var out strings.Builder
	if err := table.open(t.Context(), &out, Plain, true); err != nil || !strings.Contains(out.String(), "Mab · Level 1 Magic-User") {
		t.Fatalf("%v\n%s", err, out.String())
	}
	for line := range strings.Lines(linesToTry) {
		if answer, err := table.Play(t.Context(), line); strings.HasPrefix(line, "  ") && (err != nil || answer.Refused) {
			t.Errorf("%s gave %v\n%s", line, err, answer.Text(Plain))
		}
	}
	for line, want := range map[string]string{"/inv": "entory ", "@cat /cast sp": "ell:", "@cat /cast spell:mag": "ic Missile", "press Nex": "t"} {
		if got := table.complete(t.Context(), line); !slices.Contains(got, want) {
			t.Errorf("%q completes as %q; want %q", line, got, want)
		}
	}
}
