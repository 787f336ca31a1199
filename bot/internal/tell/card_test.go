package tell_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

var voice = tell.Voice{
	Pace: rules.Pace{Round: 6}, RollUnder: true, Helps: "Advantage", Hinders: "Disadvantage", Down: "out cold",
	Sentences: map[act.Kind]func(act.Event) string{"sneezed": func(e act.Event) string { return e.Who + " sneezes." }},
}

// plain shows bold text between stars, and struck text between tildes.
var plain = strings.NewReplacer(string(bot.MarkBold), "*", string(bot.MarkStrike), "~").Replace

var (
	passed = act.Roll{
		Faces: []act.Face{{Value: 17, Dropped: true}, {Value: 6}}, Total: 8, Chance: 0.75,
		Goal:      &act.Goal{Relation: "under", Name: "STR", Score: 15},
		Modifiers: rules.Modifiers{{Reason: "Rope", Edge: rules.Advantage}, {Reason: "Mud", Roll: 2}},
	}.Plus(2, "").Ruled(true)
	five = rules.Tally{Throw: dice.Throw{Formula: dice.D(1, 8), Faces: []int{5}}}
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestEveryKindOfEventIsToldAloneAndOnItsActorsCard(t *testing.T) {
	const working = "✅ Success · ~17~ *6* + 2 = *8*, under STR 15 · Advantage: Rope · 2 harder: Mud"
	for _, c := range []struct {
		event        act.Event
		line, onCard string // The card has the same line, unless it is given.
	}{
		{act.Event{Kind: act.Mentioned, Who: "Ada", What: "save", Roll: &passed}, "🎲 Ada's save: " + working, "🎲 save: " + working},
		{act.Event{Kind: act.Damaged, Who: "Ada", Amount: new(five.Plus(-2, "armor")), Details: []string{"Rot"}, State: act.State{Health: "HP 4/7"}},
			"💥 d8 (5) − 2 armor = *3* damage to Ada · Rot · *HP 4/7*", "💥 d8 (5) − 2 armor = *3* damage · Rot · *HP 4/7*"},
		{act.Event{Kind: act.Damaged, Who: "Bo", Amount: &five, State: act.State{Health: "HP 0/5", Down: true}}, "💥 d8 (5) = *5* damage to Bo · *HP 0/5* · out cold", ""},
		{act.Event{Kind: act.Damaged, Who: "Bo", Amount: &five, State: act.State{Health: "HP 0/5", Down: true, Dead: true}}, "💥 d8 (5) = *5* damage to Bo · *HP 0/5* · dead", ""},
		{act.Event{Kind: act.Damaged, Who: "Orc", Amount: &five, State: act.State{Down: true}}, "💥 d8 (5) = *5* damage to Orc · *Orc is down*", ""},
		{act.Event{Kind: act.Damaged, Amount: &five}, "💥 d8 (5) = *5* damage", ""},
		{act.Event{Kind: act.Healed, Who: "Ada", Amount: new(rules.Flat(2)), State: act.State{Health: "HP 6/7"}}, "💚 *2* healing to Ada · *HP 6/7*", "💚 *2* healing · *HP 6/7*"},
		{act.Event{Kind: act.Began, Who: "Orc", Effect: &rules.Effect{Name: "Drowse", Condition: "asleep", Until: 12}, Left: 12}, "✨ *Drowse* · for 2 rounds · asleep · on Orc", ""},
		{act.Event{Kind: act.Began, Who: "Ada", Effect: &rules.Effect{Name: "Rage", Modifier: -1, Occasions: []rules.Occasion{rules.OnAttack}, WithFight: true}},
			"✨ *Rage* · 1 easier on attack rolls · until the end of the fight · on Ada", ""},
		{act.Event{Kind: act.Ended, Who: "Ada", What: "Rage"}, "⌛ *Rage* has ended for Ada.", ""},
		{act.Event{Kind: act.Drained, Who: "Ada", What: "STR", Amount: new(rules.Flat(14))}, "✨ Ada is drained to STR 14", "✨ Drained to STR 14"},
		{act.Event{Kind: act.Spared, Who: "Orc"}, "No effect on Orc.", ""},
		{act.Event{Kind: act.Resisted, Who: "Orc"}, "Orc has resisted it.", ""},
		{act.Event{Kind: act.Unable, Who: "Orc"}, "Orc cannot act, and so takes no part.", ""},
		{act.Event{Kind: act.Summoned, Who: "Wolf"}, "✨ Wolf answers the call.", ""},
		{act.Event{Kind: act.Drew, What: "a raven"}, "🎲 a raven", ""},
		{act.Event{Kind: act.Warned, What: "It is dark."}, "⚠️ It is dark.", ""},
		{act.Event{Kind: act.Noted, Who: "Ada", What: "fed"}, "*Ada* · fed", "fed"},
		{act.Event{Kind: "sneezed", Who: "Ada"}, "Ada sneezes.", ""},
		{act.Event{Kind: act.Retryable, Who: "Ada"}, "", ""},
	} {
		if c.onCard == "" {
			c.onCard = c.line
		}
		card := voice.Card([]act.Event{{Kind: act.Titled, Who: "Ada", What: "A deed"}, c.event})
		equal(t, "the line", plain(voice.Line(c.event)), c.line)
		equal(t, "the card", plain(strings.Join(card.Lines, "\n")), c.onCard)
	}
}

func TestATitleHeadsItsCard(t *testing.T) {
	title := act.Event{Kind: act.Titled, Who: "Ada", What: "A deed"}
	equal(t, "the card", voice.Card([]act.Event{title}), bot.Card{Author: "Ada", Title: "A deed"})
	equal(t, "the line", plain(voice.Line(title)), "*Ada* · A deed")
}

func TestARollHeadsItsCard(t *testing.T) {
	rolled := act.Event{Kind: act.Rolled, Who: "Ada", What: "STR test", Roll: &passed}
	card := voice.Card([]act.Event{rolled})
	card.Lines = rules.Each(card.Lines, plain)
	equal(t, "the card", card, bot.Card{Author: "Ada", Title: "✅ Success: STR test", Tone: bot.Good, Lines: []string{
		"🎲 ~17~ *6* + 2 = *8*, under STR 15", "Advantage: Rope · 2 harder: Mud · 75% chance",
	}})
	equal(t, "the line", plain(voice.Line(rolled)), "🎲 Ada's STR test: ✅ Success · ~17~ *6* + 2 = *8*, under STR 15 · Advantage: Rope · 2 harder: Mud")
}

func TestAFoesBlowAtTheHelplessIsBadNewsWithNoDice(t *testing.T) {
	roll := act.Roll{Remarks: []string{"Ada"}}.Ruled(true)
	card := tell.Voice{FoesHit: true}.Card([]act.Event{{Kind: act.Rolled, Who: "Orc", What: "attack on Ada", Roll: &roll, Hostile: true, Attack: true}})
	equal(t, "the card", card, bot.Card{Author: "Orc", Title: "💥 Hit: attack on Ada", Tone: bot.Bad, Lines: []string{"🎲 No roll, as Ada is helpless"}})
}

func TestLikeEventsShareALine(t *testing.T) {
	held := &rules.Effect{Name: "Held", Condition: "held"}
	card := voice.Card([]act.Event{
		{Kind: act.Began, Who: "Orc", Effect: held}, {Kind: act.Summoned, Who: "Wolf"}, {Kind: act.Unable, Who: "Ada"},
		{Kind: act.Began, Who: "Ogre", Effect: held}, {Kind: act.Summoned, Who: "Bear"}, {Kind: act.Unable, Who: "Bo"},
	})
	equal(t, "the lines", rules.Each(card.Lines, plain), []string{
		"✨ *Held* · on Orc, Ogre", "✨ Wolf and Bear answer the call.", "Ada and Bo cannot act, and so take no part.",
	})
}

func TestACardGivesTheSameReasonsOnce(t *testing.T) {
	again := act.Event{Kind: act.Mentioned, Who: "Ada", What: "save", Roll: &passed}
	card := voice.Card([]act.Event{again, again})
	equal(t, "lines with the reason", rules.Each(card.Lines, func(line string) bool { return strings.Contains(line, "Mud") }), []bool{true, false})
}
