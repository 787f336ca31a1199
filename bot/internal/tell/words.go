// Package tell puts what happened into words: a full card, or a single line, of
// any event. It changes nothing.
package tell

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// MostFaces is how many dice of one pool are listed.
const MostFaces = 30

// Number writes a total so that it stands out.
func Number(n int) string { return bot.Bold(strconv.Itoa(n)) }

// Series writes numbers with commas between them.
func Series(numbers []int) string { return strings.Join(rules.Each(numbers, strconv.Itoa), ", ") }

// Dots joins the parts of a line, skipping empty ones.
func Dots(parts ...string) string {
	return strings.Join(rules.Where(parts, func(part string) bool { return part != "" }), " · ")
}

// List joins the names of things with commas.
func List[T rules.Named](items []T) string {
	return strings.Join(rules.Each(items, rules.NameOf), ", ")
}

// Counted joins names, and counts those that repeat: "3 × Goblin and Ogre".
func Counted(all []string) string {
	var distinct []string
	count := map[string]int{}
	for _, name := range all {
		count[name]++
		if count[name] == 1 {
			distinct = append(distinct, name)
		}
	}
	return rules.And(rules.Each(distinct, func(name string) string {
		if count[name] == 1 {
			return name
		}
		return fmt.Sprintf("%d × %s", count[name], name)
	}))
}

// Faces lists up to so many of a pool's faces.
func Faces(all []string, most int) string {
	if len(all) > most {
		all = append(all[:most:most], "…")
	}
	return "(" + strings.Join(all, ", ") + ")"
}

// Thrown writes dice and how they fell: "2d6+1 (3, 4) = 8".
func Thrown(t dice.Throw) string { return Tallied(rules.Tally{Throw: t}) }

// Tallied writes an amount with its working: "d8 (5) − 2 armor = 3".
func Tallied(t rules.Tally) string {
	start := t.Throw.Formula.String()
	if len(t.Throw.Faces) > 0 {
		start += " " + Faces(rules.Each(t.Throw.Faces, strconv.Itoa), MostFaces)
	}
	terms := []string{cmp.Or(t.Source, start)}
	for _, step := range t.Steps {
		terms = append(terms, step.Text)
	}
	if sum := strings.Join(terms, " "); sum != strconv.Itoa(t.Total()) {
		return sum + " = " + Number(t.Total())
	}
	return Number(t.Total())
}

// Chance writes a probability as a whole percentage. Only a certainty is 0% or 100%.
func Chance(p float64) string { return wholePercent(p) + " chance" }

// wholePercent is a [Chance] without the word.
func wholePercent(p float64) string {
	const rounding = 1e-12
	switch whole := int(math.Round(100 * p)); {
	case whole == 0 && p > 0:
		return "under 1%"
	case whole == 100 && p < 1-rounding:
		return "over 99%"
	default:
		return strconv.Itoa(whole) + "%"
	}
}

// Percent writes a probability exactly, to at most two decimals.
func Percent(p float64) string {
	const rounding = 1e-12
	switch shown := Decimal(100 * p); {
	case shown == "0" && p > 0:
		return "under 0.01%"
	case shown == "100" && p < 1-rounding:
		return "over 99.99%"
	default:
		return shown + "%"
	}
}

// Usage writes a throw of an item's usage die, after it has been applied.
func Usage(item *rules.Item, roll rules.UsageRoll) string {
	line := fmt.Sprintf("🎲 %s: %s shows %s", item.Name, roll.Die, Number(roll.Face))
	switch {
	case !roll.Shrinks():
		return line + " and holds"
	case roll.Next() != 0:
		return fmt.Sprintf("%s and shrinks to %s", line, roll.Next())
	case item.Quantity > 0:
		return fmt.Sprintf("%s, and one is used up: %d left, at %s", line, item.Pieces(), item.Die())
	}
	return line + ", and it is used up"
}

// Warn marks lines as warnings.
func Warn(warnings ...string) []string {
	return rules.Each(rules.Where(warnings, func(w string) bool { return w != "" }), func(w string) string {
		return "⚠️ " + w
	})
}

// Decimal writes a number to at most two places.
func Decimal(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }

// Harder words a number added to a roll, as a bare "+1" is unreadable where
// some games roll over and others under.
func Harder(n int, rollUnder bool) string {
	if (n > 0) == rollUnder {
		return fmt.Sprintf("%d harder", max(n, -n))
	}
	return fmt.Sprintf("%d easier", max(n, -n))
}

// Numbers lists how each modifier with a number changes a roll.
func Numbers(mods rules.Modifiers, rollUnder bool) string {
	var parts []string
	for _, m := range mods {
		if m.Roll != m.Stat {
			parts = append(parts, Harder(m.Roll-m.Stat, rollUnder)+": "+m.Reason)
		}
	}
	return Dots(parts...)
}

// Edges lists the sources of each edge, under a game's words for them.
func Edges(mods rules.Modifiers, helps, hinders string) string {
	list := func(word string, reasons []string) string {
		if len(reasons) == 0 {
			return ""
		}
		return word + ": " + Counted(reasons)
	}
	return Dots(list(helps, mods.Reasons(rules.Advantage)), list(hinders, mods.Reasons(rules.Disadvantage)))
}

// Verdict words a roll that can only pass or fail.
func Verdict(passed bool) string {
	if passed {
		return "✅ Success"
	}
	return "❌ Failure"
}

// ToneOf is the colour of good or bad news.
func ToneOf(good bool) bot.Tone {
	if good {
		return bot.Good
	}
	return bot.Bad
}
