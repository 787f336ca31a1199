package content

import (
	"cmp"
	"encoding/json"
	"path"
	"strings"

	"tablekeeper/content/internal/watabou"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// MaxAdventure is the most bytes that an adventure's file can have.
const MaxAdventure = 2 << 20

// An AdventureGame is what reading an adventure needs of the campaign's game.
type AdventureGame struct {
	// Bestiary is the monsters that a room's text may name.
	Bestiary []rules.Named

	// Kinds are those that the game's packs can hold.
	Kinds []Kind

	// Try reports why the game cannot use a pack of an adventure's own monsters. It must store nothing.
	// If it is nil, all stat lines stay as the GM's text.
	Try func(*Pack) error
}

// ReadAdventure reads a file of any of the formats, which it tells from the contents. The name is the file's, and
// titles an adventure that has no title. The notes say what was found and what was passed over.
func ReadAdventure(name string, file []byte, game AdventureGame) (*adventure.Adventure, []string, error) {
	var export watabou.Export
	if err := json.Unmarshal(JSONText(file), &export); err != nil {
		return nil, nil, rules.Refuse("I cannot read that file as a Watabou dungeon.")
	}
	a, notes, err := export.Adventure()
	if err != nil {
		return nil, nil, err
	}
	a.Title = cmp.Or(a.Title, rules.Clean(strings.TrimSuffix(name, path.Ext(name))))
	if err := a.Check(); err != nil {
		return nil, nil, err
	}
	return a, notes, nil
}
