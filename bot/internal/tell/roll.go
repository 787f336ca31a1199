package tell

import (
	"fmt"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

var verdicts = map[rules.Outcome]string{
	"critical":      "🌟 Critical success",
	"special":       "✅ Special success",
	"fate":          "⚖️ Fate",
	"tie":           "⚖️ A tie",
	"critical-miss": "💀 Critical miss",
	"miss":          "❌ Miss",
	"weak-hit":      "☑️ Weak hit",
	"strong-hit":    "✅ Strong hit",
	"critical-hit":  "🌟 Critical hit",
}

// Outcome words how a roll came out.
func Outcome(roll act.Roll) string {
	if verdict, has := verdicts[roll.Outcome]; has {
		return verdict
	}
	if roll.Fumbled {
		return fmt.Sprintf("%s (natural %d)", Verdict(roll.Passed), roll.Natural())
	}
	return Verdict(roll.Passed)
}

func (v Voice) verdict(e act.Event) string {
	switch foeAttacks := v.FoesHit && e.Attack && e.Hostile; {
	case foeAttacks && e.Roll.Passed:
		return "💥 Hit"
	case foeAttacks:
		return "🛡️ Miss"
	}
	return Outcome(*e.Roll)
}

// Sum writes the dice, what was added and what that was compared with:
// "17 6 + 2 = 8, under STR 15".
func Sum(roll act.Roll) string {
	if !roll.Thrown() {
		return "No roll, as " + strings.Join(roll.Remarks, "") + " is helpless"
	}
	var words []string
	counted := false
	for _, face := range roll.Faces {
		if face.Dropped {
			words = append(words, bot.Strike(strconv.Itoa(face.Value)))
			continue
		}
		if counted {
			words = append(words, "+")
		}
		words = append(words, Number(face.Value))
		counted = true
	}
	for _, term := range roll.Terms {
		words = append(words, strings.TrimSpace(rules.Signed(term.Amount)+" "+term.Name))
	}
	if len(roll.Terms) > 0 {
		words = append(words, "=", Number(roll.Total))
	}
	return strings.Join(words, " ") + goal(roll)
}

func goal(roll act.Roll) string {
	goal := roll.Goal
	if goal == nil {
		return ""
	}
	text := fmt.Sprintf(", %s %d", strings.TrimSpace(goal.Relation+" "+goal.Name), goal.Score)
	if goal.Shift != 0 {
		text += fmt.Sprintf(" %s = %d", rules.Signed(goal.Shift), goal.Score+goal.Shift)
	}
	if goal.Overrule {
		text += fmt.Sprintf(", but a natural %d", roll.Natural())
	}
	return text
}

// Reasons says why a roll was easier or harder than a plain one.
func (v Voice) Reasons(roll act.Roll) string {
	if !roll.Thrown() {
		return ""
	}
	return Dots(Edges(roll.Modifiers, v.Helps, v.Hinders), Dots(roll.Remarks...), Numbers(roll.Modifiers, v.RollUnder))
}

// Brief is a roll's verdict and sum on one line.
func Brief(roll act.Roll) string { return Dots(Outcome(roll), opposedSum(roll)) }

func opposedSum(roll act.Roll) string {
	if roll.Rival == nil {
		return Sum(roll)
	}
	return fmt.Sprintf("%s against %s's %d", Sum(roll), roll.Rival.Name, roll.Rival.Roll.Total)
}

// head makes a card that of one roll: its verdict, its dice, its reasons and its chance.
func (v Voice) head(card *bot.Card, e act.Event) {
	roll := *e.Roll
	card.Author, card.Title = e.Who, v.verdict(e)+": "+e.What
	card.Tone = ToneOf(roll.Passed != e.Hostile)
	card.Say("🎲 " + Sum(roll))
	if roll.Rival != nil {
		card.Say(Dots("🎲 "+roll.Rival.Name+": "+Sum(roll.Rival.Roll), v.Reasons(roll.Rival.Roll)))
	}
	if len(roll.Odds) == 0 && roll.Thrown() {
		card.Say(Dots(v.Reasons(roll), Chance(roll.Chance)))
		return
	}
	card.Say(v.Reasons(roll))
	card.Footer = Dots(rules.Each(roll.Odds, func(odds act.Odds) string {
		return rules.Fold(string(odds.Outcome)) + " " + wholePercent(odds.Chance)
	})...)
}
