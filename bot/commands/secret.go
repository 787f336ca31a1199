package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A revelation records that a secret roll has been shown to the table.
type revelation struct{}

// What has been seen cannot be unseen, so this is kept outside undo.
var revelations = bot.Kind[*revelation]{Name: "revelation", Scratch: true}

func secretCommands() []bot.Command {
	return []bot.Command{
		{Path: "peek", Is: bot.Unlisted | bot.ReadOnly, Run: peek},
		{Path: "reveal", Is: bot.Unlisted, Run: reveal},
	}
}

// secret finds the roll behind a stub, for someone who may see it.
func secret(c *bot.Call) (*bot.Entry, error) {
	entry := c.Entry(int64(c.Int("action")))
	switch {
	case entry == nil || len(entry.Reply.Withheld) == 0:
		return nil, bot.ErrStale
	case c.MaySee(entry):
		return entry, nil
	}
	return nil, rules.Refuse("That roll is not yours to see. The GM can reveal it.")
}

func peek(c *bot.Call) (bot.Reply, error) {
	entry, err := secret(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Messages: rules.Each(entry.Reply.Withheld, func(m bot.Message) bot.Message {
		return bot.Message{Card: m.Card, Private: true}
	})}, nil
}

func reveal(c *bot.Call) (bot.Reply, error) {
	entry, err := secret(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if revelations.Get(c, c.Text("action")) != nil {
		return bot.Reply{}, rules.Refuse("That roll has been revealed already.")
	}
	revelations.Put(c, c.Text("action"), &revelation{})
	reply := bot.Reply{Messages: slices.Clone(entry.Reply.Withheld), Whose: entry.User}
	if entry.Character == entry.UserName { // which must not outlast /privacy forget
		reply.Gist = bot.Gist{Author: c.From.Name, Title: "🔓 Revealed " + reply.Card().Title}
	}
	reply.Card().Footer = tell.Dots(reply.Card().Footer, "A secret roll, revealed by "+c.From.Name)
	return reply, nil
}
