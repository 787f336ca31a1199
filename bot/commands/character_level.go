package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Levels makes /levelup, which asks for the book's choice if it is not given.
type Levels[C Character] struct {
	Party[C]
	Level func(C) int // changes each time that Rise succeeds

	// Choice refuses a character who cannot rise. Its menu has no choices if
	// there is nothing to choose.
	Choice func(*bot.Call, C) (bot.Menu, error)
	Rise   func(c *bot.Call, who C, reply *bot.Reply) error
}

// Command is /levelup.
func (l Levels[C]) Command() bot.Command {
	choice := bot.Option{
		Name: "choice",
		Help: "What the book lets you choose; you are asked, unless given",
		Suggest: l.Suggesting(func(c *bot.Call, who C, typed string) []string {
			menu, _ := l.Choice(c, who) // with no choices if it refuses
			values := rules.Each(menu.Choices, func(choice bot.Choice) rules.Word { return rules.Word(choice.Value) })
			return SuggestList(values, typed)
		}),
	}
	return bot.Command{
		Path:    "levelup",
		Help:    "Gain a level",
		Options: []bot.Option{choice, l.Option()},
		Is:      bot.Notable,
		Run:     l.Keeping(l.rise),
	}
}

// fromOption is the level at which a control was posted.
var fromOption = option.Number("from", "", 0, 0)

// action is good only from the present level, so a double click gains one.
func (l Levels[C]) action(who C) bot.Action {
	return fromOption.Set(For(who, "levelup"), l.Level(who))
}

// Offer announces that a character has earned a level.
func (l Levels[C]) Offer(who C, reply *bot.Reply) {
	reply.Sayf("⭐ %s has earned a level.", bot.Bold(who.Base().Name))
	reply.Card().Urge("Level up "+who.Base().Name, l.action(who))
}

func (l Levels[C]) rise(c *bot.Call, who C) (bot.Reply, error) {
	if fromOption.Given(c) && fromOption.In(c) != l.Level(who) {
		return bot.Reply{}, rules.Refuse("%s has gained that level already, so nothing was done.", who.Base().Name)
	}
	warning, err := atLeisure(c, "gains a level")
	if err != nil {
		return bot.Reply{}, err
	}
	menu, err := l.Choice(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(menu.Choices) > 0 && !option.Chosen.Given(c) {
		return l.ask(who, menu), nil
	}
	reply := bot.Post(bot.Card{Author: who.Base().Name, Tone: bot.Good})
	if err := l.Rise(c, who, &reply); err != nil {
		return bot.Reply{}, err
	}
	reply.Card().Title = "⭐ " + who.Calling()
	reply.Recount(bot.AboutLevel, who.Base().Name+" gained a level: "+who.Calling()+".")
	reply.Say(tell.Warn(warning)...)
	return reply, nil
}

func (l Levels[C]) ask(who C, menu bot.Menu) bot.Reply {
	const mostButtons = 4
	card := bot.Card{
		Author: who.Base().Name,
		Title:  "⭐ A choice comes first",
		Tone:   bot.Waiting,
		Lines:  []string{menu.Prompt},
	}
	if len(menu.Choices) > mostButtons || menu.Most > 1 {
		menu.Prompt = "Choose"
		menu.Action = l.action(who)
		menu.Option = "choice"
		card.Ask(menu)
		return bot.Tell(card)
	}
	for _, choice := range menu.Choices {
		card.Urge(choice.Label, option.Chosen.Set(l.action(who), choice.Value))
	}
	return bot.Tell(card)
}
