package discord_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
)

func description(line string) string {
	return discord.Render(bot.Message{Card: bot.Card{Lines: []string{line}}}).Embeds[0].Description
}

func TestOnlyTheBotsOwnMarksBecomeMarkdown(t *testing.T) {
	for line, want := range map[string]string{
		bot.Bold("_Mab_ **Red") + " " + bot.Strike("17"): `**\_Mab\_ \*\*Red** ~~17~~`,
		"[a](https://b.example)":                         `\[a\](https\://b.example)`,
		"@everyone <@1>":                                 "@\u200beveryone \\<@\u200b1>",
		"# big\n> quote\n1. list":                        "\\# big\n\\> quote\n1\\. list",
		bot.Code("a`b_") + bot.Mention("12"):             "`a'b_`<@12>",
	} {
		if got := description(line); got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}

func TestShorteningLeavesNoStyleOpen(t *testing.T) {
	if got := description(bot.Bold(strings.Repeat("*", 5000))); !strings.HasSuffix(got, `\*…**`) {
		t.Errorf("it ends %q", got[len(got)-20:])
	}
}

func TestAnEnormousCardStillFits(t *testing.T) {
	long := strings.Repeat("🐉*", 3000)
	card := bot.Card{Author: long, Title: long, Lines: []string{long}, Footer: long}
	for i := range 40 {
		card.Field(long, long)
		card.Offer(long, bot.Do("roll", "dice", strconv.Itoa(i)))
	}
	bottest.Fits(t, bot.Post(card))
}

func TestOnlyACallToSomeonesTurnPings(t *testing.T) {
	p := discord.Render(bot.Message{Card: bot.Card{Lines: []string{bot.Mention("1")}}, Calls: []string{"2"}})
	if p.Content != "<@2>" || !slices.Equal(p.AllowedMentions.Users, []string{"2"}) || len(p.AllowedMentions.Parse) > 0 {
		t.Errorf("got %q, with %+v", p.Content, p.AllowedMentions)
	}
}
