package discord_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
	"tablekeeper/bot/heroes"
	"tablekeeper/store"
)

var loadGame = sync.OnceValues(heroes.New)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A logbook keeps what the bot logs. A token in it fails the test, and so does an error that is not expected.
type logbook struct {
	t             *testing.T
	expectsErrors bool

	mu   sync.Mutex
	text string
}

func (l *logbook) Write(line []byte) (int, error) {
	text := string(line)
	hasToken := strings.Contains(text, discordtest.Token) || strings.Contains(text, "interaction-token")
	if hasToken || strings.Contains(text, "level=ERROR") && !l.expectsErrors {
		l.t.Errorf("logged: %s", line)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text += text
	return len(line), nil
}

// await waits until some text has been logged.
func (l *logbook) await(text string) {
	l.t.Helper()
	discordtest.Eventually(l.t, "the log says "+text, func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		return strings.Contains(l.text, text)
	})
}

// A setup is a bot that is about to be run against a stand-in. A test changes what it needs to first.
type setup struct {
	t       *testing.T
	discord *discordtest.Discord
	db      *store.Store
	log     *logbook
	config  discord.Config
}

func newSetup(t *testing.T) *setup {
	s := &setup{t: t, discord: discordtest.Start(t), db: bottest.Store(t), log: &logbook{t: t}}
	base, err := url.Parse(s.discord.URL)
	must(t, err)
	s.config = discord.Config{Token: discordtest.Token, BaseURL: base, Log: slog.New(slog.NewTextHandler(s.log, nil))}
	return s
}

// serve runs the bot, with some more commands, until the test ends. It returns a wait for the bot to stop by itself.
func (s *setup) serve(more ...bot.Command) (wait func() error) {
	loaded, err := loadGame()
	must(s.t, err)
	game := *loaded
	game.Commands = slices.Concat(more, loaded.Commands)
	ctx, stop := context.WithCancel(s.t.Context())
	wait = sync.OnceValue(func() error { return discord.New(bot.New(s.db, &game), s.config).Serve(ctx) })
	go wait() //nolint:errcheck // It is asked for again below, or by the test.
	s.t.Cleanup(func() {
		stop()
		_ = wait()
	})
	return wait
}

// connect runs the bot, and waits until it has registered its commands and can be sent one.
func (s *setup) connect(more ...bot.Command) (*discordtest.Discord, *discordtest.Socket) {
	s.serve(more...)
	s.discord.Next("PUT")
	return s.discord, s.discord.Connected()
}

// connect is all that a test needs if it changes nothing in the setup.
func connect(t *testing.T, more ...bot.Command) (*discordtest.Discord, *discordtest.Socket) {
	t.Parallel()
	return newSetup(t).connect(more...)
}

// answering makes a command that always gives the same reply.
func answering(path string, reply bot.Reply) bot.Command {
	run := func(*bot.Call) (bot.Reply, error) {
		own := reply
		own.Messages = slices.Clone(reply.Messages)
		return own, nil
	}
	return bot.Command{Path: path, Help: "For a test", Is: bot.ReadOnly, Run: run}
}

// echoing makes a command that posts the options that it was given, as in "a=1; b=2".
func echoing(options ...bot.Option) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		var pairs []string
		for _, o := range options {
			pairs = append(pairs, o.Name+"="+c.Text(o.Name))
		}
		return bot.Post(bot.Card{Title: strings.Join(pairs, "; ")}), nil
	}
	for i := range options {
		options[i].Help = "For a test"
	}
	return bot.Command{Path: "echo", Help: "For a test", Options: options, Is: bot.ReadOnly, Run: run}
}

// These are keys for [discordtest.Socket.With].
const (
	aPlayer  = `"member": {"user": {"id": "4", "username": "bob"}, "permissions": "0"}`
	inThread = `"channel_id": "5", "channel": {"type": 11, "parent_id": "2"}`
)

// sentAgo is the key that gives an interaction the ID of one that was sent some time ago.
func sentAgo(age time.Duration) string {
	const discordEpoch = 1420070400000
	return fmt.Sprintf(`"id": "%d"`, (time.Now().Add(-age).UnixMilli()-discordEpoch)<<22)
}

// old is an age at which the bot defers an interaction at once, and Discord still waits for an answer.
const old = 2600 * time.Millisecond

// These are parts of the calls that the bot makes.
const (
	private      = `"flags":64`
	asNewMessage = `{"type":4,"data"`
	asDeferred   = `{"type":5,"data":{"flags":64}}`
	asHeld       = `{"type":6}`
	asUpdate     = `{"type":7,"data"`
	asForm       = `{"type":9,"data"`
)

// refusing is the trouble of a call that Discord refuses with one of its codes.
func refusing(path string, status, code int) discordtest.Trouble {
	return discordtest.Trouble{Path: path, Status: status, Body: fmt.Sprintf(`{"code": %d}`, code)}
}

func lacks(t *testing.T, call discordtest.Call, text string) {
	t.Helper()
	if strings.Contains(call.Body, text) {
		t.Errorf("did not want %q in %s", text, call.Body)
	}
}
