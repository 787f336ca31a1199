package discord

import (
	"strings"
	"unicode/utf16"

	"tablekeeper/bot"
)

// A zero-width space parts an @ from the word after it.
var escapeInline = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`",
	"[", `\[`, "]", `\]`, "<", `\<`, "://", `\://`, "@", "@\u200b")

// markdown turns the bot's marks into Discord's, and escapes all else.
func markdown(text string) string {
	return escapeBlocks(bot.Restyle(text, styled, escapeInline.Replace))
}

func escapeBlocks(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = escapeBlock(line)
	}
	return strings.Join(lines, "\n")
}

// escapeBlock keeps a line from becoming a quote, a heading or an item of a list.
func escapeBlock(line string) string {
	text := strings.TrimLeft(line, " ")
	rest := strings.TrimLeft(text, "0123456789")
	quoted := strings.IndexAny(text, ">#+-") == 0
	numbered := rest != text && (rest == "." || strings.HasPrefix(rest, ". "))
	if quoted || numbered {
		return line[:len(line)-len(rest)] + `\` + rest
	}
	return line
}

func styled(mark bot.Mark, text string) string {
	switch {
	case mark == bot.MarkCode:
		return "`" + strings.ReplaceAll(text, "`", "'") + "`"
	case mark == bot.MarkStrike:
		return "~~" + escapeInline.Replace(text) + "~~"
	case mark == bot.MarkBold:
		return "**" + escapeInline.Replace(text) + "**"
	case mark == bot.MarkHeading:
		return "__" + escapeInline.Replace(text) + "__"
	case mark == bot.MarkTime:
		return "<t:" + strings.TrimSuffix(text, "…") + ":R>"
	case mark == bot.MarkChannel && isSnowflake(text):
		return "<#" + text + ">"
	case isSnowflake(text):
		return "<@" + text + ">"
	}
	return escapeInline.Replace("@" + text) // someone at the terminal table
}

func isSnowflake(id string) bool { return id != "" && strings.Trim(id, "0123456789") == "" }

// length counts UTF-16 units, which are never fewer than Discord's characters.
func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// plain fits text to a place that shows no markdown.
func plain(text string, most int) string { return fitted(text, most, bot.Unmarked) }

// rich fits text to a place that shows markdown.
func rich(text string, most int) string { return fitted(text, most, markdown) }

// fitted shortens text before it is written out, so that no style or escape is
// ever cut in half.
func fitted(text string, most int, write func(string) string) string {
	out := write(text)
	for runes := []rune(text); length(out) > most; out = write(string(runes) + "…") {
		if len(runes) == 0 {
			return ""
		}
		runes = runes[:min(len(runes)*most/length(out), len(runes)-1)]
	}
	return strings.TrimSpace(out)
}
