package content_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/monstersmagic"
	"tablekeeper/rules/sixsiders"
)

func load[B any, P content.Book[B]](t *testing.T, game string) *B {
	book, err := content.Load[B, P](game)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func extend[B any, P content.Book[B]](book *B, name, file string) (content.Shelf[B], error) {
	pack, err := content.ReadPack(name, []byte(file), content.Kinds[B]())
	if err != nil {
		return content.Shelf[B]{}, err
	}
	shelf, _, err := content.Extend[B, P](content.Shelf[B]{Book: book}, pack)
	return shelf, err
}

func ownFilesLoad[B any, P content.Book[B]](t *testing.T, game string) {
	book := load[B, P](t, game)
	files, _ := filepath.Glob(game + "/*.y*ml")
	for _, name := range files {
		file, _ := os.ReadFile(name)
		if _, err := extend[B, P](book, name, string(file)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, kind := range content.Kinds[B]() {
		if content.Example(game, kind) == "" {
			t.Errorf("%s has no example of a %s", game, kind.One)
		}
	}
	if !reflect.DeepEqual(book, load[B, P](t, game)) {
		t.Errorf("packs changed the built-in book of %s", game)
	}
}

func TestEachGamesOwnFilesAreGoodPacks(t *testing.T) {
	ownFilesLoad[heroes.Book](t, "heroes")
	ownFilesLoad[durf.Book](t, "durf")
	ownFilesLoad[sixsiders.Book](t, "sixsiders")
	ownFilesLoad[monstersmagic.Book](t, "monsters-magic")
}

func TestAPackIsReadHoweverItWasSaved(t *testing.T) {
	book := load[heroes.Book](t, "heroes")
	want := heroes.Monster{Name: "Né Troll", Figures: heroes.Figures{HD: 5, Tags: []rules.Tag{"undead", "very-large"}, Text: "Big, and slow"}}
	for _, c := range []struct{ name, file string }{
		{"clean.yaml", "monsters:\n  - name: Né Troll\n    hd: 5\n    tags: [undead, very-large]\n    text: Big, and slow\n"},
		{"word.yaml", "```yaml\r\nMonsters:\r\n\t– {Name: “Né Troll”, HD:\u00a0'5', tags: [Undead, Very Large], text: “Big, and slow”}\r\n```"},
		{"anchors.yaml", "monster:\n  <<: &big {hd: 5, tags: 'undead; very-large'}\n  name: Né Troll\n  text: >\n    Big,\n    and slow\n---\n"},
		{"bare.json", `[{"name": "Né Troll", "hd": 5.0, "tags": ["undead", "very-large"], "text": "Big, and slow"}]`},
		{"clean.csv", "name,hd,tags,text\nNé Troll,5,undead;very-large,\"Big, and slow\"\n"},
		{"excel.csv", "sep=;\r\nMy bestiary;;;\r\n;;;\r\nDescription;Hit Dice; NAME ;Tags;\r\nBig, and slow;5;N\xe9 Troll;undead, very-large;\r\n;;;\r\n"},
		{"remarks.csv", "name,hd,Remarks,tags,text\nNé Troll,５,checked,undead;very-large,\"Big, and slow\"\n"},
		{"pasted.txt", "Name\tHD\tArmor\tTags\tText\n\nNé Troll\t5\t\t[undead, very-large]\t“Big, and slow”"},
	} {
		shelf, err := extend(book, c.name, c.file)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := shelf.Book.Monsters[len(book.Monsters):]; !reflect.DeepEqual(got, []heroes.Monster{want}) {
			t.Errorf("%s gave %+v", c.name, got)
		}
	}
}

func TestAMistakeInAPackIsNamedByLineAndField(t *testing.T) {
	book := load[heroes.Book](t, "heroes")
	laughs := "a: &a [x,x,x,x,x,x,x,x,x]\n"
	for _, name := range "bcdefghij" {
		laughs += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+",", 9) + "]\n"
	}
	for file, want := range map[string]string{
		"monsters:\n- name: Imp\n  hd: lots":                          "Line 3: Imp, hd: “lots” is not a whole number",
		"monsters:\n- name: Imp\n  hd: -1":                            "Line 3: Imp, hd: it must be from 0 to 100",
		"monsters:\n- name: Imp":                                      "Line 2: Imp, hd must be from 1",
		"monsters:\n- name: Imp\n  hd: 1\n  armr: 2":                  "Line 4: Imp, armr: there is no such field; the nearest is armor",
		"monsters:\n- name: Imp\n  hd: 1\n  HD: 2":                    "Line 4: Imp, HD: it is given twice",
		"monsters:\n- {name: Imp, hd: 1}\n- {name: imp, hd: 2}":       "Line 3: imp, name: the monster at line 2 has it too",
		"monsters:\n- hd: 1":                                          "Line 2: this monster, name",
		"monsters:\n- name: Imp\n  like: Nobody":                      "Line 3: Imp, like: no monster is called",
		"monsters:\n- name: Ogre\n  attacks:\n  - {name: x, test: Q}": "Line 4: Ogre, attacks.1.test: “Q” is not STR",
		"spells:\n- {name: Zap, level: 1}":                            "Line 2: Zap, list: it is needed",
		"items:\n- name: Pike\n  heals: 1000d6":                       "Line 3: Pike, heals: “1000d6” is too much",
		"classes:\n- name: Thief\n  kit:\n  - Rope\n  - Harpoon":      "Line 5: Thief, kit.2: “Harpoon” is not in the book",
		"tables:\n- name: T\n  entries:\n  - 1-2 a\n  - 4 b":          "Line 5: there is a gap",
		"vehicles: []":             "Line 1: a pack for this game has no “vehicles”",
		"ladder: [d4]":             "cannot change it",
		"monsters:\n - a: b\n c":   "Line 3: I cannot read it as YAML",
		"name: Empty":              "no entries",
		"name,hd\nImp,1,2":         "Line 2: “2” is in a column with no heading",
		"name,hd\nImp,1\nTotal,1":  "Line 3 looks like a row of totals",
		"name,text\nImp,Small":     "I cannot tell whether",
		"PK\x03\x04":               "not a text file",
		"a: &a [*a]":               "too much",
		laughs:                     "too much",
		strings.Repeat("[", 20000): "cannot read it as YAML",
		"monsters: [" + strings.Repeat("{name: x},", 2001) + "]": "at most 2000 entries",
	} {
		if _, err := extend(book, "pack", file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gave %v; want %q", file, err, want)
		}
	}
}

func TestAPackCanReplaceTheBlunders(t *testing.T) {
	shelf, err := extend(load[durf.Book](t, "durf"), "pack", "blunders:\n- {to: 6, text: Oops, stress: 2}")
	if err != nil || !reflect.DeepEqual(shelf.Book.Blunders, []durf.Blunder{{To: 6, Text: "Oops", Stress: 2}}) {
		t.Errorf("got %+v, %v", shelf.Book, err)
	}
}

func FuzzPack(f *testing.F) {
	f.Add("pack.yaml", string(content.Template("heroes")))
	f.Add("a.csv", "name,hd,attacks\nImp,1,{name: x}")
	book, _ := content.Load[heroes.Book]("heroes")
	f.Fuzz(func(t *testing.T, name, file string) {
		_, _, asTable := content.ReadTable("T", name, []byte(file))
		_, asPack := extend(book, name, file)
		for _, err := range []error{asTable, asPack} {
			if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
				t.Errorf("undeclared error %v", err)
			}
		}
	})
}

// BenchmarkMerge shows that reading grows with the file's size, and not with its square.
func BenchmarkMerge(b *testing.B) {
	for _, keys := range []int{1000, 16_000} {
		text := "monsters:\n  - <<: {"
		for i := range keys {
			text += fmt.Sprintf("k%d: 1, ", i)
		}
		b.Run(fmt.Sprint(keys, " keys"), func(b *testing.B) {
			for b.Loop() {
				if _, err := content.ParsePack(text + "}"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
