package notes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/durf"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
)

func games(t *testing.T) (all []*bot.Game) {
	for _, load := range []func() (*bot.Game, error){heroes.New, durf.New} {
		game, err := load()
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, game)
	}
	return all
}

func TestTranscripts(t *testing.T) { bottest.Transcripts(t, "testdata/*.txt", games(t)...) }

type table struct {
	*terminal.Table
	t *testing.T
}

func newTable(t *testing.T) table {
	return table{terminal.New(bottest.Engine(t, games(t)...), dice.Seeded(1)), t}
}

func (tb table) try(line string) *terminal.Answer {
	tb.t.Helper()
	answer, err := tb.Play(tb.t.Context(), line)
	if err != nil {
		tb.t.Fatalf("%.80s: %v", line, err)
	}
	return answer
}

func (tb table) play(lines ...string) (last *terminal.Answer) {
	tb.t.Helper()
	for _, line := range lines {
		last = tb.try(line)
		if last.Refused {
			tb.t.Fatalf("%.80s: %.300s", line, last.Text(terminal.Plain))
		}
	}
	return last
}

func (tb table) refuses(line, why string) {
	tb.t.Helper()
	answer := tb.try(line)
	if text := answer.Text(terminal.Plain); !answer.Refused || !strings.Contains(text, why) {
		tb.t.Errorf("%.80s: wanted a refusal with %q, got %.300s", line, why, text)
	}
}

func TestTheLongestNoteIsShownWhole(t *testing.T) {
	tb := newTable(t)
	tb.play("/note add title:Saga text:" + strings.Repeat("*", 4000) + " gm-text:" + strings.Repeat("🐉", 4000))
	shown := ""
	for _, m := range tb.play("/note show Saga").Messages {
		shown += discord.Render(m).Embeds[0].Description
	}
	if want := strings.Repeat(`\*`, 4000) + strings.Repeat("🐉", 4000); shown != want {
		t.Errorf("%d bytes were shown, of %d", len(shown), len(want))
	}
	tb.refuses("/note add title:Longer text:"+strings.Repeat("a", 4001), "4000 characters")
}

func TestTheBookHasLimits(t *testing.T) {
	tb := newTable(t)
	for i := range 50 {
		tb.play(fmt.Sprintf("@ann /note add title:Mine %d text:a", i))
	}
	tb.refuses("@ann /note add title:One more text:a", "at most 50 notes")
	for i := range 450 {
		tb.play(fmt.Sprintf("@gm /note add title:Ours %d text:a", i))
	}
	tb.refuses("@gm /note add title:One more text:a", "at most 500 notes")
	tb.play("/session start", "/session end", "/note show Session 1")

}

func TestTheBookHoldsAMillionCharacters(t *testing.T) {
	tb := newTable(t)
	page := strings.Repeat("a", 4000)
	for i := range 125 {
		tb.play(fmt.Sprintf("/note add title:Page %d hidden:true text:%s gm-text:%[2]s", i, page))
	}
	tb.refuses("/note add title:One more text:a", "a million characters")
	tb.play("/note edit title:Page 7 text:short", "/note add title:One more text:a")
}

func TestAnImportedNoteIsHeldToWhatCanBeTyped(t *testing.T) {
	tb := newTable(t)
	tb.play(`/note add title:Oswin text:"Kind.\nOld." kind:person picture:https://example.org/o.png`,
		"/note add title:Osric text:Cruel.", "/character create name:Brom class:Fighter",
		"/character edit field:portrait value:https://example.org/b.png")
	exported := string(tb.play("/campaign export").Card().File.Data)
	for _, c := range []struct{ old, edited, why string }{
		{`Kind.\nOld.`, `Kind.\u0004123\u0004`, "hidden character"},
		{`Kind.\nOld.`, strings.Repeat("a", 4001), "4000 characters"},
		{`"person"`, `"monster"`, "its kind must be"},
		{`https://example.org/o.png`, `http://example.org/o.png`, "https://"},
		{`https://example.org/b.png"`, `javascript:1"`, "https://"},
		{`"Osric"`, `"oswin"`, "one title"},
	} {
		path := filepath.Join(t.TempDir(), "edited.json")
		if err := os.WriteFile(path, []byte(strings.Replace(exported, c.old, c.edited, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		tb.refuses("/campaign import file:"+path, c.why)
	}
}

func TestPicturesAreWhereDiscordShowsThem(t *testing.T) {
	const face, ferry = "https://example.org/brom.png", "https://example.org/oswin.png"
	tb := newTable(t)
	tb.play("@ann /character create name:Brom class:Fighter", "/character edit field:portrait value:"+face,
		"@gm /note add title:Oswin kind:person picture:"+ferry, "/note add title:Spy hidden:true picture:"+ferry)
	for _, c := range []struct{ line, want string }{
		{"@ann /test STR", face},
		{"@ann /inventory", face},
		{"@ann /test STR secret:gm", face},
		{"@gm press Peek", face},
		{"@gm /say as:oswin text:Mind the step.", ferry},
		{"@gm /say as:Spy text:Psst.", ""},
		{"@gm /party", ""},
	} {
		if got := discord.Render(tb.play(c.line).Messages[0]).Embeds[0].Author.IconURL; got != c.want {
			t.Errorf("%s has the portrait %q; want %q", c.line, got, c.want)
		}
	}
	if image := discord.Render(tb.play("@ann /lookup Oswin").Messages[0]).Embeds[0].Image; image.URL != ferry {
		t.Errorf("the note's picture is %q", image.URL)
	}
}

func TestALongSessionKeepsItsDeaths(t *testing.T) {
	tb := newTable(t)
	tb.play("/character create name:Brom class:Fighter", "/session start", "/character edit field:status value:dead")
	for i := range 40 {
		tb.play(fmt.Sprintf("/note add title:Clue %d text:%s", i, strings.Repeat("a", 90)))
	}
	told := tb.play("/session end").Text(terminal.Plain)
	for text, want := range map[string]bool{"Brom (Level 1 Fighter) died": true, "Clue 39": true, "Clue 0": false, "and more": true} {
		if strings.Contains(told, text) != want {
			t.Errorf("having %q should be %v in:\n%s", text, want, told)
		}
	}
}
