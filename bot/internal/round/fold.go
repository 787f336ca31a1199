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

// LuckPath is the command that takes a second chance.
const LuckPath = "luck"

// IsMove reports whether a command is one of the things that are done in a fight.
func IsMove(path string) bool {
	moves := []string{
		"attack", "defend", "cast", "aim", "wield", "banish", "luck", "item use", "sixsiders declare",
		"fight initiative", "fight strike", "fight parry", "fight next", "fight all", "fight done", "fight move",
	}
	return slices.Contains(moves, path) || strings.HasPrefix(path, "answer ") ||
		strings.HasPrefix(path, "mm ") && path != "mm activity"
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

	InPlace bool // the lines take the place of the messages
	Echo    bool // the messages stay, and the card notes each blow too
	NewPage bool // the turn has passed to a new card, which will say so

	// Asks reports whether a message is the card of an open request, and Threat
	// whether that is an attack, which has no result yet.
	Asks, Threat func(bot.Message) bool
}

// Results are the lines of one action, on either side of the passing of a turn.
type Results struct{ Before, After []string }

// Apply moves the messages that are not to be posted out of a reply, to where
// Details will find them. Their controls go to the card, or to the sender.
func (f Fold) Apply(c *bot.Call, reply *bot.Reply) Results {
	var results Results
	var posted []bot.Message
	f.Board.withdraw(c)
	lines := &results.Before
	for _, m := range reply.Messages {
		passes := m.Key == TurnKey
		if passes {
			lines, m.Key = &results.After, ""
		}
		switch {
		case m.Private || m.Update || m.Key != "" && !f.Asks(m):
			posted = append(posted, m)
		case passes && len(m.Lines) == 0 && (f.NewPage || f.InPlace): // The round card says all that it does.
		case f.InPlace:
			*lines = append(*lines, f.linesOf(m, passes)...)
			posted = append(posted, f.keepControls(c, m)...)
			folded := bot.Message{Card: m.Settled(), Events: m.Events, Story: m.Story, Key: m.Key}
			reply.Folded = append(reply.Folded, folded)
			f.Board.note(c.Number())
		default:
			if passes && f.NewPage {
				m.Calls = nil
			}
			posted = append(posted, m)
			if f.Echo {
				*lines = append(*lines, tell.Blows(m.Events)...)
				f.Board.note(c.Number())
			}
		}
	}
	reply.Messages = posted
	return results
}

func (f Fold) linesOf(m bot.Message, passes bool) []string {
	switch {
	case passes:
		return m.Lines
	case f.Threat(m):
		return nil
	}
	return []string{f.Voice.Summary(m.Card, m.Events)}
}

// keepControls puts on the card any second chance that a message offers, and a few
// buttons that may be for somebody other than who acted. If it has other controls, it
// is shown to the sender in private. Those of a request are drawn from the request.
func (f Fold) keepControls(c *bot.Call, m bot.Message) []bot.Message {
	const few = 3
	var others []bot.Button
	for _, button := range m.Buttons {
		actors := option.Character.Given(c) && button.Action.Options[option.Character.Name] == option.Character.In(c)
		switch {
		case button.Action.Path == "undo":
		case button.Action.Path == LuckPath:
			if !strings.Contains(button.Label, ": ") {
				button.Label += ": " + m.Author
			}
			f.Board.offer(button)
		case !actors && !f.Asks(m) && len(m.Buttons) <= few && len(m.Menus) == 0:
			f.Board.offer(button)
		default:
			others = append(others, button)
		}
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
		told := rules.Where(entry.Reply.Messages, func(m bot.Message) bool { return !m.Private && !m.Update })
		for _, m := range append(entry.Reply.Folded, told...) {
			blocks = append(blocks, block(m.Card))
		}
	}
	card := c.Page(bot.Card{Title: "🔍 The latest results, newest first"}, blocks, again)
	if len(blocks) == 0 {
		card.Say("Nothing has been rolled in this fight yet.")
	}
	return bot.Tell(card).InPlace(option.Page.Given(c))
}

func block(card bot.Card) string {
	lines := slices.Concat([]string{tell.Dots(bot.Bold(card.Author), card.Title)}, card.Lines, []string{card.Footer})
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
}
