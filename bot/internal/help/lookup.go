package help

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// Lookup is /lookup, over a game's entries. Those that share a name are all shown.
func Lookup[E rules.Named](entries func(*bot.Call) []E, card func(E) bot.Card) bot.Command {
	const mostAlike = 4
	suggest := func(c *bot.Call, typed string) []string { return rules.Suggest(entries(c), typed) }
	name := option.Name.Suggested("A rule, spell, monster, item, class or note", suggest).Needed()
	run := func(c *bot.Call) (bot.Reply, error) {
		all := entries(c)
		best, err := rules.Find(all, option.Name.In(c), "entry", "Type a few letters, and pick from the suggestions.")
		if err != nil {
			return bot.Reply{}, err
		}
		alike := rules.Where(all, func(entry E) bool { return rules.SameName(rules.NameOf(entry), rules.NameOf(best)) })
		var reply bot.Reply
		for _, entry := range alike[:min(len(alike), mostAlike)] {
			reply.Messages = append(reply.Messages, bot.Message{Card: card(entry), Private: !c.Pressed})
		}
		showable := slices.ContainsFunc(reply.Messages, func(m bot.Message) bool { return m.Tone != bot.Hushed })
		if !c.Pressed && c.Guild != "" && showable {
			last := &reply.Messages[len(reply.Messages)-1]
			last.Offer("Show the table", option.Name.Set(bot.Do(c.Path), rules.NameOf(best)))
		}
		return reply, nil
	}
	return bot.Command{
		Path: "lookup", Help: "Look something up in the rules, or in the campaign's notes",
		Options: []bot.Option{name}, Is: bot.ReadOnly | bot.Anywhere, Run: run,
	}
}
