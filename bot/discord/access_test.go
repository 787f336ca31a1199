package discord_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
)

func configFor(d *discordtest.Discord) discord.Config {
	base, _ := url.Parse(d.URL)
	return discord.Config{Token: discordtest.Token, BaseURL: base}
}

// A logWatch notes whether some text has been logged.
type logWatch struct {
	want string
	seen atomic.Bool
}

func (w *logWatch) Write(line []byte) (int, error) {
	if strings.Contains(string(line), w.want) {
		w.seen.Store(true)
	}
	return len(line), nil
}

func TestAHiddenChannelsTrackerIsEditedThroughItsInteraction(t *testing.T) {
	d, socket := connect(t)
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback")
	tracker := d.Next("POST /webhooks", "A fight begins")
	d.Expect(discordtest.Trouble{Path: "/channels/", Status: http.StatusForbidden, Body: `{"code": 50001}`})
	socket.Type("damage", "amount", "1", "target", "Ogre", "direct", "true")
	d.Next("callback")
	d.Next("PATCH "+tracker.Path+"/messages/"+tracker.MessageID, "Ogre, hurt")
	// The refusal is noted a moment after that edit, and told with the next answer.
	discordtest.Eventually(t, "the GM is told the cure", func() bool {
		socket.Type("roll", "dice", "d6")
		return strings.Contains(d.Next().Body, "View Channel")
	})
}

func TestAServerWithoutTheBotIsToldOnceHowToAddIt(t *testing.T) {
	t.Parallel()
	d := discordtest.Start(t)
	d.Guilds = []string{"9"}
	serve(t, d, discord.Config{Token: discordtest.Token})
	d.Next("PUT")
	socket := d.Connected()
	socket.Type("roll", "dice", "2+2")
	d.Next("callback", "🎲 4")
	d.Next("POST /webhooks", `"flags":64`, "oauth2/authorize?client_id=7", "scope=bot")
	for _, sum := range []int{5, 6} {
		socket.Type("roll", "dice", fmt.Sprint("0+", sum))
		d.Next("callback", fmt.Sprint("🎲 ", sum))
	}
}

func TestAPickResetsItsMenuEvenIfItIsRefused(t *testing.T) {
	menu := bot.Command{Path: "menu", Help: "Offer some dice", Run: func(*bot.Call) (bot.Reply, error) {
		card := bot.Card{Title: "Dice"}
		card.Ask(bot.Menu{Prompt: "Which", Action: bot.Do("roll"), Option: "dice", Choices: []bot.Choice{bot.Choose("2+2"), bot.Choose("d0")}})
		return bot.Post(card), nil
	}}
	d, socket := connect(t, menu)
	socket.Type("menu")
	card := d.Next("Dice")
	for pick, answer := range map[string]string{"2+2": "🎲 4", "d0": "🚫"} {
		socket.Pick(card, pick)
		if reset := d.Next("callback", `"type":7`, "Which"); strings.Contains(reset.Body, "embeds") {
			t.Errorf("the reset would change the card: %s", reset.Body)
		}
		d.Next("POST /webhooks", answer)
	}
}

func TestRegisteringNeverKeepsTheBotOffline(t *testing.T) {
	for name, trouble := range map[string]discordtest.Trouble{
		"a long rate limit": {Path: "/commands", Status: http.StatusTooManyRequests, Body: `{"retry_after": 600}`, Accepted: true},
		"a refusal":         {Path: "/commands", Status: http.StatusBadRequest, Body: `{"code": 30034}`, Accepted: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := discordtest.Start(t)
			d.Expect(trouble)
			serve(t, d, discord.Config{Token: discordtest.Token})
			d.Next("PUT")
			d.Connected().Type("roll", "dice", "2+2")
			d.Next("🎲 4")
		})
	}
}

func TestCommandsThatHaveNotChangedAreNotRegisteredAgain(t *testing.T) {
	t.Parallel()
	earlier := discordtest.Start(t)
	serve(t, earlier, configFor(earlier))
	first := earlier.Next("PUT")
	d := discordtest.Start(t)
	// Discord leaves out what has its default value.
	d.Commands = strings.NewReplacer(`"required":false,`, "", `"autocomplete":false,`, "", `"channel_types":null`, `"channel_types":[]`).Replace(first.Body)
	config, watch := configFor(d), &logWatch{want: "are up to date"}
	config.Log = slog.New(slog.NewTextHandler(watch, nil))
	serve(t, d, config)
	discordtest.Eventually(t, "it has compared them", watch.seen.Load)
	d.Connected().Type("roll", "dice", "2+2")
	d.Next("🎲 4")
}

func TestAnInvalidSessionIsNotAnsweredWithAnIdentifyOnTheSameSocket(t *testing.T) {
	d, socket := connect(t)
	fresh := make(chan struct{}, 1)
	d.Greet(func(s *discordtest.Socket) {
		fresh <- struct{}{}
		s.Send(`{"op": 10, "d": {"heartbeat_interval": 41250}}`)
	})
	socket.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
	socket.Send(`{"op": 9, "d": false}`)
	if d.Connected(); len(fresh) == 0 {
		t.Error("it identified without a new connection, and so without waiting its turn")
	}
}

func TestInspectNamesThePortalSettingsUnderWhichNothingWorks(t *testing.T) {
	for portal, want := range map[string]string{
		`"integration_types_config": {"0": {"oauth2_install_params": {"scopes": ["bot"]}}},`:                   "[] []",
		`"interactions_endpoint_url": "https://example.com",`:                                                  "clear that box.] []",
		`"bot_require_code_grant": true,`:                                                                      "Code Grant.] []",
		`"integration_types_config": {"1": {}},`:                                                               "tick Guild Install.] []",
		`"integration_types_config": {"0": {"oauth2_install_params": {"scopes": ["applications.commands"]}}},`: "[] [Discord's Add App",
	} {
		d := discordtest.Start(t)
		d.Portal = portal
		found, err := discord.Inspect(t.Context(), configFor(d))
		if got := fmt.Sprint(found.Faults, found.Warnings); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s gave %s, %v; want %q", portal, got, err, want)
		}
	}
}
