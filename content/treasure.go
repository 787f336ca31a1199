package content

import (
	"fmt"

	"tablekeeper/rules/treasure"
)

// Treasure loads a game's table of hoards, which is laid over the valuables that all games share.
func Treasure(game string) (*treasure.Table, error) {
	table := &treasure.Table{}
	for _, name := range []string{"treasure/valuables.yaml", "treasure/" + game + ".yaml"} {
		if err := read(name, table); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return table, nil
}
