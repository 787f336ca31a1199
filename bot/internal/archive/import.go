package archive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/campaign"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/history"
	"tablekeeper/bot/internal/homebrew"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The limits on a campaign's file, besides those of each kind of document.
const (
	mostDocuments      = 7000
	mostDocumentValues = portable.MostSheetValues + homebrew.MostValues
	mostActionValues   = 30_000
)

// A campaignImport is a [campaignFile] as it is read. Its actions are decoded one
// at a time, as together they could take many times the room of the file.
type campaignImport struct {
	campaign  json.RawMessage
	documents []bot.Record
	history   []json.RawMessage
}

func readCampaign(data []byte) (campaignImport, error) {
	limits := upload.Limits{Size: files.MostUnpacked, Head: 256 << 10, Lists: map[string]upload.List{
		"documents": {Most: mostDocuments, Of: "documents"},
		"history":   {Most: history.MostInAFile, Of: "actions"},
	}}
	var head struct {
		files.Label
		Campaign json.RawMessage `json:"campaign"`
	}
	export, err := files.Read(data, "campaign", limits, &head)
	if err != nil {
		return campaignImport{}, err
	}
	file := campaignImport{campaign: head.Campaign, history: export.Lists["history"]}
	values := 0
	for i, text := range export.Lists["documents"] {
		values += upload.Values(text)
		if values > mostDocumentValues {
			err := fmt.Errorf("a campaign's documents hold at most %d values together", mostDocumentValues)
			return campaignImport{}, files.Unfit("its size", err)
		}
		var record bot.Record
		if err := content.DecodeJSON(text, &record); err != nil {
			return campaignImport{}, files.Unfit(fmt.Sprint("document ", i+1), err)
		}
		file.documents = append(file.documents, record)
	}
	return file, nil
}

// importCampaign always makes a new campaign, so it can overwrite nothing.
func importCampaign(c *bot.Call) (bot.Reply, error) {
	if err := campaign.MayStart(c); err != nil {
		return bot.Reply{}, err
	}
	file, err := readCampaign(c.File.Data)
	if err != nil {
		return bot.Reply{}, err
	}
	before := c.Campaign.Name
	c.Adopt(file.highestID())
	if err := file.start(c); err != nil {
		return bot.Reply{}, err
	}
	if err := file.restore(c); err != nil {
		return bot.Reply{}, err
	}
	if err := applySettings(c); err != nil {
		return bot.Reply{}, err
	}
	if err := file.eachAction(c.Chronicle); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "📦 Imported", Tone: bot.Good}
	card.Say(contents(file.documents, len(file.history)))
	card.Sayf("%s is kept as it was, and /campaign link goes back to it.", before)
	reply := bot.Tell(card)
	reply.Add(campaign.Announce(c))
	return reply, nil
}

// rehearseImport reads a file of the call's own game into a campaign that is then forgotten.
func rehearseImport(c *bot.Call, data []byte) error {
	file, err := readCampaign(data)
	if err != nil {
		return err
	}
	own := c.Campaign
	defer func() { c.Campaign = own }()
	c.Campaign, err = file.readHead(c)
	if err != nil {
		return files.Unfit("the campaign", err)
	}
	c.Campaign.ID = "rehearsal" // No stored campaign has such an ID, so it has no documents yet.
	if err := c.Rehearse(func() error { return file.restore(c) }); err != nil {
		return err
	}
	return file.eachAction(func(*bot.Entry) {})
}

var actionInID = regexp.MustCompile(`"id": *"#(\d{1,12})\b`)

func (f campaignImport) highestID() (highest int64) {
	for _, r := range f.documents {
		for _, id := range actionInID.FindAllStringSubmatch(string(r.Body), -1) {
			n, _ := strconv.ParseInt(id[1], 10, 64) // The pattern has checked it.
			highest = max(highest, n)
		}
	}
	return highest
}

// start founds the file's campaign in the call's channel, with nothing in it yet.
func (f campaignImport) start(c *bot.Call) error {
	imported, err := f.readHead(c)
	if err != nil {
		return files.Unfit("the campaign", err)
	}
	imported.Name = freeName(c, imported.Name)
	if err := c.Found(imported); err != nil {
		return err
	}
	if c.Playable() != nil {
		return rules.Refuse("That campaign plays %s, which whoever runs this bot has left out of its setting games. "+
			"Ask them to add %s there, and import it again.", c.Game.Title, c.Game.ID)
	}
	return nil
}

