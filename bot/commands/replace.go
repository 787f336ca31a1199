package commands

import (
	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A held command would replace something, and waits for its sender's word.
type held struct {
	ID     string     `json:"id"`
	Action bot.Action `json:"action"`
	File   *bot.File  `json:"file,omitempty"`
}

var holds = bot.Kind[*held]{Name: "held", Scratch: true}

// confirmed reports whether the sender has agreed to replace what is there.
func confirmed(c *bot.Call) bool { return c.Pressed && c.On("replace") }

// askToReplace keeps the call's command, with its file, and asks before it is played.
func askToReplace(c *bot.Call, what, name string) bot.Reply {
	h := &held{c.NewID(), c.With(), c.File}
	holds.Put(c, c.From.ID, h)
	card := bot.Card{Title: "⚠️ Replace " + name + "?", Tone: bot.Waiting}
	card.Sayf("There is already a %s called %s, so nothing has been changed yet. To have both, give the new one another name.", what, name)
	card.Offer("Replace", bot.Do("replace", "id", h.ID, "replace", "true"))
	card.Offer("Cancel", bot.Do("replace", "id", h.ID))
	return bot.Tell(card)
}

func replaceCommand() bot.Command {
	return bot.Command{Path: "replace", Is: bot.Unlisted, Run: func(c *bot.Call) (bot.Reply, error) {
		h := holds.Get(c, c.From.ID)
		if h == nil || h.ID != c.Text("id") {
			return bot.Reply{}, rules.Refuse("That question has been answered, so nothing more was done.")
		}
		if holds.Delete(c, c.From.ID); !confirmed(c) {
			return bot.Tell(bot.Card{Title: "Nothing was replaced"}).InPlace(true), nil
		}
		return c.Redo(h.Action.With("replace", "true"), h.File)
	}}
}
