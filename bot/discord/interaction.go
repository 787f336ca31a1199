package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// An interaction is decoded here, as discordgo's own type lacks the channel
// and panics on what it does not expect.
type interaction struct {
	ID          string                    `json:"id"`
	Application string                    `json:"application_id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Guild       string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Installers  struct {
		Server *string `json:"0"`
		User   *string `json:"1"`
	} `json:"authorizing_integration_owners"`
	Channel struct {
		Type   discordgo.ChannelType `json:"type"`
		Parent string                `json:"parent_id"`
	} `json:"channel"`
	Member struct {
		User        user   `json:"user"`
		Nick        string `json:"nick"`
		Permissions string `json:"permissions"`
	} `json:"member"`
	User    user `json:"user"`
	Message struct {
		ID         string                 `json:"id"`
		Flags      discordgo.MessageFlags `json:"flags"`
		Components json.RawMessage        `json:"components"`
	} `json:"message"` // the one that was pressed
	Data struct {
		argument
		control
		Resolved struct {
			Attachments map[string]upload `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

// An argument is a command, a subcommand or an option.
type argument struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []argument                             `json:"options"`
}

// A control is a button, a menu or a form.
type control struct {
	CustomID string     `json:"custom_id"`
	Values   []string   `json:"values"`
	Parts    []formPart `json:"components"`
}

// leaveForeignServer makes a direct message of an interaction from a server that has
// not installed the bot. It came by its sender's own install, so nothing is kept there.
func (in *interaction) leaveForeignServer() {
	if in.Installers.User != nil && in.Installers.Server == nil {
		in.Guild, in.Member.Permissions = "", ""
	}
}

// request gives what was asked and, for autocomplete, the option being typed.
func (in *interaction) request(now time.Time) (req bot.Request, focused string) {
	req = bot.Request{ID: in.ID, Guild: in.Guild, Channel: in.ChannelID, From: in.sender(), At: now}
	if (&discordgo.Channel{Type: in.Channel.Type}).IsThread() { // any other channel's parent is a category
		req.Parent = in.Channel.Parent
	}
	req.Pressed = in.Type == discordgo.InteractionMessageComponent || in.Type == discordgo.InteractionModalSubmit
	if req.Pressed {
		req.Action = in.Data.stored()
	} else {
		req.Action, focused = in.Data.typed()
	}
	return req, focused
}

func (in *interaction) sender() bot.Person {
	who := cmp.Or(in.Member.User, in.User)
	permissions, _ := strconv.ParseUint(in.Member.Permissions, 10, 64) // none in a direct message
	return bot.Person{
		ID:    who.ID,
		Name:  cmp.Or(bot.Clean(in.Member.Nick), bot.Clean(who.GlobalName), bot.Clean(who.Username)),
		Admin: permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
	}
}

// upload is the file that came with the command, or nil. No command takes two.
func (in *interaction) upload() *upload {
	for _, attached := range in.Data.Resolved.Attachments {
		return &attached
	}
	return nil
}

// mayHoldPick reports whether a menu of the pressed message may be showing a pick.
// A form does not say whether a menu or a button opened it.
func (in *interaction) mayHoldPick() bool {
	if in.Type != discordgo.InteractionModalSubmit {
		return in.Data.Values != nil && in.Message.Components != nil
	}
	var rows []struct {
		Controls []struct {
			Type discordgo.ComponentType `json:"type"`
		} `json:"components"`
	}
	_ = json.Unmarshal(in.Message.Components, &rows) // A form that a command opened has no message.
	for _, row := range rows {
		for _, control := range row.Controls {
			if control.Type == discordgo.SelectMenuComponent {
				return true
			}
		}
	}
	return false
}

func (in *interaction) pressedInPrivate() bool {
	return in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

func (c control) stored() bot.Action {
	action := bot.Decode(c.CustomID)
	if c.Values != nil {
		action = action.Picked(c.Values)
	}
	for _, part := range c.Parts {
		for _, input := range part.inputs() {
			action.Options[input.CustomID] = input.text()
		}
	}
	return action
}

func (a argument) typed() (action bot.Action, focused string) {
	action = bot.Do(a.Name)
	for len(a.Options) == 1 && a.Options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		a = a.Options[0]
		action.Path += " " + a.Name
	}
	for _, option := range a.Options {
		action.Options[option.Name] = option.text()
		if option.Focused {
			focused = option.Name
		}
	}
	return action, focused
}

func (a argument) text() string {
	var text string
	if json.Unmarshal(a.Value, &text) != nil {
		return string(a.Value) // a number or a switch
	}
	if a.Type == discordgo.ApplicationCommandOptionUser {
		return "<@" + text + ">"
	}
	return text
}
