// Package notes is the campaign's book: its people, places, quests, house rules
// and journal. A note has a half for the table and a half for the GM, and a
// hidden one is the GM's alone until it is revealed.
package notes

import (
	"slices"
	"unicode/utf8"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// The limits on a campaign's book. Recaps are counted apart, so that a full book
// never costs a session its recap.
const (
	longestTitle   = 60
	longestText    = 4000 // as much as a box of a form holds
	mostNotes      = 500
	mostOfAPlayer  = 50 // so that no player can fill the book
	mostCharacters = 1_000_000
	mostRecaps     = 200
)

// A kind is what a note is about.
type kind string

const (
	person  kind = "person"
	place   kind = "place"
	quest   kind = "quest"
	rule    kind = "rule"
	journal kind = "journal"
)

var kinds = []kind{person, place, quest, rule, journal}

func (k kind) icon() string {
	return map[kind]string{person: "👤", place: "🏰", quest: "🎯", rule: "⚖️", journal: "📝"}[k]
}

func (k kind) label() string {
	return map[kind]string{person: "Person", place: "Place", quest: "Quest", rule: "House rule", journal: "Journal"}[k]
}

// A note is one page of the book. Its texts keep their line breaks, so an import checks them by hand.
type note struct {
	ID      string `json:"id"`
	Title   string `json:"title" need:"true"`
	Kind    kind   `json:"kind"`
	Text    string `json:"text,omitempty" vet:"-"`
	GMText  string `json:"gm_text,omitempty" vet:"-"`
	Picture string `json:"picture,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
	Done    bool   `json:"done,omitempty"`                     // of a quest
	Player  string `json:"player,omitempty"`                   // who wrote it; a recap is nobody's
	Session int    `json:"session,omitempty" range:"0,100000"` // of which it is the recap
}

// DocumentKind is the kind of document that keeps a note.
const DocumentKind = "note"

var book = bot.Kind[*note]{Name: DocumentKind}

// Names implements [rules.Named].
func (n *note) Names() []string { return []string{n.Title} }

func (n *note) isRecap() bool { return n.Session > 0 }

func (n *note) size() int { return utf8.RuneCountInString(n.Text) + utf8.RuneCountInString(n.GMText) }

// open lists the notes that the whole table may read.
func open(c *bot.Call) []*note {
	return rules.Where(book.All(c), func(n *note) bool { return !n.Hidden })
}

func hidden(c *bot.Call) []*note {
	return rules.Where(book.All(c), func(n *note) bool { return n.Hidden })
}

// known lists the notes that the sender may know of. Every name that is sought,
// suggested or refused is drawn from it.
func known(c *bot.Call) []*note {
	if c.IsGM() {
		return book.All(c)
	}
	return open(c)
}

// A listing is a note under the name by which it is found.
type listing struct {
	*note
	name string
}

// Names implements [rules.Named].
func (l listing) Names() []string { return []string{l.name} }

// listings tells a hidden note from an open one of the same title. A player can
// make such a pair, as to refuse them the title would give the secret away.
func listings(c *bot.Call) []listing {
	taken := rules.IndexOf(open(c))
	return rules.Each(known(c), func(n *note) listing {
		if n.Hidden && taken[rules.Fold(n.Title)] {
			return listing{n, n.Title + " (hidden)"}
		}
		return listing{n, n.Title}
	})
}

// chosen is the note whose ID a control carries, or else the one whose title was typed.
func chosen(c *bot.Call) (*note, error) {
	if !c.Pressed {
		found, err := rules.Find(listings(c), whichOption.In(c), "note", "/note list shows them.")
		return found.note, err
	}
	n := book.Get(c, whichOption.In(c))
	if n == nil || n.Hidden && !c.IsGM() {
		return nil, bot.ErrStale
	}
	return n, nil
}

func mayChange(c *bot.Call, n *note) bool { return c.IsGM() || n.Player == c.From.ID }

// chosenToChange is as chosen, for a note's own writer and the GM.
func chosenToChange(c *bot.Call) (*note, error) {
	n, err := chosen(c)
	if err != nil {
		return nil, err
	}
	if !mayChange(c, n) {
		return nil, rules.Refuse("%s is not your note, so only its writer or the GM can change it. "+
			"Write your own with /note add.", n.Title)
	}
	return n, nil
}

// checkTitle refuses a title that another of some notes has.
func checkTitle(n *note, others []*note) error {
	taken := func(other *note) bool { return other != n && rules.SameName(other.Title, n.Title) }
	if slices.ContainsFunc(others, taken) {
		return rules.Refuse("There is already a note called %s. "+
			"Choose another title, or change that one with /note edit.",
			n.Title)
	}
	return nil
}

// checkRoom refuses a book that has passed one of its limits.
func checkRoom(c *bot.Call) error {
	written := rules.Where(book.All(c), func(n *note) bool { return !n.isRecap() })
	own := rules.Where(open(c), func(n *note) bool { return n.Player == c.From.ID })
	switch {
	case len(written) > mostNotes:
		return rules.Refuse("A campaign holds at most %d notes. Make room with /note delete.", mostNotes)
	case len(own) > mostOfAPlayer && !c.IsGM():
		return rules.Refuse("A player keeps at most %d notes. Make room with /note delete.", mostOfAPlayer)
	case rules.Sum(written, (*note).size) > mostCharacters:
		return rules.Refuse("A campaign's notes hold at most a million characters together. " +
			"Make room with /note delete.")
	}
	return nil
}
