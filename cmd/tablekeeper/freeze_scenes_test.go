package main

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// sceneStart is when every scene begins, so that nothing depends on today's date.
var sceneStart = time.Date(2026, time.January, 10, 19, 0, 0, 0, time.UTC)

// freezeScenes plays every scene's set-up into one database, and writes out its cases.
func freezeScenes(t *testing.T, folder string) {
	path := filepath.Join(t.TempDir(), "db")
	games := allGames(t)
	engine := bot.New(openUntilCleanup(t, path), games...)
	var unlisted []string
	for _, game := range games {
		recorder := &sceneRecorder{engine: engine, posted: map[string]bool{}, used: map[string]bool{}}
		for _, scene := range scriptedScenes(t, game.ID) {
			t.Run(scene.guild(), func(t *testing.T) { recorder.record(t, scene) })
		}
		for _, shape := range slices.Sorted(maps.Keys(recorder.posted)) {
			if !recorder.used[shape] {
				t.Errorf("%s posts the control %s, and no case has it accepted", game.ID, shape)
			}
		}
		writeLines(t, filepath.Join(folder, frozenCases, game.ID+".txt"), recorder.lines)
		for _, command := range game.Commands {
			if command.Is.Has(bot.Unlisted) {
				unlisted = append(unlisted, game.ID+" /"+command.Path)
			}
		}
	}
	slices.Sort(unlisted)
	writeLines(t, filepath.Join(folder, frozenUnlisted), unlisted)

	compact := filepath.Join(t.TempDir(), "db")
	if err := store.Backup(t.Context(), path, compact); err != nil {
		t.Fatal(err)
	}
	writeLines(t, filepath.Join(folder, frozenKinds), storedKinds(t, compact))
	compressFile(t, compact, filepath.Join(folder, frozenDatabase))
}

func scriptedScenes(t *testing.T, game string) []*frozenScene {
	reader := newSceneReader(game)
	for _, name := range []string{game + ".txt", "shared.txt"} {
		file := filepath.Join(sceneScripts, name)
		if err := reader.read(file, read(t, file)); err != nil {
			t.Fatal(err)
		}
	}
	return reader.scenes
}

// A sceneRecorder freezes the scenes of one game.
type sceneRecorder struct {
	engine *bot.Engine
	lines  []string        // of the file of cases
	posted map[string]bool // the shapes of the controls that were shown
	used   map[string]bool // those that a case expects to work
}

func (r *sceneRecorder) record(t *testing.T, scene *frozenScene) {
	sitting := newSceneSitting(r.engine, scene, "set-up", dice.Seeded(1))
	sitting.now = sceneStart
	screen := &sceneScreen{forms: map[string]*bot.Form{}}

	// The set-up is kept as comments, so that a reader can work the figures out.
	r.lines = append(r.lines, "## "+scene.title)
	for _, step := range scene.setUp {
		resolved, err := screen.resolve(step)
		if err != nil {
			t.Fatal(err)
		}
		reply := playAndJudge(t, sitting, resolved)
		screen.show(step.speaker, reply)
		notePostings(t, sitting, reply)
		r.lines = append(r.lines, "# "+strings.TrimPrefix(step.line(), "# "))
	}
	r.lines = append(r.lines, "at "+sitting.now.Add(time.Minute).Format(time.RFC3339), "in #"+sitting.channel, "")
	for _, action := range screen.controls() {
		r.posted[controlShape(action)] = true
	}
	for _, c := range scene.cases {
		r.recordCase(t, screen, c)
		checkFiguresChange(t, sitting, c)
	}
}

func (r *sceneRecorder) recordCase(t *testing.T, screen *sceneScreen, c *sceneCase) {
	r.lines = append(r.lines, "### "+c.title)
	for _, step := range c.steps {
		resolved, err := screen.resolve(step)
		if err != nil {
			t.Fatal(err)
		}
		r.lines = append(r.lines, resolved.line())
		for _, check := range step.checks {
			r.lines = append(r.lines, "  "+check)
		}
		if step.usesControl() && !slices.Contains(step.checks, "refused") {
			id, _, _ := strings.Cut(resolved.rest, valuesMark)
			r.used[controlShape(bot.Decode(id))] = true
		}
	}
	r.lines = append(r.lines, "")
}

// controlShape is what controls of one kind share: a path, the names of the options
// that they carry, and for a menu the option that it fills.
func controlShape(action bot.Action) string {
	names := slices.Sorted(maps.Keys(action.Options))
	return strings.TrimSpace(fmt.Sprint(action.Path, " ", names, " ", action.Options["_"]))
}

// notePostings says where each card with a key was sent, as the Discord client does.
func notePostings(t *testing.T, sitting *sceneSitting, reply bot.Reply) {
	for i, message := range reply.Messages {
		if message.Key == "" || message.Update {
			continue
		}
		posting := bot.Posting{Channel: sitting.channel, Message: fmt.Sprintf("%d-%d", sitting.sent, i)}
		if err := sitting.engine.Posted(t.Context(), sitting.guild, reply.Campaign, message.Key, posting); err != nil {
			t.Fatal(err)
		}
	}
}

// checkFiguresChange fails a look after a press whose checks would hold without the
// press, as it would prove nothing. Only commands that change nothing are played.
func checkFiguresChange(t *testing.T, sitting *sceneSitting, c *sceneCase) {
	pressed := false
	for _, step := range c.steps {
		pressed = pressed || step.usesControl()
		path, _ := cutAtOption(step.rest)
		if !pressed || step.verb != "/" || !sitting.engine.Traits(path).Has(bot.ReadOnly) {
			continue
		}
		before, err := sitting.play(t.Context(), step)
		if err != nil {
			t.Fatalf("%s: %v", step.place, err)
		}
		for _, check := range step.checks {
			stays := strings.HasPrefix(check, "~ ") || strings.HasPrefix(check, "!~ ")
			if !stays && checkHolds(check, before) {
				t.Errorf("%s: %q holds before the press too; for a figure that must stay, use ~ or !~", step.place, check)
			}
		}
	}
}

// storedKinds lists each game's kinds of document, and how many there are of each.
func storedKinds(t *testing.T, path string) []string {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), `
		SELECT substr(guild, 1, instr(guild, '/') - 1) AS game, kind, count(*)
		FROM documents WHERE body IS NOT NULL GROUP BY game, kind ORDER BY game, kind`)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	var lines []string
	for rows.Next() {
		var game, kind string
		var count int
		if err := rows.Scan(&game, &kind, &count); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, fmt.Sprintf("%s %s %d", game, kind, count))
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	return lines
}

func compressFile(t *testing.T, from, to string) {
	plain, err := os.ReadFile(from)
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(plain); err != nil {
		t.Fatal(err)
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	write(t, to, packed.String())
}
