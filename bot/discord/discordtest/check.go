package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"unicode/utf8"
)

// These are Discord's numbers for the kinds of component.
const (
	buttonComponent   = 2
	selectComponent   = 3
	textComponent     = 4
	labelComponent    = 18
	checkboxComponent = 23
)

// These are Discord's numbers for the kinds of interaction.
const (
	typed      = 2
	pressed    = 3
	suggesting = 4
	submitted  = 5
)

// These are Discord's numbers for the first answers to an interaction.
const (
	newMessage      = 4
	deferredMessage = 5
	deferredUpdate  = 6
	updatedMessage  = 7
	suggestions     = 8
	openedForm      = 9
)

// A content is a message, a form or a list of suggestions. Each uses only its own keys.
type content struct {
	Embeds          []struct{}
	Components      []component
	Flags           int
	AllowedMentions *struct{ Parse []string } `json:"allowed_mentions"`

	Title    string
	CustomID string `json:"custom_id"`

	Choices []choice
}

type choice struct{ Name, Value string }

// A component is a row or a control in it, or else a form's label or the input that it holds.
type component struct {
	Type               int
	CustomID           string `json:"custom_id"`
	Label, Description string
	URL                string
	Components         []component // of a row
	Component          *component  // of a label

	Style     int
	Value     string
	MaxLength int  `json:"max_length"`
	Default   bool // whether a checkbox is ticked

	Options   []option
	MaxValues int `json:"max_values"`
}

// An option is one entry of a select.
type option struct {
	Label, Value string
	Default      bool
}

// A payload is the body of a call. A first answer has its content under Data, and any other at the top.
type payload struct {
	content
	Type int
	Data *content
}

func (p payload) sent() content {
	if p.Data != nil {
		return *p.Data
	}
	return p.content
}

// check holds a call to those of Discord's rules that the bot could break.
func (d *Discord) check(r *http.Request, body []byte) error {
	if r.Method == http.MethodPut {
		return checkCommands(body)
	}
	var p payload
	if err := json.Unmarshal(body, &p); err != nil {
		return err
	}
	in, known := d.interaction(r.PathValue("id"))
	if known && !slices.Contains(in.answers(), p.Type) {
		return fmt.Errorf("an interaction of type %d takes no answer of type %d", in.kind, p.Type)
	}
	switch p.Type {
	case suggestions:
		return checkSuggestions(p.sent().Choices)
	case openedForm:
		return checkForm(p.sent())
	}
	return checkMessage(p.sent())
}

// answers lists the first answers that Discord allows.
func (in interaction) answers() []int {
	switch {
	case in.kind == suggesting:
		return []int{suggestions}
	case in.kind == typed:
		return []int{newMessage, deferredMessage, openedForm}
	case in.kind == pressed:
		return []int{newMessage, deferredMessage, deferredUpdate, updatedMessage, openedForm}
	case in.message != nil:
		return []int{newMessage, deferredMessage, deferredUpdate, updatedMessage}
	}
	return []int{newMessage, deferredMessage}
}

// within reports whether a text has from one to so many characters.
func within(text string, most int) bool { return text != "" && utf8.RuneCountInString(text) <= most }

func checkSuggestions(choices []choice) error {
	if choices == nil || len(choices) > 25 {
		return errors.New("suggestions must be a list of 25 at most, even if it is empty")
	}
	for _, c := range choices {
		if !within(c.Name, 100) || !within(c.Value, 100) {
			return fmt.Errorf("the suggestion %q does not fit", c.Name)
		}
	}
	return nil
}

func checkMessage(m content) error {
	silenced := m.AllowedMentions != nil && m.AllowedMentions.Parse != nil && len(m.AllowedMentions.Parse) == 0
	if len(m.Embeds) > 0 && !silenced {
		return errors.New("mentions are not silenced")
	}
	if len(m.Components) > 5 {
		return errors.New("it has more than 5 rows")
	}
	var controls []component
	for _, row := range m.Components {
		hasSelect := slices.ContainsFunc(row.Components, func(c component) bool { return c.Type == selectComponent })
		if len(row.Components) == 0 || len(row.Components) > 5 || hasSelect && len(row.Components) > 1 {
			return errors.New("a row holds from 1 to 5 buttons, or one select")
		}
		controls = append(controls, row.Components...)
	}
	return checkControls(controls)
}

func checkForm(form content) error {
	if !within(form.Title, 45) || !within(form.CustomID, 100) {
		return errors.New("the form's title or ID does not fit")
	}
	if len(form.Components) == 0 || len(form.Components) > 5 {
		return errors.New("a form holds from 1 to 5 labels")
	}
	var inputs []component
	for _, label := range form.Components {
		fits := within(label.Label, 45) && utf8.RuneCountInString(label.Description) <= 100
		if !fits || label.Type != labelComponent || label.Component == nil || label.Component.Label != "" {
			return fmt.Errorf("the label %q is malformed", label.Label)
		}
		inputs = append(inputs, *label.Component)
	}
	return checkControls(inputs)
}

func checkControls(controls []component) error {
	var ids []string
	for _, c := range controls {
		if c.URL != "" {
			continue
		}
		if !within(c.CustomID, 100) || slices.Contains(ids, c.CustomID) || !c.wellFormed() {
			return fmt.Errorf("the control %q is malformed", c.CustomID)
		}
		ids = append(ids, c.CustomID)
	}
	return nil
}

func (c component) wellFormed() bool {
	switch c.Type {
	case buttonComponent:
		return within(c.Label, 80)
	case selectComponent:
		unfit := func(o option) bool { return !within(o.Label, 100) || !within(o.Value, 100) }
		sized := len(c.Options) >= max(c.MaxValues, 1) && len(c.Options) <= 25
		return sized && !slices.ContainsFunc(c.Options, unfit)
	case textComponent:
		most := 4000
		if c.MaxLength > 0 {
			most = c.MaxLength
		}
		return (c.Style == 1 || c.Style == 2) && most <= 4000 && utf8.RuneCountInString(c.Value) <= most
	}
	return c.Type == checkboxComponent
}

// A command is one that is being registered, or a subcommand or an option of one.
type command struct {
	Name, Description string
	Required          bool
	Autocomplete      bool
	Options           []command
	Choices           []choice
}

func checkCommands(body []byte) error {
	var all []command
	if err := json.Unmarshal(body, &all); err != nil {
		return err
	}
	if len(all) > 100 {
		return errors.New("there are more than 100 commands")
	}
	for _, c := range all {
		if c.size() > 8000 {
			return fmt.Errorf("/%s has more than 8000 characters", c.Name)
		}
		if err := c.check(); err != nil {
			return err
		}
	}
	return nil
}

// size counts the characters that Discord's limit on one command does.
func (c command) size() int {
	size := utf8.RuneCountInString(c.Name + c.Description)
	for _, o := range c.Options {
		size += o.size()
	}
	for _, choice := range c.Choices {
		size += utf8.RuneCountInString(choice.Name + choice.Value)
	}
	return size
}

var commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

func (c command) check() error {
	named := commandName.MatchString(c.Name) && within(c.Description, 100)
	if !named || len(c.Options) > 25 || len(c.Choices) > 25 || len(c.Choices) > 0 && c.Autocomplete {
		return fmt.Errorf("%s is malformed", c.Name)
	}
	for i, o := range c.Options {
		clashes := func(before command) bool { return before.Name == o.Name || o.Required && !before.Required }
		if slices.ContainsFunc(c.Options[:i], clashes) {
			return fmt.Errorf("%s has %s out of place", c.Name, o.Name)
		}
		if err := o.check(); err != nil {
			return err
		}
	}
	return nil
}
