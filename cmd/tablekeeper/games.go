package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"tablekeeper/rules"
)

// gameIDs are those of [loadGames]. They are written out so that the settings can be checked without reading the books.
var gameIDs = []string{"heroes", "durf", "sixsiders", "monsters-magic"}

// readGames takes IDs parted by commas or spaces, with or without a list's brackets and quotes.
func readGames(c *config, value string) error {
	ids := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(", \t[]\"'", r) })
	if slices.Equal(ids, []string{"all"}) {
		return nil
	}
	for _, id := range ids {
		if !slices.Contains(gameIDs, id) {
			return fmt.Errorf("%.40q is not a game; list any of %s", id, rules.And(gameIDs))
		}
	}
	c.games = ids
	return nil
}

// gamesInEnvironment is the one setting that the terminal table heeds. It reads no file.
func gamesInEnvironment() ([]string, error) {
	var c config
	if err := readGames(&c, os.Getenv(variableFor("games"))); err != nil {
		return nil, fmt.Errorf("the setting games: %w", err)
	}
	return c.games, nil
}
