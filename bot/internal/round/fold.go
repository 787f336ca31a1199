package round

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// TurnKey is the key of a message that passes the turn. It is never posted under that key.
const TurnKey = "turn"

// IsMove reports whether a command is one of the things that are done in a fight.
func IsMove(path string) bool {
	moves := []string{
		"attack", "defend", "cast", "aim", "wield", "banish", "luck", "item use", "sixsiders declare",
		"fight initiative", "fight strike", "fight parry", "fight next", "fight all", "fight done", "fight move",
	}
	return slices.Contains(moves, path) || strings.HasPrefix(path, "answer ") || strings.HasPrefix(path, "mm ") && path != "mm activity"
}

// A Place is a private card that is drawn again when its own controls are pressed.
type Place string

// The places.
const (
	ActMenu Place = "act"
	Panel   Place = "gm"
)

// From is carried by the controls of such a card.
var From = option.Choice("from", "", ActMenu, Panel)

// A Fold turns the messages of one reply into lines of the round card.
type Fold struct {
	Board *Board
	Voice tell.Voice

	InPlace bool // the lines take the place of the messages, and do not only repeat them
	NewPage bool // the turn has passed to a new card, which will say so
	Quiet   bool // only the passing of a turn gives any lines

	// Asks reports whether a message is the card of an open request, and Blow
	// whether that is an attack, which has no result yet.
	Asks, Blow func(bot.Message) bool
}

// Results are the lines of one action, on either side of the passing of a turn.
type Results struct{ Before, After []string }

// Apply moves the messages that are not to be posted out of a reply, to where
// Details will find them. Their controls go to the card, or to the sender.
func (f Fold) Apply(c *bot.Call, reply *bot.Reply) Results {
	var results Results
	var posted []bot.Message
	lines := &results.Before
	for _, m := range reply.Messages {
		passes := m.Key == TurnKey
		switch {
		case m.Private || m.Update || !passes && m.Key != "" && !f.Asks(m):
			posted = append(posted, m)
			continue
		case passes:
			lines, m.Key = &results.After, ""
			if f.NewPage || !f.Quiet {
				*lines = append(*lines, m.Lines...)
			}
		case !f.Blow(m) && !f.Quiet:
			*lines = append(*lines, f.Voice.Summary(m.Card, m.Events, f.InPlace))
		}
		if !f.InPlace && !(passes && f.NewPage) {
			posted = append(posted, m)
			continue
		}
		posted = append(posted, f.keepControls(m)...)
		if !passes || len(m.Lines) > 0 {
			reply.Folded = append(reply.Folded, bot.Message{Card: m.Settled(), Events: m.Events, Story: m.Story, Key: m.Key})
		}
	}
	reply.Messages = posted
	return results
}

// keepControls puts any second chance that a message offers on the card. If it has
// other controls, it is shown in private. Those of a request are drawn from that.
func (f Fold) keepControls(m bot.Message) []bot.Message {
	var others []bot.Button
	for _, button := range m.Buttons {
		if button.Action.Path != "luck" {
			others = append(others, button)
			continue
		}
		if !strings.Contains(button.Label, ": ") {
			button.Label += ": " + m.Author
		}
		f.Board.Offers = append(f.Board.Offers, Offer{button, f.Board.Page.Number})
	}
	if f.Asks(m) || len(others)+len(m.Menus) == 0 {
		return nil
	}
	m.Buttons = others
	return bot.Tell(m.Card).Messages
}

// Details gives the full cards of a fight's latest results, newest first, in private.
func (b *Board) Details(c *bot.Call, again bot.Action) bot.Reply {
	var blocks []string
	for _, number := range slices.Backward(b.Results) {
		entry := c.Entry(number)
		if entry == nil || entry.Secrecy != "" {
			continue
		}
		told := rules.Where(entry.Reply.Messages, func(m bot.Message) bool {
			return !m.Private && !m.Update && !strings.HasPrefix(m.Key, keyPrefix)
		})
		for _, m := range append(entry.Reply.Folded, told...) {
			blocks = append(blocks, block(m.Card))
		}
	}
	card := c.Page(bot.Card{Title: "🔍 The latest results, newest first"}, blocks, again)
	if len(blocks) == 0 {
		card.Say("Nothing has been rolled in this fight yet.")
	}
	return bot.Tell(card).InPlace(c.Has("page"))
}

func block(card bot.Card) string {
	lines := slices.Concat([]string{tell.Dots(bot.Bold(card.Author), card.Title)}, card.Lines, []string{card.Footer})
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
}
