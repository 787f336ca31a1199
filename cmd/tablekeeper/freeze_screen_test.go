package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
)

// A sceneScreen holds every card and form that a scene's set-up has shown. It keeps
// a card as it was before an update too, since a press can cross with the edit.
type sceneScreen struct {
	cards []postedCard
	forms map[string]*bot.Form // each person's latest
}

type postedCard struct {
	bot.Card
	reader string // of a private card
}

func (s *sceneScreen) show(speaker string, reply bot.Reply) {
	for _, message := range reply.Messages {
		card := postedCard{Card: message.Card}
		if message.Private {
			card.reader = speaker
		}
		s.cards = append(s.cards, card)
	}
	if reply.Form != nil {
		s.forms[speaker] = reply.Form
	}
}

// controls lists the action of everything that has been shown to press, pick or fill.
func (s *sceneScreen) controls() []bot.Action {
	var actions []bot.Action
	for _, card := range s.cards {
		for _, button := range card.Buttons {
			actions = append(actions, button.Action)
		}
		for _, menu := range card.Menus {
			actions = append(actions, menu.Stored())
		}
	}
	for _, form := range s.forms {
		actions = append(actions, form.Action)
	}
	return actions
}

// resolve gives a step with its control named by custom ID, and not by label.
func (s *sceneScreen) resolve(step *sceneStep) (*sceneStep, error) {
	if bot.Decode(step.rest).Path != "" {
		return step, nil
	}
	resolved := *step
	label, heading, _ := strings.Cut(step.rest, " from ")
	var err error
	switch step.verb {
	case "press":
		resolved.rest, err = s.button(step.speaker, label, heading)
	case "pick":
		resolved.rest, err = s.menu(step.speaker, label, heading)
	case "fill":
		resolved.rest, err = s.form(step.speaker, step.rest)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", step.place, err)
	}
	return &resolved, nil
}

// visible lists the cards that a person can see, newest first.
func (s *sceneScreen) visible(speaker string) []postedCard {
	var cards []postedCard
	for _, card := range slices.Backward(s.cards) {
		if card.reader == "" || card.reader == speaker {
			cards = append(cards, card)
		}
	}
	return cards
}

func (s *sceneScreen) button(speaker, label, title string) (string, error) {
	for _, card := range s.visible(speaker) {
		if !strings.Contains(card.Title, title) {
			continue
		}
		for _, button := range card.Buttons {
			if mentions(button.Label, label) {
				return button.Action.Encode(), nil
			}
		}
	}
	return "", fmt.Errorf("%s has seen no button called %s", speaker, label)
}

func (s *sceneScreen) menu(speaker, list, prompt string) (string, error) {
	labels := strings.Split(list, ", ")
	for _, card := range s.visible(speaker) {
		for _, menu := range card.Menus {
			values := pickedValues(menu, labels)
			if len(values) == len(labels) && strings.Contains(menu.Prompt, prompt) {
				return menu.Stored().Encode() + valuesMark + strings.Join(values, ", "), nil
			}
		}
	}
	return "", fmt.Errorf("%s has seen no menu with %s", speaker, list)
}

func pickedValues(menu bot.Menu, labels []string) []string {
	var values []string
	for _, label := range labels {
		i := slices.IndexFunc(menu.Choices, func(choice bot.Choice) bool { return mentions(choice.Label, label) })
		if i >= 0 {
			values = append(values, menu.Choices[i].Value)
		}
	}
	return values
}

// form writes every box, as Discord sends those that were left alone too.
func (s *sceneScreen) form(speaker, typed string) (string, error) {
	form := s.forms[speaker]
	if form == nil {
		return "", fmt.Errorf("%s has no form open", speaker)
	}
	values, err := sceneOptions(typed)
	if err != nil {
		return "", err
	}
	var boxes []string
	for _, input := range form.Inputs {
		value, given := values[input.Option]
		if !given {
			value = input.Value
		}
		boxes = append(boxes, input.Option+":"+strconv.Quote(value))
	}
	return form.Action.Encode() + valuesMark + strings.Join(boxes, " "), nil
}
