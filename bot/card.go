package bot

import (
	"fmt"
	"strconv"
)

// A Card is one message's content. Its texts are plain, but for the marks that
// [Bold] and its like add, so nothing that a person typed can act as markup.
type Card struct {
	Author  string   `json:"author,omitempty"` // who acted
	Title   string   `json:"title,omitempty"`  // the verdict
	Tone    Tone     `json:"tone,omitempty"`
	Lines   []string `json:"lines,omitempty"`
	Fields  []Field  `json:"fields,omitempty"`
	Footer  string   `json:"footer,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	Menus   []Menu   `json:"menus,omitempty"`

	Verbatim bool `json:"verbatim,omitempty"` // its text is a person's own, so a command that it names is no hint

	// These are https links to pictures, which Discord fetches. Any other link is not shown.
	Portrait  string `json:"portrait,omitempty"`  // small, beside the author's name
	Thumbnail string `json:"thumbnail,omitempty"` // in the card's corner
	Image     string `json:"image,omitempty"`     // across the card, unless it has a picture of its own

	// These go only with a command that changes nothing, so are never stored.
	Chart *Chart `json:"-"`
	File  *File  `json:"-"`

	Drawing *Drawing `json:"-"`
}

// A Tone is a card's colour. The title always says the same in words.
type Tone string

// The tones. The zero Tone is neutral.
const (
	Good    Tone = "good"
	Bad     Tone = "bad"
	Waiting Tone = "waiting" // on someone
	Hushed  Tone = "hushed"  // a secret, or a refusal
)

// A Field is a titled part of a card.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Say adds lines to the card, skipping empty ones.
func (c *Card) Say(lines ...string) {
	for _, line := range lines {
		if line != "" {
			c.Lines = append(c.Lines, line)
		}
	}
}

// Sayf adds one formatted line.
func (c *Card) Sayf(format string, args ...any) { c.Say(fmt.Sprintf(format, args...)) }

// Field adds a field, unless it is empty.
func (c *Card) Field(name, value string) {
	if value != "" {
		c.Fields = append(c.Fields, Field{name, value})
	}
}

// Offer adds a button.
func (c *Card) Offer(label string, action Action) {
	c.Buttons = append(c.Buttons, Button{Label: label, Action: action})
}

// Urge adds a button that stands out as the likely next step.
func (c *Card) Urge(label string, action Action) {
	c.Buttons = append(c.Buttons, Button{Label: label, Action: action, Likely: true})
}

// Ask adds a menu, unless it has nothing to pick.
func (c *Card) Ask(menu Menu) {
	if len(menu.Choices) > 0 {
		c.Menus = append(c.Menus, menu)
	}
}

// Settled returns the card without its controls.
func (c Card) Settled() Card {
	c.Buttons, c.Menus = nil, nil
	if c.Tone == Waiting {
		c.Tone = ""
	}
	return c
}

// A Button is a stored command, authorised afresh at each press.
type Button struct {
	Label  string `json:"label"`
	Action Action `json:"action"`
	Likely bool   `json:"likely,omitempty"`
}

// A Menu is a stored command with one option left to pick.
type Menu struct {
	Prompt  string   `json:"prompt"`
	Action  Action   `json:"action"`
	Option  string   `json:"option"`
	Choices []Choice `json:"choices"`
	Least   int      `json:"least,omitempty"` // picks; each is 1 if unset
	Most    int      `json:"most,omitempty"`
}

// Stored is the menu's action, as [Action.Picked] expects it.
func (m Menu) Stored() Action { return m.Action.With(fills, m.Option) }

// A Choice is one entry of a menu.
type Choice struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Note   string `json:"note,omitempty"`
	Picked bool   `json:"picked,omitempty"`
}

// Choose makes a choice whose value is its label.
func Choose(label string) Choice { return Choice{Label: label, Value: label} }

// A Form is a stored command with options left to type.
type Form struct {
	Title  string
	Action Action
	Inputs []Input
}

// An Input is one part of a form: a box for text, unless it is a select or a checkbox.
type Input struct {
	Option   string
	Label    string
	Hint     string // under the label
	Example  string
	Value    string // a select's picks, with ", " between them; "true" for a checkbox that is ticked
	Required bool
	Long     bool
	Max      int // characters, if there is a limit

	Select   *Select
	Checkbox bool
}

// A Select is the list that an input is picked from.
type Select struct {
	Choices []Choice
	Most    int // picks; 1 if unset
}

// pageSize is in bytes, and leaves room for escapes within Discord's limit.
const pageSize = 1800

// Page fills a card with as many of the lines as fit one page, and adds buttons
// that repeat the action for the others.
func (c *Call) Page(card Card, lines []string, again Action) Card {
	pages, size := [][]string{nil}, 0
	for _, line := range lines {
		size += len(line)
		if size > pageSize && len(pages[len(pages)-1]) > 0 {
			pages = append(pages, nil)
			size = len(line)
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	page := min(max(c.Int("page"), 1), len(pages))
	card.Say(pages[page-1]...)
	if page > 1 {
		card.Offer("◀ Back", again.With("page", strconv.Itoa(page-1)))
	}
	if page < len(pages) {
		card.Offer("More ▶", again.With("page", strconv.Itoa(page+1)))
	}
	if len(pages) > 1 {
		card.Footer = fmt.Sprintf("Page %d of %d", page, len(pages))
	}
	return card
}
