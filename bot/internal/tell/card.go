package tell

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Card makes a full card of the events of one part.
func (v Voice) Card(events []act.Event) bot.Card {
	var card bot.Card
	v.Add(&card, events)
	return card
}

// Line writes any event on one line that stands by itself.
func (v Voice) Line(e act.Event) string {
	if e.Kind == act.Rolled {
		e.Kind = act.Mentioned
	}
	return v.line([]act.Event{e}, "")
}

// Add tells events at the end of a card.
func (v Voice) Add(card *bot.Card, events []act.Event) {
	var reasonsGiven []string
	for _, alike := range v.gather(events) {
		switch e := alike[0]; e.Kind {
		case act.Rolled:
			v.head(card, e)
			reasonsGiven = append(reasonsGiven, v.reasonsOf(e))
		case act.Titled:
			card.Author, card.Title = e.Who, e.What
		case act.Mentioned:
			card.Say(v.mention(e, card.Author, !slices.Contains(reasonsGiven, v.reasonsOf(e))))
			reasonsGiven = append(reasonsGiven, v.reasonsOf(e))
		default:
			card.Say(v.line(alike, card.Author))
		}
	}
}

// reasonsOf tells apart rolls whose reasons a card must give again.
func (v Voice) reasonsOf(e act.Event) string {
	if e.Roll.Goal == nil {
		return Dots(e.Who, v.Reasons(*e.Roll))
	}
	return Dots(e.Who, e.Roll.Goal.Name, v.Reasons(*e.Roll))
}

// gather puts together the events that one line tells, as when one spell takes
// hold on several. Each group keeps the place of its first.
func (v Voice) gather(events []act.Event) [][]act.Event {
	var groups [][]act.Event
	places := map[string]int{}
	for _, e := range events {
		likeness := v.likeness(e)
		if place, seen := places[likeness]; seen && likeness != "" {
			groups[place] = append(groups[place], e)
			continue
		}
		places[likeness] = len(groups)
		groups = append(groups, []act.Event{e})
	}
	return groups
}

// likeness is the same for events that share a line, and empty for one that never does.
func (v Voice) likeness(e act.Event) string {
	switch e.Kind {
	case act.Began:
		return v.began(*e.Effect, e.Left)
	case act.Ended, act.Spared, act.Summoned, act.Unable, act.WonOver, act.Shielded:
		return string(e.Kind) + " " + e.What
	}
	return ""
}

// line tells events that are alike, on a card that may be under someone's name.
func (v Voice) line(alike []act.Event, author string) string {
	e := alike[0]
	names := rules.Each(alike, func(e act.Event) string { return e.Who })
	switch e.Kind {
	case act.Mentioned:
		return v.mention(e, author, true)
	case act.Damaged:
		return Dots("💥 "+Tallied(*e.Amount)+" damage"+to(e.Who, author), Dots(e.Details...), v.State(e))
	case act.Healed:
		return Dots("💚 "+Tallied(*e.Amount)+" healing"+to(e.Who, author), Dots(e.Details...), v.State(e))
	case act.Began:
		return Dots(v.began(*e.Effect, e.Left), "on "+List(rules.Words(names...)))
	case act.Ended:
		return fmt.Sprintf("⌛ %s has ended for %s.", bot.Bold(e.What), rules.And(names))
	case act.Drained:
		return v.drained(e, author)
	case act.Spared:
		return fmt.Sprintf("No effect on %s.", Counted(names))
	case act.Resisted:
		return e.Who + " has resisted it."
	case act.Unable:
		return fmt.Sprintf("%s cannot act, and so %s no part.", rules.And(names), agree(names, "takes", "take"))
	case act.Summoned:
		return fmt.Sprintf("✨ %s %s the call.", Counted(names), agree(names, "answers", "answer"))
	case act.WonOver:
		return fmt.Sprintf("👥 %s now %s for the party.", rules.And(names), agree(names, "fights", "fight"))
	case act.Shielded:
		return fmt.Sprintf("🛡️ %s keeps it from %s.", bot.Bold(e.What), rules.And(names))
	case act.Used:
		return fmt.Sprintf("✨ %s: %s", e.Who, bot.Bold(e.What))
	case act.Chanced:
		return fmt.Sprintf("🎲 A chance of %s: %s", e.What, Tallied(*e.Amount))
	case act.Drew:
		return "🎲 " + e.What
	case act.Warned:
		return "⚠️ " + e.What
	case act.Titled, act.Noted:
		if e.Who == author {
			return e.What
		}
		return Dots(bot.Bold(e.Who), e.What)
	}
	if sentence := v.Sentences[e.Kind]; sentence != nil {
		return sentence(e)
	}
	return ""
}

func (v Voice) drained(e act.Event, author string) string {
	if e.Who == author {
		return Dots(fmt.Sprintf("✨ Drained to %s %d", e.What, e.Amount.Total()), v.State(e))
	}
	return Dots(fmt.Sprintf("✨ %s is drained to %s %d", e.Who, e.What, e.Amount.Total()), v.State(e))
}

func (v Voice) mention(e act.Event, author string, withReasons bool) string {
	label := cmp.Or(e.What, e.Who)
	if e.Who != author && e.What != "" {
		label = e.Who + "'s " + e.What
	}
	line := fmt.Sprintf("🎲 %s: %s", label, Dots(v.verdict(e), opposedSum(*e.Roll)))
	if withReasons {
		return Dots(line, v.Reasons(*e.Roll))
	}
	return line
}

// to names a target, unless the card is under their own name.
func to(name, author string) string {
	if name == "" || name == author {
		return ""
	}
	return " to " + name
}

func agree(names []string, one, many string) string {
	if len(names) == 1 {
		return one
	}
	return many
}
