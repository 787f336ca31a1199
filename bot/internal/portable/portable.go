// Package portable checks the documents of an export as they come back in.
// Anyone can edit such a file, so nothing in it is trusted.
package portable

import (
	"errors"
	"fmt"
	"regexp"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// These limits are in values, as [upload.Values] counts them.
const (
	// MostValues bounds one document.
	MostValues = 200_000
	// MostSheetValues bounds the characters of one campaign together, as each command may read them all.
	MostSheetValues = 400_000
)

var (
	documentID = regexp.MustCompile(`^#[1-9]\d{0,11}(?:[-.]\d{1,6}){0,2}$`)
	personID   = regexp.MustCompile(`^\w{1,32}$`)
)

// Read brings a document of an export up to date, and checks it.
func Read[P any](kind bot.Kind[P], version int, body []byte, stats []rules.Stat) (none P, err error) {
	if upload.Values(body) > MostValues {
		return none, fmt.Errorf("it has more than %d values", MostValues)
	}
	body, err = kind.Upgrade(version, body)
	if err != nil {
		return none, err
	}
	return content.ReadJSON[P](body, stats)
}

// Kind lets up to so many documents of a kind go with an export. Check is given
// each one once it is in place, with its ID.
func Kind[P any](kind bot.Kind[P], most int, stats []rules.Stat, check func(*bot.Call, string, P) error) bot.Portable {
	restore := func(c *bot.Call, r bot.Record) error {
		document, err := Read(kind.In(c), r.Version, r.Body, stats)
		if err != nil {
			return err
		}
		var none P
		if any(kind.Get(c, r.ID)) != any(none) {
			return errors.New("it is given twice")
		}
		kind.Put(c, r.ID, document)
		return check(c, r.ID, document)
	}
	return bot.Portable{Kind: kind.Name, Most: most, Import: restore}
}

// Single is as [Kind], where a campaign has one document under a fixed ID.
func Single[P any](kind bot.Kind[P], id string, stats []rules.Stat) bot.Portable {
	return Kind(kind, 1, stats, func(_ *bot.Call, got string, _ P) error { return SameID(got, id) })
}

// SameID checks that a document has the ID that it must.
func SameID(got, want string) error {
	if got != want {
		return fmt.Errorf("its id must be %s", rules.Quote(want))
	}
	return nil
}

// OwnID checks the ID under which a document is stored against the one in it.
func OwnID(stored, own string) error {
	if !documentID.MatchString(stored) {
		return errors.New("its id is not one such as #12")
	}
	return SameID(own, stored)
}

// PersonID checks that an ID could be a person's.
func PersonID(id string) error {
	if !personID.MatchString(id) {
		return fmt.Errorf("%s is not a person's ID", rules.Quote(rules.Clean(id)))
	}
	return nil
}

// Drawable is the last check of an import, which keeps out what cannot be shown.
func Drawable(draw func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its figures do not fit together")
		}
	}()
	draw()
	return nil
}
