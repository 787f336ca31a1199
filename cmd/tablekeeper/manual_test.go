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

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/terminal"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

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

func TestTheManualsExamplesPlayAsTheySay(t *testing.T) {
	for _, name := range []string{"players.md", "gm.md", "dice.md", "homebrew.md", "treasure.md"} {
		t.Run(name, func(t *testing.T) { bottest.Manual(t, page(name), allGames(t)...) })
	}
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
	top, _ := filepath.Glob(page("*.md"))
	games, _ := filepath.Glob(page("games/*.md"))
	for _, name := range slices.Concat(top, games, []string{page("../README.md")}) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(read(t, name), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheCommandReferenceMatchesTheDeclarations(t *testing.T) {
	want := reference(allGames(t))
	if *update {
		write(t, page("commands.md"), want)
	}
	if diff := cmp.Diff(read(t, page("commands.md")), want); diff != "" {
		t.Errorf("run make docs:\n%s", diff)
	}
}

const referenceOpening = `# Commands

Generated from the declarations by ` + "`make docs`" + `. Options in bold are required. A game in brackets marks what
only some games have, and where games word a command differently, ` + "`/help`" + ` has the campaign's own wording.
`

func reference(games []*bot.Game) string {
	commands := slices.SortedFunc(slices.Values(bot.New(nil, games...).Commands()), func(a, b bot.Command) int { return strings.Compare(a.Path, b.Path) })
	text := referenceOpening + "\n| Command | Does | Options |\n|---|---|---|\n"
	for _, command := range commands {
		having := rules.Where(games, func(g *bot.Game) bool { _, has := g.Command(command.Path); return has })
		help := command.Help + only(having, games)
		if command.Is.Has(bot.GMOnly) {
			help = "GM: " + help
		}
		options := rules.Each(command.Options, func(o bot.Option) string {
			return optionLine(o) + only(rules.Where(having, func(g *bot.Game) bool {
				own, _ := g.Command(command.Path)
				_, has := own.Option(o.Name)
				return has
			}), having)
		})
		text += fmt.Sprintf("| `/%s` | %s | %s |\n", command.Path, help, strings.Join(options, "<br>"))
	}
	return text + "\n## Campaign settings\n\nThe GM changes these with `/campaign set`.\n\n| Setting | Default |\n|---|---|\n" + settingRows(games)
}

func settingRows(games []*bot.Game) (text string) {
	all := slices.Concat(rules.Each(games, func(g *bot.Game) []bot.Setting { return g.Settings })...)
	for _, alike := range rules.Group(all, rules.NameOf) {
		having := rules.Where(games, func(g *bot.Game) bool { return rules.Knows(g.Settings)(alike[0].Name) })
		text += fmt.Sprintf("| %s%s | `%s` |\n", optionLine(alike[0].Option), only(having, games), alike[0].Default)
	}
	return text
}

func optionLine(o bot.Option) string {
	name := "`" + o.Name + "`"
	if o.Required {
		name = "**" + name + "**"
	}
	if len(o.Choices) > 0 {
		o.Help += " (`" + strings.Join(o.Choices, "`, `") + "`)"
	}
	return name + ": " + o.Help
}

func only(some, all []*bot.Game) string {
	if len(some) == len(all) {
		return ""
	}
	return " [" + strings.Join(rules.Each(some, rules.NameOf), ", ") + "]"
}
