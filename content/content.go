// Package content holds each game's numbers and tables as YAML, a folder to a
// game, and loads them into that game's book.
package content

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

//go:embed */*.yaml
var files embed.FS

// A Book is a pointer to one game's content.
type Book[B any] interface {
	*B
	// Bind checks the entries against each other, and readies them for play.
	Bind() error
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
