package commands_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func TestTheDeprecatedWordsStillRead(t *testing.T) {
	throw := dice.Throw{Formula: dice.D(2, 6), Faces: []int{3, 4}}
	mods := rules.Modifiers{{Reason: "Mud", Roll: 2}, {Reason: "Rope", Edge: rules.Advantage}}
	for _, c := range []struct{ got, want string }{
		{commands.Number(7), "7"},
		{commands.Series([]int{1, 2}), "1, 2"},
		{commands.Dots("a", "", "b"), "a · b"},
		{commands.List(rules.Words("Ada", "Bo")), "Ada, Bo"},
		{commands.Counted([]string{"Orc", "Ogre", "Orc"}), "2 × Orc and Ogre"},
		{commands.Thrown(throw), "2d6 (3, 4) = 7"},
		{commands.Tallied(rules.Flat(5).Plus(-2, "armor")), "5 − 2 armor = 3"},
		{commands.Chance(0.25), "25% chance"},
		{commands.Percent(0.5), "50%"},
		{commands.Warn("", "Dark")[0], "⚠️ Dark"},
		{commands.Harder(2, true), "2 harder"},
		{commands.Numbers(mods, false), "2 easier: Mud"},
		{commands.Edges(mods, "Buff", "Break"), "Buff: Rope"},
		{commands.Verdict(false), "❌ Failure"},
		{string(commands.ToneOf(true)), "good"},
	} {
		if got := bot.Unmarked(c.got); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheDeprecatedTellingStillWritesOnAReply(t *testing.T) {
	reply := bot.Post(bot.Card{Author: "Ada"})
	orc := rules.NewFoe("Orc", "")
	orc.Down = true
	commands.SayDamage(&reply, "Orc", rules.Flat(4), commands.IsDown(&orc))
	commands.SayHealing(&reply, "Ada", rules.Flat(2), "HP 5/7")
	want := []string{"💥 4 damage to Orc · Orc is down", "💚 2 healing · HP 5/7"}
	if diff := cmp.Diff(want, rules.Each(reply.Card().Lines, bot.Unmarked)); diff != "" {
		t.Error(diff)
	}
}
