// Package privacy gives a person all that a server keeps about them, and erases
// it when they ask.
package privacy

import (
	"encoding/json"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/history"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/rolling"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Kinds names the kinds of document in which play keeps something of a person's.
type Kinds struct {
	Character string
	SheetCopy string   // that only copies a sheet, and so is erased but not exported
	Personal  []string // that are stored under a person's ID
}

// Commands lists /privacy.
func Commands(k Kinds) []bot.Command {
	k.Personal = slices.Concat(k.Personal, []string{rolling.MacroKind, confirm.HeldKind})
	return []bot.Command{{
		Path: "privacy export", Help: "Get all that is kept about you in this server, as a file",
		Is: bot.ReadOnly | bot.Bulky | bot.Gameless, Run: k.export,
	}, {
		Path: "privacy forget", Help: "Erase all that is kept about you in this server; you are asked first",
		Is: bot.ReadOnly | bot.Gameless, Run: k.askToForget,
	}, {
		Path: "privacy erase", Is: bot.Unlisted | bot.Gameless, Run: k.forget,
	}}
}

type personFile struct {
	files.Label
	User      string       `json:"user"`
	GMOf      []string     `json:"gm_of"`
	Documents []bot.Record `json:"documents"`
	History   []*bot.Entry `json:"history"` // oldest first
}

// documents lists the sender's own, in every campaign of the server. It reads
// only what all games' sheets share.
func (k Kinds) documents(c *bot.Call) []bot.Record {
	return rules.Where(c.Mentions(), func(r bot.Record) bool {
		if r.ID == c.From.ID && slices.Contains(k.Personal, r.Kind) {
			return true
		}
		var holder struct {
			Player string
			Before struct{ Player string } // of a copy of a sheet
		}
		_ = json.Unmarshal(r.Body, &holder) // A document of any other shape is nobody's.
		return holder.Player == c.From.ID || holder.Before.Player == c.From.ID
	})
}

func (k Kinds) export(c *bot.Call) (bot.Reply, error) {
	entries, older := history.Own(c).Newest(history.MostInAFile)
	slices.Reverse(entries)
	file := personFile{Label: files.LabelOf("person"), User: c.From.ID, History: entries}
	theirs := k.documents(c)
	for _, campaign := range c.Campaigns() {
		if slices.Contains(campaign.GMs, c.From.ID) {
			file.GMOf = append(file.GMOf, campaign.Name)
		}
	}
	for _, r := range theirs {
		if r.Kind == k.SheetCopy {
			continue
		}
		body, err := readable(c, r)
		if err != nil {
			return bot.Reply{}, err
		}
		if body != nil {
			r.Body = body
			file.Documents = append(file.Documents, r)
		}
	}
	card := bot.Card{
		Title:  "📦 All that is kept about you here",
		Lines:  []string{k.summary(c, theirs, len(entries))},
		Footer: "Blind rolls' results, curses, true names and the secrets of notes are the GM's, and are left out.",
	}
	if older != nil {
		card.Say("Your older actions come in a file of their own.")
		card.Offer("Older ▶", *older)
	}
	return files.GiveJSON(card, history.FileName(c, "tablekeeper "+c.From.Name), file)
}

// readable gives what the sender may read of a document, which may be nothing.
// A note can have gained secrets since they wrote it, or they may be a GM no more.
func readable(c *bot.Call, r bot.Record) (json.RawMessage, error) {
	if r.Kind != notes.DocumentKind {
		return withoutSecrets(c, r.Body)
	}
	runsIt := slices.ContainsFunc(c.Campaigns(), func(campaign *bot.Campaign) bool {
		return campaign.ID == r.Campaign && c.Runs(campaign)
	})
	if runsIt {
		return r.Body, nil
	}
	return notes.WithoutSecrets(r.Body)
}

// withoutSecrets leaves a document as it is, but for any pack in it.
func withoutSecrets(c *bot.Call, body json.RawMessage) (json.RawMessage, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(body, &parts); err != nil {
		return nil, err
	}
	if parts["pack"] == nil {
		return body, nil
	}
	var pack rules.Pack
	if err := json.Unmarshal(parts["pack"], &pack); err != nil {
		return nil, err
	}
	parts["pack"] = c.JSON(pack.Seeming())
	return c.JSON(parts), nil
}

func (k Kinds) summary(c *bot.Call, theirs []bot.Record, actions int) string {
	sheets := rules.Where(theirs, func(r bot.Record) bool { return r.Kind == k.Character })
	counts := []string{rules.Count(len(sheets), "character"), rules.Count(rolling.CountMacros(c), "macro")}
	written := rules.Where(theirs, func(r bot.Record) bool { return r.Kind == notes.DocumentKind })
	if len(written) > 0 {
		counts = append(counts, rules.Count(len(written), "note"))
	}
	return tell.Dots(append(counts, rules.Count(actions, "action")+" in the history")...)
}

func (k Kinds) askToForget(c *bot.Call) (bot.Reply, error) {
	actions := 0
	for range c.OwnHistory {
		actions++
	}
	card := bot.Card{Title: "⚠️ Erase all that is kept about you here?", Tone: bot.Waiting}
	card.Say(k.summary(c, k.documents(c), actions))
	card.Say("These go from every campaign in this server, with your place as a GM, and /undo cannot bring them back.")
	card.Say("To leave a character to the table, first hand it over with /character edit field:player.")
	card.Footer = "Messages that are already in Discord stay there."
	card.Urge("Export it first", bot.Do("privacy export"))
	card.Offer("Forget me for good", confirm.Stamp(c, bot.Do("privacy erase")))
	return bot.Tell(card), nil
}

func (k Kinds) forget(c *bot.Call) (bot.Reply, error) {
	if !confirm.Fresh(c) {
		return bot.Reply{}, bot.ErrStale
	}
	c.EraseSender(k.documents(c))
	card := bot.Card{Title: "You are forgotten here", Lines: []string{"Your next command starts afresh."}}
	return bot.Tell(card).InPlace(true), nil
}
