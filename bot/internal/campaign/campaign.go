// Package campaign starts campaigns, links channels to them, and changes their
// GMs and settings.
package campaign

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// The limits on a campaign.
const (
	LongestName   = 60
	MostGMs       = 10
	mostCampaigns = 100 // in one server
)

const (
	addGM    = "add"
	removeGM = "remove"
	handOver = "hand-over"
)

var (
	nameOption   = option.Text("name", "The campaign's name").UpTo(LongestName)
	gameOption   = option.Text("game", "The game that it plays")
	userOption   = option.Text("user", "Who; you, unless given")
	changeOption = option.Choice("change", "Add them as a GM (the default), remove them, or hand over to them",
		addGM, removeGM, handOver)
)

// Commands lists those of /campaign that take and give no file. Now reads a campaign's clock.
func Commands(now func(*bot.Call) rules.Time) []bot.Command {
	game := gameOption.Suggested(gameOption.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(c.Games, typed)
	})
	known := nameOption.Suggested(nameOption.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(c.Campaigns(), typed)
	})
	user := bot.Option{Name: userOption.Name, Help: userOption.Help, Type: bot.Member}
	show := func(c *bot.Call) (bot.Reply, error) { return bot.Post(overview(c, now(c))), nil }
	return []bot.Command{{
		Path: "campaign start", Help: "Start a campaign in this channel, with you as its GM",
		Options: []bot.Option{nameOption.Needed(), game}, Is: bot.Gameless, Run: start,
	}, {
		Path: "campaign show", Help: "Show this channel's campaign and its settings",
		Is: bot.ReadOnly | bot.Gameless, Run: show,
	}, {
		Path: "campaign set", Help: "Change a setting of this campaign", Options: settingOptions(), Run: set,
	}, {
		Path: "campaign link", Help: "Make this channel part of another campaign",
		Options: []bot.Option{known.Needed()}, Is: bot.Gameless, Run: link,
	}, {
		Path: "campaign gm", Help: "Become the GM, or add or remove one",
		Options: []bot.Option{user, changeOption.Option}, Is: bot.Gameless, Run: changeGM,
	}}
}

// MayAdminister refuses all but the GM and those who manage the server.
func MayAdminister(c *bot.Call, what string) error {
	if c.From.Admin {
		return nil
	}
	return c.OnlyGM(what)
}

// MayStart refuses all but those who manage the server and its GMs.
func MayStart(c *bot.Call) error {
	all := c.Campaigns()
	switch {
	case len(all) > mostCampaigns:
		return rules.Refuse("A server holds at most %d campaigns. "+
			"Carry one on here with /campaign link, or make room with /campaign delete.", mostCampaigns)
	case slices.ContainsFunc(all, func(other *bot.Campaign) bool { return slices.Contains(other.GMs, c.From.ID) }):
		return nil
	}
	return MayAdminister(c, "start a campaign")
}

func start(c *bot.Call) (bot.Reply, error) {
	if err := MayStart(c); err != nil {
		return bot.Reply{}, err
	}
	game, err := chosenGame(c)
	if err != nil {
		return bot.Reply{}, err
	}
	campaign := &bot.Campaign{Game: game.ID, GMs: []string{c.From.ID}}
	if err := rename(c, campaign, nameOption.In(c)); err != nil {
		return bot.Reply{}, err
	}
	if err := c.Found(campaign); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "📖 " + campaign.Name + " begins", Tone: bot.Good}
	card.Sayf("%s runs %s in this channel and its threads.", bot.Mention(c.From.ID), bot.Bold(game.Title))
	card.Urge("Make a character", bot.Do("character create"))
	return bot.Post(card), nil
}

func chosenGame(c *bot.Call) (*bot.Game, error) {
	if !gameOption.Given(c) {
		return c.Games[0], nil
	}
	return rules.Find(c.Games, gameOption.In(c), "game", "Choose "+rules.Or(rules.Each(c.Games, rules.NameOf))+".")
}

