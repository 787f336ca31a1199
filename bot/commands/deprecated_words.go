package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Number writes a total so that it stands out.
//
// Deprecated: Use [tell.Number].
func Number(n int) string { return tell.Number(n) }

// Series writes numbers with commas between them.
//
// Deprecated: Use [tell.Series].
func Series(numbers []int) string { return tell.Series(numbers) }

// Dots joins the parts of a line, skipping empty ones.
//
// Deprecated: Use [tell.Dots].
func Dots(parts ...string) string { return tell.Dots(parts...) }

// List joins the names of things with commas.
//
// Deprecated: Use [tell.List].
func List[T rules.Named](items []T) string { return tell.List(items) }

// Counted joins names, and counts those that repeat: "3 × Goblin and Ogre".
//
// Deprecated: Use [tell.Counted].
func Counted(all []string) string { return tell.Counted(all) }

// Thrown writes dice and how they fell: "2d6+1 (3, 4) = 8".
//
// Deprecated: Use [tell.Thrown].
func Thrown(t dice.Throw) string { return tell.Thrown(t) }

// Tallied writes an amount with its working: "d8 (5) − 2 armor = 3".
//
// Deprecated: Use [tell.Tallied].
func Tallied(t rules.Tally) string { return tell.Tallied(t) }

// Chance writes a probability exactly, to at most two decimals.
//
// Deprecated: Use [tell.Chance].
func Chance(p float64) string { return tell.Percent(p) + " chance" }

// Percent is a [Chance] without the word.
//
// Deprecated: Use [tell.Percent].
func Percent(p float64) string { return tell.Percent(p) }

// Usage writes a throw of an item's usage die, after it has been applied.
//
// Deprecated: Use [tell.Usage].
func Usage(item *rules.Item, roll rules.UsageRoll) string { return tell.Usage(item, roll) }

// Warn marks lines as warnings.
//
// Deprecated: Use [tell.Warn].
func Warn(warnings ...string) []string { return tell.Warn(warnings...) }

// Harder words a number added to a roll, as a bare "+1" is unreadable where
// some games roll over and others under.
//
// Deprecated: Use [tell.Harder].
func Harder(n int, rollUnder bool) string { return tell.Harder(n, rollUnder) }

// Numbers lists how each modifier with a number changes a roll.
//
// Deprecated: Use [tell.Numbers].
func Numbers(mods rules.Modifiers, rollUnder bool) string { return tell.Numbers(mods, rollUnder) }

// Edges lists the sources of each edge, under a game's words for them.
//
// Deprecated: Use [tell.Edges].
func Edges(mods rules.Modifiers, helps, hinders string) string {
	return tell.Edges(mods, helps, hinders)
}

// Verdict words a roll that can only pass or fail.
//
// Deprecated: Use [tell.Verdict].
func Verdict(passed bool) string { return tell.Verdict(passed) }

// ToneOf is the colour of good or bad news.
//
// Deprecated: Use [tell.ToneOf].
func ToneOf(good bool) bot.Tone { return tell.ToneOf(good) }

// If gives the text when a condition holds, and otherwise nothing.
//
// Deprecated: Write an if statement.
func If(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
