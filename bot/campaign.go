package bot

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// A Campaign is one group's game. Each channel belongs to one.
type Campaign struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Game     string   `json:"game"`
	GMs      []string `json:"gms,omitempty"`
	Settings Options  `json:"settings,omitempty"`
	Session  int      `json:"session,omitempty"` // the number of the one that is running
}

// Names implements [rules.Named].
func (c *Campaign) Names() []string { return []string{c.Name} }

// A link ties a channel to a campaign.
type link struct {
	Campaign string `json:"campaign"`
}

var (
	campaigns = Kind[*Campaign]{Name: "campaign", GuildWide: true}
	links     = Kind[*link]{Name: "channel", GuildWide: true}
)

const defaultCampaign = "default"

// locate finds the campaign of the request's channel, or else of its parent.
func (c *Call) locate() *Campaign {
	if campaign := c.linked(); campaign != nil {
		return campaign
	}
	return c.campaign(defaultCampaign)
}

// linked finds the campaign that the channel or its parent was given to, or nil.
func (c *Call) linked() *Campaign {
	for _, channel := range []string{c.Channel, c.Parent} {
		if to := links.Get(c, channel); to != nil {
			if campaign := c.campaign(to.Campaign); campaign != nil {
				return campaign
			}
		}
	}
	return nil
}

// campaign loads one by ID. The default one is there from the first command,
// and is saved only once it is changed.
func (c *Call) campaign(id string) *Campaign {
	if id != defaultCampaign {
		return campaigns.Get(c, id)
	}
	if stored := campaigns.Get(c, id); stored != nil {
		return stored
	}
	return campaigns.GetOr(c, id, &Campaign{ID: id, Name: "Main campaign", Game: c.unstoredGame().ID})
}

// Campaigns lists the server's campaigns, the default one first.
func (c *Call) Campaigns() []*Campaign {
	main := c.campaign(defaultCampaign)
	others := rules.Where(campaigns.All(c), func(other *Campaign) bool { return other != main })
	return append([]*Campaign{main}, others...)
}

// Found saves a new campaign and moves the channel to it.
func (c *Call) Found(campaign *Campaign) error {
	campaign.ID = c.NewID()
	campaigns.Put(c, campaign.ID, campaign)
	return c.Link(campaign)
}

// Link moves the channel, and the rest of this call, to a campaign. It refuses
// to take a channel from a campaign that is not the sender's.
func (c *Call) Link(campaign *Campaign) error {
	if !c.From.Admin && !c.IsGM() && c.channelTaken() {
		return rules.Refuse("This channel plays %s. "+
			"Only its GM, or someone who manages the server, can give it to another campaign. "+
			"Ask them, or use another channel.", c.Campaign.Name)
	}
	links.Put(c, c.Channel, &link{campaign.ID})
	return c.enter(campaign)
}

// channelTaken reports whether the channel is its campaign's own. The default
// campaign answers everywhere, but owns only where it has lately been played under a GM.
func (c *Call) channelTaken() bool {
	if c.linked() != nil {
		return true
	}
	if len(c.Campaign.GMs) == 0 {
		return false
	}
	const recent = 5000
	played, seen := false, 0
	c.fail(c.tx.Walk(c.Campaign.ID, c.Number(), func(a *store.Action) bool {
		seen++
		played = c.overlaps(a) && !isFreeRoll(a)
		return !played && seen < recent
	}))
	return played
}

// overlaps reports whether an action was made in this channel, in one of its
// threads or, if this is a thread, in the channel above.
func (c *Call) overlaps(a *store.Action) bool {
	return a.Channel == c.Channel || a.Parent == c.Channel || c.Parent != "" && a.Channel == c.Parent
}

// isFreeRoll reports whether an action only threw dice, as people do in any channel.
func isFreeRoll(a *store.Action) bool { return a.Command == "roll" || a.Command == "r" }

func (c *Call) enter(campaign *Campaign) error {
	if campaign == nil {
		return ErrStale
	}
	game := gameWithID(c.known, campaign.Game)
	if game == nil {
		return rules.Refuse("%s plays a game that this version of Tablekeeper lacks. "+
			"Ask whoever runs the bot to upgrade it.",
			campaign.Name)
	}
	c.Campaign, c.Game = campaign, game
	return nil
}

// IsGM reports whether the sender runs this campaign. Those who manage the
// server do, while nobody else does.
func (c *Call) IsGM() bool { return c.timed || c.Runs(c.Campaign) }

// Runs is as [Call.IsGM], for any of the server's campaigns.
func (c *Call) Runs(campaign *Campaign) bool {
	return slices.Contains(campaign.GMs, c.From.ID) || len(campaign.GMs) == 0 && c.From.Admin
}

// OnlyGM refuses anyone but the GM. What completes "Only the GM can".
func (c *Call) OnlyGM(what string) error {
	switch {
	case c.IsGM():
		return nil
	case len(c.Campaign.GMs) == 0:
		refusal := rules.Refuse("Only the GM can %s, and %s has no GM yet. If that is you, say so.",
			what, c.Campaign.Name)
		return Instead(refusal, Button{Label: "Become the GM", Action: Do("campaign gm")})
	}
	return rules.Refuse("Only the GM can %s. Ask %s.", what, rules.Or(rules.Each(c.Campaign.GMs, Mention)))
}
