package bot_test

import (
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/rules"
)

// ringing starts an hourly timer in guild 1. It returns a tick at so many minutes
// from then, which gives how often the timer has rung.
func ringing(t *testing.T, answer error) func(guild string, minutes time.Duration) int {
	rung, start := 0, time.Now()
	engine := bottest.Engine(t, &bot.Game{ID: "clock", Commands: []bot.Command{
		{Path: "wind", Run: func(c *bot.Call) (bot.Reply, error) {
			c.SetTimer(bot.Timer{Path: "ring", Every: time.Hour, Due: c.At.Add(time.Hour)})
			return bot.Post(bot.Card{Title: "Wound"}), nil
		}},
		{Path: "ring", Options: []bot.Option{{Name: "secret"}}, Run: func(*bot.Call) (bot.Reply, error) {
			rung++
			return bot.Post(bot.Card{Title: "Rung"}), answer
		}},
	}})
	if _, err := engine.Do(t.Context(), bot.Request{Action: bot.Do("wind"), ID: "a", Guild: "1", At: start}); err != nil {
		t.Fatal(err)
	}
	return func(guild string, minutes time.Duration) int {
		if _, err := engine.Tick(t.Context(), bot.Request{Guild: guild, At: start.Add(minutes * time.Minute)}); err != nil {
			t.Fatal(err)
		}
		return rung
	}
}

func TestATimerWhoseCommandIsRefusedWaitsForItsNextRound(t *testing.T) {
	tick := ringing(t, rules.Refuse("No."))
	if first, soon, next := tick("", 60), tick("", 61), tick("", 120); first != 1 || soon != 1 || next != 2 {
		t.Errorf("it had rung %d, %d and %d times; want 1, 1 and 2", first, soon, next)
	}
}

func TestATickInOneGuildLeavesOthersAlone(t *testing.T) {
	tick := ringing(t, nil)
	if other, own := tick("2", 60), tick("1", 60); other != 0 || own != 1 {
		t.Errorf("it had rung %d and %d times; want 0 and 1", other, own)
	}
}
