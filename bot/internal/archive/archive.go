// Package archive takes a whole campaign out as a file, brings one in, and
// deletes one for good.
package archive

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/campaign"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/history"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A campaignFile is a whole campaign. It names no server or channel.
type campaignFile struct {
	files.Label
	Campaign  json.RawMessage `json:"campaign"`
	Documents []bot.Record    `json:"documents"`
	History   []*bot.Entry    `json:"history"` // oldest first
}

var (
	nameOption     = option.Text("name", "Another name to give it").UpTo(campaign.LongestName)
	campaignOption = option.Text("campaign", "") // the ID of the one that a button would delete
)

// Commands lists /campaign export, import and delete. Waiting reports whether
// the campaign has requests that nobody has answered.
func Commands(waiting func(*bot.Call) bool) []bot.Command {
	file := files.Option("What /campaign export made", bot.MaxFile).Needed()
	export := func(c *bot.Call) (bot.Reply, error) { return exportCampaign(c, waiting(c)) }
	return []bot.Command{{
		Path: "campaign export", Help: "Get this whole campaign as a file, secrets and all",
		Is: bot.GMOnly | bot.ReadOnly | bot.Bulky | bot.Gameless, Run: export,
	}, {
		Path: "campaign import", Help: "Bring in a campaign from a file, and play it in this channel",
		Options: []bot.Option{file, nameOption.Option}, Is: bot.Bulky | bot.Gameless, Run: importCampaign,
	}, {
		Path: "campaign delete", Help: "Delete this campaign for good; you are asked first",
		Is: bot.ReadOnly | bot.Gameless, Run: askToDelete,
	}, {
		Path: "campaign erase", Is: bot.Unlisted | bot.Gameless, Run: erase,
	}}
}

func exportCampaign(c *bot.Call, waiting bool) (bot.Reply, error) {
	head := *c.Campaign
	head.ID = ""
	file := campaignFile{Label: files.LabelOf("campaign"), Campaign: c.JSON(head), Documents: []bot.Record{}}
	for _, p := range c.Game.Portable {
		file.Documents = append(file.Documents, slices.SortedStableFunc(slices.Values(c.Records(p.Kind)), byID)...)
	}
	entries, older := history.All(c).Newest(history.MostInAFile)
	file.History = rules.Where(entries, func(e *bot.Entry) bool { return e.Path != "campaign import" })
	slices.Reverse(file.History)
	card := bot.Card{Author: head.Name, Title: "📦 The whole campaign", Footer: "It holds the GM's secrets."}
	card.Say(contents(file.Documents, len(file.History)))
	if older != nil {
		card.Say("Only the latest actions fit. /history export has them all.")
	}
	if waiting {
		card.Say("What /gm waiting lists stays behind. Settle that first, and export again.")
	}
	reply, err := files.GiveJSON(card, head.Name, file)
	if err != nil {
		return bot.Reply{}, err
	}
	return reply, sayWhetherItImports(c, reply.Card())
}

// sayWhetherItImports tries the card's own file. Play has a limit for each part of a campaign and an
// import has some for the whole, so a campaign can outgrow those. The GM should hear of that while they still have it.
func sayWhetherItImports(c *bot.Call, card *bot.Card) error {
	err := rehearseImport(c, card.File.Data)
	if err == nil {
		card.Say("/campaign import brings it into any server.")
		return nil
	}
	refusal, refused := errors.AsType[rules.Refusal](err)
	if !refused {
		return err
	}
	card.Title = "⚠️ This file cannot be imported"
	card.Tone = bot.Waiting
	card.Sayf("It has the whole campaign, but /campaign import would answer: “%s”", refusal)
	card.Say("Do not delete the campaign. Put right what that names, or make room with /table delete, " +
		"/homebrew remove, /adventure delete or /note delete, and export again. " +
		"Whoever runs this bot can also keep all of it with tablekeeper backup.")
	return nil
}

func byID(a, b bot.Record) int {
	return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
}

func ofKind(documents []bot.Record, kind string) []bot.Record {
	return rules.Where(documents, func(r bot.Record) bool { return r.Kind == kind })
}

func contents(documents []bot.Record, actions int) string {
	counts := rules.Each([]string{"character", "table", "pack"}, func(kind string) string {
		return rules.Count(len(ofKind(documents, kind)), kind)
	})
	if written := ofKind(documents, notes.DocumentKind); len(written) > 0 {
		counts = append(counts, rules.Count(len(written), "note"))
	}
	if adventures := len(ofKind(documents, "adventure")); adventures > 0 {
		counts = append(counts, rules.Count(adventures, "adventure"))
	}
	return tell.Dots(append(counts, rules.Count(actions, "action"))...)
}

func askToDelete(c *bot.Call) (bot.Reply, error) {
	if err := campaign.MayAdminister(c, "delete the campaign"); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "⚠️ Delete " + c.Campaign.Name + " for good?", Tone: bot.Waiting}
	card.Sayf("Its %s, its notes, tables, packs, adventures and history all go, and /undo cannot bring them back. "+
		"Nothing has been deleted yet.", rules.Count(len(c.Records("character")), "character"))
	card.Urge("Export it first", bot.Do("campaign export"))
	card.Offer("Delete for good", confirm.Stamp(c, campaignOption.Set(bot.Do("campaign erase"), c.Campaign.ID)))
	return bot.Tell(card), nil
}

func erase(c *bot.Call) (bot.Reply, error) {
	if !confirm.Fresh(c) || campaignOption.In(c) != c.Campaign.ID {
		return bot.Reply{}, bot.ErrStale
	}
	if err := campaign.MayAdminister(c, "delete the campaign"); err != nil {
		return bot.Reply{}, err
	}
	c.EraseCampaign()
	notice := bot.Card{Author: c.From.Name, Title: "📖 " + c.Campaign.Name + " has been deleted"}
	notice.Say("/campaign start begins another here.")
	reply := bot.Tell(bot.Card{Title: "Deleted"}).InPlace(true)
	reply.Add(bot.Post(notice))
	return reply, nil
}
