package discord_test

import (
	"net/http"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/discord/discordtest"
	"tablekeeper/store"
)

// ticking is a command that sets a timer, due at once, to roll a reaction.
func ticking() bot.Command {
	return bot.Command{Path: "tick", Help: "Start a timer", Run: func(c *bot.Call) (bot.Reply, error) {
		c.SetTimer(bot.Timer{Path: "reaction", Channel: c.Channel, Every: time.Hour, Due: c.At})
		return bot.Post(bot.Card{Title: "Ticking"}), nil
	}}
}

func TestATimedPostThatIsRetriedKeepsItsNonce(t *testing.T) {
	d, socket := connect(t, ticking())
	d.Expect(discordtest.Trouble{Path: "/channels/", Status: http.StatusBadGateway, Accepted: true})
	socket.Type("tick")
	d.Next("Ticking")
	first := d.Next("POST /channels/2", `"enforce_nonce":true`)
	second := d.Next("POST /channels/2")
	if first.Body != second.Body {
		t.Errorf("Discord could not tell that these are one:\n%s\n%s", first.Body, second.Body)
	}
}

func TestTheGMIsToldWhenAChannelWillNotTakeATimedPost(t *testing.T) {
	for name, trouble := range map[string]discordtest.Trouble{
		"no permission": {Path: "/channels/", Status: http.StatusForbidden, Body: `{"code": 50013}`},
		"no channel":    {Path: "/channels/", Status: http.StatusNotFound, Body: `{"code": 10003}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSetup(t)
			d, socket := s.connect(ticking())
			d.Expect(trouble)
			socket.Type("tick")
			d.Next("Ticking")
			discordtest.Eventually(t, "the timer stops", func() bool {
				// Due cannot tell, as it also leaves out a server that is busy.
				var timers []store.Document
				err := s.db.Read(t.Context(), "1", func(tx *store.Tx) (err error) {
					timers, err = tx.Mentioning(`"reaction"`)
					return err
				})
				return err == nil && len(timers) == 0
			})
			socket.Type("roll", "dice", "d6")
			d.Next("callback", "d6")
			told := d.Next("POST /webhooks", private, "Send Messages", "timer has stopped")
			socket.Press(told, "Peek at the missed roll")
			d.Next("callback", "Reaction")
		})
	}
}
