package discord_test

import (
	"cmp"
	"net/http"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
)

func TestACardIsRewrittenInPlaceOrElsePostedAfresh(t *testing.T) {
	d, socket := connect(t)
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback", private, "HD 4")
	opening := d.Next("POST /webhooks", "A fight begins")
	socket.Press(opening, "Next")
	d.Next("callback", asHeld)
	round := d.Next("POST /webhooks", "Round 1: the foes")
	d.Next("PATCH /webhooks", "A fight begins", `"components":[]`)
	socket.Type("damage", "amount", "1", "target", "Ogre", "direct", "true")
	d.Next("callback")
	d.Next("PATCH /channels/2/messages/"+round.MessageID, "Ogre, hurt")
	d.Expect(refusing("/channels/", http.StatusNotFound, 10008))
	socket.Type("damage", "amount", "99", "target", "Ogre")
	d.Next("callback")
	d.Next("POST /webhooks", "Round 1", "down")
}

func TestAHiddenChannelsTrackerIsEditedThroughItsInteraction(t *testing.T) {
	d, socket := connect(t)
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback")
	tracker := d.Next("POST /webhooks", "A fight begins")
	d.Expect(refusing("/channels/", http.StatusForbidden, 50001))
	socket.Type("damage", "amount", "1", "target", "Ogre", "direct", "true")
	d.Next("callback")
	d.Next("PATCH "+tracker.Path+"/messages/"+tracker.MessageID, "Ogre, hurt")
	// The refusal is noted a moment after that edit, and told with the next answer.
	discordtest.Eventually(t, "the GM is told the cure", func() bool {
		socket.Type("roll", "dice", "d6")
		return strings.Contains(d.Next().Body, "View Channel")
	})
}

func TestAnExpiredInteractionsCardsGoToTheChannel(t *testing.T) {
	d, socket := connect(t)
	d.Expect(refusing("/webhooks/", http.StatusUnauthorized, 50027))
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback")
	d.Next("POST /channels/2/messages", "A fight begins")
}

// tally is a command that posts a card with a key, and rewrites it when it is given a score.
func tally() bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		card := bot.Card{Title: "Score " + cmp.Or(c.Text("score"), "0")}
		if c.Text("score") != "final" {
			card.Offer("Five", bot.Do("tally", "score", "5"))
		}
		message := bot.Message{Card: card, Key: "tally", Update: c.Has("score")}
		return bot.Reply{Messages: []bot.Message{message}}, nil
	}
	score := bot.Option{Name: "score", Help: "For a test"}
	return bot.Command{Path: "tally", Help: "For a test", Options: []bot.Option{score}, Run: run}
}

func TestACardThatWasAFirstAnswerIsFoundAgain(t *testing.T) {
	d, socket := connect(t, tally())
	socket.Type("tally")
	card := d.Next("callback", "Score 0")
	socket.Type("tally", "score", "1")
	d.Next("callback", private, "Done.")
	d.Next("PATCH /channels/2/messages/"+card.MessageID, "Score 1")
	socket.Press(card, "Five")
	d.Next("callback", asHeld)
	d.Next("PATCH /webhooks", "@original", "Score 5")
}

func TestAChannelThatHasRefusedAnEditIsNotAskedAgain(t *testing.T) {
	d, socket := connect(t, tally())
	player := socket.With(aPlayer) // The GM's answers would also tell of the refusal.
	player.Type("tally")
	card := d.Next("Score 0")
	d.Expect(refusing("/channels/", http.StatusForbidden, 50001))
	for _, score := range []string{"1", "2"} {
		player.Type("tally", "score", score)
		d.Next("Done.")
		d.Next("PATCH /webhooks", "/messages/"+card.MessageID, "Score "+score)
	}
	// A press brings a newer token, which knows the card as its own message.
	player.Press(card, "Five")
	held := d.Next(asHeld)
	d.Next("PATCH", "Score 5")
	player.Type("tally", "score", "6")
	d.Next("Done.")
	token := strings.Split(held.Path, "/")[3]
	d.Next("PATCH /webhooks/7/"+token+"/messages/@original", "Score 6")
}

func TestACardThatCannotBeEditedInAnyWayIsPostedAfresh(t *testing.T) {
	d, socket := connect(t, tally())
	player := socket.With(aPlayer)
	player.Type("tally")
	d.Next("Score 0")
	d.Expect(refusing("/channels/", http.StatusForbidden, 50001))
	d.Expect(refusing("/messages/", http.StatusUnauthorized, 50027))
	player.Type("tally", "score", "1")
	d.Next("Done.")
	fresh := d.Next("POST /webhooks", "Score 1")
	player.Type("tally", "score", "2")
	d.Next("Done.")
	d.Next("PATCH /channels/2/messages/"+fresh.MessageID, "Score 2")
}

func TestACardThatWasNeverPostedIsPostedOnlyWhileItIsInUse(t *testing.T) {
	d, socket := connect(t, tally())
	socket.Type("tally", "score", "1")
	d.Next("Done.")
	d.Next("POST /webhooks", "Score 1")
	other := socket.With(`"guild_id": "9"`)
	socket.Dispatch("GUILD_CREATE", `{"id": "9"}`)
	other.Type("tally", "score", "final")
	d.Next("Done.")
	other.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
}

func TestCallingACardDownTheChannelRetiresItsOldCopy(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	finished := make(chan struct{}, 3)
	s.config.Observe = func(string, discord.Result, time.Duration) { finished <- struct{}{} }
	d, socket := s.connect()
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback")
	first := d.Next("POST /webhooks", "A fight begins")
	<-finished // By now the bot has noted where the card is.
	socket.With(aPlayer).Type("fight show")
	second := d.Next("callback", "Ogre")
	d.Next("PATCH /channels/2/messages/"+first.MessageID, "has moved", `"components":[]`)
	socket.Type("damage", "amount", "1", "target", "Ogre", "direct", "true")
	d.Next("callback")
	d.Next("PATCH /channels/2/messages/"+second.MessageID, "Ogre, hurt")
}

func TestTheGMIsToldWhatWouldLetTheBotIntoAThread(t *testing.T) {
	const inPrivateThread = `"channel_id": "5", "channel": {"type": 12, "parent_id": "2"}`
	noAccess := refusing("/channels/", http.StatusForbidden, 50001)
	for want, c := range map[string]struct {
		where   string
		trouble discordtest.Trouble
	}{
		"Unlock it":                  {inThread, refusing("/channels/", http.StatusBadRequest, 160005)},
		"no permission lets me in":   {inPrivateThread, noAccess},
		"Otherwise give me":          {inThread, noAccess},
		"add me with my invite link": {`"guild_id": "9"`, noAccess},
	} {
		t.Run(want, func(t *testing.T) {
			d, socket := connect(t, tally())
			there := socket.With(c.where)
			there.Type("tally")
			d.Next("Score 0")
			d.Expect(c.trouble)
			there.Type("tally", "score", "1")
			// The refusal is noted a moment after the edit, and told with the next answer.
			discordtest.Eventually(t, "the GM is told", func() bool {
				there.Type("roll", "dice", "d6")
				return strings.Contains(d.Next().Body, want)
			})
		})
	}
}
