// Package secret holds the choices of who sees a roll, and the buttons that
// show one afterwards. It is the engine that withholds the roll.
package secret

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Quietly is the option that keeps a look at something to oneself.
var Quietly = option.Choice(option.Secret.Name, "Show it only to me", bot.ToMe)

// GMRolls is the setting for how secret the GM's rolls usually are.
var GMRolls = bot.Setting{Default: "public", Option: bot.Option{
	Name:    "gm-rolls",
	Help:    "Who sees the GM's reaction, encounter and table rolls, unless one says otherwise",
	Choices: []string{"public", "gm", "me"},
}}

// GMRoll applies the campaign's usual secrecy to one of the GM's rolls.
func GMRoll(roll bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if !option.Secret.Given(c) && GMRolls.Unusual(c) {
			c.Secrecy = bot.Secrecy(GMRolls.In(c))
		}
		return roll(c)
	}
}

// A revelation records that a secret roll has been shown to the table.
type revelation struct{}

// What has been seen cannot be unseen, so this is kept outside undo.
var revelations = bot.Kind[*revelation]{Name: "revelation", Scratch: true}

var actionOption = option.Number("action", "", 0, 0) // as [bot.About] writes it

// Commands lists the controls on the stub of a secret roll.
func Commands() []bot.Command {
	return []bot.Command{
		{Path: "peek", Is: bot.Unlisted | bot.ReadOnly, Run: peek},
		{Path: "reveal", Is: bot.Unlisted, Run: reveal},
	}
}

// withheld finds the roll behind a stub, for someone who may see it.
func withheld(c *bot.Call) (*bot.Entry, error) {
	entry := c.Entry(int64(actionOption.In(c)))
	if entry == nil || len(entry.Reply.Withheld) == 0 {
		return nil, bot.ErrStale
	}
	if !c.MaySee(entry) {
		return nil, rules.Refuse("That roll is not yours to see. The GM can reveal it.")
	}
	return entry, nil
}

func peek(c *bot.Call) (bot.Reply, error) {
	entry, err := withheld(c)
	if err != nil {
		return bot.Reply{}, err
	}
	private := func(m bot.Message) bot.Message { return bot.Message{Card: m.Card, Private: true} }
	return bot.Reply{Messages: rules.Each(entry.Reply.Withheld, private)}, nil
}

func reveal(c *bot.Call) (bot.Reply, error) {
	entry, err := withheld(c)
	if err != nil {
		return bot.Reply{}, err
	}
	id := c.Text(actionOption.Name)
	if revelations.Get(c, id) != nil {
		return bot.Reply{}, rules.Refuse("That roll has been revealed already.")
	}
	revelations.Put(c, id, &revelation{})
	reply := bot.Reply{Messages: slices.Clone(entry.Reply.Withheld), Whose: entry.User}
	if entry.Character == entry.UserName {
		// The card bears the roller's own name, which must not outlast /privacy forget in the history.
		reply.Gist = bot.Gist{Author: c.From.Name, Title: "🔓 Revealed " + reply.Card().Title}
	}
	reply.Card().Footer = tell.Dots(reply.Card().Footer, "A secret roll, revealed by "+c.From.Name)
	return reply, nil
}
