package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/store"
)

// These are the parts of a release's folder that hold its scenes.
const (
	frozenDatabase = "scenes/database.sqlite.gz"
	frozenCases    = "scenes/cases"
	frozenUnlisted = "scenes/unlisted.txt"
	frozenKinds    = "scenes/kinds.txt"
)

func TestWhatAReleaseStoredAndPostedDoesWhatItDid(t *testing.T) {
	released(t, playFrozenCases)
}

func TestEveryUnlistedCommandOfAReleaseIsFrozen(t *testing.T) {
	released(t, checkUnlistedArePressed)
}

func playFrozenCases(t *testing.T, folder string) {
	copies := newFrozenCopies(t, folder)
	for _, scene := range frozenScenes(t, folder) {
		for i, c := range scene.cases {
			engine := copies.engine(t, i)
			t.Run(scene.guild()+"/"+c.title, func(t *testing.T) {
				sitting := newSceneSitting(engine, scene, "case", &middlingDice{})
				for _, step := range slices.Concat(scene.setUp, c.steps) {
					playAndJudge(t, sitting, step)
				}
			})
		}
	}
}

func playAndJudge(t *testing.T, sitting *sceneSitting, step *sceneStep) bot.Reply {
	t.Helper()
	reply, err := sitting.play(t.Context(), step)
	if err != nil {
		t.Fatalf("%s: %s\n%v", step.place, step.line(), err)
	}
	if err := judgeStep(step, reply); err != nil {
		t.Fatalf("%s: %s\n%v", step.place, step.line(), err)
	}
	return reply
}

// checkUnlistedArePressed goes by the release's own list, because offered.txt does
// not say which commands only a control could reach. Another release's case counts
// too, as some commands are kept only for controls that are no longer posted.
func checkUnlistedArePressed(t *testing.T, folder string) {
	scenes := frozenScenes(t, folder)
	for _, other := range releasedFolders(t) {
		scenes = append(scenes, frozenScenes(t, other)...)
	}
	pressed := map[string]bool{}
	for _, scene := range scenes {
		for _, action := range acceptedControls(t, scene) {
			pressed[scene.game+" /"+action.Path] = true
		}
	}
	for line := range strings.Lines(read(t, filepath.Join(folder, frozenUnlisted))) {
		command := strings.TrimSpace(line)
		if !pressed[command] {
			t.Errorf("no case presses %s and has it accepted", command)
		}
	}
}

// acceptedControls lists the controls that a scene's cases use and expect to work.
func acceptedControls(t *testing.T, scene *frozenScene) []bot.Action {
	var actions []bot.Action
	for _, c := range scene.cases {
		for _, step := range c.steps {
			if !step.usesControl() || slices.Contains(step.checks, "refused") {
				continue
			}
			action, err := step.action()
			if err != nil {
				t.Fatalf("%s: %v", step.place, err)
			}
			actions = append(actions, action)
		}
	}
	return actions
}

func frozenScenes(t *testing.T, folder string) []*frozenScene {
	files, err := filepath.Glob(filepath.Join(folder, frozenCases, "*.txt"))
	if err != nil || len(files) == 0 {
		t.Fatalf("%s has no cases: %v", folder, err)
	}
	var scenes []*frozenScene
	for _, file := range files {
		reader := newSceneReader(strings.TrimSuffix(filepath.Base(file), ".txt"))
		if err := reader.read(file, read(t, file)); err != nil {
			t.Fatal(err)
		}
		scenes = append(scenes, reader.scenes...)
	}
	return scenes
}

// frozenCopies are copies of a release's database. Scenes are on servers of their
// own, so one copy serves the first case of every scene, another the second, and so on.
type frozenCopies struct {
	database []byte
	games    []*bot.Game
	engines  []*bot.Engine
}

func newFrozenCopies(t *testing.T, folder string) *frozenCopies {
	packed, err := os.ReadFile(filepath.Join(folder, frozenDatabase))
	if err != nil {
		t.Fatal(err)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	database, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatal(err)
	}
	return &frozenCopies{database: database, games: allGames(t)}
}

// engine gives the engine on the copy with a number. Opening a copy migrates it.
func (c *frozenCopies) engine(t *testing.T, number int) *bot.Engine {
	for len(c.engines) <= number {
		path := filepath.Join(t.TempDir(), "db")
		if err := os.WriteFile(path, c.database, 0o600); err != nil {
			t.Fatal(err)
		}
		c.engines = append(c.engines, bot.New(openUntilCleanup(t, path), c.games...))
	}
	return c.engines[number]
}

func openUntilCleanup(t *testing.T, path string) *store.Store {
	db, err := store.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}
