// Package undo holds /undo and the button that leads to it. It decides who may
// take an action back, and the engine restores the documents.
package undo

import (
	"fmt"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// actionOption begins with an action's number, as [bot.About] and the suggestions write it.
var actionOption = option.Text("action", "An older action, if nothing later has changed the same things")

// Command is /undo. Redraw rewrites the cards that stand for the restored documents.
func Command(redraw func(c *bot.Call, undone *bot.Entry, restored []bot.Restored) bot.Reply) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		entry := chosen(c)
		if err := mayUndo(c, entry); err != nil {
			return bot.Reply{}, err
		}
		restored, err := c.Undo(entry)
		if err != nil {
			return bot.Reply{}, err
		}
		reply := bot.Post(bot.Card{Author: c.From.Name, Title: "↩️ Undone", Lines: []string{entry.Public()}})
		if entry.User != c.From.ID && entry.Summary != "" {
			reply.Sayf("That was %s's.", bot.Mention(entry.User))
		}
		reply.Add(redraw(c, entry, restored))
		return reply, nil
	}
	return bot.Command{
		Path: "undo", Help: "Take back the last action: your own if it threw no dice, or anyone's if you are the GM",
		Options: []bot.Option{actionOption.Suggested(actionOption.Help, suggest)},
		Run:     run,
	}
}

// Offer adds a button that takes back the call's own action.
func Offer(c *bot.Call, card *bot.Card) {
	card.Offer("Undo", bot.About("undo", c.Number()))
}

// chosen is the action that a button names, or else the last that can be undone. It may be nil.
func chosen(c *bot.Call) *bot.Entry {
	if actionOption.Given(c) {
		digits, _, _ := strings.Cut(strings.TrimPrefix(actionOption.In(c), "#"), " ")
		number, _ := strconv.ParseInt(digits, 10, 64) // Anything else names no action.
		return c.Entry(number)
	}
	return c.LastUndoable()
}

func mayUndo(c *bot.Call, entry *bot.Entry) error {
	switch {
	case entry == nil && actionOption.Given(c) && !c.Pressed:
		return rules.Refuse("I know of no such action. " +
			"Pick one from the suggestions, or leave the option out for the last.")
	case entry == nil || !entry.Undoable || entry.Secrecy == bot.ToMe && entry.User != c.From.ID:
		return rules.Refuse("There is nothing left to undo here. Any number can be put right with /character edit.")
	case entry.User != c.From.ID:
		return c.OnlyGM("undo someone else's action")
	case entry.Rolled():
		return c.OnlyGM("undo an action that threw dice")
	}
	return nil
}

// suggest lists the latest actions that the table saw, and that the sender could undo.
func suggest(c *bot.Call, typed string) []string {
	const lookBack, longest = 100, 100
	var actions []string
	seen := 0
	for entry := range c.History(0) {
		text := rules.Shorten(fmt.Sprint(entry.Number, " · ", entry.Summary), longest)
		if entry.Summary != "" && mayUndo(c, entry) == nil && strings.Contains(rules.Fold(text), rules.Fold(typed)) {
			actions = append(actions, text)
		}
		seen++
		if seen == lookBack {
			break
		}
	}
	return actions
}
