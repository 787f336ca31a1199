// Package confirm asks a person before something of theirs is replaced or erased.
package confirm

import (
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// A held command would replace something, and waits for its sender to agree.
type held struct {
	ID     string     `json:"id"`
	Action bot.Action `json:"action"`
	File   *bot.File  `json:"file,omitempty"`
}

// HeldKind is the kind of document that keeps a held command, under its sender's ID.
const HeldKind = "held"

var holds = bot.Kind[*held]{Name: HeldKind, Scratch: true}

// These are carried only by buttons.
var (
	replaceOption = option.Switch("replace", "")
	askedAt       = option.Number("asked", "", 0, 0) // in Unix seconds
	askedOf       = option.Text("of", "")
)

// Replacing reports whether the sender has agreed to replace what is there.
func Replacing(c *bot.Call) bool { return c.Pressed && replaceOption.In(c) }

// AskToReplace keeps the call's command, with its file, and asks before it is played.
func AskToReplace(c *bot.Call, what, name string) bot.Reply {
	command := &held{ID: c.NewID(), Action: c.With(), File: c.File}
	holds.Put(c, c.From.ID, command)
	card := bot.Card{Title: "⚠️ Replace " + name + "?", Tone: bot.Waiting}
	card.Sayf("There is already a %s called %s, so nothing has been changed yet. "+
		"To have both, give the new one another name.", what, name)
	answer := option.ID.Set(bot.Do("replace"), command.ID)
	card.Offer("Replace", replaceOption.Set(answer, true))
	card.Offer("Cancel", answer)
	return bot.Tell(card)
}

// Command is the control that answers [AskToReplace].
func Command() bot.Command { return bot.Command{Path: "replace", Is: bot.Unlisted, Run: replace} }

func replace(c *bot.Call) (bot.Reply, error) {
	command := holds.Get(c, c.From.ID)
	if command == nil || command.ID != option.ID.In(c) {
		return bot.Reply{}, rules.Refuse("That question has been answered, so nothing more was done.")
	}
	holds.Delete(c, c.From.ID)
	if !Replacing(c) {
		return bot.Tell(bot.Card{Title: "Nothing was replaced"}).InPlace(true), nil
	}
	return c.Redo(replaceOption.Set(command.Action, true), command.File)
}

// Stamp marks an action that cannot be undone, so that its button is the sender's alone and soon goes stale.
func Stamp(c *bot.Call, action bot.Action) bot.Action {
	action = askedAt.Set(action, int(c.At.Unix()))
	return askedOf.Set(action, c.From.ID)
}

// Fresh reports whether the call bears a [Stamp] that is still good.
func Fresh(c *bot.Call) bool {
	const goodFor = 15 * time.Minute
	asked := time.Unix(int64(askedAt.In(c)), 0)
	return askedOf.In(c) == c.From.ID && c.At.Sub(asked) < goodFor
}
