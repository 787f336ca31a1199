package content

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/filekind"
	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/rolltable"
	"tablekeeper/content/internal/sheet"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

// ReadPack reads a pack from YAML, a spreadsheet, or a page of monsters. One that is a bare list of entries is
// taken to be of whichever of the kinds fits. A pack with no name of its own gets the file's.
func ReadPack(name string, file []byte, kinds []Kind) (*Pack, error) {
	text, err := readable(name, file)
	if err != nil {
		return nil, err
	}
	var pack *Pack
	switch kind := filekind.Of(text); kind {
	case filekind.Pack, filekind.OtherJSON, filekind.Text:
		pack, err = readPack(name, text, kinds)
	default:
		return nil, kind.Refusal()
	}
	if err != nil {
		return nil, err
	}
	pack.Name = cmp.Or(pack.Name, stem(name), "Homebrew")
	return pack, nil
}

func readPack(name, text string, kinds []Kind) (*Pack, error) {
	rows := sheet.Read(text)
	hasHeader := slices.ContainsFunc(rows, isHeader)
	isYAML := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
	switch {
	case barDashes.MatchString(text) && !isYAML:
	case hasHeader && (sheet.IsNamed(name) || !strings.Contains(text, ": ") || hasMonsterHeader(rows)):
		return sheetPack(name, rows, kinds)
	case isYAML || filekind.Of(text) != filekind.Text && !sheet.IsNamed(name) || beginsWithKind(text, kinds):
		return yamlPack(name, text, kinds)
	}
	return notePack(name, text, kinds)
}

// notePack reads a file that is not plainly YAML or a spreadsheet, or says what else it is.
func notePack(name, text string, kinds []Kind) (*Pack, error) {
	note, err := markdown.Parse(text)
	if err != nil && !isNote(name, text) {
		return yamlPack(name, text, kinds)
	}
	if err != nil {
		return nil, err
	}
	if monsters := monstersIn(note); len(monsters) > 0 {
		pack, err := monsterPack(monsters, kinds)
		if err != nil {
			return nil, err
		}
		pack.note(otherTables(note))
		return pack, nil
	}
	if found, err := findTables(name, text); err == nil && found.HasRolls() {
		return nil, filekind.Tables.Refusal()
	}
	switch rows := namedRows(note); {
	case len(rows) > 0:
		return sheetPack(name, rows, kinds)
	case sheet.IsNamed(name):
		return nil, errNoHeader
	case markdown.HasSigns(text) && !yamlKey.MatchString(text) || strings.EqualFold(path.Ext(name), ".md"):
		return nil, rules.Refuse("I found no monsters in that file. " +
			"Each needs a name and HD, in a table or in a line " +
			"such as Ghoul: AC 6, HD 2. Random tables go in with /table add.")
	}
	return yamlPack(name, text, kinds)
}

var yamlKey = regexp.MustCompile(`(?m)^["']?([\w ]+)["']?:(?:\s*$| +[\[{&#])`)

// beginsWithKind reports whether the first list in a text is one that a pack can hold.
func beginsWithKind(text string, kinds []Kind) bool {
	found := yamlKey.FindStringSubmatch(text)
	return found != nil && rules.Knows(kinds)(found[1]) && found[1] == strings.ToLower(found[1])
}

func yamlPack(name, text string, kinds []Kind) (*Pack, error) {
	documents, err := parseYAML(text)
	if err != nil {
		return nil, err
	}
	if len(documents) != 1 || documents[0].Kind != yaml.SequenceNode || len(documents[0].Content) == 0 {
		return packOf(documents)
	}
	var keys []string
	for key := range pairs(documents[0].Content[0]) {
		keys = append(keys, key.Value)
	}
	kind, err := guessKind(kinds, keys, name)
	return packOfKind(kind, documents[0].Content), err
}

// tablesIn lists the tables of a note, each as rows of which the first is its header.
func tablesIn(blocks []markdown.Block) [][]sheet.Row {
	var tables [][]sheet.Row
	for _, block := range blocks {
		tables = append(tables, tablesIn(block.Children)...)
		header, rows := sheet.FromMarkdown(block)
		if len(header.Filled()) > 0 {
			rows = slices.Insert(rows, 0, header)
		}
		if len(rows) > 1 {
			tables = append(tables, rows)
		}
	}
	return tables
}

// namedRows joins those tables of a note that have a column of names.
func namedRows(note markdown.Document) []sheet.Row {
	headed := rules.Where(tablesIn(note.Blocks), func(rows []sheet.Row) bool { return isHeader(rows[0]) })
	return slices.Concat(headed...)
}

// monstersIn finds those in a note's tables and in its stat lines.
func monstersIn(note markdown.Document) []statblock.Monster {
	monsters := statblock.FromNote(note.Blocks)
	if len(monsters) == 1 && monsters[0].Name == "" {
		monsters[0].Name = rules.Clean(note.Title)
	}
	for _, rows := range tablesIn(note.Blocks) {
		if isMonsterHeader(rows[0]) {
			monsters = append(monsters, monstersOf(rows[0], rows[1:])...)
		}
	}
	return monsters
}

// otherTables tells of the tables in a page of monsters that were not taken.
func otherTables(note markdown.Document) []string {
	var lines []string
	for _, rows := range tablesIn(note.Blocks) {
		if isHeader(rows[0]) && !isMonsterHeader(rows[0]) {
			lines = append(lines, strconv.Itoa(rows[0].Line))
		}
	}
	var notes []string
	if len(lines) > 0 {
		where := rules.Shorten(rules.And(lines), 100)
		notes = append(notes, "I passed over each table with no column of HD: see line "+where+".")
	}
	if found, err := rolltable.FromNote(note); err == nil && found.HasRolls() {
		notes = append(notes, "The file also has random tables, which go in with /table add.")
	}
	return notes
}

// holdsMonsters reports whether a note has a monster with HD.
func holdsMonsters(note markdown.Document) bool {
	return slices.ContainsFunc(monstersIn(note), func(m statblock.Monster) bool { return m.Has(statblock.HD) })
}

func holdsPlainMonsters(text string) bool {
	if hasMonsterHeader(sheet.Read(text)) {
		return true
	}
	// A list of encounters may give a few of them figures, and is still a list.
	note, err := markdown.Parse(text)
	return err == nil && strings.Contains(strings.TrimSpace(text), "\n\n") && holdsMonsters(note)
}
