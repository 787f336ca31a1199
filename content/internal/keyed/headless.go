package keyed

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
)

var roomFile = regexp.MustCompile(`^(?i)(?:room|area)[ _-]*0*(\d{1,4})\b[ _-]*(.*)`)

// withHeadings gives a heading to each room of a note that keys them in some other way: by a number in bold, as the
// items of a list, or by the name of the file.
func (n *Note) withHeadings(fileName string, blocks []markdown.Block) []markdown.Block {
	heading := func(level, line int, words string) markdown.Block {
		return markdown.Block{Kind: markdown.Heading, Level: level, Line: line, Lines: []markdown.Text{{Plain: words}}}
	}
	if found := roomFile.FindStringSubmatch(fileName); found != nil {
		return append([]markdown.Block{heading(1, 1, found[1]+". "+found[2])}, lowered(blocks)...)
	}
	const lowest = 7 // This is below any real heading, so the next of those ends the room.
	listsRooms := slices.ContainsFunc(n.source, func(line string) bool { return strings.Contains(line, "watabou") })
	underRooms := false
	var headed []markdown.Block
	for _, block := range blocks {
		if block.Kind == markdown.Heading {
			underRooms = section{heading: block.Plain()}.headsRooms()
		}
		lead, rest := boldKey(block)
		switch {
		case lead != "":
			headed = append(headed, heading(lowest, block.Line, lead), rest)
		case block.Kind == markdown.List && block.Children[0].Number != "" && (underRooms || listsRooms):
			for _, item := range block.Children {
				name, body := boldName(item.Children)
				headed = append(append(headed, heading(lowest, item.Line, item.Number+". "+name)), body...)
			}
		default:
			headed = append(headed, block)
		}
	}
	return headed
}

func lowered(blocks []markdown.Block) []markdown.Block {
	return rules.Each(blocks, func(block markdown.Block) markdown.Block {
		block.Level++
		return block
	})
}

// boldLead parts a paragraph into the bold words that begin it, if any do, and the rest.
func boldLead(block markdown.Block) (lead string, rest markdown.Block) {
	if block.Kind != markdown.Paragraph {
		return "", block
	}
	first := block.Lines[0]
	if len(first.Spans) == 0 || first.Spans[0].Style != markdown.Bold {
		return "", block
	}
	lead = first.Spans[0].Words
	after, begins := strings.CutPrefix(first.Plain, lead)
	if !begins {
		return "", block
	}
	first.Plain, first.Spans = strings.TrimLeft(after, ".:–—- "), first.Spans[1:]
	block.Lines = block.Lines[1:]
	if first.Plain != "" {
		block.Lines = append([]markdown.Text{first}, block.Lines...)
	}
	return strings.TrimRight(lead, ".: "), block
}

var punctuatedKey = regexp.MustCompile(`^\w{1,5}[.):] |^(?i:room|area) `)

// boldKey wants a mark after the key, as "2 goblins" in bold is no room.
func boldKey(block markdown.Block) (lead string, rest markdown.Block) {
	lead, rest = boldLead(block)
	if !hasKey(lead) || !punctuatedKey.MatchString(lead) {
		return "", block
	}
	return lead, rest
}

func boldName(body []markdown.Block) (name string, rest []markdown.Block) {
	if len(body) == 0 {
		return "", nil
	}
	name, first := boldLead(body[0])
	if hasKey(name) { // These are a count and some foes.
		return "", body
	}
	return name, append([]markdown.Block{first}, body[1:]...)
}
