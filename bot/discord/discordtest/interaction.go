package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// An interaction is what the stand-in remembers of one that it sent.
type interaction struct {
	kind    int
	message object // that was pressed, if any
}

func (d *Discord) interaction(id string) (in interaction, known bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	in, known = d.interactions[id]
	return in, known
}

// With gives the same connection, whose interactions have some keys in place of the usual ones.
// The keys are JSON without its braces, such as "channel_id": "5".
func (s *Socket) With(keys string) *Socket {
	other := *s
	other.keys = keys
	return &other
}

// Type sends a slash command with pairs of option name and value, from a member
// who manages the server. It returns the event, which can be sent again.
func (s *Socket) Type(path string, pairs ...string) string {
	return s.interact(interaction{kind: typed}, commandData(path, textOptions(pairs)))
}

// TypeOptions is as [Socket.Type], with the JSON of options that need not be text.
func (s *Socket) TypeOptions(path, options string) {
	s.discord.t.Helper()
	var all []object
	if err := json.Unmarshal([]byte("["+options+"]"), &all); err != nil {
		s.discord.t.Fatal(err)
	}
	s.interact(interaction{kind: typed}, commandData(path, all))
}

// Suggest asks for suggestions. Its pairs are as those of [Socket.Type], and the last is still being typed.
func (s *Socket) Suggest(path string, pairs ...string) {
	options := textOptions(pairs)
	options[len(options)-1]["focused"] = true
	s.interact(interaction{kind: suggesting}, commandData(path, options))
}

// Attach sends a command with a file that is said to be at an address.
func (s *Socket) Attach(path, name, address string, size int) {
	data := commandData(path, []object{{"type": 11, "name": "file", "value": "9"}})
	file := object{"id": "9", "filename": name, "url": address, "size": size}
	data["resolved"] = object{"attachments": object{"9": file}}
	s.interact(interaction{kind: typed}, data)
}

func textOptions(pairs []string) []object {
	var options []object
	for pair := range slices.Chunk(pairs, 2) {
		options = append(options, object{"type": 3, "name": pair[0], "value": pair[1]})
	}
	return options
}

func commandData(path string, options []object) object {
	name, subcommand, nested := strings.Cut(path, " ")
	if nested {
		options = []object{{"type": 1, "name": subcommand, "options": options}}
	}
	return object{"name": name, "options": options}
}

// Press presses a button on the message that a call made.
func (s *Socket) Press(on Call, label string) {
	s.discord.t.Helper()
	id := on.Button(label)
	if id == "" {
		s.discord.t.Fatalf("there is no button %q in %s", label, on.Body)
	}
	s.interact(interaction{pressed, on.message()}, object{"component_type": buttonComponent, "custom_id": id})
}

// Pick picks a value from the first menu of the message that a call made.
func (s *Socket) Pick(on Call, value string) { s.PickSeveral(on, value) }

// PickSeveral is as [Socket.Pick], for a menu that takes more than one value.
func (s *Socket) PickSeveral(on Call, values ...string) {
	data := object{"component_type": selectComponent, "custom_id": on.Button(""), "values": values}
	s.interact(interaction{pressed, on.message()}, data)
}

// message is the one that a call made, as Discord describes it when it is pressed.
func (c Call) message() object {
	var body struct {
		Components json.RawMessage
		Data       struct{ Components json.RawMessage }
	}
	_ = json.Unmarshal([]byte(c.Body), &body) // It was checked when it came.
	components := body.Components
	if components == nil {
		components = body.Data.Components
	}
	return object{"id": c.MessageID, "flags": c.sent().Flags, "components": components}
}

// Fill submits the form that a call opened, with pairs of an input's ID and what is put in it. Other inputs
// are left as they were shown. A select takes values with commas between them, and a checkbox true or false.
func (s *Socket) Fill(form Call, pairs ...string) {
	s.discord.t.Helper()
	changes := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		changes[pair[0]] = pair[1]
	}
	var parts []string
	for _, label := range form.sent().Components {
		input := label.Component
		text, changed := changes[input.CustomID]
		if !changed {
			text = input.shown()
		}
		delete(changes, input.CustomID)
		parts = append(parts, encode(object{"type": labelComponent, "component": input.filledWith(text)}))
	}
	if len(changes) > 0 {
		s.discord.t.Fatalf("the form has no input for %v: %s", changes, form.Body)
	}
	s.Submit(form, strings.Join(parts, ","))
}

// shown is what an input holds when its form opens, as [Socket.Fill] would be given it.
func (c component) shown() string {
	switch c.Type {
	case checkboxComponent:
		return fmt.Sprint(c.Default)
	case selectComponent:
		var picked []string
		for _, o := range c.Options {
			if o.Default {
				picked = append(picked, o.Value)
			}
		}
		return strings.Join(picked, ",")
	}
	return c.Value
}

func (c component) filledWith(text string) object {
	input := object{"type": c.Type, "custom_id": c.CustomID}
	switch c.Type {
	case checkboxComponent:
		input["value"] = text == "true"
	case selectComponent:
		input["values"] = strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
	default:
		input["value"] = text
	}
	return input
}

// Submit answers the form that a call opened, with the JSON of its parts. If a
// press opened the form, the answer names the message that was pressed.
func (s *Socket) Submit(form Call, parts string) {
	id, _, _ := strings.Cut(strings.TrimPrefix(form.Path, "/interactions/"), "/")
	opener, _ := s.discord.interaction(id)
	data := object{"custom_id": form.sent().CustomID, "components": json.RawMessage("[" + parts + "]")}
	s.interact(interaction{submitted, opener.message}, data)
}

// interact sends an interaction, and returns its event.
func (s *Socket) interact(in interaction, data object) string {
	const manageServer = "32"
	id := s.discord.newID()
	fields := object{
		"id": id, "application_id": "7", "token": "interaction-token-" + id, "guild_id": "1", "channel_id": "2",
		"member": object{"user": object{"id": "3", "username": "ann"}, "permissions": manageServer},
		"type":   in.kind, "data": data,
	}
	if in.message != nil {
		fields["message"] = in.message
	}
	if err := json.Unmarshal([]byte("{"+s.keys+"}"), &fields); err != nil {
		s.discord.t.Error(err)
	}
	s.discord.mu.Lock()
	s.discord.interactions[fmt.Sprint(fields["id"])] = in
	s.discord.mu.Unlock()
	event := encode(fields)
	s.Dispatch("INTERACTION_CREATE", event)
	return event
}
