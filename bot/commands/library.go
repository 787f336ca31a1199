package commands

import (
	"tablekeeper/bot"
	"tablekeeper/content"
)

// A Library holds a game's book.
type Library[B any] struct {
	builtin *B
}

// OpenLibrary loads a game's built-in content.
func OpenLibrary[B any, P content.Book[B]](game string) (*Library[B], error) {
	book, err := content.Load[B, P](game)
	return &Library[B]{book}, err
}

// Book is the content that a call's campaign plays with. It must not be changed.
func (l *Library[B]) Book(*bot.Call) *B { return l.builtin }
