package commands_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func offering(t *testing.T, engine *bot.Engine, ids ...string) *terminal.Table {
	t.Helper()
	some, err := engine.Offering(ids...)
	if err != nil {
		t.Fatal(err)
	}
	return terminal.New(some, dice.Seeded(1))
}

func says(t *testing.T, table *terminal.Table, line, want string) {
	t.Helper()
	answer, err := table.Play(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	if got := answer.Text(terminal.Plain); !strings.Contains(got, want) {
		t.Errorf("%s: wanted %q in\n%s", line, want, got)
	}
}

func TestOnlyTheOfferedGamesCommandsAreListed(t *testing.T) {
	engine, err := bottest.Engine(t, games(t)...).Offering("durf")
	if err != nil {
		t.Fatal(err)
	}
	paths := rules.Each(engine.Commands(), func(c bot.Command) string { return c.Path })
	for path, want := range map[string]bool{"durf xp": true, "note add": true, "banish": false, "mm fatigue": false} {
		if slices.Contains(paths, path) != want {
			t.Errorf("listing /%s should be %v", path, want)
		}
	}
	says(t, terminal.New(engine, dice.Seeded(1)), "/campaign start name:T game:heroes", "Choose durf")
}

func TestACampaignOfAGameThatIsLeftOutIsKeptWhole(t *testing.T) {
	// The default campaign is not stored until it is changed, so it is the harder case.
	for _, start := range []string{"", "/campaign start name:Fens game:heroes\n"} {
		engine := bottest.Engine(t, games(t)...)
		before := offering(t, engine)
		exported := play(t, before, start+"@ann /character create name:Brom class:Fighter\n@gm /campaign export").Card().File

		without := offering(t, engine, "durf")
		for _, line := range []string{"@ann /sheet", "/character create name:Pim", "/banish 2", "/help", "/campaign show"} {
			says(t, without, line, "plays Heroes & Monsters, which whoever runs this bot has left out")
		}
		says(t, without, "@ann /privacy export", "1 character")
		if again := play(t, without, "@gm /campaign export").Card().File; string(again.Data) != string(exported.Data) {
			t.Errorf("it changed from\n%s\nto\n%s", exported.Data, again.Data)
		}
		says(t, without, "/campaign import "+exported.Name, "Ask them to add heroes")
		says(t, without, "/roll 2d6", "🎲")

		says(t, offering(t, engine, "durf", "heroes"), "@ann /sheet", "Level 1 Fighter")
		says(t, without, "/campaign start name:Next", "runs DURF")
	}
}

func TestADefaultCampaignKeepsTheGameThatItBeganWith(t *testing.T) {
	engine := bottest.Engine(t, games(t)...)
	play(t, offering(t, engine, "durf"), "/campaign gm\n@ann /character create name:Pim\n@gm /undo 1")
	all := offering(t, engine)
	says(t, all, "/campaign show", "DURF")
	says(t, all, "@ann /sheet", "WIL")
}

func TestHelpNamesOnlyCommandsThatTheGameHas(t *testing.T) {
	named := regexp.MustCompile("\x03/([a-z-]+)( [a-z-]+)?")
	for _, game := range games(t) {
		table := terminal.New(bottest.Engine(t, game), dice.Seeded(1))
		menu := play(t, table, "/help").Card().Menus[0]
		for _, topic := range menu.Choices {
			text := strings.Join(play(t, table, "/help "+topic.Value).Card().Lines, "\n")
			for _, words := range named.FindAllStringSubmatch(text, -1) {
				_, short := game.Command(words[1])
				_, long := game.Command(words[1] + words[2])
				if !short && !long {
					t.Errorf("%s, %s: there is no /%s%s", game.ID, topic.Value, words[1], words[2])
				}
			}
		}
		if len(menu.Choices) > 25 {
			t.Errorf("%s has %d topics, and a menu shows 25", game.ID, len(menu.Choices))
		}
	}
}
