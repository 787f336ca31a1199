package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/help"
	"tablekeeper/rules"
)

// A Topic is a page of /help.
type Topic struct {
	Name  string
	Lines []string // text between backticks is something to type
}

// Names implements [rules.Named].
func (t Topic) Names() []string { return []string{t.Name} }

// Help is /help: a game's guide, whose first topic opens it, and a page for
// each command from its declaration.
func Help(guide []Topic) bot.Command {
	return help.Command(rules.Each(guide, func(t Topic) help.Topic { return help.Topic(t) }))
}

// FirstSteps is the topic that opens a game's guide, given its first roll and some foes.
func FirstSteps(roll, foes string) Topic { return Topic(help.FirstSteps(roll, foes)) }
