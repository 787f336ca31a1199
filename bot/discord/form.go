package discord

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// These are kinds of component that discordgo lacks.
const (
	labelComponent    discordgo.ComponentType = 18
	checkboxComponent discordgo.ComponentType = 23
)

const (
	longestHeading = 45
	longestInput   = 4000
)

// A Modal is a form as Discord is sent it.
type Modal struct {
	CustomID   string                       `json:"custom_id"`
	Title      string                       `json:"title"`
	Components []discordgo.MessageComponent `json:"components"`
}

// A label names and explains the one input that it holds.
type label struct {
	Kind        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       formInput               `json:"component"`
}

// Type implements [discordgo.MessageComponent].
func (l label) Type() discordgo.ComponentType { return l.Kind }

// MarshalJSON implements [discordgo.MessageComponent].
func (l label) MarshalJSON() ([]byte, error) {
	type fields label // It has no methods, so encoding it does not come back here.
	return json.Marshal(fields(l))
}

// A formInput is a box for text, a select or a checkbox. Each uses only its own keys.
type formInput struct {
	Kind        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Required    *bool                   `json:"required,omitempty"`

	Style     discordgo.TextInputStyle `json:"style,omitempty"`
	Value     string                   `json:"value,omitempty"`
	MaxLength int                      `json:"max_length,omitempty"`

	Options   []discordgo.SelectMenuOption `json:"options,omitempty"`
	MinValues *int                         `json:"min_values,omitempty"`
	MaxValues int                          `json:"max_values,omitempty"`

	Ticked bool `json:"default,omitempty"`
}

// RenderForm is as [Render], for a form.
func RenderForm(form bot.Form) Modal {
	modal := Modal{CustomID: form.Action.Encode(), Title: plain(form.Title, longestHeading)}
	for _, input := range form.Inputs[:min(len(form.Inputs), mostRows)] {
		modal.Components = append(modal.Components, label{
			Kind:        labelComponent,
			Label:       plain(input.Label, longestHeading),
			Description: plain(input.Hint, longestChoice),
			Input:       renderInput(input),
		})
	}
	return modal
}

func renderInput(input bot.Input) formInput {
	switch {
	case input.Checkbox:
		return formInput{Kind: checkboxComponent, CustomID: input.Option, Ticked: input.Value == "true"}
	case input.Select != nil && len(input.Select.Choices) > 0:
		return selectInput(input)
	}
	return textInput(input)
}

func textInput(input bot.Input) formInput {
	box := formInput{
		Kind:        discordgo.TextInputComponent,
		CustomID:    input.Option,
		Placeholder: plain(input.Example, longestChoice),
		Required:    &input.Required,
		Style:       discordgo.TextInputShort,
		Value:       plain(input.Value, longestInput),
	}
	if input.Long {
		box.Style = discordgo.TextInputParagraph
	}
	if input.Max > 0 {
		// Discord refuses a form whose box already holds more than it may.
		box.MaxLength = min(max(input.Max, length(box.Value)), longestInput)
	}
	return box
}

func selectInput(input bot.Input) formInput {
	choices := make([]bot.Choice, len(input.Select.Choices))
	for i, choice := range input.Select.Choices {
		choice.Picked = strings.Contains(", "+input.Value+", ", ", "+choice.Value+", ")
		choices[i] = choice
	}
	menu := selectMenu(bot.Menu{Choices: choices, Most: input.Select.Most})
	least := 0
	if input.Required {
		least = 1
	}
	return formInput{
		Kind:        discordgo.SelectMenuComponent,
		CustomID:    input.Option,
		Placeholder: plain(input.Example, longestChoice),
		Required:    &input.Required,
		Options:     menu.Options,
		MinValues:   &least,
		MaxValues:   menu.MaxValues,
	}
}

// A formPart is one part of a form as it is submitted: a label with its input
// or, from a form that an older version opened, a row of boxes.
type formPart struct {
	Labelled *filledInput  `json:"component"`
	Boxes    []filledInput `json:"components"`
}

func (p formPart) inputs() []filledInput {
	if p.Labelled != nil {
		return []filledInput{*p.Labelled}
	}
	return p.Boxes
}

// A filledInput is what someone typed, picked or ticked.
type filledInput struct {
	CustomID string   `json:"custom_id"`
	Value    any      `json:"value"` // a string, a boolean or null
	Values   []string `json:"values"`
}

func (in filledInput) text() string {
	switch value := in.Value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	}
	return strings.Join(in.Values, ", ")
}
