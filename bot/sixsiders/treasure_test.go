package sixsiders_test

import (
	"crypto/rand"
	"slices"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
)

// A transcript cannot reach this menu, as the one above it has the same choices.
func TestAnUnidentifiedFindShowsOnlyItsSort(t *testing.T) {
	engine := bottest.Engine(t, newGame(t))
	do := func(action bot.Action, pressed bool, d6 ...int) bot.Reply {
		t.Helper()
		reply, err := engine.Do(t.Context(), bot.Request{
			Action: action, ID: rand.Text(), Guild: "guild", Channel: "table", From: bot.Person{ID: "gm", Name: "gm", Admin: true}, At: time.Now(), Pressed: pressed,
			Dice: &dice.Loaded{Faces: map[int][]int{6: d6}, Then: dice.Seeded(1)}, Picks: dice.Seeded(2),
		})
		if err != nil || reply.Refused {
			t.Fatalf("%s: got %+v and %v", action.Path, reply, err)
		}
		return reply
	}
	do(bot.Do("campaign start", "name", "Fens", "game", "sixsiders"), false)
	do(bot.Do("character create", "name", "Gar", "class", "Fighter"), false)
	for _, c := range []struct {
		faces         []int
		looks, secret string
	}{
		{[]int{3, 1, 1}, "Strange potion", "Healing"},
		{[]int{4, 1, 1, 4, 2, 1}, "Strange scroll", "Sleep"},
		{[]int{5, 3, 6, 1, 1}, "Strange wand", "ireball"},
		{[]int{1, 1, 1, 5, 1}, "Strange weapon", "+2"},
		{[]int{5, 1, 3, 1}, "Strange object", "feather"},
	} {
		found := do(bot.Do("gm treasure"), false, c.faces...)
		menus := found.Card().Menus
		menu := menus[slices.IndexFunc(menus, func(m bot.Menu) bool { return strings.Contains(m.Prompt, "unidentified") })]
		given := terminal.Answer{Reply: do(menu.Stored().Picked([]string{menu.Choices[0].Value}), true)}
		given.Messages = slices.DeleteFunc(given.Messages, func(m bot.Message) bool { return m.Private })
		if text := given.Text(terminal.Plain); !strings.Contains(strings.Join(found.Card().Lines, " "), c.secret) || !strings.Contains(text, c.looks) || strings.Contains(text, c.secret) {
			t.Errorf("for %s, want %q and not %q, but the table saw:\n%s", found.Card().Lines, c.looks, c.secret, text)
		}
	}
}
