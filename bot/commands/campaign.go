package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

const (
	longestName   = 60
	mostCampaigns = 100
	mostGMs       = 10
)

func campaignCommands() []bot.Command {
	name := bot.Option{Name: "name", Help: "The campaign's name", Required: true, Max: longestName}
	game := bot.Option{Name: "game", Help: "The game that it plays", Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(c.Games, typed)
	}}
	known := name
	known.Suggest = func(c *bot.Call, typed string) []string { return rules.Suggest(c.Campaigns(), typed) }
	return []bot.Command{
		{Path: "campaign start", Help: "Start a campaign in this channel, with you as its GM", Options: []bot.Option{name, game}, Run: startCampaign},
		{Path: "campaign show", Help: "Show this channel's campaign and its settings", Is: bot.ReadOnly, Run: showCampaign},
		{Path: "campaign set", Help: "Change a setting of this campaign", Options: settingOptions(), Run: setSetting},
		{Path: "campaign link", Help: "Make this channel part of another campaign", Options: []bot.Option{known}, Run: linkCampaign},
		{Path: "campaign gm", Help: "Become the GM, or add or remove one", Run: changeGM, Options: []bot.Option{
			{Name: "user", Help: "Who; you, unless given", Type: bot.Member},
			{Name: "change", Help: "Add them as a GM (the default), remove them, or hand over to them", Choices: []string{"add", "remove", "hand-over"}},
		}},
	}
}

// administer refuses all but the GM and those who manage the server.
func administer(c *bot.Call, what string) error {
	if c.From.Admin {
		return nil
	}
	return c.OnlyGM(what)
}

// mayFound refuses all but those who manage the server and its GMs.
func mayFound(c *bot.Call) error {
	all := c.Campaigns()
	switch {
	case len(all) > mostCampaigns:
		return rules.Refuse("A server holds at most %d campaigns. Carry one on here with /campaign link, or make room with /campaign delete.", mostCampaigns)
	case slices.ContainsFunc(all, func(other *bot.Campaign) bool { return slices.Contains(other.GMs, c.From.ID) }):
		return nil
	}
	return administer(c, "start a campaign")
}

func startCampaign(c *bot.Call) (bot.Reply, error) {
	game, err := chosenGame(c)
	if err = cmp.Or(mayFound(c), err); err != nil {
		return bot.Reply{}, err
	}
	campaign := &bot.Campaign{Game: game.ID, GMs: []string{c.From.ID}}
	if err := rename(c, campaign, c.Text("name")); err != nil {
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
	if !c.Has("game") {
		return c.Games[0], nil
	}
	return rules.Find(c.Games, c.Text("game"), "game", "Choose "+rules.Or(rules.Each(c.Games, rules.NameOf))+".")
}

func rename(c *bot.Call, campaign *bot.Campaign, name string) error {
	if other, taken := rules.Exactly(c.Campaigns(), name); taken && other != campaign && rules.SameName(other.Name, name) {
		return rules.Refuse("This server already has a campaign called %s. Choose another name, or join that one with /campaign link.", other.Name)
	}
	campaign.Name = name
	return nil
}

func showCampaign(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Title: "📖 " + c.Campaign.Name, Lines: []string{tell.Dots(c.Game.Title, Now(c).String()), gmLine(c.Campaign)}}
	lines := rules.Each(c.Game.Settings, func(s bot.Setting) string { return s.Name + ": " + bot.Bold(openValue(c, s.Name, s.In(c))) })
	card.Field("Settings", strings.Join(lines, "\n"))
	card.Field("Other campaigns here", tell.List(rules.Where(c.Campaigns(), func(other *bot.Campaign) bool { return other != c.Campaign })))
	if len(c.Campaign.GMs) == 0 {
		card.Offer("Become the GM", bot.Do("campaign gm"))
	}
	card.Footer = "/help settings explains each one."
	return bot.Post(card), nil
}

func gmLine(campaign *bot.Campaign) string {
	if len(campaign.GMs) == 0 {
		return "No GM yet. Until there is one, those who manage the server stand in."
	}
	return "GM: " + rules.And(rules.Each(campaign.GMs, bot.Mention))
}

func linkCampaign(c *bot.Call) (bot.Reply, error) {
	campaign, err := rules.Find(c.Campaigns(), c.Text("name"), "campaign", "/campaign show lists them.")
	switch {
	case err != nil:
		return bot.Reply{}, err
	case !c.From.Admin && !slices.Contains(campaign.GMs, c.From.ID):
		return bot.Reply{}, rules.Refuse("Only the GM of %s, or someone who manages the server, can link a channel to it.", campaign.Name)
	}
	if err := c.Link(campaign); err != nil {
		return bot.Reply{}, err
	}
	return bot.Post(bot.Card{Title: "📖 This channel now plays " + campaign.Name, Lines: []string{c.Game.Title, gmLine(campaign)}}), nil
}

func changeGM(c *bot.Call) (bot.Reply, error) {
	user, gms := c.From.ID, c.Campaign.GMs
	if c.Has("user") {
		user = c.Text("user")
	}
	claims := len(gms) == 0 && user == c.From.ID
	if c.Pressed && !claims {
		return bot.Reply{}, rules.Refuse("Someone has claimed it already. %s", gmLine(c.Campaign))
	}
	if err := administer(c, "change who the GM is"); err != nil && !claims {
		return bot.Reply{}, err
	}
	others := rules.Where(gms, func(id string) bool { return id != user })
	switch c.Text("change") {
	case "remove":
		c.Campaign.GMs = others
	case "hand-over":
		c.Campaign.GMs = []string{user}
	default:
		c.Campaign.GMs = slices.Concat(others, []string{user})
	}
	if len(c.Campaign.GMs) > mostGMs {
		return bot.Reply{}, rules.Refuse("A campaign has at most %d GMs. Remove one first.", mostGMs)
	}
	return bot.Post(bot.Card{Title: fmt.Sprintf("📖 Who runs %s", c.Campaign.Name), Lines: []string{gmLine(c.Campaign)}}), nil
}
