package discord

import "testing"

func TestDiscordgoStillDecodesOnlyWhatItNeeds(t *testing.T) {
	if knownEvents["READY"] == nil || knownEvents["INTERACTION_CREATE"] != nil {
		t.Errorf("of %d events, want READY known and interactions not; has discordgo changed?", len(knownEvents))
	}
}
