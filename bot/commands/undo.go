package commands

import (
	"tablekeeper/bot"
	"tablekeeper/rules"
)

func undoCommand() bot.Command {
	return bot.Command{Path: "undo", Help: "Take back the last action: your own if it threw no dice, or anyone's if you are the GM", Run: undo}
}

// offerUndo adds a button that takes back the call's own action.
func offerUndo(c *bot.Call, card *bot.Card) {
	card.Offer("Undo", bot.About("undo", c.Number()))
}

func undo(c *bot.Call) (bot.Reply, error) {
	entry, err := toUndo(c)
	if err != nil {
		return bot.Reply{}, err
	}
	restored, err := c.Undo(entry)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: c.From.Name, Title: "↩️ Undone", Lines: []string{entry.Public()}})
	reply.Add(reopen(c, entry, restored))
	return reply, nil
}

func toUndo(c *bot.Call) (*bot.Entry, error) {
	var entry *bot.Entry
	if c.Has("action") {
		entry = c.Entry(int64(c.Int("action")))
	} else {
		entry = c.LastUndoable()
	}
	switch {
	case entry == nil || !entry.Undoable:
		return nil, rules.Refuse("There is nothing left to undo here. Any number can be put right with /character edit.")
	case entry.User != c.From.ID:
		return entry, c.OnlyGM("undo someone else's action")
	case entry.Rolled():
		return entry, c.OnlyGM("undo an action that threw dice")
	}
	return entry, nil
}
