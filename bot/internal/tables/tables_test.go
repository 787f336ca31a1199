package tables_test

import (
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/monstersmagic"
)

func TestTranscripts(t *testing.T) {
	var games []*bot.Game
	for _, load := range []func() (*bot.Game, error){heroes.New, monstersmagic.New} {
		game, err := load()
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	bottest.Transcripts(t, "testdata/*.txt", games...)
}
