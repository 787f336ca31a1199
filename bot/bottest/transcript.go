// Package bottest plays games through the engine, on real SQLite, for tests.
package bottest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// Engine makes an engine on a database that lasts as long as the test.
func Engine(t testing.TB, games ...*bot.Game) *bot.Engine {
	return bot.New(Store(t), games...)
}

// Store makes a database that lasts as long as the test.
func Store(t testing.TB) *store.Store {
	db, err := store.OpenInMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// Transcripts plays each file that fits a pattern. A transcript is a script
// for the terminal table, in which indented lines check the line above:
//
//	> text     a card for the table says it
//	< text     a card for the sender alone says it
//	+ text     a file that is handed over says it
//	! text     no card or file says it
//	# 2        so many new messages are posted for the table
//	= fate 15  the deciding roll's outcome, if it has one, and total
//
// A line may be refused only if a check begins "< 🚫". A line that begins "##"
// starts a scene, which is played afresh after the lines above the first one.
func Transcripts(t *testing.T, pattern string, games ...*bot.Game) {
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts fit %s: %v", pattern, err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, scene := range scenes(file, string(text)) {
			t.Run(scene.name, func(t *testing.T) {
				t.Parallel()
				scene.play(t, terminal.New(Engine(t, games...), dice.Seeded(1)))
			})
		}
	}
}

type scene struct {
	name  string
	steps []*step
}

type step struct {
	place, line string
	checks      []string
}

func scenes(file, text string) []*scene {
	opening := &scene{name: filepath.Base(file)}
	all, now := []*scene{}, opening
	for i, line := range strings.Split(text, "\n") {
		switch title, starts := strings.CutPrefix(line, "## "); {
		case starts:
			now = &scene{opening.name + "/" + title, slices.Clone(opening.steps)}
			all = append(all, now)
		case strings.HasPrefix(line, "  "):
			last := now.steps[len(now.steps)-1]
			last.checks = append(last.checks, strings.TrimSpace(line))
		case line != "":
			now.steps = append(now.steps, &step{place: fmt.Sprintf("%s:%d", file, i+1), line: line})
		}
	}
	if len(all) == 0 {
		return []*scene{opening}
	}
	return all
}

func (s *scene) play(t *testing.T, table *terminal.Table) {
	for _, step := range s.steps {
		answer, err := table.Play(t.Context(), step.line)
		if err != nil {
			t.Fatalf("%s: %v", step.place, err)
		}
		if answer == nil {
			answer = &terminal.Answer{}
		}
		failed := rules.Where(step.checks, func(check string) bool { return !holds(check, answer) })
		wantsRefusal := func(check string) bool { return strings.HasPrefix(check, "< 🚫") }
		if answer.Refused && !slices.ContainsFunc(step.checks, wantsRefusal) {
			failed = append(failed, "not to be refused")
		}
		if len(failed) > 0 {
			t.Fatalf("%s: %s\nwanted: %s\ngot %s\n%s",
				step.place, step.line, strings.Join(failed, "\n        "), decided(answer),
				answer.Text(terminal.Plain)+rules.Shorten(files(answer.Reply), 3000))
		}
		Fits(t, answer.Reply)
	}
}

func holds(check string, answer *terminal.Answer) bool {
	switch sign, want, _ := strings.Cut(check, " "); sign {
	case ">":
		return strings.Contains(seen(answer, false), want)
	case "<":
		return strings.Contains(seen(answer, true), want)
	case "+":
		return strings.Contains(files(answer.Reply), want)
	case "!":
		return !strings.Contains(seen(answer, false)+seen(answer, true)+files(answer.Reply), want)
	case "#":
		posted := rules.Where(answer.Messages, func(m bot.Message) bool { return !m.Private && !m.Update })
		return strconv.Itoa(len(posted)) == want
	}
	return check == decided(answer)
}

func files(reply bot.Reply) (text string) {
	for _, m := range reply.Messages {
		if m.File != nil {
			text += string(m.File.Data)
		}
	}
	return text
}

var bar = regexp.MustCompile(`[▰▱]+ `)

// seen is what the sender or the table can read, under Details too. It is given
// twice, so that a check may leave the bars out.
func seen(answer *terminal.Answer, private bool) string {
	part := *answer
	part.Messages = rules.Where(slices.Concat(answer.Messages, answer.Folded), func(m bot.Message) bool {
		return m.Private == private
	})
	text := part.Text(terminal.Plain)
	return text + bar.ReplaceAllString(text, "")
}

func decided(answer *terminal.Answer) string {
	if answer.Total == nil {
		return "= nothing"
	}
	return strings.Join(strings.Fields(fmt.Sprint("= ", answer.Outcome, " ", *answer.Total)), " ")
}

var fenced = regexp.MustCompile("(?ms)^```(table|\\w+ file=(\\S+))\n(.*?)^```")

// Manual plays the examples of a Markdown page, in order, at one table. They are
// its code blocks marked "table". One marked as in "yaml file=fens.yaml" is a
// file that they can attach.
func Manual(t *testing.T, page string, games ...*bot.Game) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	var script string
	var paths []string
	for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
		if block[2] == "" {
			script += block[3]
			continue
		}
		paths = append(paths, "file:"+block[2], "file:"+filepath.Join(t.TempDir(), block[2]))
		if err := os.WriteFile(strings.TrimPrefix(paths[len(paths)-1], "file:"), []byte(block[3]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if script == "" {
		t.Fatalf("%s has no examples", page)
	}
	scenes(page, strings.NewReplacer(paths...).Replace(script))[0].play(t, terminal.New(Engine(t, games...), dice.Seeded(1)))
}
