// Package terminal is a table with no Discord: the same commands, rules and
// store, played from typed lines or a script.
package terminal

import (
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The one server, and the person in it who may manage it.
const (
	guild = "terminal"
	admin = "gm"
)

// A Table is one sitting at the terminal.
type Table struct {
	Folder string // where the files that the bot hands over are saved, if anywhere

	engine  *bot.Engine
	fair    dice.Roller
	loaded  dice.Loaded
	speaker string
	channel string
	waited  time.Duration
	screen  []*shown
	forms   map[string]openForm  // by who is filling it
	given   map[string]*bot.File // the latest of each name
}

// New seats a table. The dice serve for all that a script does not choose.
func New(engine *bot.Engine, fair dice.Roller) *Table {
	return &Table{
		engine: engine, fair: fair, loaded: dice.Loaded{Then: fair}, speaker: admin, channel: "table",
		forms: map[string]openForm{}, given: map[string]*bot.File{},
	}
}

// An Answer is what one line brought.
type Answer struct {
	bot.Reply
	Speaker   string
	Choices   []string // of a line that asked for suggestions
	Downloads []Download
}

var speakerPrefix = regexp.MustCompile(`^@(\w{1,32})(?:\s+|$)`)

// Play plays one line. The answer is nil if the line sends nothing. An error
// is a fault in the program; a refusal is an answer.
func (t *Table) Play(ctx context.Context, line string) (*Answer, error) {
	line = strings.TrimSpace(line)
	if m := speakerPrefix.FindStringSubmatch(line); m != nil {
		t.speaker, line = strings.ToLower(m[1]), line[len(m[0]):]
	}
	if line == "" || line[0] == '#' {
		return nil, nil //nolint:nilnil // documented
	}
	answer, err := t.obey(ctx, line)
	if refusal, refused := err.(rules.Refusal); refused { //nolint:errorlint // a fault may wrap one
		answer, err = &Answer{Reply: bot.Refuse(string(refusal))}, nil
	}
	if answer != nil {
		answer.Speaker = t.speaker
	}
	return answer, err
}

func (t *Table) obey(ctx context.Context, line string) (*Answer, error) {
	verb, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	switch strings.ToLower(verb) {
	case "press":
		return t.press(ctx, unquoted(rest))
	case "pick":
		return t.pick(ctx, unquoted(rest))
	case "fill":
		return t.fill(ctx, rest)
	case "suggest":
		return t.suggest(ctx, rest)
	case "wait":
		return t.wait(ctx, rest)
	case "dice":
		return nil, t.load(rest)
	case "in":
		return nil, t.move(rest)
	}
	action, _, err := t.parse(line)
	if err != nil {
		return nil, err
	}
	return t.send(ctx, action, nil)
}

func (t *Table) request(action bot.Action) bot.Request {
	req := bot.Request{
		Action: action, ID: rand.Text(), Guild: guild, Channel: t.channel, At: time.Now().Add(t.waited),
		From: bot.Person{ID: t.speaker, Name: t.speaker, Admin: t.speaker == admin}, Dice: &t.loaded, Picks: t.fair,
	}
	if parent, _, isThread := strings.Cut(t.channel, "/"); isThread {
		req.Parent = parent
	}
	return req
}

// send plays an action that was typed, or that came from a card.
func (t *Table) send(ctx context.Context, action bot.Action, from *shown) (*Answer, error) {
	req := t.request(action)
	req.Pressed = from != nil
	var unread error
	req.File, unread = t.upload(action.Options["file"])
	if unread != nil {
		return nil, unread
	}
	reply, err := t.engine.Do(ctx, req)
	if reply.Form != nil {
		t.forms[t.speaker] = openForm{reply.Form, from}
	}
	t.display(req.Channel, reply.Messages, from)
	return &Answer{Reply: reply, Downloads: t.download(reply.Messages)}, err
}

func (t *Table) suggest(ctx context.Context, line string) (*Answer, error) {
	action, last, err := t.parse(line)
	if err != nil {
		return nil, err
	}
	choices, err := t.engine.Suggest(ctx, t.request(action), last)
	return &Answer{Choices: append([]string{}, choices...)}, err
}

func (t *Table) wait(ctx context.Context, howLong string) (*Answer, error) {
	const longest = 1000 * 24 * time.Hour
	span, err := time.ParseDuration(howLong)
	if spoken, unread := (rules.Pace{}).Parse(howLong); err != nil && unread == nil {
		span, err = time.Duration(spoken)*time.Second, nil
	}
	if err != nil || span < 0 || span > longest {
		return nil, rules.Refuse("Say how long to wait, as in: wait 15m")
	}
	t.waited += span
	req := bot.Request{Guild: guild, At: time.Now().Add(t.waited), Dice: &t.loaded, Picks: t.fair}
	notices, err := t.engine.Tick(ctx, req)
	answer := &Answer{}
	for _, n := range notices {
		t.display(n.Channel, n.Reply.Messages, nil)
		answer.Add(n.Reply)
	}
	return answer, err
}

func (t *Table) move(channel string) error {
	name := strings.TrimPrefix(channel, "#")
	if name == "" {
		return rules.Refuse("Name a channel, as in: in #crypt. For a thread: in #crypt/stairs")
	}
	t.channel = name
	return nil
}

// Prompt says who is speaking, and where.
func (t *Table) Prompt() string { return fmt.Sprintf("#%s @%s> ", t.channel, t.speaker) }
