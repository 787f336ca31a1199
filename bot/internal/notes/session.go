package notes

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/form"
	"tablekeeper/bot/internal/recap"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

func recaps(c *bot.Call) []*note { return rules.Where(book.All(c), (*note).isRecap) }

// KeepRecap retells a session that is ending, and writes that in the book.
func KeepRecap(c *bot.Call, session int) bot.Reply {
	told := recap.Of(c, session)
	n := &note{ID: c.NewID(), Title: fmt.Sprint("Session ", session), Kind: journal, Text: told.Text, Session: session}
	for copies := 2; checkTitle(n, open(c)) != nil; copies++ {
		n.Title = fmt.Sprintf("Session %d (%d)", session, copies)
	}
	if older := recaps(c); len(older) >= mostRecaps {
		book.Delete(c, older[0].ID)
	}
	book.Put(c, n.ID, n)
	card := bot.Card{Title: fmt.Sprint("📖 Recap of session ", session)}
	card.Footer = fmt.Sprintf("%s in the open · kept as the note %s", rules.Count(told.Rolls, "roll"), n.Title)
	card.Say(n.Text)
	if n.Text == "" {
		card.Say("No fight, find or farewell came my way, so the story is the GM's to tell.")
	}
	card.Offer("GM: add to the recap", about(n, "recap form"))
	return bot.Post(card)
}

func openRecapForm(c *bot.Call) (bot.Reply, error) {
	n, err := chosen(c)
	if err != nil {
		return bot.Reply{}, err
	}
	input := bot.Input{
		Option:   textOption.Name,
		Label:    "What else happened?",
		Hint:     "The table reads this, now and when the next session starts.",
		Required: true, Long: true, Max: longestText - recap.Longest - len(paragraph),
	}
	form := &bot.Form{Title: "Add to the recap", Action: about(n, "recap add"), Inputs: []bot.Input{input}}
	return bot.Reply{Form: form}, nil
}

const paragraph = "\n\n"

func addToRecap(c *bot.Call) (bot.Reply, error) {
	added := strings.TrimSpace(textOption.In(c))
	n, err := chosen(c)
	if err != nil {
		return bot.Reply{}, form.WithTyped(err, added)
	}
	n.Text = strings.TrimSpace(n.Text + paragraph + added)
	if utf8.RuneCountInString(n.Text) > longestText {
		tooLong := rules.Refuse("A recap holds at most %d characters. Shorten it with /note edit.", longestText)
		return bot.Reply{}, form.WithTyped(tooLong, added)
	}
	if n.Hidden {
		return receipt(c, n), nil
	}
	cards := spread(bot.Card{Title: fmt.Sprint("📖 Added to the recap of session ", n.Session)}, added)
	undo.Offer(c, &cards[len(cards)-1])
	return messages(cards, false), nil
}

// Previously opens a session with the recap of the one before, the open quests
// and any other fields. It has no messages if there is nothing to tell.
func Previously(c *bot.Call, session int, fields ...bot.Field) bot.Reply {
	story := lastStory(c, session-1)
	cards := spread(bot.Card{Author: c.Campaign.Name, Title: "📖 Previously"}, story)
	last := &cards[len(cards)-1]
	last.Verbatim = false // Its fields have hints.
	last.Field("Open quests", openQuests(c))
	for _, field := range fields {
		last.Field(field.Name, field.Value)
	}
	if story == "" && len(last.Fields) == 0 {
		return bot.Reply{}
	}
	return messages(cards, false)
}

func lastStory(c *bot.Call, session int) string {
	kept := recaps(c)
	if len(kept) == 0 && session > 0 {
		return recap.Of(c, session).Text // It was ended by a version that kept no recaps.
	}
	i := slices.IndexFunc(kept, func(n *note) bool { return n.Session == session && !n.Hidden })
	if i < 0 {
		return ""
	}
	return kept[i].Text
}

func openQuests(c *bot.Call) string {
	const mostNamed = 6
	quests := rules.Where(open(c), func(n *note) bool { return n.Kind == quest && !n.Done })
	older := max(len(quests)-mostNamed, 0)
	lines := rules.Each(quests[older:], (*note).line)
	if older > 0 {
		lines = append(lines, fmt.Sprintf("…and %d older, in /note list.", older))
	}
	return strings.Join(lines, "\n")
}
