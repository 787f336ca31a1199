package commands_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/rules/dice"
)

func TestAFileThatWouldSwellIsRefusedWithTheLimitThatItPasses(t *testing.T) {
	const campaign = `{"format": "tablekeeper campaign", "version": 1, "campaign": {"name": "B", "game": "heroes"}, "history": [%s{}]}`
	const character = `{"format": "tablekeeper character", "version": 1, "game": "heroes", "sheet_version": 1, "sheet": {"pack": [%s{}]}}`
	const action = `{"at": "2030-01-01T00:00:00Z", "dice": [%s{}]},`
	engine := bottest.Engine(t, games(t)...)
	for i, c := range []struct{ path, file, want string }{
		{"campaign import", fmt.Sprintf(campaign, strings.Repeat("{},", 20_000)), "at most 20000 actions"},
		{"campaign import", fmt.Sprintf(campaign, fmt.Sprintf(action, strings.Repeat("{},", 20_000))), "more than 30000 values"},
		{"campaign import", fmt.Sprintf(campaign, fmt.Sprintf(action, "")), "each of its dice needs"},
		{"character import", fmt.Sprintf(character, strings.Repeat("{},", 110_000)), "more than 200000 values"},
		{"homebrew import", "monsters: [" + strings.Repeat("{name: 1000d6},", 3500) + "]", "200000 values together"},
	} {
		req := bot.Request{Action: bot.Do(c.path, "file", "f"), ID: strconv.Itoa(i), Guild: "1", From: bot.Person{ID: "gm", Admin: true}}
		req.File = &bot.File{Name: "f", Data: []byte(c.file)}
		reply, err := engine.Do(t.Context(), req)
		if err != nil || !reply.Refused || !strings.Contains(reply.Card().Lines[0], c.want) {
			t.Errorf("/%s gave %v, %v; want a refusal with %q", c.path, reply.Card().Lines, err, c.want)
		}
	}
}

// BenchmarkRollInAFight shows that what a campaign has left unsettled costs nothing.
func BenchmarkRollInAFight(b *testing.B) {
	for _, open := range []int{0, 300} {
		b.Run(fmt.Sprint(open, " open Fates"), func(b *testing.B) {
			engine, req := withBrom(b)
			req.From.Admin = true
			sent := 0
			send := func(action bot.Action) bot.Reply {
				sent++
				req.Action, req.ID = action, strconv.Itoa(sent)
				reply, err := engine.Do(b.Context(), req)
				if err != nil || reply.Refused {
					b.Fatal(reply, err)
				}
				return reply
			}
			req.Dice = dice.Seeded(1)
			for fates := 0; fates < open; {
				if send(bot.Do("test", "stat", "STR")).Outcome == "fate" {
					fates++
				}
			}
			send(bot.Do("fight start", "foes", "ogre"))
			for b.Loop() {
				send(bot.Do("roll", "dice", "2d6"))
			}
		})
	}
}
