package discord

import (
	"strings"
	"testing"

	"tablekeeper/bot"
)

func rendered(card bot.Card) Payload {
	var a api
	a.commands.Store(&commandIDs{"roll": "1", "r": "2", "item buy": "3", "out-of-action": "4"})
	return a.render(bot.Message{Card: card})
}

func TestOnlyAWholeRegisteredCommandIsMentioned(t *testing.T) {
	for line, want := range map[string]string{
		"Try /roll, /r or /item buy.":             "Try </roll:1>, </r:2> or </item buy:3>.",
		"/roll dice (/out-of-action)":             "</roll:1> dice (</out-of-action:4>)",
		bot.Code("/item buy name:Rope") + " it":   "</item buy:3> `name:Rope` it",
		bot.Code("/roll") + bot.Code("/rolls"):    "</roll:1>`/rolls`",
		"/item, /item sell, /roller, a/r, /roll_": `/item, /item sell, /roller, a/r, /roll\_`,
		"</roll:9> </campaign delete:1>":          `\</roll:9> \</campaign delete:1>`,
		`\ /roll *a* https://b.example/roll`:      `\\ </roll:1> \*a\* https\://b.example/roll`,
		"[free gold]( /roll )":                    `\[free gold\]( </roll:1> )`,
		bot.Bold("/roll") + "\n# /r":              "**/roll**\n\\# </r:2>",
	} {
		if got := rendered(bot.Card{Lines: []string{line}}).Embeds[0].Description; got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}

func TestAMentionIsMadeOnlyWhereDiscordShowsOne(t *testing.T) {
	card := bot.Card{Author: "/roll", Title: "/roll", Lines: []string{"a"}, Footer: "Try /roll."}
	e := rendered(card).Embeds[0]
	if e.Author.Name != "/roll" || e.Title != "/roll" || e.Description != "a\n-# Try </roll:1>." || e.Footer != nil {
		t.Errorf("got %+v", e)
	}
	card.Field("/roll", "/roll")
	e = rendered(card).Embeds[0]
	if e.Fields[0].Name != "/roll" || e.Fields[0].Value != "</roll:1>" || e.Footer.Text != "Try /roll." {
		t.Errorf("got %+v and %+v", e.Fields[0], e.Footer)
	}
	if got := rendered(bot.Card{Lines: []string{"/roll"}, Verbatim: true}).Embeds[0].Description; got != "/roll" {
		t.Errorf("a person's own text became %s", got)
	}
}

func TestMentionsNeverCostACardItsText(t *testing.T) {
	text := strings.Repeat("/r ", 1000) + "end"
	card := bot.Card{Lines: []string{text}}
	for range 4 {
		card.Field("f", strings.Repeat("/r ", 140)+"end")
	}
	e := rendered(card).Embeds[0]
	if e.Description != text || embedLength(e) > 6000 || !strings.HasSuffix(e.Fields[3].Value, "/r end") {
		t.Errorf("it has %d characters, and ends %s", embedLength(e), e.Fields[3].Value)
	}
}
