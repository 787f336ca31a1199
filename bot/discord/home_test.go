package discord_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
)

type registered struct {
	ID, Name         string
	Contexts         []int
	IntegrationTypes []int `json:"integration_types"`
}

func commandsIn(t *testing.T, put discordtest.Call) (all []registered) {
	t.Helper()
	if err := json.Unmarshal([]byte(discordtest.WithIDs(t, put.Body)), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestHintsCanBeTappedWhetherOrNotTheCommandsHadChanged(t *testing.T) {
	t.Parallel()
	var put discordtest.Call
	for _, changed := range []bool{true, false} {
		d := discordtest.Start(t)
		if !changed {
			d.Commands = discordtest.WithIDs(t, put.Body)
		}
		serve(t, d, discord.Config{Token: discordtest.Token})
		if changed {
			put = d.Next("PUT")
		}
		all := commandsIn(t, put)
		id := all[slices.IndexFunc(all, func(c registered) bool { return c.Name == "character" })].ID
		mention := regexp.MustCompile(`(<|\\u003c)/character create:` + id + `(>|\\u003e)`)
		socket := d.Connected()
		// The bot answers while it is still registering.
		discordtest.Eventually(t, "a refusal mentions a command", func() bool {
			socket.Type("sheet")
			return mention.MatchString(d.Next("callback", "You have no character").Body)
		})
	}
}

func TestUserInstallsAreOfferedOnlyWhereTheApplicationAllowsThem(t *testing.T) {
	t.Parallel()
	for portal, want := range map[string][]string{
		`"integration_types_config": {"0": {}},`:          nil,
		`"integration_types_config": {"0": {}, "1": {}},`: {"help", "lookup", "odds", "r", "roll"},
	} {
		d := discordtest.Start(t)
		d.Portal = portal
		serve(t, d, discord.Config{Token: discordtest.Token})
		var got []string
		for _, command := range commandsIn(t, d.Next("PUT")) {
			installable := slices.Equal(command.IntegrationTypes, []int{0, 1})
			if installable {
				got = append(got, command.Name)
			}
			if installable != slices.Contains(command.Contexts, 2) {
				t.Errorf("/%s has the contexts %v", command.Name, command.Contexts)
			}
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("with %s got %v; want %v", portal, got, want)
		}
	}
}

func TestAUsersOwnInstallKeepsNothingInAServer(t *testing.T) {
	d, socket := connect(t)
	event := socket.Type("roll", "dice", "d6 ours")
	d.Next("ours")
	resend := func(id, owners, comment string) {
		again := regexp.MustCompile(`^\{"id": "\d+"`).ReplaceAllString(event, `{"id": "`+id+`"`)
		again = strings.Replace(again, `"guild_id"`, `"authorizing_integration_owners": `+owners+`, "guild_id"`, 1)
		socket.Dispatch("INTERACTION_CREATE", strings.Replace(again, "ours", comment, 1))
		d.Next("callback", comment)
	}
	resend("90", `{"1": "3"}`, "visiting")
	resend("91", `{"0": "1", "1": "3"}`, "both")
	socket.Type("history show")
	if history := d.Next("ours", "both"); strings.Contains(history.Body, "visiting") {
		t.Errorf("the roll was kept: %s", history.Body)
	}
}

func TestAFormOfLabelsIsSubmitted(t *testing.T) {
	d, socket := connect(t)
	socket.Type("note add")
	form := d.Next(`"type":9`, `{"type":18,"label":"Kind","component":{"type":3,`, `{"type":23,"custom_id":"hidden"}`)
	socket.Submit(form, `{"type": 18, "component": {"type": 4, "custom_id": "title", "value": "The weir"}},
		{"type": 18, "component": {"type": 3, "custom_id": "kind", "values": ["place"]}},
		{"type": 18, "component": {"type": 4, "custom_id": "text", "value": "Loud."}},
		{"type": 18, "component": {"type": 4, "custom_id": "gm-text", "value": null}},
		{"type": 18, "component": {"type": 23, "custom_id": "hidden", "value": true}}`)
	d.Next(`"flags":64`, "The weir", "Place · 🔒 hidden", "Loud.")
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
