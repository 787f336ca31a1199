package discord

import (
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// commandIDs gives, by its path, the ID under which each command is registered.
//
// A mention of a command shows the command's own name, and a tap only puts that in
// the reader's message box. Nothing but a registered path and its ID ever goes into
// one, so a person who types a command's name into a card can mislead nobody.
type commandIDs map[string]string

// A registeredCommand is one as Discord gives it back.
type registeredCommand struct {
	registration
	ID string `json:"id"`
}

func idsOf(commands []*registeredCommand) commandIDs {
	ids := commandIDs{}
	for _, command := range commands {
		if !isSnowflake(command.ID) {
			continue
		}
		nested := false
		for _, o := range command.Options {
			if o.Type == discordgo.ApplicationCommandOptionSubCommand {
				ids[command.Name+" "+o.Name] = command.ID
				nested = true
			}
		}
		if !nested {
			ids[command.Name] = command.ID
		}
	}
	return ids
}

// render is [Render], with the commands that the card names made tappable.
func (a *api) render(m bot.Message) Payload {
	p := Render(m)
	if ids := a.commands.Load(); ids != nil && !m.Verbatim {
		ids.mention(p.Embeds[0], m.Card)
	}
	return p
}

// mayName spares most cards the search for commands, as their only slashes are in figures such as 7/9.
var mayName = regexp.MustCompile(`/[a-z]`)

// mention rewrites the parts of an embed that show mentions. Those are longer than
// the names, so a part that would no longer fit is left as it is.
func (ids commandIDs) mention(e *discordgo.MessageEmbed, card bot.Card) {
	text := strings.Join(card.Lines, "\n")
	if mayName.MatchString(text) {
		replaceIfItFits(e, &e.Description, ids.markdown(text), longestDescription)
	}
	if len(e.Fields) == len(card.Fields) {
		for i, field := range card.Fields {
			if mayName.MatchString(field.Value) {
				replaceIfItFits(e, &e.Fields[i].Value, ids.markdown(field.Value), longestField)
			}
		}
	}
	// A footer shows no mentions, so one with a hint becomes small print where that is the same place.
	if len(e.Fields) > 0 || e.Image != nil || !mayName.MatchString(card.Footer) {
		return
	}
	hint := ids.markdown(card.Footer)
	if hint == markdown(card.Footer) {
		return
	}
	if replaceIfItFits(e, &e.Description, e.Description+"\n-# "+hint, longestDescription) {
		e.Footer = nil
	}
}

func replaceIfItFits(e *discordgo.MessageEmbed, part *string, text string, most int) (replaced bool) {
	text = strings.TrimSpace(text)
	if length(text) > most || embedLength(e)-length(*part)+length(text) > longestEmbed {
		return false
	}
	*part = text
	return true
}

func embedLength(e *discordgo.MessageEmbed) int {
	total := length(e.Title) + length(e.Description)
	if e.Author != nil {
		total += length(e.Author.Name)
	}
	if e.Footer != nil {
		total += length(e.Footer.Text)
	}
	for _, field := range e.Fields {
		total += length(field.Name) + length(field.Value)
	}
	return total
}

// markdown is as the function of that name, with mentions.
func (ids commandIDs) markdown(text string) string {
	return escapeBlocks(bot.Restyle(text, ids.styled, ids.inProse))
}

// styled makes a mention of the command that something to type begins with. Its options stay as code.
func (ids commandIDs) styled(mark bot.Mark, text string) string {
	mention, rest := ids.cut(text)
	if mark != bot.MarkCode || mention == "" {
		return styled(mark, text)
	}
	if strings.TrimSpace(rest) == "" {
		return mention
	}
	return mention + " " + styled(mark, strings.TrimSpace(rest))
}

// inProse escapes plain text, and makes a mention of each command that begins a word of it.
func (ids commandIDs) inProse(text string) string {
	if !strings.Contains(text, "/") {
		return escapeInline.Replace(text)
	}
	var out strings.Builder
	written := 0
	for _, found := range slashedWord.FindAllStringIndex(text, -1) {
		slash := found[1] - 1
		mention, rest := ids.cut(text[slash:])
		if mention != "" {
			out.WriteString(escapeInline.Replace(text[written:slash]) + mention)
			written = len(text) - len(rest)
		}
	}
	return out.String() + escapeInline.Replace(text[written:])
}

var slashedWord = regexp.MustCompile(`(?:^|\s)\(?/`)

// commandName matches a slash with one word or two.
var commandName = regexp.MustCompile(`^/([a-z][a-z0-9-]*)( [a-z][a-z0-9-]*)?`)

// cut takes a command from the start of a text, and gives its mention or else nothing.
func (ids commandIDs) cut(text string) (mention, rest string) {
	words := commandName.FindStringSubmatch(text)
	if words == nil {
		return "", text
	}
	for _, path := range []string{words[1] + words[2], words[1]} {
		rest = text[len("/"+path):]
		if ids[path] != "" && endsName.MatchString(rest) {
			return "</" + path + ":" + ids[path] + ">", rest
		}
	}
	return "", text
}

var endsName = regexp.MustCompile(`^[.,;:!?)]*(?:\s|$)`)
