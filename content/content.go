// Package content holds each game's numbers and tables as YAML, a folder to a
// game, and loads them into that game's book. It also reads what people bring:
// packs of their own entries, and random tables.
package content

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"

	"tablekeeper/rules"

	"go.yaml.in/yaml/v3"
)

//go:embed */*.yaml */template.yml
var files embed.FS

// A Book is a pointer to one game's content.
type Book[B any] interface {
	*B
	// Bind checks the entries against each other, and readies them for play.
	Bind() error
	Abilities() []rules.Stat
}

// A Particular book says how its game differs in the types that all games share.
type Particular interface {
	// Ignores lists the fields that the game does nothing with, each as its Go
	// type and its key, such as "Item.damage".
	Ignores() []string

	// OddRules lists the names that a step's field "do" can have.
	OddRules() []string
}

// Load fills a game's book from the files in its folder.
func Load[B any, P Book[B]](game string) (P, error) {
	book := P(new(B))
	names, err := fs.Glob(files, game+"/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if err := read(name, book); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := book.Bind(); err != nil {
		return nil, fmt.Errorf("%s: %w", game, err)
	}
	return book, nil
}

func read[P any](name string, book P) error {
	text, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	return decoder.Decode(book)
}
