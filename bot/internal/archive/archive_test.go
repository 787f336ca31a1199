package archive_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/bot/bottest"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
)

// sitAtATable gives a function that plays a line, and returns its answer as text.
func sitAtATable(t *testing.T) func(line string) string {
	game, err := heroes.New()
	if err != nil {
		t.Fatal(err)
	}
	table := terminal.New(bottest.Engine(t, game), dice.Seeded(1))
	return func(line string) string {
		t.Helper()
		answer, err := table.Play(t.Context(), line)
		if err != nil {
			t.Fatalf("%.80s: %v", line, err)
		}
		return answer.Text(terminal.Plain)
	}
}

func want(t *testing.T, answer string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(answer, text) {
			t.Fatalf("wanted %q in:\n%.1000s", text, answer)
		}
	}
}

func TestAnExportSaysWhetherItWillImport(t *testing.T) {
	play := sitAtATable(t)
	want(t, play("/campaign start name:Fens"), "begins")
	// Each comma counts as a value, so a note has about 8,000, and 80 of them pass an import's 600,000.
	commas := strings.Repeat(",", 4000)
	for i := range 80 {
		want(t, play(fmt.Sprintf("/note add title:Page %d hidden:true text:%s gm-text:%[2]s", i, commas)), "Saved")
	}
	const why = "at most 600000 values together"
	want(t, play("/campaign export"), "cannot be imported", why, "/note delete", "📎 fens.json")
	want(t, play("/campaign import file:fens.json"), "🚫", why)

	for i := 70; i < 80; i++ {
		want(t, play(fmt.Sprint("/note delete title:Page ", i)), "Deleted")
	}
	want(t, play("/campaign export"), "The whole campaign", "brings it into any server")
	want(t, play("/campaign show"), "📖 Fens")
	want(t, play("/campaign import file:fens.json"), "Imported", "70 notes", "now plays Fens (2)")
}
