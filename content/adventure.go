package content

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"tablekeeper/content/internal/donjon"
	"tablekeeper/content/internal/filekind"
	"tablekeeper/content/internal/keyed"
	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/roomtext"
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

	// Plural gives the bestiary's own plural of a monster's name, or nothing if it has none.
	Plural func(name string) string

	// Kinds are those that the game's packs can hold.
	Kinds []Kind

	// Try reports why the game cannot use a pack of an adventure's own monsters. It must store nothing.
	// If it is nil, all stat lines stay as the GM's text.
	Try func(*Pack) error
}

// ReadAdventure reads a file of any of the formats, which it tells from the contents. The name is the file's, and
// titles an adventure that has no title. The notes say what was found and what was passed over.
func ReadAdventure(name string, file []byte, game AdventureGame) (*adventure.Adventure, []string, error) {
	if len(file) > MaxAdventure {
		return nil, nil, rules.Refuse("An adventure's file can have at most %d MB. Split it in two.", MaxAdventure>>20)
	}
	a, notes, err := readAdventure(name, file, game)
	if err != nil {
		return nil, nil, err
	}
	a.Title = cmp.Or(a.Title, stem(name), "Adventure")
	if len([]rune(a.Title)) > adventure.LongestName {
		a.Title = rules.Shorten(a.Title, adventure.LongestName-1)
	}
	if err := a.Check(); err != nil {
		return nil, nil, err
	}
	return a, append(inventory(a), notes...), nil
}

func readAdventure(name string, file []byte, game AdventureGame) (*adventure.Adventure, []string, error) {
	text, err := readable(name, file)
	if err != nil {
		return nil, nil, rules.Refuse("%s is not a text file. %s", rules.Quote(rules.Clean(name)), adventureFormats)
	}
	switch kind := filekind.Of(text); kind {
	case filekind.Watabou:
		var export watabou.Export
		if err := decodeDungeon(file, &export); err != nil {
			return nil, nil, err
		}
		return export.Adventure()
	case filekind.Donjon:
		var export donjon.Export
		if err := decodeDungeon(file, &export); err != nil {
			return nil, nil, err
		}
		return export.Adventure(roomtext.Bestiary{Monsters: game.Bestiary, Plural: game.Plural})
	case filekind.OtherJSON:
		if !json.Valid(JSONText(file)) {
			return nil, nil, rules.Refuse("That JSON file is damaged or cut short. Export it again.")
		}
		return nil, nil, rules.Refuse("That is JSON, but not a dungeon that I know. %s", adventureFormats)
	case filekind.Text, filekind.Pack: // An adventure's own monsters can make it look like a pack.
		return readKeyed(name, text, kind, game)
	default:
		return nil, nil, kind.Refusal()
	}
}

const adventureFormats = "An adventure is Markdown with a heading for each room, such as ## 1. Gatehouse, " +
	"or the JSON that Watabou's One Page Dungeon or donjon exports."

func decodeDungeon[T any](file []byte, export *T) error {
	written := JSONText(file)
	// Real exports have control characters inside strings, where JSON forbids them.
	text := rules.Each(written, func(b byte) byte { return max(b, ' ') })
	err := json.Unmarshal(text, export)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return rules.Refuse("That dungeon's file is damaged: %s. Export it again.", reworded(wrong, text))
	}
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		line := 1 + bytes.Count(written[:syntax.Offset], []byte("\n"))
		return rules.Refuse("That dungeon's file is damaged or cut short, near line %d. Export it again.", line)
	}
	if err != nil {
		why := rules.Clean(rules.Shorten(err.Error(), 100))
		return rules.Refuse("That dungeon's file is damaged: %s. Export it again.", why)
	}
	return nil
}

func readKeyed(name, text string, kind filekind.Kind, game AdventureGame) (*adventure.Adventure, []string, error) {
	if kind == filekind.Pack && isPack(text) {
		return nil, nil, kind.Refusal()
	}
	note, err := keyed.Parse(stem(name), text)
	if errors.Is(err, keyed.ErrNoRooms) {
		return nil, nil, notAnAdventure(name, text, kind)
	}
	if err != nil {
		return nil, nil, err
	}
	if note.IsOnlyTables() {
		return nil, nil, notAnAdventure(name, text, kind)
	}
	own, err := adoptMonsters(note, game)
	if err != nil {
		return nil, nil, err
	}
	a, notes, err := note.Adventure(own.before(game), own.found)
	if err != nil {
		return nil, nil, err
	}
	a.Monsters = own.yaml
	if own.unused != "" {
		a.Intro = strings.TrimSpace(a.Intro + "\n\n" + own.unused)
	}
	return a, append(own.notes, notes...), nil
}

// isPack reports whether a text is YAML, whose comments could be taken for headings.
func isPack(text string) bool {
	pack, err := ParsePack(text)
	return err == nil && len(pack.root.Content) > 0 && !strings.Contains(text, "```")
}

// notAnAdventure says what a text with no rooms is, as nearly as can be told.
func notAnAdventure(name, text string, kind filekind.Kind) error {
	if kind == filekind.Pack {
		return kind.Refusal()
	}
	note, err := markdown.Parse(text)
	if err == nil && holdsMonsters(note) || holdsPlainMonsters(text) {
		return filekind.Monsters.Refusal()
	}
	found, err := findTables(name, text)
	if err == nil && found.HasRolls() {
		return filekind.Tables.Refusal()
	}
	return rules.Refuse("I found no rooms in that file. %s A list to roll on goes in with /table add.",
		adventureFormats)
}

// inventory says what a count of an adventure's parts would not.
func inventory(a *adventure.Adventure) []string {
	var notes []string
	if len(a.Exits) == 0 && len(a.Rooms) > 1 {
		notes = append(notes, "I found no exits, so move the party with /room go.")
	}
	if len(a.Tables) > 0 {
		notes = append(notes, "Its tables: "+shortList(rules.Each(a.Tables, rules.NameOf))+".")
	}
	return notes
}

// WriteAdventure gives an adventure as Markdown that a person can edit, and that reads back as the same adventure.
func WriteAdventure(a *adventure.Adventure) []byte { return []byte(keyed.Write(a)) }
