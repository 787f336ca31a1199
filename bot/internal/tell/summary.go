package tell

import (
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Summary puts a card on one line: who, the verdict, the die with its target
// number, and what changed. The reasons and the workings are left out. So are the
// lesser rolls, unless the line is all that the table will be shown.
func (v Voice) Summary(card bot.Card, events []act.Event, alone bool) string {
	const longest, longestNote = 600, 140
	parts := []string{bot.Bold(card.Author), card.Title}
	if len(events) == 0 {
		parts = append(parts, card.Lines...)
	}
	for _, alike := range v.gather(events) {
		switch e := alike[0]; e.Kind {
		case act.Titled:
		case act.Rolled:
			parts = append(parts, "🎲 "+opposedSum(*e.Roll))
		case act.Mentioned:
			if alone {
				parts = append(parts, v.mention(e, card.Author, false))
			}
		case act.Damaged:
			parts = append(parts, "💥 "+Number(e.Amount.Total())+" damage"+to(e.Who, card.Author), v.brieflyState(e))
		case act.Healed:
			parts = append(parts, "💚 "+Number(e.Amount.Total())+" healing"+to(e.Who, card.Author), v.brieflyState(e))
		case act.Noted:
			parts = append(parts, rules.Shorten(bot.Unmarked(v.line(alike, card.Author)), longestNote))
		default:
			parts = append(parts, v.line(alike, card.Author))
		}
	}
	return rules.Shorten(strings.ReplaceAll(Dots(parts...), "\n", " "), longest)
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
