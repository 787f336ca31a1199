package commands

import (
	"encoding/json"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func privacyCommands() []bot.Command {
	return []bot.Command{
		{Path: "privacy export", Help: "Get all that is kept about you in this server, as a file", Is: bot.ReadOnly | bot.Bulky, Run: exportPerson},
		{Path: "privacy forget", Help: "Erase all that is kept about you in this server; you are asked first", Is: bot.ReadOnly, Run: askToForget},
		{Path: "privacy erase", Is: bot.Unlisted, Run: forget},
	}
}

type personFile struct {
	label
	User      string       `json:"user"`
	GMOf      []string     `json:"gm_of"`
	Documents []bot.Record `json:"documents"`
	History   []*bot.Entry `json:"history"` // oldest first
}

// personal lists the sender's own documents, in every campaign of the server.
// It reads only what all games' sheets share.
func personal(c *bot.Call) []bot.Record {
	return rules.Where(c.Mentions(), func(r bot.Record) bool {
		var holder struct {
			Player string
			Before struct{ Player string } // of a mishap
		}
		_ = json.Unmarshal(r.Body, &holder) // any other shape is nobody's
		return holder.Player == c.From.ID || holder.Before.Player == c.From.ID ||
			r.ID == c.From.ID && slices.Contains([]string{players.Name, drafts.Name, macroLists.Name, holds.Name}, r.Kind)
	})
}

func exportPerson(c *bot.Call) (bot.Reply, error) {
	history, older := ownHistory(c).newest(mostHistory)
	file := personFile{label: labelOf("person"), User: c.From.ID, History: history}
	slices.Reverse(file.History)
	theirs := personal(c)
	for _, campaign := range c.Campaigns() {
		if slices.Contains(campaign.GMs, c.From.ID) {
			file.GMOf = append(file.GMOf, campaign.Name)
		}
	}
	for _, r := range rules.Where(theirs, func(r bot.Record) bool { return r.Kind != mishapKind }) { // which only copies a sheet
		body, err := withoutSecrets(c, r.Body)
		if err != nil {
			return bot.Reply{}, err
		}
		r.Body = body
		file.Documents = append(file.Documents, r)
	}
	card := bot.Card{Title: "📦 All that is kept about you here", Lines: []string{holdings(c, theirs, len(file.History))}, Footer: "Blind rolls' results, curses and true names are the GM's, and are left out."}
	if older != nil {
		card.Say("Your older actions come in a file of their own.")
		card.Offer("Older ▶", *older)
	}
	return handOverJSON(card, "tablekeeper "+c.From.Name+If(c.Has("before"), " before "+c.Text("before")), file)
}

// ownHistory selects the sender's actions, from where their last file left off.
func ownHistory(c *bot.Call) selection {
	before := int64(c.Int("before"))
	entries := func(yield func(*bot.Entry) bool) {
		for e := range c.OwnHistory {
			if before != 0 && e.Number >= before {
				continue
			}
			if !yield(e) {
				return
			}
		}
	}
	return selection{entries: entries, again: bot.Do(c.Path)}
}

// withoutSecrets leaves a document as it is, but for any pack in it.
func withoutSecrets(c *bot.Call, body json.RawMessage) (json.RawMessage, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(body, &parts); err != nil || parts["pack"] == nil {
		return body, err
	}
	var pack rules.Pack
	err := json.Unmarshal(parts["pack"], &pack)
	parts["pack"] = c.JSON(pack.Seeming())
	return c.JSON(parts), err
}

func holdings(c *bot.Call, theirs []bot.Record, actions int) string {
	sheets := rules.Where(theirs, func(r bot.Record) bool { return r.Kind == characterKind })
	return tell.Dots(rules.Count(len(sheets), "character"), rules.Count(len(ownMacros(c).Macros), "macro"), rules.Count(actions, "action")+" in the history")
}

func askToForget(c *bot.Call) (bot.Reply, error) {
	actions := 0
	for range c.OwnHistory {
		actions++
	}
	card := bot.Card{Title: "⚠️ Erase all that is kept about you here?", Tone: bot.Waiting, Footer: "Messages that are already in Discord stay there."}
	card.Say(holdings(c, personal(c), actions), "These go from every campaign in this server, with your place as a GM, and /undo cannot bring them back.",
		"To leave a character to the table, first hand it over with /character edit field:player.")
	card.Urge("Export it first", bot.Do("privacy export"))
	card.Offer("Forget me for good", freshly(c, bot.Do("privacy erase")))
	return bot.Tell(card), nil
}

func forget(c *bot.Call) (bot.Reply, error) {
	if !fresh(c) {
		return bot.Reply{}, bot.ErrStale
	}
	c.EraseSender(personal(c))
	return bot.Tell(bot.Card{Title: "You are forgotten here", Lines: []string{"Your next command starts afresh."}}).InPlace(true), nil
}
