package lore

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Story gives out the words of one dungeon. It repeats nothing until it has used all of that kind.
type Story struct {
	dice  dice.Roller
	theme theme
	name  string
	prize string
	uses  map[string]int // how often each text has been given out
}

// NewStory begins a dungeon in a theme that its title asks for, or else in any.
func NewStory(title string, r dice.Roller) *Story {
	inTitle := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) })
	themes := rules.Where(words().themes, func(t theme) bool {
		return slices.ContainsFunc(t.Words, func(word string) bool {
			return slices.Contains(inTitle, word) || slices.Contains(inTitle, word+"s")
		})
	})
	if len(themes) == 0 {
		themes = words().themes
	}
	s := &Story{dice: r, theme: dice.Pick(r, themes), uses: map[string]int{}}
	s.name = s.text(words().Names)
	s.prize = s.text(s.theme.Prizes)
	return s
}

// Title makes up a title, which the players may hear.
func (s *Story) Title() string { return s.text(s.theme.Titles) }

// Intro tells the GM what the place was, and why a party might come.
func (s *Story) Intro() string { return s.text(s.theme.Histories) + " " + s.text(words().Hooks) }

// Prize is the thing that the party comes for.
func (s *Story) Prize() string { return s.prize }

// Keepsake is a small treasure that belongs to the theme.
func (s *Story) Keepsake() string { return s.text(s.theme.Keepsakes) }

// Air is a sound or a smell to read aloud. It is empty once all have been used, as a room does well without one.
func (s *Story) Air() string {
	if !s.hasUnused(s.theme.Air) {
		return ""
	}
	return s.text(s.theme.Air)
}

// Line gives a sentence or two on a topic.
func (s *Story) Line(topic Topic) string { return s.text(words().Lines[topic]) }

// Entrance is the room at the foot of the stair.
func (s *Story) Entrance() Place { return s.place(s.theme.Entrances) }

// Goal is the room that holds the prize.
func (s *Story) Goal() Place { return s.place(s.theme.Goals) }

// Cache is a small room that was meant to be overlooked.
func (s *Story) Cache() Place { return s.place(words().Caches) }

// Place is an ordinary room. The theme's own come first, for the most part.
func (s *Story) Place(setting Setting) Place {
	own, common := s.theme.Places[setting], words().Places[setting]
	if s.hasUnused(own) && s.dice.Roll(4) > 1 {
		return s.place(own)
	}
	choices := slices.Concat(own, common)
	if setting != Narrow && !s.hasUnused(choices) {
		// A room of the wrong size is better than a second room of one name.
		dry := slices.Concat(s.theme.Places[Small], s.theme.Places[Large], words().Places[Small], words().Places[Large])
		choices = append(choices, dry...)
	}
	return s.place(choices)
}

// Trap gives a trap that needs nothing of the room that it is in.
func (s *Story) Trap() Trap {
	trap := leastUsed(s, words().Traps, func(t Trap) string { return t.Name })
	return Trap{Name: s.settled(trap.Name), Works: s.settled(trap.Works), Save: trap.Save}
}

// Trick gives an oddity.
func (s *Story) Trick() Trick {
	trick := leastUsed(s, words().Tricks, func(t Trick) string { return t.Seen })
	return Trick{Seen: s.settled(trick.Seen), Works: s.settled(trick.Works)}
}

// Suits reports whether a group of foes is at home in the theme.
func (s *Story) Suits(foes string) bool {
	foes = strings.ToLower(foes)
	return slices.ContainsFunc(s.theme.Kin, func(kin string) bool { return strings.Contains(foes, kin) })
}

func (s *Story) place(choices []string) Place {
	name, passage, _ := strings.Cut(s.text(choices), " = ")
	return Place{name, passage}
}

func (s *Story) text(choices []string) string {
	return s.settled(leastUsed(s, choices, func(text string) string { return text }))
}

func (s *Story) hasUnused(choices []string) bool {
	return slices.ContainsFunc(choices, func(text string) bool { return s.uses[text] == 0 })
}

func leastUsed[T any](s *Story, choices []T, text func(T) string) T {
	uses := func(choice T) int { return s.uses[text(choice)] }
	fewest := slices.Min(rules.Each(choices, uses))
	chosen := dice.Pick(s.dice, rules.Where(choices, func(choice T) bool { return uses(choice) == fewest }))
	s.uses[text(chosen)]++
	return chosen
}

var alternatives = regexp.MustCompile(`\{[^{}]*\}`)

// settled makes a text's choices, and fills in its names.
func (s *Story) settled(text string) string {
	text = alternatives.ReplaceAllStringFunc(text, func(choices string) string {
		return dice.Pick(s.dice, strings.Split(strings.Trim(choices, "{}"), "|"))
	})
	text = strings.ReplaceAll(text, "$name", s.name)
	return strings.ReplaceAll(text, "$prize", s.prize)
}
