package commands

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

// resultLines writes each result, with as many of its faces as fit a card.
func resultLines(results []dice.Result) (lines []string) {
	const room = 1900 // in bytes, which escapes can double
	for _, most := range []int{100, tell.MostFaces, 10, 3, 0, totalsOnly} {
		lines = nil
		for i, r := range results {
			if len(results) > 1 && (i == 0 || r.Comment != results[i-1].Comment) {
				lines = append(lines, bot.Bold(r.Comment))
			}
			lines = append(lines, If(most == totalsOnly && i == 0, r.String()), resultLine(r, most, len(results) > 1))
			lines = append(lines, rules.Each(r.Parts, usageLine)...)
		}
		if lines = rules.Where(lines, func(line string) bool { return line != "" }); len(strings.Join(lines, "")) <= room {
			break
		}
	}
	return lines
}

func resultLine(r dice.Result, most int, among bool) string {
	line := If(most != totalsOnly, working(r.Parts, most)+" = ") + tell.Number(r.Total)
	if r.Target == nil {
		return line
	}
	target := strconv.Itoa(r.Target.Total)
	if shown := working(r.Target.Parts, most); most != totalsOnly && len(r.Target.Parts) > 0 && shown != target {
		target = shown
	}
	return tell.Dots(fmt.Sprintf("%s, needing %s %s", line, r.Target.Comparison, target), If(among, tell.Verdict(r.Passed())))
}

// working writes a roll with up to so many faces of each pool.
func working(parts []dice.Part, most int) string {
	return strings.Join(rules.Each(parts, func(part dice.Part) string {
		if len(part.Dice) == 0 || most <= 0 {
			return part.Text
		}
		return part.Text + " " + tell.Faces(rules.Each(part.Dice, rolled), most)
	}), "")
}

// rolled writes one die: "~1~ 4" was rerolled, "6!" exploded, "1→2" was clamped.
func rolled(die dice.Rolled) string {
	const mostRerolls = 3
	text := strings.Join(rules.Each(die.Faces[:min(len(die.Faces), tell.MostFaces)], strconv.Itoa), "+") + If(die.Exploded, "!")
	if rules.Sum(die.Faces, func(face int) int { return face }) != die.Value || len(die.Faces) > tell.MostFaces {
		text += "→" + strconv.Itoa(die.Value)
	}
	switch {
	case die.Dropped:
		text = bot.Strike(text)
	case die.Counted:
		text = bot.Bold(text)
	}
	gone := rules.Each(die.Rerolled[:min(len(die.Rerolled), mostRerolls)], strconv.Itoa)
	return strings.TrimSpace(bot.Strike(strings.Join(gone, " ")+If(len(die.Rerolled) > mostRerolls, "…")) + " " + text)
}

func usageLine(part dice.Part) string {
	if part.Usage == 0 {
		return ""
	}
	switch roll := (rules.UsageRoll{Die: rules.UsageDie(part.Usage), Face: part.Dice[0].Value}); {
	case !roll.Shrinks():
		return fmt.Sprintf("The %s holds.", roll.Die)
	case roll.Next() == 0:
		return fmt.Sprintf("The %s steps down, and is used up.", roll.Die)
	default:
		return fmt.Sprintf("The %s steps down to %s.", roll.Die, roll.Next())
	}
}
