package commands

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A campaignFile is a whole campaign. It names no server or channel.
type campaignFile struct {
	label
	Campaign  json.RawMessage `json:"campaign"`
	Documents []bot.Record    `json:"documents"`
	History   []*bot.Entry    `json:"history"` // oldest first
}

// mostHistory is how many of the latest actions go with an export.
const mostHistory = 20_000

func archiveCommands() []bot.Command {
	file := fileOption("What /campaign export made", bot.MaxFile).Needed()
	name := bot.Option{Name: "name", Help: "Another name to give it", Max: longestName}
	return []bot.Command{
		{Path: "campaign export", Help: "Get this whole campaign as a file, secrets and all", Is: bot.GMOnly | bot.ReadOnly | bot.Bulky, Run: exportCampaign},
		{Path: "campaign import", Help: "Bring in a campaign from a file, and play it in this channel", Options: []bot.Option{file, name}, Is: bot.Bulky, Run: importCampaign},
		{Path: "campaign delete", Help: "Delete this campaign for good; you are asked first", Is: bot.ReadOnly, Run: askToDelete},
		{Path: "campaign erase", Is: bot.Unlisted, Run: eraseCampaign},
	}
}

func exportCampaign(c *bot.Call) (bot.Reply, error) {
	campaign := *c.Campaign
	campaign.ID = ""
	file := campaignFile{label: labelOf("campaign"), Campaign: c.JSON(campaign), Documents: []bot.Record{}}
	for _, p := range c.Game.Portable {
		file.Documents = append(file.Documents, slices.SortedStableFunc(slices.Values(c.Records(p.Kind)), byID)...)
	}
	entries, older := selection{entries: c.History(0)}.newest(mostHistory)
	file.History = rules.Where(entries, func(e *bot.Entry) bool { return e.Path != "campaign import" })
	slices.Reverse(file.History)
	card := bot.Card{Author: campaign.Name, Title: "📦 The whole campaign", Footer: "It holds the GM's secrets."}
	card.Say(contents(file.Documents, len(file.History)), "/campaign import brings it into any server.",
		If(older != nil, "Only the latest actions fit. /history export has them all."),
		If(len(inbox.All(c)) > 0, "What /gm waiting lists stays behind. Settle that first, and export again."))
	return handOverJSON(card, campaign.Name, file)
}

func byID(a, b bot.Record) int {
	return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
}

func ofKind(documents []bot.Record, kind string) []bot.Record {
	return rules.Where(documents, func(r bot.Record) bool { return r.Kind == kind })
}

func contents(documents []bot.Record, actions int) string {
	counts := rules.Each([]string{"character", "table", "pack"}, func(kind string) string { return rules.Count(len(ofKind(documents, kind)), kind) })
	return tell.Dots(append(counts, rules.Count(actions, "action"))...)
}

func askToDelete(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Title: "⚠️ Delete " + c.Campaign.Name + " for good?", Tone: bot.Waiting}
	card.Sayf("Its %s, its tables, packs and history all go, and /undo cannot bring them back. Nothing has been deleted yet.", rules.Count(len(c.Records("character")), "character"))
	card.Urge("Export it first", bot.Do("campaign export"))
	card.Offer("Delete for good", freshly(c, bot.Do("campaign erase", "campaign", c.Campaign.ID)))
	return bot.Tell(card), administer(c, "delete the campaign")
}

// freshly marks an action that cannot be undone, so that its button soon goes stale.
func freshly(c *bot.Call, action bot.Action) bot.Action {
	return action.With("asked", strconv.FormatInt(c.At.Unix(), 10), "of", c.From.ID)
}

func fresh(c *bot.Call) bool {
	const goodFor = 15 * time.Minute
	return c.Text("of") == c.From.ID && c.At.Sub(time.Unix(int64(c.Int("asked")), 0)) < goodFor
}

func eraseCampaign(c *bot.Call) (bot.Reply, error) {
	if !fresh(c) || c.Text("campaign") != c.Campaign.ID {
		return bot.Reply{}, bot.ErrStale
	}
	if err := administer(c, "delete the campaign"); err != nil {
		return bot.Reply{}, err
	}
	c.EraseCampaign()
	reply := bot.Tell(bot.Card{Title: "Deleted"}).InPlace(true)
	reply.Add(bot.Post(bot.Card{Author: c.From.Name, Title: "📖 " + c.Campaign.Name + " has been deleted", Lines: []string{"/campaign start begins another here."}}))
	return reply, nil
}
