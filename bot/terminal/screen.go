package terminal

import (
	"context"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A shown card is one that is still there to be pressed.
type shown struct {
	bot.Card
	key     string
	channel string
	reader  string // of a private card
}

// display keeps a reply's cards as Discord would.
func (t *Table) display(channel string, messages []bot.Message, pressed *shown) {
	before := t.screen
	for i, m := range messages {
		old := pressed
		if m.Key != "" {
			old = lastWhere(before, func(s *shown) bool { return s.key == m.Key })
		}
		if m.Update && old != nil && (!m.Private || old.reader != "") {
			old.Card = m.Card
			continue
		}
		messages[i].Update = false
		card := &shown{Card: m.Card, key: m.Key, channel: channel}
		if m.Private {
			card.reader = t.speaker
		}
		t.screen = append(t.screen, card)
	}
}

func lastWhere(cards []*shown, fits func(*shown) bool) *shown {
	for _, card := range slices.Backward(cards) {
		if fits(card) {
			return card
		}
	}
	return nil
}

// visible lists the cards that the speaker can see, newest first.
func (t *Table) visible() []*shown {
	cards := rules.Where(t.screen, func(s *shown) bool {
		return s.channel == t.channel && (s.reader == "" || s.reader == t.speaker)
	})
	slices.Reverse(cards)
	return cards
}

// labelled finds the label that is the text, or else the first that contains it.
func labelled(labels []string, text string) int {
	if i := slices.IndexFunc(labels, func(label string) bool { return strings.EqualFold(label, text) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(labels, func(label string) bool {
		return text != "" && strings.Contains(strings.ToLower(label), strings.ToLower(text))
	})
}

func buttonLabel(b bot.Button) string { return b.Label }

func (t *Table) press(ctx context.Context, text string) (*Answer, error) {
	for _, card := range t.visible() {
		if i := labelled(rules.Each(card.Buttons, buttonLabel), text); i >= 0 {
			return t.send(ctx, bot.Decode(card.Buttons[i].Action.Encode()), card)
		}
	}
	return nil, rules.Refuse("You can see no button called %s here.", rules.Quote(bot.Clean(text)))
}

func (t *Table) pick(ctx context.Context, list string) (*Answer, error) {
	for _, card := range t.visible() {
		for _, menu := range card.Menus {
			values := picks(menu, list)
			if len(values) > max(menu.Most, 1) || len(values) > 0 && len(values) < menu.Least {
				return nil, rules.Refuse("That menu takes from %d to %d picks.", max(menu.Least, 1), max(menu.Most, 1))
			} else if len(values) > 0 {
				return t.send(ctx, menu.Stored().Picked(values), card)
			}
		}
	}
	return nil, rules.Refuse("You can see no menu with %s here.", rules.Quote(bot.Clean(list)))
}

// picks gives a menu's values for a comma-separated list, or none if it lacks one.
func picks(menu bot.Menu, list string) (values []string) {
	labels := rules.Each(menu.Choices, choiceLabel)
	for _, entry := range rules.SplitList(list, func(text string) bool { return labelled(labels, text) >= 0 }) {
		i := labelled(labels, entry)
		if i < 0 {
			return nil
		}
		values = append(values, menu.Choices[i].Value)
	}
	return values
}

// An openForm waits to be filled.
type openForm struct {
	*bot.Form
	from *shown
}

func (t *Table) fill(ctx context.Context, line string) (*Answer, error) {
	form, open := t.forms[t.speaker]
	if !open {
		return nil, rules.Refuse("You have no form open. A button or a command opens one.")
	}
	names := rules.Each(form.Inputs, func(input bot.Input) string { return input.Option })
	typed, _, err := parseOptions(line, names)
	if err != nil {
		return nil, err
	}
	action := form.Action.With()
	for _, input := range form.Inputs {
		action.Options[input.Option] = input.Value
	}
	for name, value := range typed {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, rules.Refuse("That form has no box called %s. It has %s.", rules.Quote(name), rules.And(names))
		}
		action.Options[name], err = submitted(form.Inputs[i], value)
		if err != nil {
			return nil, err
		}
	}
	delete(t.forms, t.speaker)
	if form.from == nil {
		form.from = &shown{}
	}
	return t.send(ctx, action, form.from)
}

// submitted gives what Discord would send for an input. A value that a select
// does not list is sent as it was typed, for the command to take or refuse.
func submitted(input bot.Input, typed string) (string, error) {
	if input.Checkbox {
		return bot.Option{Name: input.Option, Type: bot.Switch}.Accept(strings.TrimSpace(typed))
	}
	if input.Select == nil {
		return typed, nil
	}
	values := picks(bot.Menu{Choices: input.Select.Choices}, typed)
	if len(values) == 0 {
		return typed, nil
	}
	return strings.Join(values, ", "), nil
}
