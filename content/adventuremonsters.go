package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/keyed"
	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/roomtext"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

// mostOwnMonsters bounds the monsters of one adventure, each of which may have to be tried by itself.
const mostOwnMonsters = 200

// ownMonsters are what came of an adventure's stat lines and its block of monsters.
type ownMonsters struct {
	yaml    string              // a pack of those that the game can use
	names   []rules.Named       // of the same
	plurals map[string]string   // of the same, by name; empty where an entry gives none
	found   []statblock.Monster // all that have stat lines
	unused  string              // a block that the game cannot use, as text
	notes   []string
}

func adoptMonsters(note *keyed.Note, game AdventureGame) (ownMonsters, error) {
	own := ownMonsters{found: note.Monsters(func(blocks []markdown.Block) []statblock.Monster {
		return monstersIn(markdown.Document{Blocks: blocks})
	})}
	if len(own.found) > mostOwnMonsters {
		return own, rules.Refuse("An adventure can have at most %d stat lines. "+
			"Bring the rest in with /homebrew import.",
			mostOwnMonsters)
	}
	entries := own.adoptBlock(note.Pack, game)
	more := own.adoptStatLines(entries, game)
	entries = append(entries, more...)
	if len(more) > 0 {
		kind, _ := rules.Exactly(game.Kinds, "monster") // The stat lines could not have been used without it.
		text, err := packOfKind(kind, entries).YAML()
		if err != nil {
			return own, err
		}
		own.yaml = text
	}
	own.plurals = map[string]string{}
	for _, entry := range entries {
		name := textOf(entry, "name")
		own.plurals[name] = textOf(entry, "plural")
		own.names = append(own.names, keyed.Creature{Name: name, Plural: own.plurals[name]})
	}
	if len(entries) > 0 {
		own.notes = slices.Insert(own.notes, 0, "Its own monsters: "+shortList(rules.Each(own.names, rules.NameOf))+".")
	}
	return own, nil
}

// before gives a game's bestiary with the adventure's own monsters first, so that they win a name that both have.
func (own *ownMonsters) before(game AdventureGame) roomtext.Bestiary {
	plural := func(name string) string {
		if plural, isOwn := own.plurals[name]; isOwn {
			return plural
		}
		return game.Plural(name)
	}
	return roomtext.Bestiary{Monsters: slices.Concat(own.names, game.Bestiary), Plural: plural}
}

func shortList(names []string) string { return rules.Shorten(rules.And(names), 300) }

// adoptBlock gives the entries of a block of monsters, if the game can use them all.
func (own *ownMonsters) adoptBlock(block string, game AdventureGame) []*yaml.Node {
	if strings.TrimSpace(block) == "" {
		return nil
	}
	entries, err := blockEntries(block, game)
	if err != nil {
		own.unused = strings.Join(rules.Each(strings.Split(strings.TrimSpace(block), "\n"), rules.Clean), "\n")
		own.notes = append(own.notes, "This game cannot use the block of monsters, so it is only text in the "+
			"introduction. Counting from its start: "+err.Error())
		return nil
	}
	own.yaml = block
	return entries
}

func blockEntries(block string, game AdventureGame) ([]*yaml.Node, error) {
	pack, err := ParsePack(block)
	if err != nil {
		return nil, err
	}
	parts := pack.root.Content
	if game.Try == nil || len(parts) != 2 || keyOf(parts[0].Value) != "monsters" || parts[1].Kind != yaml.SequenceNode {
		return nil, rules.Refuse("It must begin with monsters: and list only those.")
	}
	if err := game.Try(pack); err != nil {
		return nil, err
	}
	return parts[1].Content, nil
}

// adoptStatLines makes an entry of each stat line that the game can use. Of two with one name, it takes the first.
func (own *ownMonsters) adoptStatLines(earlier []*yaml.Node, game AdventureGame) []*yaml.Node {
	taken := map[string]bool{}
	for _, entry := range earlier {
		taken[rules.Fold(textOf(entry, "name"))] = true
	}
	var entries []*yaml.Node
	var left []string
	for _, monster := range own.found {
		if taken[rules.Fold(monster.Name)] {
			continue
		}
		pack, err := monsterPack([]statblock.Monster{monster}, game.Kinds)
		if err == nil && game.Try != nil {
			err = game.Try(pack)
		}
		if err != nil || game.Try == nil {
			left = append(left, fmt.Sprintf("%s (line %d)", cmp.Or(monster.Name, "one with no name"), monster.Line))
			continue
		}
		taken[rules.Fold(monster.Name)] = true
		entries = append(entries, pack.root.Content[1].Content...)
	}
	if len(left) > 0 {
		own.notes = append(own.notes, "These stat lines are only the GM's text, as they lack a name or the figures "+
			"that this game needs, such as HD: "+shortList(left)+".")
	}
	return entries
}
