package history_test

import (
	"testing"

	"tablekeeper/bot/bottest"
	"tablekeeper/bot/heroes"
)

func TestTranscripts(t *testing.T) {
	game, err := heroes.New()
	if err != nil {
		t.Fatal(err)
	}
	bottest.Transcripts(t, "testdata/*.txt", game)
}
