// Package lore holds the words of generated dungeons: their themes, rooms, traps and tricks.
//
// In any of its texts, {a|b} is one of those choices, and $name and $prize are the dungeon's founder and its prize.
package lore

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed common.yaml themes/*.yaml
var files embed.FS

// A Setting is what a room's shape allows it to be.
type Setting string

// The settings.
const (
	Small   Setting = "small"
	Large   Setting = "large"
	Flooded Setting = "flooded"
	Narrow  Setting = "narrow"
)

// A Topic names a list of sentences that suit any theme.
type Topic string

// The topics. The first two are read aloud, and the rest are the GM's.
const (
	Columns    Topic = "columns"
	Round      Topic = "round"
	Oddment    Topic = "oddment"    // something to find in an empty room
	Doing      Topic = "doing"      // how foes are met
	LastStand  Topic = "last-stand" // how the goal's foes fight
	Hidden     Topic = "hidden"     // where treasure is that nothing guards
	Guarded    Topic = "guarded"    // where foes keep theirs
	Hoarded    Topic = "hoarded"    // where that of the goal or a cache is
	Key        Topic = "key"
	SecretDoor Topic = "secret-door"
)

// A Save is the way in which a trap is escaped.
type Save string

// The saves.
const (
	Dodge  Save = "dodge"
	Endure Save = "endure"
	Resist Save = "resist"
)

// A Place is a room's name, and what is read aloud on entering it.
type Place struct{ Name, Passage string }

// A Trap has a name that can be told once it is sprung, and the GM's account of how it works and is found.
type Trap struct {
	Name, Works string
	Save        Save
}

// A Trick is an oddity, with what is seen of it and the GM's account of what it does.
type Trick struct{ Seen, Works string }

// A theme is one kind of dungeon. Each of its places is written "Name = Passage".
type theme struct {
	Words     []string // a title with one of these asks for the theme
	Kin       []string // parts of the names of foes that are at home in it
	Titles    []string
	Histories []string
	Prizes    []string
	Keepsakes []string
	Air       []string
	Entrances []string
	Goals     []string
	Places    map[Setting][]string
}

// A library is all the words. What is not in a theme suits them all.
type library struct {
	themes []theme

	Names  []string
	Hooks  []string
	Caches []string
	Places map[Setting][]string
	Lines  map[Topic][]string
	Traps  []Trap
	Tricks []Trick
}

// words panics if the embedded files are faulty, as no request can cause that and every test would show it.
var words = sync.OnceValue(func() *library {
	all, err := load()
	if err != nil {
		panic(err)
	}
	return all
})

func load() (*library, error) {
	all := &library{}
	if err := decode("common.yaml", all); err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "themes/*.yaml")
	if err != nil {
		return nil, err
	}
	all.themes = make([]theme, len(names))
	for i, name := range names {
		if err := decode(name, &all.themes[i]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func decode[T theme | library](name string, into *T) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("reading %s: %w", name, err)
	}
	return nil
}
