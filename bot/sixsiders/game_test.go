package sixsiders_test

import (
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/sixsiders"
)

func newGame(t *testing.T) *bot.Game {
	t.Parallel()
	game, err := sixsiders.New()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTranscripts(t *testing.T) { bottest.Transcripts(t, "testdata/*.txt", newGame(t)) }

func TestAnythingAtAll(t *testing.T) { bottest.Simulate(t, newGame(t), 1, 1500) }

func TestHomebrewThatLoadsCanBePlayed(t *testing.T) { bottest.MutatePacks(t, newGame(t), 1, 60) }

func TestAnImportThatLoadsCanBePlayed(t *testing.T) { bottest.MutateExports(t, newGame(t), 1, 40) }
