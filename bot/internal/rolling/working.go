package rolling

import (
	"fmt"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// totalsOnly is a number of faces to list that leaves out the working too.
const totalsOnly = -1

// warningLines say where another dice bot would have read the roll otherwise.
func warningLines(expression dice.Expression) []string {
	sentence := func(w dice.Warning) string { return w.Text + " " + bot.Code(w.Example) + "." }
	return tell.Warn(rules.Each(expression.Warnings(), sentence)...)
}

// resultLines writes each result, with as many of its faces as fit a card above the warnings.
func resultLines(results []dice.Result, warnings []string) []string {
	const room = 1900 // in bytes, which escapes can double
	for _, most := range []int{100, tell.MostFaces, 10, 3, 0} {
		lines := append(linesWithFaces(results, most), warnings...)
		if len(strings.Join(lines, "")) <= room {
			return lines
		}
	}
	return append(linesWithFaces(results, totalsOnly), warnings...)
}

func linesWithFaces(results []dice.Result, most int) []string {
	several := len(results) > 1
	var lines []string
	for i, r := range results {
		if several && (i == 0 || r.Comment != results[i-1].Comment) {
			lines = append(lines, bot.Bold(r.Comment))
		}
		if most == totalsOnly && i == 0 {
			lines = append(lines, r.String())
		}
		line := Line(r, most)
		if several && r.Target != nil {
			line = tell.Dots(line, tell.Verdict(r.Passed()))
		}
		lines = append(lines, line)
		lines = append(lines, rules.Each(r.Parts, usageLine)...)
	}
	return rules.Where(lines, func(line string) bool { return line != "" })
}

// Line writes a result's working, total and any target, with up to so many faces of each pool.
func Line(r dice.Result, most int) string {
	line := tell.Number(r.Total)
	if most != totalsOnly {
		line = Working(r.Parts, most) + " = " + line
	}
	if r.Target == nil {
		return line
	}
	target := strconv.Itoa(r.Target.Total)
	if most != totalsOnly && len(r.Target.Parts) > 0 {
		target = Working(r.Target.Parts, most)
	}
	return fmt.Sprintf("%s, needing %s %s", line, r.Target.Comparison, target)
}

// Working writes a roll with up to so many faces of each pool.
func Working(parts []dice.Part, most int) string {
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(part.Text)
		if len(part.Dice) > 0 && most > 0 {
			text.WriteString(" " + tell.Faces(rules.Each(part.Dice, dieText), most))
		}
	}
	return text.String()
}

// dieText writes one die: "~1~ 4" was rerolled, "6!" exploded, "1→2" was clamped, and "1✗" is a failure.
func dieText(die dice.Rolled) string {
	const mostRerolls = 3
	text := joinFirst(die.Faces, tell.MostFaces, "+")
	if die.Exploded {
		text += "!"
	}
	if rules.Sum(die.Faces, func(face int) int { return face }) != die.Value || len(die.Faces) > tell.MostFaces {
		text += "→" + strconv.Itoa(die.Value)
	}
	switch {
	case die.Dropped:
		text = bot.Strike(text)
	case die.Failed:
		text += "✗"
	case die.Counted:
		text = bot.Bold(text)
	}
	rerolled := joinFirst(die.Rerolled, mostRerolls, " ")
	if len(die.Rerolled) > mostRerolls {
		rerolled += "…"
	}
	return strings.TrimSpace(bot.Strike(rerolled) + " " + text)
}

func joinFirst(faces []int, most int, separator string) string {
	return strings.Join(rules.Each(faces[:min(len(faces), most)], strconv.Itoa), separator)
}

func usageLine(part dice.Part) string {
	if part.Usage == 0 {
		return ""
	}
	roll := rules.UsageRoll{Die: rules.UsageDie(part.Usage), Face: part.Dice[0].Value}
	switch {
	case !roll.Shrinks():
		return fmt.Sprintf("The %s holds.", roll.Die)
	case roll.Next() == 0:
		return fmt.Sprintf("The %s steps down, and is used up.", roll.Die)
	default:
		return fmt.Sprintf("The %s steps down to %s.", roll.Die, roll.Next())
	}
}
