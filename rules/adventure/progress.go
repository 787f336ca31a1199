package adventure

import (
	"errors"
	"slices"

	"tablekeeper/rules"
)

// Progress is what has happened in an adventure. Each list holds rooms' keys.
type Progress struct {
	At     string   `json:"at,omitempty"`   // where the party is
	Seen   []string `json:"seen,omitempty"` // in the order of their first visits
	Beaten []string `json:"beaten,omitempty"`
	Sprung []string `json:"sprung,omitempty"`
	Looted []string `json:"looted,omitempty"`

	// Revealed says from which end an exit was found, where it has a secret door at each.
	Revealed []string `json:"revealed,omitempty"`

	Walked []Link `json:"walked,omitempty"`
	Found  []Link `json:"found,omitempty"` // secret doors

	// These are the doors that have been opened, as a [Doorway] names them.
	Opened   []Link   `json:"opened,omitempty"`
	OpenedAt []Square `json:"opened_at,omitempty"`
}

// A Link names the exits between two rooms, whichever way they are taken.
type Link [2]string

// Link gives the exit's name.
func (e Exit) Link() Link { return Link{min(e.From, e.To), max(e.From, e.To)} }

// Enter moves the party to a room, by any exit that leads there from where it is.
func (p *Progress) Enter(a *Adventure, key string) {
	joining := rules.Where(a.ExitsOf(p.At), func(exit Exit) bool { return exit.To == key })
	if p.At != "" && len(joining) > 0 {
		link := joining[0].Link()
		p.Walked = with(p.Walked, link)
		if !slices.ContainsFunc(joining, func(exit Exit) bool { return !exit.isSecret() }) {
			p.Found = with(p.Found, link)
		}
	}
	p.At, p.Seen = key, with(p.Seen, key)
}

// Restock forgets that a room's foes, trap or treasure are done with, where the GM has put others in their place.
func (p *Progress) Restock(before, after Room) {
	isRoom := func(key string) bool { return key == after.Key }
	if before.Foes != after.Foes {
		p.Beaten = slices.DeleteFunc(p.Beaten, isRoom)
	}
	if before.Trap == nil || after.Trap == nil || before.Trap.Text != after.Trap.Text {
		p.Sprung = slices.DeleteFunc(p.Sprung, isRoom)
	}
	if before.Treasure != after.Treasure {
		p.Looted = slices.DeleteFunc(p.Looted, isRoom)
	}
}

// Fits checks progress that has come from a file against its adventure.
func (p Progress) Fits(a *Adventure) error {
	for _, keys := range [][]string{p.Seen, p.Beaten, p.Sprung, p.Looted, p.Revealed} {
		if len(keys) > len(a.Rooms) || slices.ContainsFunc(keys, func(key string) bool { return a.Room(key) == nil }) {
			return errors.New("it names a room that its adventure does not have")
		}
	}
	if max(len(p.Walked), len(p.Found), len(p.Opened)) > MostExits || len(p.OpenedAt) > 2*MostExits {
		return errors.New("it has more exits than an adventure can")
	}
	if p.At != "" && !slices.Contains(p.Seen, p.At) {
		return errors.New("the party is in a room that it has not seen")
	}
	return nil
}

// Reveal makes a room's secret doors known.
func (p *Progress) Reveal(a *Adventure, key string) {
	for _, exit := range a.ExitsOf(key) {
		if exit.isSecret() {
			p.Found = with(p.Found, exit.Link())
		}
		if len(exit.secretDoors()) > 1 && !slices.Contains(p.Walked, exit.Link()) {
			p.Revealed = with(p.Revealed, key)
		}
	}
}

// Hides reports whether an exit, taken from its room, has a secret door that the party has yet to find from there.
func (p Progress) Hides(exit Exit) bool {
	if !slices.Contains(p.Found, exit.Link()) {
		return exit.isSecret()
	}
	isWalked := slices.Contains(p.Walked, exit.Link())
	return len(exit.secretDoors()) > 1 && !isWalked && !slices.Contains(p.Revealed, exit.From)
}

// hasWalked reports whether the party has taken an exit. To walk between two rooms is not to find a secret way there.
func (p Progress) hasWalked(exit Exit) bool {
	link := exit.Link()
	return slices.Contains(p.Walked, link) && (!exit.isSecret() || slices.Contains(p.Found, link))
}

// hidesWhole reports whether an exit is secret, has not been found, and does not say where along it the secret is.
func (p Progress) hidesWhole(exit Exit) bool {
	return exit.Kind == Secret && len(exit.secretDoors()) == 0 && !slices.Contains(p.Found, exit.Link())
}

func (e Exit) isSecret() bool { return e.Kind == Secret || len(e.secretDoors()) > 0 }

func (e Exit) secretDoors() []Door {
	return rules.Where(e.Doors, func(door Door) bool { return door.Kind == Secret })
}

func with[T comparable](all []T, one T) []T {
	if slices.Contains(all, one) {
		return all
	}
	return append(all, one)
}
