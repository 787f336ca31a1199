package commands

import (
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/help"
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

// Lookup is /lookup, over a game's entries. Those that share a name are all shown.
func Lookup(entries func(*bot.Call) []Entry) bot.Command {
	return help.Lookup(entries, func(entry Entry) bot.Card { return entry.Card() })
}
