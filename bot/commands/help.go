package commands

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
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
	guide = slices.Concat(guide, commonTopics())
	topic := bot.Option{Name: "topic", Help: "A command, or a part of the game", Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(topics(c, guide), typed)
	}}
	run := func(c *bot.Call) (bot.Reply, error) {
		page, err := guide[0], error(nil)
		if c.Has("topic") {
			page, err = rules.Find(topics(c, guide), c.Text("topic"), "topic", "Leave it out for the first steps, or try commands.")
		}
		card := c.Page(bot.Card{Author: c.Game.Title, Title: "❔ " + page.Name}, rules.Each(page.Lines, typeset), bot.Do(c.Path, "topic", page.Name))
		pages := append(rules.Each(guide, rules.NameOf), "Commands", "Settings")
		card.Ask(bot.Menu{Prompt: "More help", Action: bot.Do(c.Path), Option: "topic", Choices: rules.Each(pages, bot.Choose)})
		if page.Name == guide[0].Name && c.Guild != "" {
			card.Urge("Make a character", bot.Do("character create"))
		}
		return bot.Tell(card).InPlace(c.Pressed && c.Has("topic")), err
	}
	return bot.Command{Path: "help", Help: "How to play, and what each command does", Options: []bot.Option{topic}, Is: bot.ReadOnly | bot.Anywhere, Run: run}
}

func typeset(line string) string { return strings.ReplaceAll(line, "`", string(bot.MarkCode)) }

func topics(c *bot.Call, guide []Topic) []Topic {
	listed := rules.Where(c.Game.Commands, func(command bot.Command) bool { return !command.Is.Has(bot.Unlisted) })
	slices.SortStableFunc(listed, func(a, b bot.Command) int { return strings.Compare(group(a), group(b)) })
	all := append(slices.Clip(guide), Topic{"Commands", rules.Each(listed, summary)}, Topic{"Settings", rules.Each(settings(c), settingHelp)})
	for i, command := range listed {
		if name := group(command); name != command.Path && (i == 0 || group(listed[i-1]) != name) {
			members := rules.Where(listed, func(other bot.Command) bool { return group(other) == name })
			all = append(all, Topic{"/" + name, rules.Each(members, summary)})
		}
		all = append(all, Topic{"/" + command.Path, details(command)})
	}
	return all
}

func group(command bot.Command) string {
	name, _, _ := strings.Cut(command.Path, " ")
	return name
}

func summary(command bot.Command) string {
	return fmt.Sprintf("`/%s` %s%s", command.Path, command.Help, If(command.Is.Has(bot.GMOnly), " (GM)"))
}

func details(command bot.Command) []string {
	lines := []string{"`" + command.Usage() + "`", command.Help + "." + If(command.Is.Has(bot.GMOnly), " Only the GM can.")}
	return append(lines, rules.Each(command.Options, optionHelp)...)
}

func optionHelp(o bot.Option) string {
	return bot.Bold(o.Name) + ": " + o.Help + If(len(o.Choices) > 0, " ("+strings.Join(o.Choices, ", ")+")") + "."
}

func settingHelp(s bot.Setting) string {
	return optionHelp(s.Option) + If(s.Default != "", " Usually "+s.Default+".")
}
