// Package filekind tells from a file's contents what it is, and which command takes it.
package filekind

import (
	"encoding/json"
	"regexp"
	"strings"

	"tablekeeper/rules"
)

// A Kind is a sort of file.
type Kind struct {
	what, cure string
}

// These kinds are told by [Of]. Text is any that it does not know, such as Markdown or a spreadsheet.
var (
	Text      = Kind{}
	Watabou   = Kind{"a Watabou dungeon", "use /adventure import"}
	Donjon    = Kind{"a donjon dungeon", "use /adventure import"}
	Foundry   = Kind{"a Foundry table", "use /table add"}
	Character = Kind{"a character's export", "use /character import"}
	Campaign  = Kind{"a campaign's export", "use /campaign import"}
	Pack      = Kind{"a homebrew pack", "use /homebrew import"}
	WebPage   = Kind{"a web page", "copy what you want from it into a text or CSV file, and attach that"}
	RichText  = Kind{"a word processor's file", "save it as plain text, and attach that"}
	OtherJSON = Kind{"JSON, but not a table that Foundry exported", "save its entries as a text file, one to a line"}
)

// These kinds are known only once their readers have found something.
var (
	Tables   = Kind{"a file of random tables", "use /table add"}
	Monsters = Kind{"a file of monsters", "use /homebrew import"}
)

// Refusal names the kind, for someone who sent such a file to the wrong command.
func (k Kind) Refusal() error { return rules.Refuse("This is %s: %s.", k.what, k.cure) }

var (
	jsonStart = regexp.MustCompile(`\A\s*(?:(?:` + "```" + `|//).*\s*)*(?:\[\s*)?\{\s*["“]`)
	jsonKey   = regexp.MustCompile(`["“](rects|doors|cell_bit|cells|results|range)["”]\s*:`)
	export    = regexp.MustCompile(`"format"\s*:\s*"tablekeeper (character|campaign)"`)
	webPage   = regexp.MustCompile(`(?i)\A\s*<(?:!doctype|html|\?xml|table)`)

	// A pack has a kind with entries below it, or an entry that begins with its name.
	packLine = regexp.MustCompile(`(?im)^["']?(?:monsters?|items|spells|classes|tables)["']?:\s+` +
		`(?:#.*\s+)*(?:[-–—•\[]\s*)?\{?\s*["']?(?:name|like|<<|hd|level|kind|text)["']?:|` +
		`^[ \t]*[-–—•] *name:.*\n[ \t]+\w+:|\{\s*"?name"?:.*\}`)
	packKey = regexp.MustCompile(`"(?:monsters|items|spells|classes|tables)"\s*:\s*\[\s*\{|"hd"\s*:`)
)

// Of tells a file's kind. It goes by signs and does not parse, so that a damaged file is still known for what it is.
func Of(text string) Kind {
	switch {
	case jsonStart.MatchString(text):
		return ofJSON(text)
	case strings.HasPrefix(strings.TrimSpace(text), "[") && json.Valid([]byte(text)):
		return OtherJSON
	case webPage.MatchString(text):
		return WebPage
	case strings.HasPrefix(text, `{\rtf`):
		return RichText
	case packLine.MatchString(text):
		return Pack
	}
	return Text
}

func ofJSON(text string) Kind {
	if found := export.FindStringSubmatch(text); found != nil {
		if found[1] == "character" {
			return Character
		}
		return Campaign
	}
	has := map[string]bool{}
	for _, key := range jsonKey.FindAllStringSubmatch(text, -1) {
		has[key[1]] = true
	}
	switch {
	case has["cell_bit"] && has["cells"]:
		return Donjon
	case has["rects"] && has["doors"]:
		return Watabou
	case has["results"] && has["range"]:
		return Foundry
	case packKey.MatchString(text):
		return Pack
	}
	return OtherJSON
}
