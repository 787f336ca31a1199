package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/weblink"
)

// Discord's limits.
const (
	longestTitle       = 256
	longestDescription = 4096
	longestField       = 1024
	longestFooter      = 512 // of 2048, to leave room for the rest
	longestEmbed       = 6000
	longestID          = 100
	longestLabel       = 80
	longestChoice      = 100
	mostFields         = 25
	mostChoices        = 25
	mostRows           = 5
	buttonsInRow       = 5
	mostCalls          = 50
)

// A Payload is one message as Discord is sent it. Every part is always there,
// as an edit keeps whatever is left out.
type Payload struct {
	Content         string                            `json:"content"`
	Embeds          []*discordgo.MessageEmbed         `json:"embeds"`
	Components      []discordgo.MessageComponent      `json:"components"`
	AllowedMentions *discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Attachments     []Attachment                      `json:"attachments,omitempty"`
	Flags           discordgo.MessageFlags            `json:"flags,omitempty"`
}

// Render is the one way from a card to Discord. It escapes people's text,
// silences all mentions but a call to someone's turn, and fits every limit by
// shortening.
func Render(m bot.Message) Payload {
	calls := m.Calls[:min(len(m.Calls), mostCalls)]
	p := Payload{
		Embeds:          []*discordgo.MessageEmbed{embed(m.Card)},
		Components:      rows(m.Card),
		Attachments:     attachments(m.Card),
		AllowedMentions: silence(),
	}
	if m.Drawing.Fresh() || m.Drawing != nil && m.Update {
		p.Embeds[0].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.Drawing.Name}
	}
	for _, id := range calls {
		p.Content = strings.TrimSpace(p.Content + " " + markdown(bot.Mention(id)))
		if isSnowflake(id) {
			p.AllowedMentions.Users = append(p.AllowedMentions.Users, id)
		}
	}
	if m.Private && !m.Update {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
}

// silence lets no mention call anyone.
func silence() *discordgo.MessageAllowedMentions {
	return &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}
}

func colour(tone bot.Tone) int {
	switch tone {
	case bot.Good:
		return 0x3BA55D
	case bot.Bad:
		return 0xED4245
	case bot.Waiting:
		return 0xF0B232
	case bot.Hushed:
		return 0x80848E
	}
	return 0x5865F2
}

func embed(card bot.Card) *discordgo.MessageEmbed {
	e := &discordgo.MessageEmbed{Color: colour(card.Tone), Title: rich(card.Title, longestTitle)}
	author := plain(card.Author, longestTitle)
	footer := plain(card.Footer, longestFooter)
	if author != "" {
		e.Author = &discordgo.MessageEmbedAuthor{Name: author, IconURL: pictureURL(card.Portrait)}
	}
	if address := pictureURL(card.Thumbnail); address != "" {
		e.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: address}
	}
	if address := pictureURL(card.Image); address != "" {
		e.Image = &discordgo.MessageEmbedImage{URL: address}
	}
	if footer != "" {
		e.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	if card.Chart != nil {
		e.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + chartFile}
	}
	e.Description = rich(strings.Join(card.Lines, "\n"), longestDescription)
	room := longestEmbed - length(e.Title+author+footer+e.Description)
	for _, field := range card.Fields[:min(len(card.Fields), mostFields)] {
		name := rich(field.Name, longestTitle)
		if value := rich(field.Value, max(min(longestField, room-length(name)), 0)); name != "" && value != "" {
			e.Fields = append(e.Fields, &discordgo.MessageEmbedField{Name: name, Value: value})
			room -= length(name + value)
		}
	}
	if e.Title == "" && len(e.Fields) == 0 {
		e.Description = cmp.Or(e.Description, "…") // Discord refuses an empty embed
	}
	return e
}

// pictureURL is empty for a link that would make Discord refuse the whole message.
func pictureURL(typed string) string {
	if typed == "" {
		return ""
	}
	address, _ := weblink.Picture(typed)
	return address
}

// rows lays out a card's controls. One that Discord would refuse is left out,
// as everything that a control does can also be typed.
func rows(card bot.Card) []discordgo.MessageComponent {
	var taken []string
	free := func(id string) bool {
		ok := length(id) <= longestID && !slices.Contains(taken, id)
		taken = append(taken, id)
		return ok
	}
	var buttons, menus []discordgo.MessageComponent
	for _, b := range card.Buttons {
		if id := b.Action.Encode(); free(id) {
			buttons = append(buttons, button(b, id))
		}
	}
	for _, m := range card.Menus {
		if menu := selectMenu(m); len(menu.Options) > 0 && len(menus) < mostRows-1 && free(menu.CustomID) {
			menus = append(menus, row(menu))
		}
	}
	all := []discordgo.MessageComponent{}
	for some := range slices.Chunk(buttons[:min(len(buttons), buttonsInRow*(mostRows-len(menus)))], buttonsInRow) {
		all = append(all, row(some...))
	}
	return append(all, menus...)
}

func row(controls ...discordgo.MessageComponent) discordgo.MessageComponent {
	return discordgo.ActionsRow{Components: controls}
}

func button(b bot.Button, id string) discordgo.Button {
	style := discordgo.SecondaryButton
	if b.Likely {
		style = discordgo.PrimaryButton
	}
	return discordgo.Button{Label: plain(b.Label, longestLabel), Style: style, CustomID: id}
}

func selectMenu(m bot.Menu) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{
		MenuType:    discordgo.StringSelectMenu,
		CustomID:    m.Stored().Encode(),
		Placeholder: plain(m.Prompt, longestChoice),
	}
	for _, choice := range m.Choices {
		repeated := slices.ContainsFunc(menu.Options, func(o discordgo.SelectMenuOption) bool {
			return o.Value == choice.Value
		})
		if len(menu.Options) < mostChoices && length(choice.Value) <= longestChoice && !repeated {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{
				Label:       plain(choice.Label, longestChoice),
				Value:       choice.Value,
				Description: plain(choice.Note, longestChoice),
				Default:     choice.Picked,
			})
		}
	}
	menu.MaxValues = min(max(m.Most, 1), len(menu.Options))
	menu.MinValues = new(min(max(m.Least, 1), menu.MaxValues))
	return menu
}

// A Choice is one suggestion as Discord is sent it.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// RenderChoices is as [Render], for suggestions. Each shows just what it sends,
// as clients sometimes submit the one for the other.
func RenderChoices(values []string) []Choice {
	choices := []Choice{}
	for _, value := range values {
		choice := (Choice{value, value})
		if value != "" && length(value) <= longestChoice && !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return choices[:min(len(choices), mostChoices)]
}
