package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// An application is the bot as the developer portal has it.
type application struct {
	ID           string `json:"id"`
	Endpoint     string `json:"interactions_endpoint_url"`
	NeedsGrant   bool   `json:"bot_require_code_grant"`
	CustomLink   string `json:"custom_install_url"`
	Installation map[int]struct {
		Defaults *struct {
			Scopes []string `json:"scopes"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

func (a *api) application(ctx context.Context) (app application, err error) {
	err = a.do(ctx, call{method: http.MethodGet, path: "applications/@me", repeatable: true}, &app)
	return app, err
}

func (app application) allowsUserInstalls() bool {
	_, allowed := app.Installation[userInstall]
	return allowed
}

// A Portal is what [Inspect] found in the developer portal. Each fault and
// warning says what to change.
type Portal struct {
	Invite   string   // the link that adds the bot to a server
	Faults   []string // under which the bot cannot work
	Warnings []string
}

func (app application) portal() Portal {
	p := Portal{Invite: inviteLink(app.ID)}
	if app.Endpoint != "" {
		p.Faults = append(p.Faults, "Discord sends every command to the Interactions Endpoint URL, "+
			"and none to this bot. Under General Information, clear that box.")
	}
	if app.NeedsGrant {
		p.Faults = append(p.Faults, "No link can add the bot to a server. "+
			"Under Bot, turn off Requires OAuth2 Code Grant.")
	}
	server, allowed := app.Installation[guildInstall]
	switch {
	case !allowed && len(app.Installation) > 0:
		p.Faults = append(p.Faults, "The bot cannot be added to servers, so Discord will refuse its commands. "+
			"Under Installation, tick Guild Install.")
	case server.Defaults != nil && app.CustomLink == "" && !slices.Contains(server.Defaults.Scopes, "bot"):
		p.Warnings = append(p.Warnings, "Discord's Add App button adds the commands without the bot, "+
			"which then cannot post by itself. "+
			"Use the invite link, or under Installation add bot to the scopes of Guild Install.")
	}
	return p
}

// Inspect proves that Discord takes the token, and checks the application's
// settings. It changes nothing, and opens no gateway.
func Inspect(ctx context.Context, config Config) (Portal, error) {
	api := newAPI(config.BaseURL, config.Token)
	defer api.transport.CloseIdleConnections()
	app, err := api.application(ctx)
	if unauthorised(err) {
		return Portal{}, errBadToken
	}
	if err != nil {
		return Portal{}, fmt.Errorf("cannot reach Discord: %w", err)
	}
	return app.portal(), nil
}

// Invite is as [Inspect], but gives only the link that adds the bot to a server.
func Invite(ctx context.Context, config Config) (string, error) {
	portal, err := Inspect(ctx, config)
	return portal.Invite, err
}

func inviteLink(application string) string {
	const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		application, permissions)
}
