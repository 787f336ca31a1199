// Package keyed reads an adventure from Markdown as people key it, and writes one that reads back the same.
//
// People's files are read by guesswork: a count and a monster's name in a room's prose are its foes, for instance.
// A file with "guess: no" in its front matter, as every export has, is guessed at only where words are bold or
// linked. The writer never sets words off in those ways, so its texts are never taken for anything else.
package keyed

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/roomtext"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// ErrNoRooms is for a note that is no adventure. The caller may be able to tell what it is.
var ErrNoRooms = errors.New("the note has no rooms")

// A Note is a file whose rooms have been found, but not yet read.
type Note struct {
	Pack string // the YAML of its block of monsters, if it has one

	outline
	source []string // its lines
	exact  bool     // plain words are not guessed at

	highlights bool // it marks the quotes that are passages
}

var (
	noGuessing = regexp.MustCompile(`\A\s*---[ \t]*\n(?:[\w#].*\n){0,20}?guess: *(?:no|false)\b`)
	packFence  = regexp.MustCompile("(?ms)^```monsters[ \t]*\n(.*?)^```[ \t]*$")
)

// Parse finds the rooms in a text. The file's name may be that of its only room.
func Parse(fileName, text string) (*Note, error) {
	n := &Note{exact: noGuessing.MatchString(text), highlights: strings.Contains(text, "{: "+highlight)}
	if at := packFence.FindStringSubmatchIndex(text); at != nil {
		n.Pack = text[at[2]:at[3]]
		text = text[:at[0]] + strings.Repeat("\n", strings.Count(text[at[0]:at[1]], "\n")) + text[at[1]:]
	}
	document, err := markdown.Parse(text)
	if err != nil {
		return nil, err
	}
	n.source = strings.Split(text, "\n")
	if err := n.findRooms(fileName, document); err != nil {
		return nil, err
	}
	return n, nil
}

// IsOnlyTables reports whether the numbered headings stand over nothing but a table each, and so are no rooms.
func (n *Note) IsOnlyTables() bool {
	return !slices.ContainsFunc(n.rooms, func(room keyedPlace) bool {
		blocks := room.sections[0].blocks
		return len(room.sections) > 1 || len(blocks) != 1 || blocks[0].Kind != markdown.Table
	})
}

// sourceLine gives a line as it was written, counted from 1. It is empty beyond either end of the file.
func (n *Note) sourceLine(number int) string {
	if number < 1 || number > len(n.source) {
		return ""
	}
	return n.source[number-1]
}

// mayGuess reports whether some lines may be taken for more than text.
func (n *Note) mayGuess(lines ...markdown.Text) bool {
	for _, line := range lines {
		if len(line.Spans) > 0 {
			return true
		}
	}
	return !n.exact
}

// A reader turns one note into an adventure.
type reader struct {
	*Note
	made    *adventure.Adventure
	notes   []string
	lookout *roomtext.Lookout
	stats   []statblock.Monster
	index   roomIndex

	tables    []foundTable
	wandering *string // nil unless a line names the table
	sketch    *markdown.Block
	charts    []markdown.Block
	stated    []adventure.Exit // by the rooms' own lines
	guessed   []adventure.Exit
	extent    adventure.Extent
}

// Adventure reads the rooms, and says what it passed over. Stats are what [Note.Monsters] found, and the bestiary
// holds those of them that the game can use.
func (n *Note) Adventure(
	bestiary roomtext.Bestiary, stats []statblock.Monster,
) (*adventure.Adventure, []string, error) {
	r := &reader{Note: n, made: &adventure.Adventure{Title: n.title}, stats: stats, index: indexOf(n.rooms)}
	r.notes = append(r.notes, n.remarks...)
	bestiary.Monsters = withDecoys(bestiary.Monsters, stats)
	r.lookout = roomtext.NewLookout(bestiary)
	intro := page{reader: r}
	if err := intro.read(n.intro); err != nil {
		return nil, nil, err
	}
	r.made.Intro = intro.text()
	for _, place := range n.rooms {
		room, err := r.room(place)
		if err != nil {
			return nil, nil, err
		}
		r.made.Rooms = append(r.made.Rooms, room)
	}
	if err := r.finishExits(); err != nil {
		return nil, nil, err
	}
	r.finishTables()
	return r.made, r.allNotes(), nil
}

func (r *reader) room(place keyedPlace) (adventure.Room, error) {
	room := adventure.Room{Key: place.key, Name: place.name}
	p := page{reader: r, room: &room}
	if err := p.read(place.sections); err != nil {
		return room, err
	}
	room.Text = p.text()
	if !p.has[foesLabel] {
		room.Foes = p.guessFoes(place)
	}
	if !p.has[treasureLabel] && !r.exact {
		room.Treasure = guessCoins(p.prose)
	}
	if !p.has[exitLabel] {
		p.guessExits()
	}
	if !p.has[pictureLabel] {
		room.Picture = r.firstImage(place)
	}
	return room, nil
}

var image = regexp.MustCompile(`(?:^|[^\\])!\[[^\]]*\]\(<?(https://[^\s)>]+)`)

// firstImage looks in the file's own lines, as the parsed blocks hold only words.
func (r *reader) firstImage(place keyedPlace) string {
	for number := place.firstLine; number <= place.lastLine; number++ {
		if line := r.sourceLine(number); strings.Contains(line, "![") {
			if found := image.FindStringSubmatch(line); found != nil {
				return found[1]
			}
		}
	}
	return ""
}

func (r *reader) allNotes() []string {
	const most = 8
	notes := r.notes
	if len(notes) > most {
		notes = append(notes[:most], "I passed over "+rules.Count(len(notes)-most, "more thing")+" of these kinds.")
	}
	return append(notes, r.lookout.Notes()...)
}
