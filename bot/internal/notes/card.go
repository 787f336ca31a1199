package notes

import (
	"slices"
	"strings"
	"unicode"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// cardful is the characters that fit one card, even if each of them must be escaped.
const cardful = 2000

// pieces cuts a text to fit cards, between lines or words where it can.
func pieces(text string) []string {
	var all []string
	rest := []rune(text)
	for len(rest) > cardful {
		end := lastBreak(rest[:cardful])
		all = append(all, strings.TrimSpace(string(rest[:end])))
		rest = rest[end:]
	}
	return append(all, strings.TrimSpace(string(rest)))
}

func lastBreak(text []rune) int {
	for _, breaks := range []func(rune) bool{func(r rune) bool { return r == '\n' }, unicode.IsSpace} {
		for i, r := range slices.Backward(text) {
			if breaks(r) && i > len(text)/2 {
				return i
			}
		}
	}
	return len(text)
}

// spread puts a text on a card, and on as many more as it needs.
func spread(first bot.Card, text string) []bot.Card {
	parts := pieces(text)
	first.Say(parts[0])
	first.Verbatim = true
	cards := []bot.Card{first}
	for _, part := range parts[1:] {
		cards = append(cards, bot.Card{Tone: first.Tone, Lines: []string{part}, Verbatim: true})
	}
	return cards
}

func messages(cards []bot.Card, private bool) bot.Reply {
	return bot.Reply{Messages: rules.Each(cards, func(card bot.Card) bot.Message {
		return bot.Message{Card: card, Private: private}
	})}
}

// state says what sets a note apart from an ordinary one of its kind.
func (n *note) state() string {
	var words []string
	if n.Done {
		words = append(words, "done")
	}
	if n.Hidden {
		words = append(words, "🔒 hidden")
	}
	return tell.Dots(words...)
}

// heading is a note's card without its text.
func (n *note) heading() bot.Card {
	card := bot.Card{
		Author: tell.Dots(n.Kind.label(), n.state()),
		Title:  n.Kind.icon() + " " + n.Title,
		Image:  n.Picture,
	}
	if n.Hidden {
		card.Tone = bot.Hushed
	}
	return card
}

// forTable posts the half of a note that the table may read.
func forTable(n *note) bot.Reply { return messages(spread(n.heading(), n.Text), false) }

// reading shows the sender, in private, all of a note that they may read.
func reading(c *bot.Call, n *note) bot.Reply {
	cards := spread(n.heading(), n.Text)
	if n.GMText != "" && c.IsGM() {
		cards = append(cards, spread(bot.Card{Title: "🔒 For the GM", Tone: bot.Hushed}, n.GMText)...)
	}
	last := &cards[len(cards)-1]
	if n.Hidden {
		last.Urge("Reveal", about(n, "note reveal"))
	} else {
		last.Offer("Show the table", about(n, "note post"))
	}
	if mayChange(c, n) {
		last.Offer("Edit", about(n, "note form"))
	}
	if mayChange(c, n) && n.Kind == quest && !n.Done {
		last.Offer("Finish the quest", doneOption.Set(about(n, "note change"), true))
	}
	return messages(cards, true)
}

// opening is the start of the table's half, as one line.
func (n *note) opening(characters int) string {
	return rules.Shorten(strings.Join(strings.Fields(n.Text), " "), characters)
}

func (n *note) line() string {
	return tell.Dots(n.Kind.icon()+" "+bot.Bold(n.Title), n.state(), n.opening(50))
}

// news is what the recap says of a note that the table has just been shown.
func (n *note) news() string {
	lead := map[kind]string{
		person:  "Someone to remember: ",
		place:   "A place to remember: ",
		quest:   "A new quest: ",
		rule:    "A new house rule: ",
		journal: "Written down: ",
	}[n.Kind]
	return strings.TrimSpace(lead + sentence(n.Title) + " " + n.opening(100))
}

// sentence ends a title with a full stop, unless it has its own ending.
func sentence(title string) string {
	if strings.TrimRight(title, ".!?…") != title {
		return title
	}
	return title + "."
}

// An Entry is a note as /lookup finds it.
type Entry struct {
	rules.Named
	Card func() bot.Card
}

// Entries lists the notes for /lookup. A press there shows an entry to the whole
// table, so it then finds nothing that is the GM's.
func Entries(c *bot.Call) []Entry {
	if c.Guild == "" {
		return nil
	}
	readable, forGM := open(c), c.IsGM() && !c.Pressed
	if forGM {
		readable = book.All(c)
	}
	return rules.Each(readable, func(n *note) Entry { return Entry{n, func() bot.Card { return n.entry(forGM) }} })
}

func (n *note) entry(forGM bool) bot.Card {
	const fieldful = 500
	card := n.heading()
	card.Say(rules.Shorten(n.Text, cardful))
	card.Verbatim = true
	whole := len(pieces(n.Text)) == 1
	if forGM {
		shown := rules.Shorten(n.GMText, fieldful)
		card.Field("🔒 For the GM", shown)
		whole = whole && shown == n.GMText
	}
	if !whole {
		card.Offer("Read it all", about(n, "note show"))
	}
	if n.Hidden {
		card.Urge("Reveal", about(n, "note reveal"))
	}
	return card
}
