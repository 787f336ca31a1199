package delve_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

const opening = "/campaign start name:Trial game:heroes\n@ann /character create name:Bo class:Thief\n@gm /campaign show\n"

func newTable(t testing.TB, db *store.Store) *terminal.Table {
	table := terminal.New(bot.New(db, games(t)[0]), dice.Seeded(1))
	play(t, table, opening)
	return table
}

// play gives the answer to a script's last line. No line may be refused.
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

func wantRefusal(t *testing.T, table *terminal.Table, line, want string) {
	t.Helper()
	answer, err := table.Play(t.Context(), line)
	if err != nil || !answer.Refused || !strings.Contains(answer.Text(terminal.Plain), want) {
		t.Errorf("%s gave %v\n%swant a refusal with %q", line, err, answer.Text(terminal.Plain), want)
	}
}

func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestACampaignHoldsFiftyAdventures(t *testing.T) {
	table := newTable(t, bottest.Store(t))
	play(t, table, strings.Repeat("/adventure generate name:Pit rooms:5\n", 50))
	wantRefusal(t, table, "/adventure generate", "50 adventures")
	play(t, table, "/adventure delete Pit (50)\n/adventure generate\n/campaign export\nin #there\n/campaign import trial.json")
	if got := play(t, table, "/adventure list").Card().Title; !strings.Contains(got, "50 adventures") {
		t.Errorf("the copy has %s", got)
	}
}

func TestACampaignHoldsEightMegabytesOfAdventures(t *testing.T) {
	table := newTable(t, bottest.Store(t))
	small := string(play(t, table, "/adventure generate\n/campaign export").Card().File.Data)
	nearlyAll := packed(t, `{"title":"T","rooms":[{"key":"1","text":"`+strings.Repeat("x", 8<<20-1000)+`"}]}`)
	play(t, table, "/campaign import "+saved(t, "large.json", storedVolume.ReplaceAllLiteralString(small, nearlyAll)))
	wantRefusal(t, table, "/adventure generate", "8 MB together")
}

var storedVolume = regexp.MustCompile(`"packed": "[^"]*"`)

func packed(t *testing.T, text string) string {
	var data bytes.Buffer
	zip := gzip.NewWriter(&data)
	if _, err := zip.Write([]byte(text)); err != nil {
		t.Fatal(err)
	}
	if err := zip.Close(); err != nil {
		t.Fatal(err)
	}
	return `"packed": "` + base64.StdEncoding.EncodeToString(data.Bytes()) + `"`
}

func TestAnAdventureThatPlayCouldNotHaveMadeIsRefusedWithItsCampaign(t *testing.T) {
	table := newTable(t, bottest.Store(t))
	good := string(play(t, table, "/adventure generate\n/adventure start\n/campaign export").Card().File.Data)
	volume := storedVolume.FindString(good)
	for _, c := range []struct{ old, new, want string }{
		{volume, `"packed": "AAAA"`, "damaged"},
		{volume, packed(t, `{"title":"T","rooms":[]}`), "at least one room"},
		{volume, packed(t, `{"title":"T","rooms":[{"key":"9"}]}`), "does not have"},
		{volume, packed(t, `{"title":"T\u0004","rooms":[{"key":"1"}]}`), "hidden character"},
		{volume, packed(t, `{"title":"T","rooms":[`+strings.Repeat("{},", 400_000)+`{}]}`), "too large"},
		{volume, packed(t, strings.Repeat(" ", 9<<20)), "too large"},
		{`"at": "1"`, `"at": "2"`, "has not seen"},
		{`"adventure": "#`, `"adventure": "#9`, "in no room"},
	} {
		if !strings.Contains(good, c.old) {
			t.Fatalf("the export has no %s", c.old)
		}
		wantRefusal(t, table, "/campaign import "+saved(t, "odd.json", strings.Replace(good, c.old, c.new, 1)), c.want)
	}
}

