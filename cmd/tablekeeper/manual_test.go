package main

import (
	"flag"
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
	"tablekeeper/content"
	"tablekeeper/rules/dice"
)

var update = flag.Bool("update", false, "rewrite the command reference, and the cards in the manual")

func page(name string) string { return filepath.Join("..", "..", "docs", name) }

func read(t *testing.T, path string) string {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content.Text(file)
}

func allGames(t *testing.T) []*bot.Game {
	games, err := loadGames()
	if err != nil {
		t.Fatal(err)
	}
	return games
}

func manualPages() []string {
	top, _ := filepath.Glob(page("*.md")) // Only a bad pattern is an error.
	games, _ := filepath.Glob(page("games/*.md"))
	return slices.Concat(top, games, []string{page("../README.md")})
}

func TestEachRowOfTheDiceNotationGivesItsTotal(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| (`.*`) \\|[^|]*\\| (d.*) \\| (-?\\d+)[^|]*\\|$").FindAllStringSubmatch(read(t, page("dice.md")), -1)
	table := terminal.New(bottest.Engine(t, allGames(t)...), dice.Seeded(1))
	for _, row := range rows {
		for roll := range strings.SplitSeq(strings.Trim(row[1], "`"), "` `") {
			_, _ = table.Play(t.Context(), "dice "+row[2])
			if answer, err := table.Play(t.Context(), "/roll "+roll); err != nil || answer.Total == nil || fmt.Sprint(*answer.Total) != row[3] {
				t.Errorf("%s with %s gave %v\n%swant %s", roll, row[2], err, answer.Text(terminal.Plain), row[3])
			}
		}
	}
	if len(rows) < 20 {
		t.Errorf("found only %d rows", len(rows))
	}
}

func TestEverySettingIsInTheManualWithItsDefault(t *testing.T) {
	text := read(t, page("settings.md"))
	for key, s := range settings {
		if row := "| `" + key + "` |"; !strings.Contains(text, row) || s.usual != "" && !strings.Contains(text, row+" `"+s.usual+"` |") {
			t.Errorf("it lacks %s, at %q", key, s.usual)
		}
	}
}

func TestEveryLinkInTheManualLeadsToAFile(t *testing.T) {
	for _, name := range manualPages() {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(read(t, name), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
