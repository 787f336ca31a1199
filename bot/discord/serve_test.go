package discord_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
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

// tokenWatch fails the test if any token is logged.
type tokenWatch struct{ t *testing.T }

func (w tokenWatch) Write(line []byte) (int, error) {
	if text := string(line); strings.Contains(text, discordtest.Token) || strings.Contains(text, "interaction-token") || strings.Contains(text, "level=ERROR") {
		w.t.Errorf("logged: %s", line)
	}
	return len(line), nil
}

// serve runs the bot until the test ends, and returns a wait for it to stop by itself.
func serve(t *testing.T, d *discordtest.Discord, config discord.Config, more ...bot.Command) func() error {
	return serveFrom(t, bottest.Store(t), d, config, more...)
}

func serveFrom(t *testing.T, db *store.Store, d *discordtest.Discord, config discord.Config, more ...bot.Command) func() error {
	game, err := loadGame()
	if err != nil {
		t.Fatal(err)
	}
	own := *game
	own.Commands = slices.Concat(more, game.Commands)
	engine := bot.New(db, &own)
	config.BaseURL, _ = url.Parse(d.URL)
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(tokenWatch{t}, nil))
	}
	ctx, stop := context.WithCancel(t.Context())
	wait := sync.OnceValue(func() error { return discord.New(engine, config).Serve(ctx) })
	go wait() //nolint:errcheck // asked for again below, or by the test
	t.Cleanup(func() {
		stop()
		_ = wait()
	})
	return wait
}

func connect(t *testing.T, more ...bot.Command) (*discordtest.Discord, *discordtest.Socket) {
	t.Parallel()
	d := discordtest.Start(t)
	serve(t, d, discord.Config{Token: discordtest.Token}, more...)
	d.Next("PUT")
	return d, d.Connected()
}

func TestACardIsRewrittenInPlaceOrElsePostedAfresh(t *testing.T) {
	d, socket := connect(t)
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback", `"flags":64`, "HD 4")
	opening := d.Next("POST /webhooks", "A fight begins")
	socket.Press(opening, "Next")
	d.Next("callback", `"type":6`)
	round := d.Next("POST /webhooks", "Round 1: the foes")
	d.Next("PATCH /webhooks", "A fight begins", `"components":[]`)
	socket.Type("damage", "amount", "1", "target", "Ogre", "direct", "true")
	d.Next("callback")
	d.Next("PATCH /channels/2/messages/"+round.MessageID, "Ogre, hurt")
	d.Expect(discordtest.Trouble{Path: "/channels/", Status: http.StatusNotFound, Body: `{"code": 10008}`})
	socket.Type("damage", "amount", "99", "target", "Ogre")
	d.Next("callback")
	d.Next("POST /webhooks", "Round 1", "down")
}

func TestASlowReplyIsDeferredInPrivate(t *testing.T) {
	release := make(chan struct{})
	d, socket := connect(t, bot.Command{Path: "slow", Help: "Wait", Run: func(*bot.Call) (bot.Reply, error) {
		<-release
		return bot.Post(bot.Card{Title: "At last"}), nil
	}})
	socket.Type("slow")
	d.Next("callback", `"type":5`, `"flags":64`)
	close(release)
	d.Next("PATCH /webhooks", "Done")
	d.Next("POST /webhooks", "At last")
}

func TestARedeliveredInteractionIsPlayedOnce(t *testing.T) {
	d, socket := connect(t)
	event := socket.Type("coins add", "amount", "5", "stash", "true")
	d.Next("Purse 5 gp")
	socket.Dispatch("INTERACTION_CREATE", event)
	socket.Type("coins add", "amount", "1", "stash", "true")
	d.Next("Purse 6 gp")
}

func TestARollArrivesOnceThroughTrouble(t *testing.T) {
	d, socket := connect(t)
	for _, c := range []struct {
		trouble discordtest.Trouble
		by      string
	}{
		{discordtest.Trouble{Status: http.StatusTooManyRequests, Body: `{"retry_after": 0.01}`}, "callback"},
		{discordtest.Trouble{Status: http.StatusInternalServerError}, "callback"},
		{discordtest.Trouble{Status: http.StatusBadGateway, Accepted: true}, "callback"},
		{discordtest.Trouble{Status: http.StatusNotFound, Body: `{"code": 10062}`}, `"enforce_nonce":true`},
	} {
		comment := http.StatusText(c.trouble.Status)
		d.Expect(c.trouble)
		socket.Type("roll", "dice", "d6 "+comment)
		d.Next(c.by, comment)
	}
}

