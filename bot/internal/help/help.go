// Package help answers questions: /help about the commands, and /lookup about the rules.
package help

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/campaign"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// A Topic is a page of /help.
type Topic struct {
	Name  string
	Lines []string // text between backticks is something to type
}

// Names implements [rules.Named].
func (t Topic) Names() []string { return []string{t.Name} }

// A guide is the topics that are written out, rather than made from declarations.
type guide []Topic

var topicOption = option.Text("topic", "")

// Command is /help: a game's own topics, the first of which opens it for a player, and a page
// for each command from its declaration.
func Command(own []Topic) bot.Command {
	opening := min(len(own), 1)
	g := guide(slices.Concat(own[:opening], []Topic{gmFirstSteps}, own[opening:], commonTopics()))
	topic := topicOption.Suggested("A command, or a part of the game", func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.topics(c), typed)
	})
	return bot.Command{
		Path: "help", Help: "How to play, and what each command does",
		Options: []bot.Option{topic}, Is: bot.ReadOnly | bot.Anywhere, Run: g.show,
	}
}

func (g guide) show(c *bot.Call) (bot.Reply, error) {
	page, err := g.chosen(c)
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Author: c.Game.Title, Title: "❔ " + page.Name}
	card = c.Page(card, rules.Each(page.Lines, Typeset), topicOption.Set(bot.Do(c.Path), page.Name))
	pages := append(rules.Each(g, rules.NameOf), "Commands", "Settings")
	choices := rules.Each(pages, bot.Choose)
	card.Ask(bot.Menu{Prompt: "More help", Action: bot.Do(c.Path), Option: topicOption.Name, Choices: choices})
	if c.Guild != "" && (page.Name == g[0].Name || page.Name == gmFirstSteps.Name) {
		card.Urge("Make a character", bot.Do("character create"))
		if len(c.Campaign.GMs) == 0 {
			card.Offer("Become the GM", bot.Do("campaign gm"))
		}
	}
	return bot.Tell(card).InPlace(c.Pressed && topicOption.Given(c)), nil
}

func (g guide) chosen(c *bot.Call) (Topic, error) {
	switch {
	case topicOption.Given(c):
		return rules.Find(g.topics(c), topicOption.In(c), "topic", "Leave it out for the first steps, or try commands.")
	case c.Guild == "":
		return withoutServer, nil
	case c.IsGM():
		return gmFirstSteps, nil
	}
	return g[0], nil
}

// Typeset marks the text between backticks as something to type.
func Typeset(line string) string { return strings.ReplaceAll(line, "`", string(bot.MarkCode)) }

// topics lists the guide's own, and then those of the call's commands and settings.
func (g guide) topics(c *bot.Call) []Topic {
	listed := rules.Where(c.Game.Commands, func(command bot.Command) bool { return !command.Is.Has(bot.Unlisted) })
	slices.SortStableFunc(listed, func(a, b bot.Command) int { return strings.Compare(group(a), group(b)) })
	all := append(slices.Clip(g),
		Topic{"Commands", rules.Each(listed, summary)},
		Topic{"Settings", rules.Each(campaign.Settings(c), settingHelp)},
	)
	for i, command := range listed {
		name := group(command)
		opensGroup := name != command.Path && (i == 0 || group(listed[i-1]) != name)
		if opensGroup {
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
	line := fmt.Sprintf("`/%s` %s", command.Path, command.Help)
	if command.Is.Has(bot.GMOnly) {
		line += " (GM)"
	}
	return line
}

func details(command bot.Command) []string {
	purpose := command.Help + "."
	if command.Is.Has(bot.GMOnly) {
		purpose += " Only the GM can."
	}
	return append([]string{"`" + command.Usage() + "`", purpose}, rules.Each(command.Options, optionHelp)...)
}

func optionHelp(o bot.Option) string {
	line := bot.Bold(o.Name) + ": " + o.Help
	if len(o.Choices) > 0 {
		line += " (" + strings.Join(o.Choices, ", ") + ")"
	}
	return line + "."
}

func settingHelp(s bot.Setting) string {
	line := optionHelp(s.Option)
	if s.Default != "" {
		line += " Usually " + s.Default + "."
	}
	return line
}
