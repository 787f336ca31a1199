package discord_test

import (
	"errors"
	"fmt"
	"net/http"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
)

func TestOptionsOfEveryTypeArriveAsText(t *testing.T) {
	count := bot.Option{Name: "count", Type: bot.Number, Min: -5, Max: 5}
	d, socket := connect(t, echoing(count, bot.Option{Name: "loud", Type: bot.Switch}, bot.Option{Name: "who", Type: bot.Member}))
	socket.TypeOptions("echo", `{"type": 4, "name": "count", "value": -3}, {"type": 5, "name": "loud", "value": true},
		{"type": 6, "name": "who", "value": "1234567890123456789"}`)
	d.Next("count=-3; loud=true; who=1234567890123456789")
}

func TestAThreadPlaysItsChannelsCampaignAndACategoryHasNone(t *testing.T) {
	d, socket := connect(t)
	socket.Type("campaign start", "name", "The Fens")
	d.Next("The Fens")
	socket.With(inThread).Type("campaign show")
	d.Next("📖 The Fens")
	socket.With(`"channel_id": "6", "channel": {"type": 0, "parent_id": "2"}`).Type("campaign show")
	d.Next("📖 Main campaign")
}

func TestAUsersOwnInstallKeepsNothingInAServer(t *testing.T) {
	d, socket := connect(t)
	for comment, owners := range map[string]string{
		"ours": `{"0": "1"}`, "visiting": `{"1": "3"}`, "both": `{"0": "1", "1": "3"}`,
	} {
		socket.With(`"authorizing_integration_owners": `+owners).Type("roll", "dice", "d6 "+comment)
		d.Next("callback", comment)
	}
	socket.Type("history show")
	lacks(t, d.Next("ours", "both"), "visiting")
}

func TestASlowReplyIsDeferredInPrivate(t *testing.T) {
	release := make(chan struct{})
	d, socket := connect(t, bot.Command{Path: "slow", Help: "Wait", Run: func(*bot.Call) (bot.Reply, error) {
		<-release
		return bot.Post(bot.Card{Title: "At last"}), nil
	}})
	socket.With(sentAgo(time.Second)).Type("slow")
	d.Next("callback", asDeferred)
	close(release)
	d.Next("PATCH /webhooks", "Done")
	d.Next("POST /webhooks", "At last")
}

func TestALateCommandIsPlayedOnlyIfDiscordStillWaitsForIt(t *testing.T) {
	d, socket := connect(t)
	socket.With(sentAgo(old)).Type("coins add", "amount", "5", "stash", "true")
	d.Next("callback", asDeferred)
	d.Next("Done")
	d.Next("Purse 5 gp")
	tooLate := refusing("callback", http.StatusNotFound, 10062)
	tooLate.Accepted = true
	for _, age := range []time.Duration{3100 * time.Millisecond, time.Minute} {
		d.Expect(tooLate)
		socket.With(sentAgo(age)).Type("coins add", "amount", "5", "stash", "true")
		d.Next("callback", asDeferred)
	}
	socket.Type("coins add", "amount", "1", "stash", "true")
	d.Next("Purse 6 gp")
}

func TestARedeliveredInteractionIsPlayedOnce(t *testing.T) {
	d, socket := connect(t)
	event := socket.Type("coins add", "amount", "5", "stash", "true")
	d.Next("Purse 5 gp")
	socket.Dispatch("INTERACTION_CREATE", event)
	socket.Type("coins add", "amount", "1", "stash", "true")
	d.Next("Purse 6 gp")
}

func TestALateCommandThatAnotherCopyOfTheBotHasAnsweredIsNotPlayed(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	d, socket := s.connect()
	d.Expect(refusing("callback", http.StatusBadRequest, 40060))
	socket.With(sentAgo(old)).Type("coins add", "amount", "5", "stash", "true")
	s.log.await("another copy of the bot")
	socket.Type("coins add", "amount", "1", "stash", "true")
	d.Next("Purse 1 gp")
}

func TestARollArrivesOnceThroughTrouble(t *testing.T) {
	d, socket := connect(t)
	for i, c := range []struct {
		trouble discordtest.Trouble
		by      string
	}{
		{discordtest.Trouble{Status: http.StatusTooManyRequests, Body: `{"retry_after": 0.01}`}, "callback"},
		{discordtest.Trouble{Status: http.StatusTooManyRequests, Body: `<html>Slow down</html>`}, "callback"},
		{discordtest.Trouble{Status: http.StatusInternalServerError}, "callback"},
		{discordtest.Trouble{Status: http.StatusBadGateway, Accepted: true}, "callback"},
		{refusing("", http.StatusNotFound, 10062), `"enforce_nonce":true`},
	} {
		comment := fmt.Sprint("try ", i)
		d.Expect(c.trouble)
		socket.Type("roll", "dice", "d6 "+comment)
		d.Next(c.by, comment)
	}
}

func TestAPrivateAnswerThatComesTooLateIsNotPostedInTheChannel(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	d, socket := s.connect()
	d.Expect(refusing("callback", http.StatusNotFound, 10062))
	socket.Type("roll", "dice", "d6", "secret", "me")
	s.log.await("expired before a private message")
	socket.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
}

func TestTheSenderIsToldWhenDiscordWillNotShowACard(t *testing.T) {
	d, socket := connect(t)
	d.Expect(refusing("callback", http.StatusBadRequest, 200000))
	socket.Type("roll", "dice", "d6 a word that the server blocks")
	d.Next("callback", private, "is saved")
}

func TestOnePersonCanSendOnlySoMuch(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.config.CommandsPerMinute = 1
	d, socket := s.connect()
	socket.Type("roll", "dice", "d6")
	d.Next("d6")
	socket.Type("roll", "dice", "d6")
	d.Next("not played", private)
}

func TestAFaultIsLoggedAndGetsAnApology(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.log.expectsErrors = true
	results := make(chan discord.Result, 1)
	s.config.Observe = func(_ string, result discord.Result, _ time.Duration) { results <- result }
	fail := func(*bot.Call) (bot.Reply, error) { return bot.Reply{}, errors.New("the disk is full") }
	d, socket := s.connect(bot.Command{Path: "fail", Help: "For a test", Run: fail})
	socket.Type("fail")
	lacks(t, d.Next(private, "nothing was changed"), "disk")
	s.log.await("the disk is full")
	if result := <-results; result != "failed" {
		t.Errorf("it was counted as %s", result)
	}
}

func TestAnInteractionThatCannotBeReadIsPassedOver(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	d, socket := s.connect()
	socket.Dispatch("INTERACTION_CREATE", `{"id": ["1"]}`)
	s.log.await("cannot read")
	socket.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
}
