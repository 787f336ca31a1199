package commands_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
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

// playHandler runs a handler as a command that is added to Heroes & Monsters, after a script.
func playHandler(t *testing.T, script string, handle bot.Handler) *terminal.Table {
	t.Helper()
	game := games(t)[0]
	game.Commands = append(game.Commands, bot.Command{Path: "old", Help: "As the first release wrote one", Run: handle})
	table := terminal.New(bottest.Engine(t, game), dice.Seeded(1))
	play(t, table, script+"\n/old")
	return table
}

func TestTheDeprecatedHoardStillSharesItsCoins(t *testing.T) {
	const party = "@ann /character create name:Ada class:Fighter\n@bob /character create name:Bo class:Thief\n@gm /roll d6"
	table := playHandler(t, party, func(c *bot.Call) (bot.Reply, error) {
		return commands.Hoard(c, rules.Coins{Gold: 100}, rules.Coins{Gold: 60}), nil
	})
	if got := play(t, table, "press Share out 60 gp").Text(terminal.Plain); !strings.Contains(got, "30 gp") {
		t.Errorf("60 gp were not shared as 30 each:\n%s", got)
	}
}

func TestTheDeprecatedBitesStillCountEachRepeat(t *testing.T) {
	playHandler(t, "@gm /time advance duration:3 hours\ndice d4=1,2,4", func(c *bot.Call) (bot.Reply, error) {
		effects := rules.Effects{{Name: "Blessed"}, {Name: "Poison", Damage: dice.D(1, 4), Every: rules.Hour}}
		bites := commands.Bites(c, effects, commands.Now(c).Add(-3*rules.Hour))
		if len(bites) != 1 || bites[0].Effect.Name != "Poison" || bites[0].Damage.Total() != 1+2+4 {
			t.Errorf("got %+v; want three throws of the poison's d4", bites)
		}
		return bot.Post(bot.Card{Title: "Bitten"}), nil
	})
}

func TestTheDeprecatedConsumeStillTakesOneItem(t *testing.T) {
	torches := &rules.Item{Name: "Torch", Quantity: 2}
	hero := &heroes.Character{}
	hero.Name = "Ada"
	hero.Pack = rules.Pack{torches}
	reply := bot.Post(bot.Card{Author: "Bo"})
	commands.SayOf(&reply, hero, commands.Usage(torches, rules.UsageRoll{Die: 6, Face: 2}))
	if err := commands.Consume(hero, torches, &reply); err != nil || torches.Quantity != 1 {
		t.Errorf("got %v, and %d torches; want one left", err, torches.Quantity)
	}
	want := []string{"Ada · 🎲 Torch: d6 shows 2 and shrinks to d4", "It is used up."}
	if diff := cmp.Diff(want, rules.Each(reply.Card().Lines, bot.Unmarked)); diff != "" {
		t.Error(diff)
	}
}
