package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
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
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// releasedFolders lists a folder for each release. Nothing in one is ever changed.
func releasedFolders(t *testing.T) []string {
	folders, _ := filepath.Glob(filepath.Join("testdata", "released", "*"))
	if len(folders) == 0 {
		t.Fatal("no release is there")
	}
	return folders
}

func released(t *testing.T, test func(t *testing.T, folder string)) {
	for _, folder := range releasedFolders(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, folder) })
	}
}

// offers lists, as one word each, what a game's command takes and demands.
func offers(command bot.Command) []string {
	needs := rules.Each(rules.Where(command.Options, func(o bot.Option) bool { return o.Required }), func(o bot.Option) string { return o.Name })
	words := []string{"needs(" + strings.Join(needs, ",") + ")"}
	for _, o := range command.Options {
		words = append(words, fmt.Sprint(o.Name, ":", o.Type))
		words = append(words, rules.Each(o.Choices, func(choice string) string { return o.Name + "=" + strings.ReplaceAll(choice, " ", "_") })...)
	}
	return words
}

// surface gives the words of everything that people can rely on, by what they are of.
func surface(t *testing.T) map[string][]string {
	all := map[string][]string{"settings": slices.Sorted(maps.Keys(settings))}
	for _, game := range allGames(t) {
		for _, command := range game.Commands {
			all[game.ID+" /"+command.Path] = offers(command)
		}
		all[game.ID+" settings"] = offers(bot.Command{Options: rules.Each(game.Settings, func(s bot.Setting) bot.Option { return s.Option })})
	}
	for _, command := range append(rootCommand().Commands(), packCommand().Commands()...) {
		all["tablekeeper "+command.Name()] = append([]string{"runs"}, flagName.FindAllString(command.Flags().FlagUsages(), -1)...)
	}
	return all
}

var flagName = regexp.MustCompile(`--[a-z]+`)

func TestAllThatWasOfferedStillIs(t *testing.T) {
	now := surface(t)
	released(t, func(t *testing.T, folder string) {
		for line := range strings.Lines(read(t, filepath.Join(folder, "offered.txt"))) {
			what, words, _ := strings.Cut(line, " | ")
			if gone := rules.Where(strings.Fields(words), func(word string) bool { return !stillOffers(now[what], word) }); len(gone) > 0 {
				t.Errorf("%s has lost %s", what, gone)
			}
		}
	})
}

// stillOffers reports whether a released word still holds. A command may come to demand less.
func stillOffers(now []string, word string) bool {
	needs := func(word string) []string {
		return strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("(,)", r) })
	}
	if len(now) == 0 || !strings.HasPrefix(word, "needs(") {
		return slices.Contains(now, word)
	}
	return !slices.ContainsFunc(needs(now[0]), func(option string) bool { return !slices.Contains(needs(word), option) })
}

func playLine(t *testing.T, table *terminal.Table, line string) *terminal.Answer {
	t.Helper()
	answer, err := table.Play(t.Context(), line)
	if err != nil || answer != nil && answer.Refused {
		t.Fatalf("%s: %v\n%s", line, err, answer.Text(terminal.Plain))
	}
	return answer
}

// holdsAll fails unless an export has every value of a frozen one. It may have more keys.
func holdsAll(t *testing.T, answer *terminal.Answer, frozen string) {
	t.Helper()
	var want, got any
	if err := errors.Join(json.Unmarshal([]byte(read(t, frozen)), &want), json.Unmarshal(answer.Card().File.Data, &got)); err != nil {
		t.Fatal(err)
	}
	newKey := cmp.FilterPath(func(p cmp.Path) bool {
		old, _ := p.Last().Values()
		_, isKey := p.Last().(cmp.MapIndex)
		return isKey && !old.IsValid()
	}, cmp.Ignore())
	if diff := cmp.Diff(want, got, newKey); diff != "" {
		t.Errorf("%s:\n%s", frozen, diff)
	}
}

func gamesIn(folder string) []string {
	files, _ := filepath.Glob(filepath.Join(folder, "*-campaign.json"))
	return rules.Each(files, func(file string) string { return strings.TrimSuffix(filepath.Base(file), "-campaign.json") })
}

func TestAReleasedHirelingGainsItsFigures(t *testing.T) {
	for game, want := range map[string]string{"heroes": "HP 5/5", "durf": "Skill 3, HD 1, Wounds 0"} {
		table := terminal.New(bottest.Engine(t, allGames(t)...), dice.Seeded(1))
		playLine(t, table, "/campaign import file:"+filepath.Join("testdata", "released", "1", game+"-campaign.json"))
		name := map[string]string{"heroes": "Punter", "durf": "Helper"}[game]
		if shown := playLine(t, table, "/sheet character:"+name).Text(terminal.Plain); !strings.Contains(shown, want) {
			t.Errorf("%s lacks %s:\n%s", name, want, shown)
		}
		playLine(t, table, "/damage amount:1 target:"+name)
		playLine(t, table, "/undo")
		playLine(t, table, "/character retire character:"+name)
	}
}

func TestAReleasedDatabaseOpensWholeAndPlaysOn(t *testing.T) {
	released(t, func(t *testing.T, folder string) {
		path := filepath.Join(t.TempDir(), "db")
		file, unread := os.ReadFile(filepath.Join(folder, "database.sqlite"))
		write(t, path, string(file))
		db, err := store.Open(t.Context(), path)
		if err = errors.Join(unread, err); err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		engine := bot.New(db, allGames(t)...)
		table := terminal.New(engine, dice.Seeded(1))
		for _, game := range gamesIn(folder) {
			playLine(t, table, "@gm in #"+game)
			holdsAll(t, playLine(t, table, "/campaign export"), filepath.Join(folder, game+"-campaign.json"))
			for _, line := range []string{"/party", "/lookup Bog Lurker", "/gm waiting", "/undo", "/fight show", "/fight next", "/table roll Crypt", "@ann /roll smash"} {
				playLine(t, table, line)
			}
		}
		for line := range strings.Lines(read(t, filepath.Join(folder, "buttons.txt"))) {
			channel, id, _ := strings.Cut(strings.TrimSpace(line), " ")
			press := bot.Request{Action: bot.Decode(id), ID: line, Guild: "terminal", Channel: channel, From: bot.Person{ID: "gm"}, Pressed: true}
			if reply, err := engine.Do(t.Context(), press); err != nil || reply.Refused {
				t.Errorf("the button %s gave %+v, %v", line, reply.Messages, err)
			}
		}
	})
}

func TestReleasedExportsComeInWhole(t *testing.T) {
	released(t, func(t *testing.T, folder string) {
		for _, game := range gamesIn(folder) {
			table := terminal.New(bottest.Engine(t, allGames(t)...), dice.Seeded(1))
			campaign, character := filepath.Join(folder, game+"-campaign.json"), filepath.Join(folder, game+"-character.json")
			playLine(t, table, "/campaign import "+campaign)
			holdsAll(t, playLine(t, table, "/campaign export"), campaign)
			playLine(t, table, "/campaign start name:Fresh game:"+game)
			playLine(t, table, "/character import "+character)
			holdsAll(t, playLine(t, table, "/character export"), character)
		}
	})
}
