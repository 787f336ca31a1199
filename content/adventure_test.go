package content_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/sixsiders"
)

func gameOf[B any, P content.Book[B]](name string, bestiary func(P) []rules.Named) content.AdventureGame {
	book, err := content.Load[B, P](name)
	if err != nil {
		panic(err)
	}
	try := func(pack *content.Pack) error {
		_, _, err := content.Extend[B, P](content.Shelf[B]{Book: book}, pack)
		return err
	}
	plural := func(name string) string { return map[string]string{"Werewolf": "Werewolves", "Harpy": "Harpies"}[name] }
	return content.AdventureGame{Bestiary: bestiary(book), Plural: plural, Kinds: content.Kinds[B](), Try: try}
}

var heroesGame = sync.OnceValue(func() content.AdventureGame {
	return gameOf("heroes", func(b *heroes.Book) []rules.Named { return rules.AsNamed(b.Monsters) })
})

func sixSidersGame() content.AdventureGame {
	return gameOf("sixsiders", func(b *sixsiders.Book) []rules.Named { return rules.AsNamed(b.Monsters) })
}

func mustRead(t *testing.T, file string) *adventure.Adventure {
	t.Helper()
	a, _, err := content.ReadAdventure("file.md", []byte(file), heroesGame())
	if err != nil {
		t.Fatalf("%v, in\n%s", err, rules.Shorten(file, 3000))
	}
	return a
}

// described writes out an adventure, a fact to a line, or its refusal.
func described(name, file string, game content.AdventureGame) string {
	a, notes, err := content.ReadAdventure(name, []byte(file), game)
	if _, isRefusal := errors.AsType[rules.Refusal](err); isRefusal {
		return "refused: " + err.Error()
	}
	if err != nil {
		return "failed: " + err.Error()
	}
	lines := []string{"title: " + a.Title, "keys: " + strings.Join(rules.Each(a.Rooms, rules.NameOf), " ")}
	say := func(what, value string) {
		if value != "" {
			lines = append(lines, what+": "+strings.ReplaceAll(value, "\n", "¶"))
		}
	}
	say("intro", a.Intro)
	for _, r := range a.Rooms {
		say(r.Key+" name", r.Name)
		say(r.Key+" aloud", strings.Join(r.Passages, " | "))
		say(r.Key+" text", r.Text)
		say(r.Key+" foes", r.Foes)
		say(r.Key+" treasure", r.Treasure)
		say(r.Key+" picture", r.Picture)
		if r.Trap != nil {
			say(r.Key+" trap", fmt.Sprintf("%s/%s/%s", r.Trap.Text, r.Trap.Save, r.Trap.Damage))
		}
		if len(r.Floor) > 0 {
			say(r.Key+" floor", fmt.Sprint(r.Floor, " round ", r.Round))
		}
		for _, e := range a.ExitsOf(r.Key) {
			say(r.Key+">"+e.To, strings.Join(strings.Fields(fmt.Sprint(e.Kind, " ", e.FromWall, " ", e.Note)), " "))
			if len(e.Path) > 0 {
				say(r.Key+">"+e.To+" path", fmt.Sprint(e.Path, e.Doors))
			}
		}
	}
	for _, table := range a.Tables {
		rows := rules.Each(table.Rows, func(r rules.RandomRow) string { return r.Range() + " " + r.Text })
		say("table "+table.Name, table.Dice()+": "+strings.Join(rows, "; "))
	}
	say("wandering", a.Wandering)
	say("scenery", fmt.Sprint(a.Scenery))
	for _, note := range notes {
		say("note", note)
	}
	return strings.Join(lines, "\n")
}

// An adventureCase wants some lines of a file's description. One that ends in … need only begin so, and one that
// begins with ! must begin no line.
type adventureCase struct {
	name, file string
	want       []string
}

func checkAdventures(t *testing.T, cases []adventureCase) {
	t.Helper()
	for _, c := range cases {
		checkDescription(t, c, described("notes.md", c.file, heroesGame()))
	}
}

