package discord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/discord/discordtest"
)

func wantSuggestions(t *testing.T, d *discordtest.Discord, want ...string) {
	t.Helper()
	if got := d.Next("callback", `{"type":8,`).Suggestions(); !slices.Equal(got, want) {
		t.Errorf("got the suggestions %q; want %q", got, want)
	}
}

func TestTheOptionThatIsBeingTypedGetsItsSuggestions(t *testing.T) {
	d, socket := connect(t)
	socket.Suggest("test", "stat", "wi")
	wantSuggestions(t, d, "WIS")
	// The values depend on the setting, which is not the option in focus.
	socket.Suggest("campaign set", "setting", "bestiary", "value", "")
	wantSuggestions(t, d, "gm", "open")
}

func TestNoSuggestionIsAnEmptyList(t *testing.T) {
	d, socket := connect(t)
	socket.Suggest("test", "stat", "zzz")
	d.Next(`"choices":[]`)
	socket.Suggest("gone", "name", "a")
	d.Next(`"choices":[]`)
	socket.With(aPlayer).Suggest("note reveal", "title", "")
	d.Next(`"choices":[]`)
}

func TestSuggestionsAreOnlyWhatTheSenderMayKnow(t *testing.T) {
	d, socket := connect(t)
	socket.Type("note add", "title", "The weir", "text", "Loud.")
	d.Next("The weir")
	socket.Type("note add", "title", "The witch", "text", "Waits.", "hidden", "true")
	d.Next("The witch")
	socket.Suggest("note show", "title", "the w")
	wantSuggestions(t, d, "The weir", "The witch")
	socket.With(aPlayer).Suggest("note show", "title", "the w")
	wantSuggestions(t, d, "The weir")
}

func TestSuggestionsAreCutToWhatDiscordTakes(t *testing.T) {
	var many []string
	for i := range 40 {
		many = append(many, fmt.Sprint("Room ", i))
	}
	offered := map[string][]string{"many": many, "odd": {"", "Rope", strings.Repeat("a", 101), "Rope", "Oil"}}
	suggest := func(_ *bot.Call, typed string) []string { return offered[typed] }
	d, socket := connect(t, echoing(bot.Option{Name: "name", Suggest: suggest}))
	socket.Suggest("echo", "name", "many")
	wantSuggestions(t, d, many[:25]...)
	socket.Suggest("echo", "name", "odd")
	wantSuggestions(t, d, "Rope", "Oil")
}

func TestSuggestionsAreNeverDeferredAndDoNotCountAsCommands(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.config.CommandsPerMinute = 1
	d, socket := s.connect()
	socket.With(sentAgo(old)).Suggest("test", "stat", "wi")
	wantSuggestions(t, d, "WIS")
	socket.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
}

func TestAFaultInSuggestingIsLoggedAndStillAnswered(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.log.expectsErrors = true
	d, socket := s.connect(echoing(bot.Option{Name: "name", Suggest: func(*bot.Call, string) []string { panic("oops") }}))
	socket.Suggest("echo", "name", "a")
	d.Next(`"choices":[]`)
	s.log.await("suggesting failed")
}
