package roomtext

import (
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A Bestiary is the monsters that a room's text may name.
type Bestiary struct {
	Monsters []rules.Named
	Plural   func(name string) string // empty where a monster's entry gives none
}

// A Lookout finds monsters by name, and remembers the names that it did not know.
type Lookout struct {
	rules.Spotter
	plural  func(name string) string
	unknown []string
}

// NewLookout readies a bestiary.
func NewLookout(bestiary Bestiary) *Lookout {
	return &Lookout{Spotter: rules.NewSpotter(bestiary.Monsters), plural: bestiary.Plural}
}

// List words some sightings as a room's foes: "Ogre, 2 Wolves".
func (l *Lookout) List(sightings []rules.Sighting) string {
	return strings.Join(rules.Each(sightings, func(s rules.Sighting) string {
		if s.Count == "" {
			return s.Name
		}
		count, _, _ := strings.Cut(s.String(), " ") // It is now in figures, however it was written.
		return adventure.WriteBand(count, s.Name, l.plural(s.Name))
	}), ", ")
}

// Named finds the monster that some words end in, so that "2 Bugbear Zombies" are zombies and "goblin tracks" are
// nothing.
func (l *Lookout) Named(words string) (rules.Sighting, bool) {
	sightings := l.Find(words)
	if len(sightings) == 0 {
		return rules.Sighting{}, false
	}
	last := sightings[len(sightings)-1]
	return last, strings.HasSuffix(rules.Fold(words), last.Words)
}

// Miss records the name of a monster that the bestiary lacks.
func (l *Lookout) Miss(name string) {
	const mostNamed = 30
	if len(l.unknown) < mostNamed && !slices.Contains(l.unknown, name) {
		l.unknown = append(l.unknown, name)
	}
}

// Notes tells the GM of the monsters that were missed.
func (l *Lookout) Notes() []string {
	if len(l.unknown) == 0 {
		return nil
	}
	return []string{"These are not in the bestiary, so they are only in their rooms' text: " +
		rules.Shorten(rules.And(l.unknown), 300) + "."}
}