func checkDescription(t *testing.T, c adventureCase, got string) {
	t.Helper()
	lines := strings.Split(got, "\n")
	begins := func(start string) bool {
		return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, start) })
	}
	for _, want := range c.want {
		holds := slices.Contains(lines, want)
		if start, isPart := strings.CutSuffix(want, "…"); isPart {
			holds = begins(start)
		}
		if start, isBarred := strings.CutPrefix(want, "!"); isBarred {
			holds = !begins(start)
		}
		if !holds {
			t.Errorf("%s: want %q in\n%s", c.name, want, rules.Shorten(got, 1500))
		}
	}
}

func numberedRooms(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "## %d. Cell\n\nDust.\n\n", i+1)
	}
	return text.String()
}

func TestAFileThatIsNoAdventureIsRefusedWithWhatToDo(t *testing.T) {
	refused := func(name, file, want string) adventureCase {
		return adventureCase{name, file, []string{"refused: " + want + "…"}}
	}
	checkAdventures(t, []adventureCase{
		refused("empty", "", "I found no rooms"),
		refused("prose", "# Diary\n\nIt rained.", "I found no rooms"),
		refused("a PDF", "%PDF-1.7", "“notes.md” is not a text file. An adventure is Markdown"),
		refused("a table", piped("d2|Weather", "1|Rain", "2|Sun"), "This is a file of random tables: use /table add"),
		refused("numbered tables", "## 1. Sky\n"+piped("d2|Sky", "1|Rain", "2|Sun")+"\n## 2. Sea\n"+piped("d2|Sea", "1|Calm", "2|Wild"),
			"This is a file of random tables"),
		refused("monsters", "## Mudman\n\nAC 7, HD 2, Att 1 × fist (1d6)", "This is a file of monsters: use /homebrew import"),
		refused("a pack", "# 1. Beasts\nmonsters:\n  - name: Mudman\n    hd: 2\n", "This is a homebrew pack: use /homebrew import"),
		refused("Foundry", `{"results":[{"range":[1,1]}]}`, "This is a Foundry table: use /table add"),
		refused("a campaign", `{"format":"tablekeeper campaign"}`, "This is a campaign's export"),
		refused("other JSON", `{"a":1}`, "That is JSON, but not a dungeon"),
		refused("cut early", cellar[:60], "That JSON file is damaged or cut short"),
		refused("cut late", cellar[:len(cellar)-9], "That dungeon's file is damaged or cut short"),
		refused("a comment", "// mine\n"+warren(0), "That dungeon's file is damaged or cut short, near line 1"),
		refused("a wrong type", `{"rects":[{"x":"a"}],"doors":[]}`, "That dungeon's file is damaged: x must be"),
		refused("no rects", `{"rects":[],"doors":[]}`, "An adventure needs at least one room"),
		refused("a vast rect", `{"rects":[{"w":2000000000,"h":2000000000}],"doors":[]}`, "That map is larger than 500 by 500"),
		refused("a far rect", `{"rects":[{"w":2,"h":2},{"x":499,"w":2,"h":2}],"doors":[]}`, "That map is larger than 500 by 500"),
		refused("piled rects", `{"rects":[{"w":400,"h":400},{"w":400,"h":400}],"doors":[]}`, "That map's rooms and passages come to"),
		refused("a door askew", `{"rects":[{"w":2,"h":2}],"doors":[{"dir":{"x":1,"y":1}}]}`, "The door at 0,0"),
		refused("no cells", `{"cell_bit":{},"cells":[],"rooms":[null,{"id":1}]}`, "The rooms of this donjon dungeon do not fit"),
		refused("too many rooms", numberedRooms(501), "That adventure has 501 rooms, and the most is 500"),
		refused("too large", strings.Repeat("a", content.MaxAdventure+1), "An adventure's file can have at most 2 MB"),
		refused("a bad floor", "## 1. A\nFloor: 1,2 3by4", "Line 2: I cannot read “1,2 3by4”"),
		refused("too many sides", "## 1. A\nFloor: 1,2 5x5 13 sides", "Room 1 can have from 3 to 12 sides"),
		refused("two shapes", "## 1. A\nFloor: 1,2 5x5 round 6 sides", "Room 1 has 6 sides, so its floor must be"),
		refused("a lost exit", "## 1. A\n\n## Exits\n"+piped("From|To|Kind", "1|9|door"), "Line 6: that exit, from “1” to “9”"),
		refused("a slanting path", "## 1. A\n## Exits\n"+piped("From|To|Kind|Path", "1||door|0,0; 2,2"), "Line 5: a path runs in straight lines"),
		refused("an endless path", "## 1. A\n## Exits\n"+piped("From|To|Kind|Path", "1||door|0,0; 900000,0"), "Line 5: That map is larger"),
		refused("an odd sign", "## 1. A\n```map\n.1?\n```", "Line 3: '?' is no sign of the map"),
		refused("an unkeyed room", "## 1. A\n```map\n.1+2.\n```", "Line 3: the map has a room “2”"),
		refused("no wall", "## 1. A\n## 2. B\n```map\n.1.2.\n```", "Line 4: rooms 1 and 2 run together"),
		{"as many rooms as may be", numberedRooms(500), []string{"500 text: Dust."}},
	})
}

