package notes

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
)

// Portable lets the book go with a campaign's export.
func Portable() bot.Portable {
	p := portable.Kind(book, mostNotes+mostRecaps, nil, checkImported)
	p.Finish = checkImportedBook
	return p
}

// checkImported holds a note to what /note add would take.
func checkImported(_ *bot.Call, id string, n *note) error {
	if err := portable.OwnID(id, n.ID); err != nil {
		return err
	}
	if n.Player != "" {
		if err := portable.PersonID(n.Player); err != nil {
			return err
		}
	}
	if !slices.Contains(kinds, n.Kind) {
		return fmt.Errorf("its kind must be %s", rules.Or(kindOption.Choices))
	}
	if _, err := titleOption.Accept(n.Title); err != nil {
		return err
	}
	if err := checkText(textOption.Option, n.Text); err != nil {
		return err
	}
	if err := checkText(gmTextOption.Option, n.GMText); err != nil {
		return err
	}
	return weblink.Check(n.Picture)
}

func checkText(o bot.Option, text string) error {
	if _, err := o.Accept(text); err != nil {
		return err
	}
	for line := range strings.Lines(text) {
		if bot.Clean(line) != strings.TrimSpace(line) {
			return errors.New("its " + o.Name + " has a hidden character")
		}
	}
	return nil
}

func checkImportedBook(c *bot.Call) error {
	if len(recaps(c)) > mostRecaps {
		return fmt.Errorf("a campaign keeps at most %d recaps", mostRecaps)
	}
	for _, some := range [][]*note{open(c), hidden(c)} {
		if len(rules.IndexOf(some)) < len(some) {
			return errors.New("two of them have one title")
		}
	}
	return checkRoom(c)
}

// WithoutSecrets gives a stored note as a player may read it, or nil if it is hidden.
func WithoutSecrets(body json.RawMessage) (json.RawMessage, error) {
	var n note
	if err := json.Unmarshal(body, &n); err != nil {
		return nil, err
	}
	if n.Hidden {
		return nil, nil
	}
	n.GMText = ""
	return json.Marshal(n)
}
