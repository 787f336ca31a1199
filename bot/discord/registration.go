package discord

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// A registration is a top-level command, with the keys that discordgo lacks.
type registration struct {
	Name             string                                `json:"name"`
	Description      string                                `json:"description"`
	Options          []*discordgo.ApplicationCommandOption `json:"options,omitempty"`
	Contexts         []int                                 `json:"contexts"`
	IntegrationTypes []int                                 `json:"integration_types"`
}

// These are where a command can be used, and how the application can be installed.
const (
	inGuild, inDM, inOthersDM = 0, 1, 2
	guildInstall, userInstall = 0, 1
)

// registrations turns the declared commands into Discord's tree. Discord refuses
// all of it for offering user installs that the application does not allow.
func registrations(commands []bot.Command, userInstalls bool) []*registration {
	var all []*registration
	for _, command := range commands {
		name, sub, nested := strings.Cut(command.Path, " ")
		i := slices.IndexFunc(all, func(r *registration) bool { return r.Name == name })
		if i < 0 {
			i = len(all)
			all = append(all, &registration{
				Name:             name,
				Contexts:         []int{inGuild},
				IntegrationTypes: []int{guildInstall},
			})
		}
		if command.Is.Has(bot.Anywhere) {
			all[i].Contexts = []int{inGuild, inDM}
		}
		if command.Is.Has(bot.Anywhere) && userInstalls {
			all[i].Contexts = []int{inGuild, inDM, inOthersDM}
			all[i].IntegrationTypes = []int{guildInstall, userInstall}
		}
		if nested {
			all[i].add(sub, command)
		} else {
			all[i].Description, all[i].Options = description(command), options(command)
		}
	}
	return all
}

// add puts a subcommand under a group. Discord needs a description of the
// group too, though it shows only those of its members.
func (r *registration) add(name string, command bot.Command) {
	r.Options = append(r.Options, &discordgo.ApplicationCommandOption{
		Type:        discordgo.ApplicationCommandOptionSubCommand,
		Name:        name,
		Description: description(command),
		Options:     options(command),
	})
	r.Description = plain(strings.TrimPrefix(r.Description+", "+name, ", "), longestChoice)
}

func description(command bot.Command) string {
	if command.Is.Has(bot.GMOnly) {
		return plain("GM: "+command.Help, longestChoice)
	}
	return plain(command.Help, longestChoice)
}

func options(command bot.Command) []*discordgo.ApplicationCommandOption {
	var required, optional []*discordgo.ApplicationCommandOption
	for _, o := range command.Options {
		if o.Required {
			required = append(required, option(o))
		} else {
			optional = append(optional, option(o))
		}
	}
	return append(required, optional...)
}

func option(o bot.Option) *discordgo.ApplicationCommandOption {
	out := &discordgo.ApplicationCommandOption{
		Name:        o.Name,
		Description: plain(o.Help, longestChoice),
		Required:    o.Required,
	}
	switch o.Type {
	case bot.Number:
		out.Type = discordgo.ApplicationCommandOptionInteger
		out.MinValue = new(float64(o.Min))
		out.MaxValue = float64(o.Max)
	case bot.Switch:
		out.Type = discordgo.ApplicationCommandOptionBoolean
	case bot.Member:
		out.Type = discordgo.ApplicationCommandOptionUser
	case bot.Upload:
		out.Type = discordgo.ApplicationCommandOptionAttachment
	case bot.Text, bot.Lines:
		out.Type = discordgo.ApplicationCommandOptionString
		out.MaxLength = o.Length()
		out.Autocomplete = o.Suggest != nil
		for _, choice := range o.Choices {
			out.Choices = append(out.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
	}
	return out
}