func TestTheStarterAdventureHasAllItsParts(t *testing.T) {
	a, err := content.StarterAdventure(heroesGame())
	if err != nil {
		t.Fatal(err)
	}
	checkDescription(t, adventureCase{name: "starter", want: []string{
		"title: The Long Vigil", "keys: 1 2 3 4 5 6 7 8 9", "wandering: Wandering monsters",
		"2 foes: 2 Skeletons", "3 foes: 4 Goblins", "5 foes: 3 Giant Rats", "6 foes: Brother Tallow, 2 Skeletons",
		"!1 foes", "!4 foes", "!7 foes", "!8 foes", "!9 foes",
		"4 trap: a loose flagstone tips a vat of hot wax/DEX/d6", "8>9: secret north behind the scales", "2>6: locked north",
	}}, described("starter.md", string(content.WriteAdventure(a)), heroesGame()))
	for _, room := range a.Rooms {
		if len(room.Passages) == 0 || len(room.Floor) == 0 || len(a.ExitsOf(room.Key)) < 2 {
			t.Errorf("room %s lacks a passage, a floor or a second exit", room.Key)
		}
	}
	if other, err := content.StarterAdventure(sixSidersGame()); err != nil || other.Room("3").Foes != "4 Goblins" {
		t.Errorf("in another game it gave %v, %v", other, err)
	}
}

func FuzzReadAdventure(f *testing.F) {
	starter, err := content.StarterAdventure(heroesGame())
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(content.WriteAdventure(starter)))
	for _, c := range slices.Concat(outlineCases, contentCases, exitCases) {
		f.Add(c.file)
	}
	f.Fuzz(readsOrIsRefused)
}

func FuzzReadWatabou(f *testing.F) {
	f.Add(cellar)
	f.Fuzz(readsOrIsRefused)
}

func FuzzReadDonjon(f *testing.F) {
	f.Add(warren(0))
	f.Fuzz(readsOrIsRefused)
}

// readsOrIsRefused also holds whatever was read to the promise that it can be exported.
func readsOrIsRefused(t *testing.T, file string) {
	a, _, err := content.ReadAdventure("file.md", []byte(file), heroesGame())
	if _, isRefusal := errors.AsType[rules.Refusal](err); isRefusal {
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	comesBackTheSame(t, a)
}

// BenchmarkReadAdventure reads each awkward file at two sizes, so that the bytes per second can be compared.
func BenchmarkReadAdventure(b *testing.B) {
	for name, part := range map[string]string{
		"prose":  "Two **goblins** guard 30 gp by a door to [2](#2-b), and a stair leads to area 2.\n\n",
		"quotes": "> Mud to the ankle, and a door that hangs open to the north of the yard.\n\n",
		"labels": "- Foes: 2 goblins, an ogre\n- Treasure: 30 gp, a silver bell worth 50 gp, a coil of rope, a lamp\n",
		"lists":  "Roll d6 for the number of crows that sit on the roof.\n\n- One crow sits there, looking on.\n\n",
		"line":   "the long wall to the north ",
	} {
		for _, size := range []int{content.MaxAdventure / 10, content.MaxAdventure - 100} {
			file := []byte("## 2. B\n\n## 1. A\n\n" + strings.Repeat(part, size/len(part)))
			b.Run(fmt.Sprint(name, "/", size>>10, "KB"), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					_, _, _ = content.ReadAdventure("file.md", file, heroesGame()) // A refusal must be quick too.
				}
			})
		}
	}
}
