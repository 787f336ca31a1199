package main

import (
	"path/filepath"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/terminal"
	"tablekeeper/content"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// freezeCampaigns writes the database, exports and buttons that released_test.go
// reads: one campaign of each game, in a channel named after it.
func freezeCampaigns(t *testing.T, folder string) {
	path := filepath.Join(t.TempDir(), "db")
	games := allGames(t)
	table := terminal.New(bot.New(openUntilCleanup(t, path), games...), dice.Seeded(1))
	var buttons []string
	for _, game := range games {
		playCampaign(t, table, game.ID)
		stub := playLine(t, table, "@ann /roll d20 secret:gm")
		peek := stub.Messages[len(stub.Messages)-1].Buttons[0]
		buttons = append(buttons, game.ID+" "+peek.Action.Encode())

		character := playLine(t, table, "@gm /character export character:Ada")
		write(t, filepath.Join(folder, game.ID+"-character.json"), string(character.Card().File.Data))
		campaign := playLine(t, table, "@gm /campaign export")
		write(t, filepath.Join(folder, game.ID+"-campaign.json"), string(campaign.Card().File.Data))
	}
	writeLines(t, filepath.Join(folder, "buttons.txt"), buttons)
	if err := store.Backup(t.Context(), path, filepath.Join(folder, "database.sqlite")); err != nil {
		t.Fatal(err)
	}
}

func playCampaign(t *testing.T, table *terminal.Table, game string) {
	pack := filepath.Join(t.TempDir(), "fens.yaml")
	write(t, pack, string(content.Template(game)))
	lines := []string{
		"@gm in #" + game,
		"/campaign start name:" + game + " game:" + game,
		"/homebrew import file:" + pack,
		"/table add name:Crypt entries:1-3 dust; 4-6 bones",
		"@ann /character create",
		"press Random character",
		"/character edit field:name value:Ada",
		"/macro save name:smash dice:2d6+1",
		"@gm /item add name:Eel Spear stash:true",
		"/effect add name:Muddy target:Ada duration:1 hour",
		"/note add title:Oswin text:A ferryman. gm-text:He will betray them. kind:person",
		"/note add title:The letter text:Bring back the bell. kind:quest hidden:true",
		"/session start",
		"/adventure import file:" + filepath.Join(sceneScripts, "toll.md"),
		"/adventure start",
		"press Loot",
		"press Go 2",
		"/fight start foes:2 Bog Lurkers",
		"/fight add allies:Bog Lurker character:Ada",
	}
	for _, line := range lines {
		playLine(t, table, line)
	}
}