// A command that read the adventure would fail once it is damaged.
func TestOrdinaryPlayNeverReadsTheAdventure(t *testing.T) {
	db := bottest.Store(t)
	table := newTable(t, db)
	campaign := play(t, table, "/adventure generate\n/adventure start").Campaign
	err := db.Write(t.Context(), "terminal", func(tx *store.Tx) error {
		docs, err := tx.List(campaign, "adventure")
		if err != nil {
			return err
		}
		docs[0].Body = []byte(`"damaged"`)
		return tx.Jot(docs[0])
	})
	if err != nil {
		t.Fatal(err)
	}
	play(t, table, "@ann /item add Torches\npress Light\n/test STR\n/table list\n"+
		"@gm press Next turn\n/fight start 2 orcs\n/fight end\n/adventure list")
	if _, err := table.Play(t.Context(), "/room show"); err == nil {
		t.Error("the damaged adventure could still be read")
	}
}

func TestTheTablesMapIsTheSameWithoutWhatIsUnseen(t *testing.T) {
	const seen = "# Keep\n\n## 1. Gate\n\n- **Door** to the north, to area 2.\n\n## 2. Yard\n\nMud.\n\n"
	const wing = "- **Secret door** in the east wall, to area 3.\n\n## 3. Vault\n\n- **Door** to area 4.\n\n## 4. Crypt\n\nBones.\n"
	drawn := func(text, more string) string {
		script := "/adventure import " + saved(t, "keep.md", text) + "\n/adventure start\n/room go 2\n" + more + "@ann /map"
		drawing := play(t, newTable(t, bottest.Store(t)), script).Card().Drawing
		picture, err := drawing.Draw()
		if err != nil {
			t.Fatal(err)
		}
		return drawing.Alt + string(picture)
	}
	cut := drawn(seen, "")
	if drawn(seen+wing, "") != cut {
		t.Error("the map shows that there is a wing")
	}
	if drawn(seen+wing, "/room reveal\n") == cut {
		t.Error("the map does not show a door that has been revealed")
	}
}

func TestAnAdventuresMonstersAreItsOwnAndTheGMs(t *testing.T) {
	lair := func(hd int) string {
		return saved(t, "lair.md", fmt.Sprintf("# Lair %d\n\n## 1. Pit\n\n> **Mire-hag**\n>\n"+
			"> AC 7 [12], HD %[1]d, Att 1 × grip (1d6)\n\n## 2. Den\n\n**2 mire-hags** wait.\n", hd))
	}
	table := newTable(t, bottest.Store(t))
	for _, hd := range []int{3, 5} {
		play(t, table, "@gm /adventure import "+lair(hd)+"\n/adventure start\n/room go 2")
		for _, start := range []string{"press Start the fight", "/fight start Mire-hag"} {
			if got := play(t, table, start).Text(terminal.Plain); !strings.Contains(got, fmt.Sprint("HD ", hd)) {
				t.Errorf("%s gave\n%swant HD %d", start, got, hd)
			}
			play(t, table, "/fight end")
		}
		if got := play(t, table, "@ann suggest /lookup name:mire").Choices; slices.Contains(got, "Mire-hag") {
			t.Errorf("a player is offered %v", got)
		}
	}
	play(t, table, "@gm /adventure leave")
	wantRefusal(t, table, "/fight start Mire-hag", "Mire-hag")
}

func BenchmarkGoingToARoom(b *testing.B) {
	table := newTable(b, bottest.Store(b))
	play(b, table, "/adventure generate rooms:40\n/adventure start")
	for key := 0; b.Loop(); key++ {
		play(b, table, fmt.Sprint("/room go ", key%40+1))
	}
}

func TestADungeonOfAnyLevelHasFoesToFightAndLootToTake(t *testing.T) {
	for _, game := range games(t) {
		table := terminal.New(bottest.Engine(t, game), dice.Seeded(1))
		for level := 1; level <= 20; level++ {
			// The last room but one is the goal, which is always guarded.
			play(t, table, fmt.Sprint("/adventure generate rooms:5 level:", level)+
				"\n/adventure start\n/room go 4\npress Loot\npress Start the fight\n/fight end")
		}
	}
}
