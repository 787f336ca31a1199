package discord_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
	"tablekeeper/store"
)

func TestChartsAndExportsGoAsFiles(t *testing.T) {
	d, socket := connect(t)
	socket.Type("odds", "dice", "2d6")
	if call := d.Next("callback", "attachment://chart.png"); !bytes.HasPrefix(call.Files["chart.png"], []byte("\x89PNG")) {
		t.Errorf("the chart is %.20q", call.Files["chart.png"])
	}
	socket.Type("campaign export")
	if call := d.Next("callback", `"flags":64`); !bytes.Contains(call.Files["main-campaign.json"], []byte("tablekeeper campaign")) {
		t.Errorf("the files are %q", call.Files)
	}
}

func TestAnUploadIsFetchedOnlyFromDiscordAndOnlyIfItIsSmallEnough(t *testing.T) {
	d, socket := connect(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the bot went to another host") }))
	defer elsewhere.Close()
	good := d.URL + "/attachments/rats;bats?hm=signed"
	for _, c := range []struct {
		address string
		size    int
		want    string
	}{
		{good, 9, "Added Cave, on d2"},
		{good, bot.MaxFile + 1, "too large"},
		{elsewhere.URL + "/attachments/x", 9, "could not fetch"},
		{good + "&to=" + url.QueryEscape(elsewhere.URL), 9, "could not fetch"},
	} {
		socket.Attach("table add", "Cave.txt", c.address, c.size)
		d.Next("callback", c.want)
	}
}

func TestAnExpiredInteractionsCardsGoToTheChannel(t *testing.T) {
	d, socket := connect(t)
	d.Expect(discordtest.Trouble{Path: "/webhooks/", Status: http.StatusUnauthorized, Body: `{"code": 50027}`})
	socket.Type("fight start", "foes", "ogre")
	d.Next("callback")
	d.Next("POST /channels/2/messages", "A fight begins")
}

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
	if first, second := d.Next("POST /channels/2", `"enforce_nonce":true`), d.Next("POST /channels/2"); first.Body != second.Body {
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
			d, db := discordtest.Start(t), bottest.Store(t)
			serveFrom(t, db, d, discord.Config{Token: discordtest.Token}, ticking())
			d.Next("PUT")
			socket := d.Connected()
			d.Expect(trouble)
			socket.Type("tick")
			d.Next("Ticking")
			discordtest.Eventually(t, "the timer stops", func() bool {
				// Due cannot tell, as it also leaves out a server that is busy.
				var timers []store.Document
				err := db.Read(t.Context(), "1", func(tx *store.Tx) (err error) {
					timers, err = tx.Mentioning(`"reaction"`)
					return err
				})
				return err == nil && len(timers) == 0
			})
			socket.Type("roll", "dice", "d6")
			d.Next("callback", "d6")
			socket.Press(d.Next("POST /webhooks", `"flags":64`, "Send Messages", "timer has stopped"), "Peek at the missed roll")
			d.Next("callback", "Reaction")
		})
	}
}

func TestARemovalStartsTheGracePeriodAndAnOutageDoesNot(t *testing.T) {
	t.Parallel()
	d, db := discordtest.Start(t), bottest.Store(t)
	for _, guild := range []string{"1", "2", "3", "4", "terminal"} {
		if err := db.Rejoin(t.Context(), guild); err != nil {
			t.Fatal(err)
		}
	}
	left := func(want ...string) {
		t.Helper()
		discordtest.Eventually(t, fmt.Sprint("it has left ", want), func() bool {
			guilds, _ := db.Departed(t.Context())
			return slices.Equal(guilds, want)
		})
	}
	if err := db.Leave(t.Context(), "1", time.Now()); err != nil { // and it was added back while the bot was offline
		t.Fatal(err)
	}
	d.Guilds = []string{"1", "2", "3"}
	serveFrom(t, db, d, discord.Config{Token: discordtest.Token})
	d.Next("PUT")
	socket := d.Connected()
	left("4")
	socket.Dispatch("GUILD_DELETE", `{"id": "2", "unavailable": true}`)
	socket.Dispatch("GUILD_DELETE", `{"id": "3"}`)
	left("3", "4")
	socket.Dispatch("GUILD_CREATE", `{"id": "2", "system_channel_id": "20", "joined_at": "2020-01-01T00:00:00Z"}`)
	socket.Dispatch("GUILD_CREATE", fmt.Sprintf(`{"id": "4", "system_channel_id": "40", "joined_at": %q}`, time.Now().Format(time.RFC3339)))
	left("3")
	d.Next("POST /channels/40/messages", "/character create")
}

func TestARemovalThatWaitsForTheDatabaseDoesNotDeafenTheShard(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "db")
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	must(t, db.Rejoin(t.Context(), "3"))
	d := discordtest.Start(t)
	d.Guilds = []string{"1", "3"}
	serveFrom(t, db, d, discord.Config{Token: discordtest.Token})
	d.Next("PUT")
	socket := d.Connected()
	other, err := sql.Open("sqlite", "file:"+path+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	must(t, err)
	defer other.Close()
	lock, err := other.Begin()
	must(t, err)
	socket.Dispatch("GUILD_DELETE", `{"id": "3"}`)
	socket.Type("help")
	d.Next("callback", "/character create")
	must(t, lock.Rollback())
	discordtest.Eventually(t, "the removal is noted", func() bool {
		guilds, _ := db.Departed(t.Context())
		return slices.Equal(guilds, []string{"3"})
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