// Named gives the server's campaign that has a name, or nil.
func Named(c *bot.Call, name string) *bot.Campaign {
	campaign, found := rules.Exactly(c.Campaigns(), name)
	if !found || !rules.SameName(campaign.Name, name) {
		return nil
	}
	return campaign
}

// rename names a campaign, unless another in the server has that name.
func rename(c *bot.Call, campaign *bot.Campaign, name string) error {
	if other := Named(c, name); other != nil && other != campaign {
		return rules.Refuse("This server already has a campaign called %s. "+
			"Choose another name, or join that one with /campaign link.", other.Name)
	}
	campaign.Name = name
	return nil
}

func overview(c *bot.Call, now rules.Time) bot.Card {
	card := bot.Card{Title: "📖 " + c.Campaign.Name}
	card.Say(tell.Dots(c.Game.Title, now.String()), gmLine(c.Campaign))
	if err := c.Playable(); err != nil {
		card.Say(tell.Warn(err.Error())...)
	}
	settings := rules.Each(c.Game.Settings, func(s bot.Setting) string {
		return s.Name + ": " + bot.Bold(tables.PublicValue(c, s.Name, s.In(c)))
	})
	card.Field("Settings", strings.Join(settings, "\n"))
	others := rules.Where(c.Campaigns(), func(other *bot.Campaign) bool { return other != c.Campaign })
	card.Field("Other campaigns here", tell.List(others))
	if len(c.Campaign.GMs) == 0 {
		card.Offer("Become the GM", bot.Do("campaign gm"))
	}
	card.Footer = "/help settings explains each one."
	return card
}

func gmLine(campaign *bot.Campaign) string {
	if len(campaign.GMs) == 0 {
		return "No GM yet. Until there is one, those who manage the server stand in."
	}
	return "GM: " + rules.And(rules.Each(campaign.GMs, bot.Mention))
}

func link(c *bot.Call) (bot.Reply, error) {
	campaign, err := rules.Find(c.Campaigns(), nameOption.In(c), "campaign", "/campaign show lists them.")
	if err != nil {
		return bot.Reply{}, err
	}
	if !c.From.Admin && !slices.Contains(campaign.GMs, c.From.ID) {
		return bot.Reply{}, rules.Refuse("Only the GM of %s, "+
			"or someone who manages the server, can link a channel to it.",
			campaign.Name)
	}
	if err := c.Link(campaign); err != nil {
		return bot.Reply{}, err
	}
	return Announce(c), nil
}

// Announce tells the table that its channel now plays the call's campaign.
func Announce(c *bot.Call) bot.Reply {
	card := bot.Card{Title: "📖 This channel now plays " + c.Campaign.Name}
	card.Say(c.Game.Title, gmLine(c.Campaign))
	return bot.Post(card)
}

func changeGM(c *bot.Call) (bot.Reply, error) {
	user := cmp.Or(userOption.In(c), c.From.ID)
	gms := c.Campaign.GMs
	claims := len(gms) == 0 && user == c.From.ID
	if c.Pressed && !claims {
		return bot.Reply{}, rules.Refuse("Someone has claimed it already. %s", gmLine(c.Campaign))
	}
	if err := MayAdminister(c, "change who the GM is"); err != nil && !claims {
		return bot.Reply{}, err
	}
	others := rules.Where(gms, func(id string) bool { return id != user })
	switch changeOption.In(c) {
	case removeGM:
		c.Campaign.GMs = others
	case handOver:
		c.Campaign.GMs = []string{user}
	default:
		c.Campaign.GMs = slices.Concat(others, []string{user})
	}
	if len(c.Campaign.GMs) > MostGMs {
		return bot.Reply{}, rules.Refuse("A campaign has at most %d GMs. Remove one first.", MostGMs)
	}
	return bot.Post(bot.Card{Title: "📖 Who runs " + c.Campaign.Name, Lines: []string{gmLine(c.Campaign)}}), nil
}
