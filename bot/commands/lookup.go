package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/help"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// An Entry is something that can be looked up. Its card is made only if it is.
type Entry struct {
	rules.Named
	Card func() bot.Card
}

// Entries makes an entry of each item.
func Entries[T rules.Named](items []T, card func(T) bot.Card) []Entry {
	return rules.Each(items, func(item T) Entry { return Entry{item, func() bot.Card { return card(item) }} })
}

// Rule makes the entry for a point of play. Its names are comma-separated, and
// in its lines, text between backticks is something to type.
func Rule(names string, lines ...string) Entry {
	known := aliases(strings.Split(names, ", "))
	return Entry{known, func() bot.Card {
		return bot.Card{Author: "Rule", Title: "📖 " + known[0], Lines: rules.Each(lines, help.Typeset)}
	}}
}

type aliases []string

func (a aliases) Names() []string { return a }

// Lookup is /lookup, over a game's entries and the campaign's notes. Those that share a name are all shown.
func Lookup(entries func(*bot.Call) []Entry) bot.Command {
	all := func(c *bot.Call) []Entry {
		noted := rules.Each(notes.Entries(c), func(entry notes.Entry) Entry { return Entry(entry) })
		return slices.Concat(entries(c), noted)
	}
	return help.Lookup(all, func(entry Entry) bot.Card { return entry.Card() })
}

// Tags joins an item's or a monster's tags.
func Tags(all []rules.Tag) string {
	return tell.List(rules.Each(all, func(tag rules.Tag) rules.Word { return rules.Word(tag) }))
}

// Ours marks what a book lacks and Tablekeeper supplies.
func Ours(is bool) string {
	if is {
		return "Tablekeeper's own, not the book's."
	}
	return ""
}
