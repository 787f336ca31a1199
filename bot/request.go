// Package bot is the engine. It turns a [Request] into one transaction and a
// [Reply], and knows neither Discord nor any one game.
package bot

import (
	"maps"
	"slices"
	"strings"
	"time"

	"tablekeeper/rules/dice"
)

// A Request is one thing that a person typed or pressed.
type Request struct {
	Action
	ID      string // the same again if it is redelivered
	Guild   string // empty in a direct message
	Channel string
	Parent  string // of a thread
	From    Person
	At      time.Time
	Pressed bool  // it came from a button, a menu or a form
	File    *File // of an option that takes one

	// Dice are for the rules, and Picks for the bot's own random choices.
	// Where they are nil, they are fair.
	Dice, Picks dice.Roller
}

// A Person is whoever sent a request.
type Person struct {
	ID    string
	Name  string
	Admin bool // may manage the server
}

// Options are a command's arguments by name, as text.
type Options map[string]string

// An Action is a command with its options: what is typed, or what a button
// stores.
type Action struct {
	Path    string  `json:"path"`
	Options Options `json:"options,omitempty"`
}

// Do makes an action from a path and pairs of option name and value.
func Do(path string, pairs ...string) Action { return Action{Path: path}.With(pairs...) }

// With returns the action with more options. Empty values are left out.
func (a Action) With(pairs ...string) Action {
	options := Options{}
	maps.Copy(options, a.Options)
	for pair := range slices.Chunk(pairs, 2) {
		options[pair[0]] = pair[1]
		if pair[1] == "" {
			delete(options, pair[0])
		}
	}
	return Action{a.Path, options}
}

// The stored form of an action is "1|path|name=value|…". Posted buttons live
// for good, so every later version must still read this one.
const actionVersion = "1"

var (
	escapeValue   = strings.NewReplacer("%", "%25", "|", "%7C")
	unescapeValue = strings.NewReplacer("%25", "%", "%7C", "|")
)

// Encode writes the action as the ID of a control.
func (a Action) Encode() string {
	parts := []string{actionVersion, a.Path}
	for _, name := range slices.Sorted(maps.Keys(a.Options)) {
		parts = append(parts, name+"="+escapeValue.Replace(a.Options[name]))
	}
	return strings.Join(parts, "|")
}

// Decode reads the ID of a control. One that it cannot read gives an action
// with no path, which the engine answers as out of date.
func Decode(id string) Action {
	parts := strings.Split(id, "|")
	if len(parts) < 2 || parts[0] != actionVersion {
		return Do("")
	}
	action := Do(parts[1])
	for _, part := range parts[2:] {
		name, value, _ := strings.Cut(part, "=")
		action.Options[name] = unescapeValue.Replace(value)
	}
	return action
}

// fills is the option of a menu's action that names the option its picks fill.
const fills = "_"

// Picked completes a menu's action with the values that were picked.
func (a Action) Picked(values []string) Action {
	return a.With(a.Options[fills], strings.Join(values, ", "), fills, "")
}
