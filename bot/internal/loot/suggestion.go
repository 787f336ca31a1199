package loot

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

const mostSuggestions = 10

// A Suggestion is a hoard that only the GM has seen.
type Suggestion struct {
	ID    string         `json:"id"`
	Hoard rules.Holdings `json:"hoard"`
	Magic rules.Pack     `json:"magic,omitempty"` // besides the hoard's worth

	Reason  string `json:"reason"`            // for its worth
	Working string `json:"working,omitempty"` // the dice behind its magic
}

var suggestions = bot.Kind[*Suggestion]{Name: "hoard"}

// Suggest keeps a suggestion under a new ID, and forgets all but the latest few.
func Suggest(c *bot.Call, suggestion *Suggestion) {
	kept := suggestions.All(c)
	for _, old := range kept[:max(len(kept)-mostSuggestions+1, 0)] {
		suggestions.Delete(c, old.ID)
	}
	suggestion.ID = c.NewID()
	suggestions.Put(c, suggestion.ID, suggestion)
}

// Suggested finds the suggestion that a control is about.
func Suggested(c *bot.Call) (*Suggestion, error) {
	suggestion := suggestions.Get(c, option.ID.In(c))
	if suggestion == nil {
		return nil, rules.Refuse("That treasure has been handed out already, or is too old. " +
			"/gm treasure suggests another.")
	}
	return suggestion, nil
}

// Accept turns a suggestion into a pile, as [Lay] does.
func (s *Suggestion) Accept(c *bot.Call, title string) (*Pile, bot.Reply) {
	suggestions.Delete(c, s.ID)
	return Lay(c, title, rules.Holdings{Purse: s.Hoard.Purse, Pack: append(s.Hoard.Pack, s.Magic...)})
}
