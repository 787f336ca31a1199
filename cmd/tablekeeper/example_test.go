package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
)

// The examples of a page are played in order at one table. Its readers see only
// what is typed and the cards that answer it:
//
//	```command            lines that are typed, none of which may be refused
//	```yaml file=NAME     a file that a later command attaches
//	<!-- play … -->       lines for the terminal table that readers need not see
//	<!-- card -->         the quotation that follows is the last answer's first card
//	<!-- last card -->    or its last
var example = regexp.MustCompile("(?ms)" +
	"^```command\n(?P<typed>.*?)^```$" +
	"|^```\\w+ file=(?P<name>\\S+)\n(?P<file>.*?)^```$" +
	"|^<!-- play\\s(?P<unseen>.*?)-->$" +
	"|^(?P<marker><!-- (?:last )?card -->\n)(?:>[^\n]*\n)*")

func TestTheManualsExamplesPlayAsTheyAreShown(t *testing.T) {
	games := allGames(t)
	for _, path := range manualPages() {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := read(t, path)
			reading := &reading{t: t, table: terminal.New(bottest.Engine(t, games...), dice.Seeded(1)), folder: t.TempDir()}
			played := example.ReplaceAllStringFunc(text, reading.play)
			if *update {
				write(t, path, played)
			} else if diff := cmp.Diff(text, played); diff != "" {
				t.Errorf("run make docs, and read what changes:\n%s", diff)
			}
		})
	}
}

// A reading is one page being played.
type reading struct {
	t      *testing.T
	table  *terminal.Table
	folder string
	answer *terminal.Answer
}

// play plays one part of an example, and gives it as the page should have it.
func (r *reading) play(part string) string {
	match := example.FindStringSubmatch(part)
	group := func(name string) string { return match[example.SubexpIndex(name)] }
	if marker := group("marker"); marker != "" {
		place := 0
		if strings.Contains(marker, "last") {
			place = len(r.answer.Messages) - 1
		}
		return marker + quoted(r.answer.Messages[place])
	}
	if name := group("name"); name != "" {
		write(r.t, filepath.Join(r.folder, name), group("file"))
	}
	for line := range strings.Lines(group("typed") + group("unseen")) {
		line = strings.ReplaceAll(line, "file:", "file:"+r.folder+string(filepath.Separator))
		if answer := playLine(r.t, r.table, line); answer != nil {
			r.answer = answer
		}
	}
	return part
}

// quoted writes a card as Markdown, from the embed that Discord would be sent.
func quoted(m bot.Message) string {
	embed := discord.Render(m).Embeds[0]
	var lines []string
	if embed.Author != nil {
		lines = append(lines, embed.Author.Name)
	}
	if embed.Title != "" {
		lines = append(lines, "**"+embed.Title+"**")
	}
	body := embed.Description
	for _, field := range embed.Fields {
		body += "\n**" + field.Name + "**\n" + field.Value
	}
	for line := range strings.Lines(strings.TrimSpace(body)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	if embed.Footer != nil {
		lines = append(lines, "<sub>"+embed.Footer.Text+"</sub>")
	}
	var controls []string
	for _, button := range m.Buttons {
		controls = append(controls, "<kbd>"+button.Label+"</kbd>")
	}
	for _, menu := range m.Menus {
		controls = append(controls, "<kbd>"+menu.Prompt+" ▾</kbd>")
	}
	if len(controls) > 0 {
		lines = append(lines, strings.Join(controls, " "))
	}
	if m.Private {
		lines = append(lines, "<sub>Only you can see this</sub>")
	}
	return "> " + strings.ReplaceAll(strings.Join(lines, "<br>\n> "), "\u200b", "") + "\n"
}
