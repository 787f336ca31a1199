package commands

import (
	"strings"

	"tablekeeper/bot"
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
		return bot.Card{Author: "Rule", Title: "📖 " + known[0], Lines: rules.Each(lines, typeset)}
	}}
}

type aliases []string

func (a aliases) Names() []string { return a }

// Lookup is /lookup, over a game's entries. Those that share a name are all shown.
func Lookup(entries func(*bot.Call) []Entry) bot.Command {
	const mostAlike = 4
	name := bot.Option{Name: "name", Help: "A rule, spell, monster, item, class or feature", Required: true}
	name.Suggest = func(c *bot.Call, typed string) []string { return rules.Suggest(entries(c), typed) }
	run := func(c *bot.Call) (reply bot.Reply, err error) {
		all := entries(c)
		best, err := rules.Find(all, c.Text("name"), "entry", "Type a few letters, and pick from the suggestions.")
		if err != nil {
			return reply, err
		}
		alike := rules.Where(all, func(e Entry) bool { return rules.SameName(rules.NameOf(e), rules.NameOf(best)) })
		for _, entry := range alike[:min(len(alike), mostAlike)] {
			reply.Messages = append(reply.Messages, bot.Message{Card: entry.Card(), Private: !c.Pressed})
		}
		if !c.Pressed && c.Guild != "" {
			reply.Messages[len(reply.Messages)-1].Offer("Show the table", bot.Do(c.Path, "name", rules.NameOf(best)))
		}
		return reply, nil
	}
	return bot.Command{Path: "lookup", Help: "Look something up in the rules", Options: []bot.Option{name}, Is: bot.ReadOnly | bot.Anywhere, Run: run}
}
