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

type message struct {
	Embeds     []struct{}
	Components []struct {
		Components []struct {
			Label    string
			CustomID string `json:"custom_id"`
			URL      string
		}
	}
	AllowedMentions *struct{ Parse []string } `json:"allowed_mentions"`
}

type callback struct {
	message
	Data message
}

type command struct {
	Name, Description string
	Required          bool
	Autocomplete      bool
	Options           []command
	Choices           []struct{ Name, Value string }
}

// check holds a call to those of Discord's rules that the bot could break.
func check(r *http.Request, body []byte) error {
	if r.Method == http.MethodPut {
		var all []command
		return errors.Join(json.Unmarshal(body, &all), checkCommands(all))
	}
	var sent callback
	return errors.Join(json.Unmarshal(body, &sent), sent.check(), sent.Data.check())
}

func (m message) check() error {
	if len(m.Embeds) > 0 && (m.AllowedMentions == nil || m.AllowedMentions.Parse == nil || len(m.AllowedMentions.Parse) > 0) {
		return errors.New("mentions are not silenced")
	}
	var ids []string
	for _, row := range m.Components {
		for _, control := range row.Components {
			if len(m.Components) > 5 || len(row.Components) > 5 || !sized(control.CustomID) && control.URL == "" || slices.Contains(ids, control.CustomID) {
				return fmt.Errorf("the control %q does not fit", control.CustomID)
			}
			ids = append(ids, control.CustomID)
		}
	}
	return nil
}

func sized(text string) bool { return text != "" && utf8.RuneCountInString(text) <= 100 }

func checkCommands(all []command) error {
	var faults []error
	for _, c := range all {
		size, err := c.check()
		if faults = append(faults, err); size > 8000 || len(all) > 100 {
			faults = append(faults, fmt.Errorf("/%s is over budget", c.Name))
		}
	}
	return errors.Join(faults...)
}

var commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

func (c command) check() (size int, err error) {
	size = utf8.RuneCountInString(c.Name + c.Description)
	if !commandName.MatchString(c.Name) || !sized(c.Description) || len(c.Options) > 25 || len(c.Choices) > 25 || len(c.Choices) > 0 && c.Autocomplete {
		err = fmt.Errorf("%s is malformed", c.Name)
	}
	for i, o := range c.Options {
		more, fault := o.check()
		if slices.ContainsFunc(c.Options[:i], func(before command) bool { return before.Name == o.Name || o.Required && !before.Required }) {
			fault = fmt.Errorf("%s has %s out of place", c.Name, o.Name)
		}
		size, err = size+more, errors.Join(err, fault)
	}
	for _, choice := range c.Choices {
		size += len(choice.Name + choice.Value)
	}
	return size, err
}