// freeName gives a number to a name that is taken, as in "Crypt (2)".
func freeName(c *bot.Call, name string) string {
	stem := rules.Shorten(name, campaign.LongestName-len(" (1000)"))
	for n := 2; campaign.Named(c, name) != nil; n++ {
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
	return name
}

// readHead gives the file's campaign, with the sender among its GMs.
func (f campaignImport) readHead(c *bot.Call) (*bot.Campaign, error) {
	imported, err := portable.Read(bot.Kind[*bot.Campaign]{}, 1, f.campaign, nil)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(imported.GMs, c.From.ID) {
		kept := min(len(imported.GMs), campaign.MostGMs-1)
		imported.GMs = append(imported.GMs[:kept], c.From.ID)
	}
	imported.Name, err = nameOption.Accept(cmp.Or(nameOption.In(c), imported.Name, "Imported"))
	if err != nil {
		return nil, err
	}
	if err := errors.Join(rules.Each(imported.GMs, portable.PersonID)...); err != nil {
		return nil, err
	}
	if len(imported.GMs) > campaign.MostGMs {
		return nil, errors.New("it has too many GMs")
	}
	return imported, nil
}

func (f campaignImport) restore(c *bot.Call) error {
	restored := 0
	for _, p := range c.Game.Portable {
		records := ofKind(f.documents, p.Kind)
		restored += len(records)
		if len(records) > p.Most {
			most := rules.Count(p.Most, p.Kind+" document")
			return files.Unfit("its size", fmt.Errorf("a campaign holds at most %s", most))
		}
		for _, r := range records {
			if err := p.Import(c, r); err != nil {
				return files.Unfit("the "+p.Kind+" "+rules.Quote(bot.Clean(r.ID)), err)
			}
		}
		if p.Finish != nil {
			if err := p.Finish(c); err != nil {
				return files.Unfit("its "+p.Kind+"s", err)
			}
		}
	}
	if restored < len(f.documents) {
		return files.Unfit("its documents", fmt.Errorf("some are of a kind that %s does not have", c.Game.Title))
	}
	return nil
}

// applySettings checks them, and sets going what they govern, such as the timer.
func applySettings(c *bot.Call) error {
	for _, name := range slices.Sorted(maps.Keys(c.Campaign.Settings)) {
		i := slices.IndexFunc(c.Game.Settings, func(s bot.Setting) bool { return s.Name == name })
		if i < 0 {
			return files.Unfit("its settings", fmt.Errorf("there is none called %s", rules.Quote(name)))
		}
		value, err := c.Game.Settings[i].Accept(c.Campaign.Settings[name])
		if err != nil {
			return files.Unfit("its settings", err)
		}
		c.Campaign.Settings[name] = value
	}
	for _, setting := range c.Game.Settings {
		if setting.Changed != nil {
			setting.Changed(c)
		}
	}
	return nil
}

// eachAction reads the file's history, oldest first. It can do so only once.
func (f campaignImport) eachAction(take func(*bot.Entry)) error {
	for i, text := range f.history {
		entry, err := readEntry(text)
		if err != nil {
			return files.Unfit(fmt.Sprint("action ", i+1), err)
		}
		take(entry)
		f.history[i] = nil // This frees its memory, as the transaction now holds a copy.
	}
	return nil
}

func readEntry(text []byte) (*bot.Entry, error) {
	if upload.Values(text) > mostActionValues {
		return nil, fmt.Errorf("it has more than %d values", mostActionValues)
	}
	e := &bot.Entry{}
	if err := content.DecodeJSON(text, e); err != nil {
		return nil, err
	}
	knownUser := e.User == "" || portable.PersonID(e.User) == nil
	knownSecrecy := e.Secrecy == "" || slices.Contains(bot.Secrecies(), string(e.Secrecy))
	if !knownUser || !knownSecrecy || e.At.Year() < 2000 || e.Session < 0 {
		return nil, errors.New("it needs a time, and any user, session or secret as the export wrote it")
	}
	if slices.ContainsFunc(e.Dice, func(d dice.Die) bool { return d.Face < 1 || d.Face > d.Sides }) {
		return nil, errors.New("each of its dice needs its sides, and a face from 1 to that")
	}
	for _, text := range []*string{&e.UserName, &e.Character, &e.Path, &e.Summary, &e.Withheld, &e.Outcome} {
		*text = rules.Shorten(bot.Clean(*text), 10*dice.MaxLength)
	}
	return e, nil
}
