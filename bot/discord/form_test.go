package discord_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/discord/discordtest"
)

// everyInput gives a command that opens a form with each kind of input, and the one that the form is sent to.
func everyInput() []bot.Command {
	choices := []bot.Choice{bot.Choose("red"), bot.Choose("green"), bot.Choose("blue")}
	form := &bot.Form{Title: "A flag", Action: bot.Do("echo"), Inputs: []bot.Input{
		{Option: "name", Label: "Name", Hint: "Any will do.", Example: "Jolly Roger", Required: true, Max: 20},
		{Option: "story", Label: "Story", Value: "Old", Long: true},
		{Option: "field", Label: "Field", Value: "green", Required: true, Select: &bot.Select{Choices: choices}},
		{Option: "stripes", Label: "Stripes", Value: "red, blue", Select: &bot.Select{Choices: choices, Most: 3}},
		{Option: "torn", Label: "Torn", Value: "true", Checkbox: true},
	}}
	var options []bot.Option
	for _, input := range form.Inputs {
		options = append(options, bot.Option{Name: input.Option})
	}
	return []bot.Command{answering("flag", bot.Reply{Form: form}), echoing(options...)}
}

func TestAFormOpensWithALabelForEachInput(t *testing.T) {
	d, socket := connect(t, everyInput()...)
	socket.Type("flag")
	d.Next(asForm, `"custom_id":"1|echo","title":"A flag"`,
		`{"type":18,"label":"Name","description":"Any will do.","component":{"type":4,"custom_id":"name",`+
			`"placeholder":"Jolly Roger","required":true,"style":1,"max_length":20}}`,
		`"component":{"type":4,"custom_id":"story","required":false,"style":2,"value":"Old"}`,
		`"component":{"type":3,"custom_id":"field","required":true,`, `"min_values":1,"max_values":1}`,
		`"component":{"type":3,"custom_id":"stripes","required":false,`, `"min_values":0,"max_values":3}`,
		`"component":{"type":23,"custom_id":"torn","default":true}`)
}

func TestAFormSendsWhatWasShownOrWhatWasPutInItsPlace(t *testing.T) {
	d, socket := connect(t, everyInput()...)
	socket.Type("flag")
	form := d.Next(asForm)
	socket.Fill(form, "name", "Ours")
	d.Next(asNewMessage, `"name=Ours; story=Old; field=green; stripes=red, blue; torn=true"`)
	socket.Fill(form, "name", "Theirs", "story", "", "field", "blue", "stripes", "", "torn", "false")
	d.Next(asNewMessage, `"name=Theirs; story=; field=blue; stripes=; torn=false"`)
	socket.Submit(form, `{"type": 18, "component": {"type": 4, "custom_id": "story", "value": null}}`)
	d.Next(asNewMessage, `"name=; story=; field=; stripes=; torn="`)
}

func TestAFormOfRowsFromAnOlderVersionIsSubmitted(t *testing.T) {
	d, socket := connect(t)
	form := discordtest.Call{Body: `{"data": {"custom_id": "1|homebrew save|kind=monster"}}`}
	socket.Submit(form, `{"type": 1, "components": [{"type": 4, "custom_id": "name", "value": "Bog Hound"}]},
		{"type": 1, "components": [{"type": 4, "custom_id": "figures", "value": "hd: 7"}]},
		{"type": 1, "components": [{"type": 4, "custom_id": "text", "value": ""}]}`)
	d.Next("Added Bog Hound")
	socket.Type("lookup", "name", "Bog Hound")
	d.Next("HD 7")
}

func TestAnOversizedFormIsCutToWhatDiscordTakes(t *testing.T) {
	long := strings.Repeat("a", 5000)
	form := &bot.Form{Title: long, Action: bot.Do("roll")}
	for i := range 6 {
		input := bot.Input{Option: fmt.Sprint("box", i), Label: long, Hint: long, Example: long, Value: long, Max: 10}
		form.Inputs = append(form.Inputs, input)
	}
	d, socket := connect(t, answering("big", bot.Reply{Form: form}))
	socket.Type("big")
	lacks(t, d.Next(asForm, "box4", `"max_length":4000`), "box5")
}

func TestAMonsterIsMadeFromItsFormsPicks(t *testing.T) {
	d, socket := connect(t)
	socket.Type("homebrew add", "kind", "monster")
	socket.Fill(d.Next(asForm), "name", "Bog Hound", "hd", "7")
	d.Next(private, "Added Bog Hound")
	socket.Type("lookup", "name", "Bog Hound")
	d.Next("HD 7")
}

func TestARefusedFormHandsBackWhatWasTyped(t *testing.T) {
	d, socket := connect(t)
	socket.With(aPlayer).Type("note add")
	socket.With(aPlayer).Fill(d.Next(asForm), "title", "The weir", "text", "A long story.", "picture", "weir.png")
	d.Next(private, "not a picture's link", "You typed:", "A long story.")
}

func TestAFormThatWasOpenedFromAMessageResetsItsMenu(t *testing.T) {
	d, socket := connect(t)
	socket.Type("note list")
	socket.Press(d.Next("0 notes"), "Write a note")
	socket.Fill(d.Next(asForm), "title", "The weir", "text", "Loud.")
	d.Next(asNewMessage, "The weir")
	// The list now has a menu, and a form does not say whether that is what opened it.
	socket.Type("note list")
	socket.Press(d.Next("1 note", "Read one"), "Write a note")
	socket.Fill(d.Next(asForm), "title", "The mill", "text", "Still.")
	d.Next(asUpdate, "Read one")
	d.Next("POST /webhooks", "The mill")
}

func TestALateCommandOpensItsFormOrSaysThatItCannot(t *testing.T) {
	d, socket := connect(t)
	socket.With(sentAgo(old)).Type("homebrew add", "kind", "monster")
	d.Next(asForm)
	// This one opens a form only sometimes, so it is deferred as any other is.
	socket.With(sentAgo(old + 100*time.Millisecond)).Type("note add")
	d.Next(asDeferred)
	d.Next("PATCH", "@original", "too slow to open the form")
}

func TestTheGMsFormForANoteTakesAllThatANoteHas(t *testing.T) {
	d, socket := connect(t)
	socket.Type("note add", "kind", "quest", "hidden", "true")
	form := d.Next(asForm)
	socket.Fill(form, "title", "The bell", "text", "Ring it.", "gm-text", "It is cracked.",
		"picture", "https://example.org/bell.png")
	d.Next(private, "Quest · 🔒 hidden", `"image":{"url":"https://example.org/bell.png"`)
	d.Next(private, "It is cracked.")
	socket.Fill(form, "title", "The weir", "kind", "place", "text", "Loud.\nWet.")
	lacks(t, d.Next(`"name":"Place"`, `Loud.\nWet.`), private)
}
