package main

import (
	"strings"
	"testing"

	"tablekeeper/bot/discord/discordtest"
)

func TestEraseForgetsOnePersonOrOneServer(t *testing.T) {
	isolate(t)
	says(t, "failed: there is no database", "erase", "--user", "ann")
	if _, err := run(t.Context(), "@ann /character create name:Brom class:Fighter\n@bob /character create name:Mab class:Fighter", "play", "--db", "tablekeeper.db"); err != nil {
		t.Fatal(err)
	}
	party := func() string {
		out, _ := run(t.Context(), "/party", "play", "--db", "tablekeeper.db")
		return out
	}
	says(t, "failed: .*user server", "erase")
	says(t, "failed: --user takes an ID", "erase", "--user", "", "--server", "terminal")
	says(t, "^Nothing is kept about the user ann", "erase", "--user", "ann", "--server", "1")
	says(t, "^Erased the user ann from 1 server", "erase", "--user", "ann")
	if left := party(); strings.Contains(left, "Brom") || !strings.Contains(left, "Mab") || strings.Contains(read(t, "tablekeeper.db"), "Brom") {
		t.Errorf("want only Mab left, and Brom nowhere in the file:\n%s", left)
	}
	says(t, "^Erased the server terminal", "erase", "--server", "terminal")
	says(t, "^Nothing is kept for the server", "erase", "--server", "terminal")
	if left := party(); strings.Contains(left, "Mab") {
		t.Errorf("Mab is left:\n%s", left)
	}
}

func TestEraseWorksBesideARunningBot(t *testing.T) {
	d := standIn(t)
	serving(t, d, func(socket *discordtest.Socket) {
		socket.Type("character create", "name", "Brom", "class", "Fighter")
		d.Next("Brom")
		says(t, "^Erased the user 3", "erase", "--user", "3")
		socket.Type("sheet")
		d.Next("You have no character")
		socket.Type("roll", "dice", "2+2")
		d.Next("🎲 4")
	})
}

func TestAVariableThatIsNoSettingIsNamed(t *testing.T) {
	for name, want := range map[string]string{
		"TABLEKEEPER_DATABASE":     "TABLEKEEPER_DATABASE; did you mean TABLEKEEPER_DATABASE_PATH",
		"TABLEKEEPER_DISCORD_TOKN": "did you mean TABLEKEEPER_DISCORD_TOKEN",
		"TABLEKEEPER_SERVICE_HOST": "^ok    settings",
	} {
		t.Run(name, func(t *testing.T) {
			isolate(t)
			t.Setenv(name, discordtest.Token)
			says(t, want, "doctor")
		})
	}
}

func TestDoctorFailsAPortalThatSendsCommandsElsewhere(t *testing.T) {
	standIn(t).Portal = `"interactions_endpoint_url": "https://example.com",`
	says(t, "ok    token.*FAIL  developer portal: .*Interactions Endpoint URL.*failed", "doctor")
}
