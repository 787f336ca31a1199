package delve

import (
	"fmt"
	"regexp"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// pageBytes leaves room for escapes within Discord's limit on a card.
const pageBytes = 3200

var (
	pageOption = option.Number("page", "", 0, 0)
	emphasis   = regexp.MustCompile(`\*\*([^*]+)\*\*`)
)

// prose makes a card's lines of an adventure's text. Bold is the one mark of Markdown that is kept.
func prose(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		for _, part := range wrap(bot.Clean(line)) {
			lines = append(lines, emphasis.ReplaceAllString(part, bot.Bold("$1")))
		}
	}
	return lines
}

// wrap cuts a line that is longer than a page, between words where it can.
func wrap(line string) (parts []string) {
	for len(line) > pageBytes {
		part := rules.Clip(line, pageBytes)
		if space := strings.LastIndexByte(part, ' '); space > 0 {
			part = part[:space]
		}
		parts = append(parts, part)
		line = strings.TrimSpace(line[len(part):])
	}
	if line == "" {
		return parts
	}
	return append(parts, line)
}

// paginate parts lines into pages. There is always one.
func paginate(lines []string) [][]string {
	pages, size := [][]string{nil}, 0
	for _, line := range lines {
		if size > 0 && size+len(line) > pageBytes {
			pages, size = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
		size += len(line) + 1
	}
	return pages
}

// turnPages is as [bot.Call.Page], with pages large enough that nearly every room is one.
func turnPages(c *bot.Call, card *bot.Card, lines []string, again bot.Action) {
	pages := paginate(lines)
	page := min(max(pageOption.In(c), 1), len(pages))
	card.Say(pages[page-1]...)
	if page > 1 {
		card.Offer("◀ Back", pageOption.Set(again, page-1))
	}
	if page < len(pages) {
		card.Offer("More ▶", pageOption.Set(again, page+1))
	}
	if len(pages) > 1 {
		card.Footer = fmt.Sprintf("Page %d of %d", page, len(pages))
	}
}

func linesOr(lines []string, otherwise string) string {
	if len(lines) == 0 {
		return otherwise
	}
	return strings.Join(lines, "\n")
}
