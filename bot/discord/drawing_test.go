package discord

import (
	"testing"

	"tablekeeper/bot"
)

func TestADrawingIsSentOnceAndKeptByEdits(t *testing.T) {
	fresh := &bot.Drawing{Name: "map.png", Alt: "Two rooms", Draw: func() ([]byte, error) { return []byte("png"), nil }}
	kept := &bot.Drawing{Name: "map.png"}
	for _, c := range []struct {
		what    string
		message bot.Message
		files   int
		shown   bool
	}{
		{"a new card", bot.Message{Card: bot.Card{Drawing: fresh}}, 1, true},
		{"an edit", bot.Message{Card: bot.Card{Drawing: kept}, Update: true}, 0, true},
		{"an edit that has to be posted afresh", bot.Message{Card: bot.Card{Drawing: kept}}, 0, false},
	} {
		p := Render(c.message)
		shown := p.Embeds[0].Image != nil && p.Embeds[0].Image.URL == "attachment://map.png"
		if len(p.Attachments) != c.files || shown != c.shown {
			t.Errorf("%s has the files %v, and the picture %v", c.what, p.Attachments, p.Embeds[0].Image)
		}
		if c.files > 0 && p.Attachments[0].Description != "Two rooms" {
			t.Errorf("%s has the alt text %q", c.what, p.Attachments[0].Description)
		}
	}
}