// sentAgo gives an event the ID of one that was sent some time ago.
func sentAgo(event string, age time.Duration) string {
	const discordEpoch = 1420070400000
	_, afterID, _ := strings.Cut(event, ",")
	return fmt.Sprintf(`{"id": "%d",%s`, (time.Now().Add(-age).UnixMilli()-discordEpoch)<<22, afterID)
}

func TestALateCommandIsPlayedOnlyIfDiscordStillWaitsForIt(t *testing.T) {
	d, socket := connect(t)
	event := socket.Type("coins add", "amount", "5", "stash", "true")
	d.Next("Purse 5 gp")
	socket.Dispatch("INTERACTION_CREATE", sentAgo(event, 2600*time.Millisecond))
	d.Next("callback", `"type":5`)
	d.Next("Done")
	d.Next("Purse 10 gp")
	for _, age := range []time.Duration{3100 * time.Millisecond, time.Minute} {
		d.Expect(discordtest.Trouble{Path: "callback", Status: http.StatusNotFound, Body: `{"code": 10062}`, Accepted: true})
		socket.Dispatch("INTERACTION_CREATE", sentAgo(event, age))
		d.Next("callback", `"type":5`)
	}
	socket.Type("coins add", "amount", "1", "stash", "true")
	d.Next("Purse 11 gp")
}

func TestTheSenderIsToldWhenDiscordWillNotShowACard(t *testing.T) {
	d, socket := connect(t)
	d.Expect(discordtest.Trouble{Path: "callback", Status: http.StatusBadRequest, Body: `{"code": 200000}`})
	socket.Type("roll", "dice", "d6 a word that the server blocks")
	d.Next("callback", `"flags":64`, "is saved")
}

func TestOnePersonCanSendOnlySoMuch(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t)
	serve(t, d, discord.Config{Token: discordtest.Token, CommandsPerMinute: 1})
	d.Next("PUT")
	socket := d.Connected()
	socket.Type("roll", "dice", "d6")
	d.Next("d6")
	socket.Type("roll", "dice", "d6")
	d.Next("not played", `"flags":64`)
}

func TestTheBotComesBackAfterLosingTheGateway(t *testing.T) {
	for name, c := range map[string]struct {
		lose    func(*discordtest.Discord, *discordtest.Socket)
		resumes bool
	}{
		"a dropped socket": {func(_ *discordtest.Discord, s *discordtest.Socket) { s.Close(0) }, true},
		"op 7":             {func(_ *discordtest.Discord, s *discordtest.Socket) { s.Send(`{"op": 7}`) }, true},
		"op 9":             {func(_ *discordtest.Discord, s *discordtest.Socket) { s.Send(`{"op": 9, "d": false}`) }, false},
		"a refused resume": {func(d *discordtest.Discord, s *discordtest.Socket) {
			d.Greet(func(s *discordtest.Socket) { s.Close(4003) })
			s.Close(0)
		}, false},
		"op 7 for Hello": {func(d *discordtest.Discord, s *discordtest.Socket) {
			d.Greet(func(s *discordtest.Socket) { s.Send(`{"op": 7}`) })
			s.Close(0)
		}, false},
		"silence for Hello": {func(d *discordtest.Discord, s *discordtest.Socket) {
			d.Greet(func(*discordtest.Socket) {})
			s.Close(0)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			d, socket := connect(t)
			c.lose(d, socket)
			if socket = d.Connected(); socket.Resumed != c.resumes {
				t.Errorf("resumed: %v; want %v", socket.Resumed, c.resumes)
			}
			socket.Type("roll", "dice", "2+2")
			d.Next("🎲 4")
		})
	}
}

func TestEveryShardConnects(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t)
	d.Shards = 2
	serve(t, d, discord.Config{Token: discordtest.Token})
	if a, b := d.Connected().Shard, d.Connected().Shard; a+b != 1 {
		t.Errorf("shards %d and %d connected; want 0 and 1", a, b)
	}
}

func TestWhatNoRetryCanMendEndsTheBotWithAReason(t *testing.T) {
	for name, c := range map[string]struct {
		token string
		code  int
		want  string
	}{
		"a bad token":   {"wrong", 0, "token was refused"},
		"a reset token": {discordtest.Token, 4004, "token was refused"},
		"bad intents":   {discordtest.Token, 4014, "for good"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := discordtest.Start(t)
			d.Greet(func(s *discordtest.Socket) { s.Close(c.code) })
			if err := serve(t, d, discord.Config{Token: c.token})(); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v; want %q", err, c.want)
			}
		})
	}
}
