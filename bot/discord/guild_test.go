package discord_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tablekeeper/bot/discord/discordtest"
	"tablekeeper/store"
)

func TestAServerWithoutTheBotIsToldOnceHowToAddIt(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.discord.Guilds = []string{"9"}
	d, socket := s.connect()
	socket.Type("roll", "dice", "2+2")
	d.Next("callback", "🎲 4")
	d.Next("POST /webhooks", private, "oauth2/authorize?client_id=7", "scope=bot")
	for _, sum := range []int{5, 6} {
		socket.Type("roll", "dice", fmt.Sprint("0+", sum))
		d.Next("callback", fmt.Sprint("🎲 ", sum))
	}
}

func TestARemovalStartsTheGracePeriodAndAnOutageDoesNot(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	db := s.db
	for _, guild := range []string{"1", "2", "3", "4", "terminal"} {
		must(t, db.Rejoin(t.Context(), guild))
	}
	left := func(want ...string) {
		t.Helper()
		discordtest.Eventually(t, fmt.Sprint("it has left ", want), func() bool {
			guilds, _ := db.Departed(t.Context())
			return slices.Equal(guilds, want)
		})
	}
	// While the bot was offline, server 1 added it back and server 4 removed it.
	must(t, db.Leave(t.Context(), "1", time.Now()))
	s.discord.Guilds = []string{"1", "2", "3"}
	d, socket := s.connect()
	left("4")
	socket.Dispatch("GUILD_DELETE", `{"id": "2", "unavailable": true}`)
	socket.Dispatch("GUILD_DELETE", `{"id": "3"}`)
	left("3", "4")
	socket.Dispatch("GUILD_CREATE", `{"id": "2", "system_channel_id": "20", "joined_at": "2020-01-01T00:00:00Z"}`)
	now := time.Now().Format(time.RFC3339)
	socket.Dispatch("GUILD_CREATE", `{"id": "4", "system_channel_id": "40", "joined_at": "`+now+`"}`)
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
	s := newSetup(t)
	s.db = db
	s.discord.Guilds = []string{"1", "3"}
	d, socket := s.connect()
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
