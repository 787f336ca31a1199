package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/homebrew"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

// A Library holds a game's book, and lays each campaign's packs over it.
type Library[B any] struct {
	packs  *homebrew.Library[B]
	hoards *treasure.Table
}

// OpenLibrary loads a game's built-in content.
func OpenLibrary[B any, P content.Book[B]](game string) (*Library[B], error) {
	packs, err := homebrew.Open[B, P](game)
	if err != nil {
		return nil, err
	}
	hoards, err := content.Treasure(game)
	if err != nil {
		return nil, err
	}
	return &Library[B]{packs, hoards}, nil
}

// Hoards is the game's table of treasure.
func (l *Library[B]) Hoards() *treasure.Table { return l.hoards }

// Book is the content that a call's campaign plays with. It must not be changed.
func (l *Library[B]) Book(c *bot.Call) *B { return l.packs.Book(c) }

// Tables lists the random tables of a campaign's packs.
func (l *Library[B]) Tables(c *bot.Call) []rules.RandomTable { return l.packs.Tables(c) }

// Readable is the book as the sender may read it. For a player, its monsters may
// be only the built-in ones, as they were before any pack changed them.
func (l *Library[B]) Readable(c *bot.Call) *B { return l.packs.Readable(c) }

// Withheld names the monsters that the campaign's packs add or change, if the sender may not read them.
func (l *Library[B]) Withheld(c *bot.Call) []string { return l.packs.Withheld(c) }
