// Package undo holds /undo and the button that leads to it. It decides who may
// take an action back, and the engine restores the documents.
package undo

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

var actionOption = option.Number("action", "", 0, 0) // as [bot.About] writes it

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
		reply.Add(redraw(c, entry, restored))
		return reply, nil
	}
	return bot.Command{
		Path: "undo", Help: "Take back the last action: your own if it threw no dice, or anyone's if you are the GM",
		Run: run,
	}
}

// Offer adds a button that takes back the call's own action.
func Offer(c *bot.Call, card *bot.Card) {
	card.Offer("Undo", bot.About("undo", c.Number()))
}

// chosen is the action that a button names, or else the last that can be undone. It may be nil.
func chosen(c *bot.Call) *bot.Entry {
	if actionOption.Given(c) {
		return c.Entry(int64(actionOption.In(c)))
	}
	return c.LastUndoable()
}

func mayUndo(c *bot.Call, entry *bot.Entry) error {
	switch {
	case entry == nil || !entry.Undoable:
		return rules.Refuse("There is nothing left to undo here. Any number can be put right with /character edit.")
	case entry.User != c.From.ID:
		return c.OnlyGM("undo someone else's action")
	case entry.Rolled():
		return c.OnlyGM("undo an action that threw dice")
	}
	return nil
}
