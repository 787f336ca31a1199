package content

import (
	_ "embed" // The starter adventure is built in.

	"tablekeeper/rules/adventure"
)

//go:embed starter/the-long-vigil.md
var starter []byte

// StarterAdventure reads the built-in adventure, which is written for first-level Heroes & Monsters. In another
// game, its rooms have those of its foes that the game knows.
func StarterAdventure(game AdventureGame) (*adventure.Adventure, error) {
	a, _, err := ReadAdventure("starter.md", starter, game)
	return a, err
}
