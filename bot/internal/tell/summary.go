package tell

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Summary puts a card on one line: who, the verdict, the die with its target
// number, and what changed. The reasons and the workings are left out.
func (v Voice) Summary(card bot.Card, events []act.Event) string {
	const longest = 600
	head, other := headline(card), card.Author
	var parts []string
	if len(events) == 0 {
		parts = card.Lines
	}
	for _, alike := range v.gather(events) {
		switch e := alike[0]; e.Kind {
		case act.Rolled:
			if plain := e.Roll.Outcome == rules.Judged(e.Roll.Passed) && !e.Roll.Fumbled; plain && e.Other != "" {
				head = blowOf(e)
				if e.Attack {
					other = e.Other
				}
			}
			parts = append(parts, "🎲 "+opposedSum(*e.Roll))
		case act.Damaged:
			parts = append(parts, Number(e.Amount.Total())+" damage"+to(e.Who, other), v.brieflyState(e))
		case act.Healed:
			parts = append(parts, Number(e.Amount.Total())+" healing"+to(e.Who, other), v.brieflyState(e))
		default:
			parts = append(parts, v.briefly(alike, card.Author))
		}
	}
	return rules.Shorten(strings.ReplaceAll(Dots(head, Dots(parts...)), "\n", " "), longest)
}

// headline puts a card's sign first, so that the eye can find where each line begins.
func headline(card bot.Card) string {
	sign, words, spaced := strings.Cut(card.Title, " ")
	if !spaced || strings.ContainsFunc(sign, unicode.IsLetter) || strings.ContainsFunc(sign, unicode.IsDigit) {
		return Dots(bot.Bold(card.Author), card.Title)
	}
	return sign + " " + Dots(bot.Bold(card.Author), words)
}

// Blows gives a short line for a card that tells of an attack or a defence, once that is decided.
func Blows(events []act.Event) []string {
	place := slices.IndexFunc(events, func(e act.Event) bool { return e.Kind == act.Rolled })
	if place < 0 || events[place].Other == "" || events[place].Roll.Undecided {
		return nil
	}
	roll, blow := events[place], blowOf(events[place])
	struck := roll.Who
	if roll.Attack {
		struck = roll.Other
	}
	isTheWound := func(e act.Event) bool { return e.Kind == act.Damaged && e.Who == struck }
	if i := slices.IndexFunc(events, isTheWound); i >= 0 {
		blow += " for " + Number(events[i].Amount.Total())
	}
	return []string{Dots(blow, "🎲 "+opposedSum(*roll.Roll))}
}

// blowOf words an attack or a defence by whether it passed.
func blowOf(e act.Event) string {
	switch who := bot.Bold(e.Who); {
	case e.Attack && e.Roll.Passed:
		return fmt.Sprintf("💥 %s hits %s", who, e.Other)
	case e.Attack:
		return fmt.Sprintf("❌ %s misses %s", who, e.Other)
	case e.Roll.Passed:
		return fmt.Sprintf("🛡️ %s holds off %s", who, e.Other)
	default:
		return fmt.Sprintf("💥 %s is hit by %s", who, e.Other)
	}
}

func (v Voice) briefly(alike []act.Event, author string) string {
	const longestNote = 100
	switch e := alike[0]; e.Kind {
	case act.Titled:
		return ""
	case act.Mentioned:
		return v.mention(e, author, false)
	case act.Noted:
		// A note as long as this is a spell's or an item's description.
		if line := v.line(alike, author); len(line) <= longestNote {
			return line
		}
		return ""
	default:
		return v.line(alike, author)
	}
}

// brieflyState leaves out the bar, which the round card has already.
func (v Voice) brieflyState(e act.Event) string {
	e.State.Pool = rules.Pool{}
	return v.State(e)
}

// Bar draws how full a pool is. Only an empty one looks empty, and only a full one full.
func Bar(pool rules.Pool) string {
	const length = 8
	if pool.Max <= 0 {
		return ""
	}
	filled := min(max(pool.Now, 0)*length/pool.Max, length)
	if pool.Now > 0 {
		filled = max(filled, 1)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", length-filled)
}

// Barred puts a pool's bar before its figures.
func Barred(pool rules.Pool, figures string) string {
	return strings.TrimSpace(Bar(pool) + " " + figures)
}

// Health writes how a character or an ally stands, with a bar if their game has HP.
func Health(a act.Actor) string {
	state := act.StateOf(a)
	return Barred(state.Pool, state.Health)
}
