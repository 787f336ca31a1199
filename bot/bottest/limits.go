package bottest

import (
	"slices"
	"testing"
	"unicode/utf16"

	"tablekeeper/bot"
	"tablekeeper/bot/discord"
	"tablekeeper/rules"
)

func units(texts ...string) int {
	return rules.Sum(texts, func(text string) int { return len(utf16.Encode([]rune(text))) })
}

// Fits holds a reply to Discord's limits.
func Fits(t testing.TB, reply bot.Reply) {
	t.Helper()
	within := func(what string, size, most int) {
		t.Helper()
		if size > most {
			t.Errorf("%s is %d, and Discord allows %d: %+v", what, size, most, reply)
		}
	}
	for _, m := range reply.Messages {
		p := discord.Render(m)
		e, texts := p.Embeds[0], 0
		for _, field := range e.Fields {
			within("a field", units(field.Value), 1024)
			texts += units(field.Name, field.Value)
		}
		if e.Author != nil {
			texts += units(e.Author.Name)
		}
		if e.Footer != nil {
			texts += units(e.Footer.Text)
		}
		within("the content", units(p.Content), 2000)
		within("the title", units(e.Title), 256)
		within("the description", units(e.Description), 4096)
		within("the embed", texts+units(e.Title, e.Description), 6000)
		within("the count of rows", len(p.Components), 5)
		var ids []string
		for _, menu := range m.Menus {
			if slices.Contains(ids, menu.Stored().Encode()) {
				t.Errorf("two menus have one ID, and Discord would show only the first: %+v", m)
			}
			ids = append(ids, menu.Stored().Encode())
			within("a menu's ID", units(menu.Stored().Encode()), 100)
		}
	}
}
