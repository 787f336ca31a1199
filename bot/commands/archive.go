package commands

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"time"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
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
		{Path: "campaign export", Help: "Get this whole campaign as a file, secrets and all", Is: bot.GMOnly | bot.ReadOnly, Run: exportCampaign},
		{Path: "campaign import", Help: "Bring in a campaign from a file, and play it in this channel", Options: []bot.Option{file, name}, Run: importCampaign},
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
	card.Say(contents(file), "/campaign import brings it into any server.",
		If(older != nil, "Only the latest actions fit. /history export has them all."),
		If(len(inbox.All(c)) > 0, "What /gm waiting lists stays behind. Settle that first, and export again."))
	return handOverJSON(card, campaign.Name, file)
}

func byID(a, b bot.Record) int {
	return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
}

func (f campaignFile) ofKind(kind string) []bot.Record {
	return rules.Where(f.Documents, func(r bot.Record) bool { return r.Kind == kind })
}

func contents(f campaignFile) string {
	counts := rules.Each([]string{"character", "table", "pack"}, func(kind string) string { return rules.Count(len(f.ofKind(kind)), kind) })
	return Dots(append(counts, rules.Count(len(f.History), "action"))...)
}

// importCampaign always makes a new campaign, so it can overwrite nothing.
func importCampaign(c *bot.Call) (bot.Reply, error) {
	if err := mayFound(c); err != nil {
		return bot.Reply{}, err
	}
	file, err := readExport[campaignFile](c, "campaign")
	if err != nil {
		return bot.Reply{}, err
	}
	before := c.Campaign.Name
	c.Adopt(file.highestID())
	for _, step := range []func(*bot.Call) error{file.found, file.restore, applySettings, file.chronicle} {
		if err := step(c); err != nil {
			return bot.Reply{}, err
		}
	}
	reply := bot.Tell(bot.Card{Title: "📦 Imported", Tone: bot.Good, Lines: []string{contents(file), before + " is kept as it was, and /campaign link goes back to it."}})
	reply.Add(bot.Post(bot.Card{Title: "📖 This channel now plays " + c.Campaign.Name, Lines: []string{c.Game.Title, gmLine(c.Campaign)}}))
	return reply, nil
}

var actionInID = regexp.MustCompile(`"id": *"#(\d{1,12})\b`)

func (f campaignFile) highestID() (highest int64) {
	for _, r := range f.Documents {
		for _, id := range actionInID.FindAllStringSubmatch(string(r.Body), -1) {
			n, _ := strconv.ParseInt(id[1], 10, 64) // the pattern has checked it
			highest = max(highest, n)
		}
	}
	return highest
}

func (f campaignFile) found(c *bot.Call) error {
	campaign, err := content.ReadJSON[*bot.Campaign](f.Campaign, nil)
	if err != nil {
		return unfit("the campaign", err)
	}
	if !slices.Contains(campaign.GMs, c.From.ID) {
		campaign.GMs = append(campaign.GMs[:min(len(campaign.GMs), mostGMs-1)], c.From.ID)
	}
	name, err := nameSetting.Accept(cmp.Or(c.Text("name"), campaign.Name, "Imported"))
	if err = cmp.Or(err, errors.Join(rules.Each(campaign.GMs, checkPerson)...)); err != nil || len(campaign.GMs) > mostGMs {
		return unfit("the campaign", cmp.Or(err, errors.New("it has too many GMs")))
	}
	for n, base := 2, name; rename(c, campaign, name) != nil; n++ {
		name = fmt.Sprintf("%s (%d)", rules.Shorten(base, longestName-7), n)
	}
	return c.Found(campaign)
}

func (f campaignFile) restore(c *bot.Call) error {
	restored := 0
	for _, p := range c.Game.Portable {
		records := f.ofKind(p.Kind)
		if restored += len(records); len(records) > p.Most {
			return unfit("its size", fmt.Errorf("a campaign holds at most %s", rules.Count(p.Most, p.Kind+" document")))
		}
		for _, r := range records {
			if err := p.Import(c, r); err != nil {
				return unfit("the "+p.Kind+" "+rules.Quote(bot.Clean(r.ID)), err)
			}
		}
		if p.Finish != nil {
			if err := p.Finish(c); err != nil {
				return unfit("its "+p.Kind+"s", err)
			}
		}
	}
	if restored < len(f.Documents) {
		return unfit("its documents", fmt.Errorf("some are of a kind that %s does not have", c.Game.Title))
	}
	return nil
}

// applySettings checks them, and sets going what they govern, such as the timer.
func applySettings(c *bot.Call) error {
	for _, name := range slices.Sorted(maps.Keys(c.Campaign.Settings)) {
		i := slices.IndexFunc(c.Game.Settings, func(s bot.Setting) bool { return s.Name == name })
		if i < 0 {
			return unfit("its settings", fmt.Errorf("there is none called %s", rules.Quote(name)))
		}
		value, err := c.Game.Settings[i].Accept(c.Campaign.Settings[name])
		if c.Campaign.Settings[name] = value; err != nil {
			return unfit("its settings", err)
		}
	}
	for _, setting := range c.Game.Settings {
		if setting.Changed != nil {
			setting.Changed(c)
		}
	}
	return nil
}

func (f campaignFile) chronicle(c *bot.Call) error {
	if len(f.History) > mostHistory {
		return unfit("its size", fmt.Errorf("an import holds at most %d actions", mostHistory))
	}
	for i, e := range f.History {
		if e == nil || e.User != "" && checkPerson(e.User) != nil || !slices.Contains(append(bot.Secrecies(), ""), string(e.Secrecy)) || e.At.Year() < 2000 || e.Session < 0 {
			return unfit(fmt.Sprint("action ", i+1), errors.New("it needs a time, and any user, session or secret as the export wrote it"))
		}
		for _, text := range []*string{&e.UserName, &e.Character, &e.Path, &e.Summary, &e.Withheld, &e.Outcome} {
			*text = rules.Shorten(bot.Clean(*text), 10*dice.MaxLength)
		}
		c.Chronicle(e)
	}
	return nil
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
