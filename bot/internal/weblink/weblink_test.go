package weblink_test

import (
	"strings"
	"testing"

	"tablekeeper/bot/internal/weblink"
)

func TestALinkIsStoredAsDiscordWillTakeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://example.org/a.png?size=2":                         "https://example.org/a.png?size=2",
		"<HTTPS://Example.org/Brom.png>":                           "https://example.org/Brom.png",
		"https://example.org/é.png?q=é|":                           "https://example.org/%C3%A9.png?q=%C3%A9%7C",
		"https://cdn.discordapp.com/attachments/1/2/a.png?ex=1&":   "https://cdn.discordapp.com/attachments/1/2/a.png",
		"https://media.discordapp.net/attachments/1/2/a.png?hm=ff": "https://media.discordapp.net/attachments/1/2/a.png",
		"https://cdn.discordapp.com/avatars/1/a.png?size=256":      "https://cdn.discordapp.com/avatars/1/a.png?size=256",
	} {
		got, err := weblink.Picture(typed)
		if got != want || err != nil || weblink.Check(got) != nil {
			t.Errorf("%s gave %q and %v; want %s", typed, got, err, want)
		}
	}
}

func TestAnythingElseIsRefused(t *testing.T) {
	for _, typed := range []string{
		"http://example.org/a.png", "example.org/a.png", "attachment://map.png", "data:image/png;base64,AAAA",
		"https://", "https:a.png", "https://pictures/a.png", "https://ann:pw@example.org/a.png",
		"https://example.org/a b.png", "https://example.org/%zz",
		"https://example.org/" + strings.Repeat("a", 981), "https://example.org/" + strings.Repeat("é", 200),
	} {
		if got, err := weblink.Picture(typed); err == nil {
			t.Errorf("%.50s was taken as %.50s", typed, got)
		}
	}
}
