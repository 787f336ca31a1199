package heroes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func verdict(roll heroes.Roll) string {
	switch {
	case roll.Outcome == heroes.Critical:
		return "🌟 Critical success"
	case roll.Outcome == heroes.Special:
		return "✅ Special success"
	case roll.Outcome == heroes.Success:
		return "✅ Success"
	case roll.Outcome == heroes.Fate:
		return "⚖️ Fate"
	case roll.Fumbled():
		return "❌ Failure (natural 20)"
	}
	return "❌ Failure"
}

// sum writes the dice against the stat: "17 6 + 2 = 8, under STR 15".
func sum(roll heroes.Roll) string {
	kept := slices.Index(roll.Faces, roll.Kept)
	faces := rules.Each(roll.Faces, func(face int) string { return bot.Strike(strconv.Itoa(face)) })
	faces[kept] = tell.Number(roll.Kept)
	text := strings.Join(faces, " ")
	if change := roll.Modifiers.Roll(); change != 0 {
		text += fmt.Sprintf(" %s = %s", rules.Signed(change), tell.Number(roll.Total()))
	}
	text += fmt.Sprintf(", %s %s %d", relation(roll), roll.Stat, roll.Score)
	if change := roll.Modifiers.Stat(); change != 0 {
		text += fmt.Sprintf(" %s = %d", rules.Signed(change), roll.Target())
	}
	return text
}

func relation(roll heroes.Roll) string {
	switch {
	case roll.Total() < roll.Target():
		return "under"
	case roll.Total() == roll.Target():
		return "exactly"
	}
	return "over"
}

// workings are the two lines that every test's card begins with.
func workings(roll heroes.Roll) []string {
	return []string{"🎲 " + sum(roll), tell.Dots(reasons(roll.Test), tell.Chance(roll.Chance()))}
}

// brief is a whole test on one line.
func brief(roll heroes.Roll) string {
	return tell.Dots(verdict(roll), sum(roll), reasons(roll.Test))
}

func rollCard(author, label string, roll heroes.Roll) bot.Card {
	return bot.Card{Author: author, Title: verdict(roll) + ": " + label, Tone: tell.ToneOf(roll.Outcome.Passed()), Lines: workings(roll)}
}

// fateFails is the note on a test that does not wait for the GM.
func fateFails(roll heroes.Roll) string {
	return commands.If(roll.Outcome == heroes.Fate, "⚖️ Fate counts as a failure here. The GM may add a twist.")
}

// withoutFate is the outcome of a test on which Fate counts as a failure.
func withoutFate(roll heroes.Roll) heroes.Roll {
	if roll.Outcome == heroes.Fate {
		roll.Outcome = heroes.Failure
	}
	return roll
}

// reasons says why the test was easier or harder than the bare stat.
func reasons(test heroes.Test) string {
	edges := tell.Edges(test.Modifiers, "Advantage", "Disadvantage")
	return tell.Dots(edges, commands.If(edges != "" && test.Edge() == "", "they cancel"), commands.If(test.Lucky, "Lucky: two tries"), tell.Numbers(test.Modifiers, true))
}
