package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

func comesBackTheSame(t *testing.T, a *adventure.Adventure) {
	t.Helper()
	if err := a.Check(); err != nil {
		t.Fatal(err)
	}
	file := string(content.WriteAdventure(a))
	if diff := cmp.Diff(a, mustRead(t, file), cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("it came back otherwise:\n%s\nfrom\n%s", diff, rules.Shorten(file, 3000))
	}
}

func generated(r dice.Roller, rooms int) *adventure.Adventure {
	return adventure.Generate(adventure.Order{
		Rooms: rooms, Level: 1, TrapDamage: dice.D(1, 6),
		Foes:     func(_ int, r dice.Roller) string { return fmt.Sprint(r.Roll(4)+1, " goblins") },
		Treasure: func(_ int, r dice.Roller) string { return fmt.Sprint(r.Roll(90), " gp, a bell") },
		Saves:    adventure.Saves{Dodge: "DEX", Endure: "CON"},
	}, r)
}

func TestAGeneratedDungeonComesBackTheSame(t *testing.T) {
	for seed := range 36 {
		comesBackTheSame(t, generated(dice.Seeded(uint64(seed)), 5+seed))
	}
}

// snares are pieces of text that mean something to Markdown, to Obsidian or to the reader.
var snares = []string{
	"\n", "\n", "\n\n", " ", " ", "  ", "    ", "\u00a0", "\u2028", "\u200b", "\ufeff", "😀", "é", "a", "7", "1.", "2)", ".", ",", ";", ":",
	"#", "## 9. Room", "Rooms", ">", "-", "+", "*", "**", "***", "_", "a_b", "~~", "`", "```", "```monsters", "~~~", "---", "===",
	"|", "| a | b |", "|---|", `\`, `\u0041`, `\*`, "&", "&amp;", "&#35;", "&lt", "<b>", "<!--", "-->", "<https://a.b>", "%%", "^id",
	"[", "]", "[a](#1)", "[a]: b", "[[a|b]]", "![[a]]", "![](https://a.b/c)", "[!note]", "{: .highlight}", "(", ")",
	"Foes: 2 orcs", "Trap:", "Loot", " - ", "—", "Exits: 1", "Floor: 1,1 2x2", "Water: 1,1", "Wandering: x", "Read aloud:", "none", "out", "GM:",
	"3 goblins", "30 gp", "door to area 2", "AC 7, HD 3", ", DEX or d6", "(save: a, damage: b)", "d6", "Weight", "guess: no",
	"monsters:\n- name: a", strings.Repeat("*[", 40), strings.Repeat("1. ", 25),
}

func TestHostileTextComesBackTheSame(t *testing.T) {
	for seed := range 200 {
		r := dice.Seeded(uint64(seed))
		text := func() string {
			var words strings.Builder
			for range r.Roll(6) {
				words.WriteString(dice.Pick(r, snares))
			}
			return words.String()
		}
		name := func(most int) string { return rules.Shorten(text(), most-2) }
		a := &adventure.Adventure{Title: name(adventure.LongestName), Intro: text()}
		for i := range 3 {
			a.Rooms = append(a.Rooms, adventure.Room{
				Key: fmt.Sprint(name(adventure.LongestKey), i), Name: name(adventure.LongestName),
				Passages: []string{text(), text()}, Text: text(), Foes: text(), Treasure: text(), Picture: "https://" + text(),
				Trap: &adventure.Trap{Text: text(), Save: dice.Pick(r, []string{"", "DEX", text()}), Damage: dice.D(r.Roll(3)-1, 6)},
			})
		}
		a.Exits = []adventure.Exit{
			{From: a.Rooms[2].Key, To: a.Rooms[0].Key, Kind: adventure.Secret, Note: text(), ToWall: adventure.West},
			{From: a.Rooms[1].Key, Kind: adventure.Open, Note: text()},
		}
		rows := []rules.RandomRow{{From: 1, To: 3, Text: text()}, {From: 4, To: 4, Text: text()}}
		a.Tables = []rules.RandomTable{{Name: text(), Rows: rows}, {Name: "Wanderers", Rows: rows}}
		a.Wandering = dice.Pick(r, []string{"", a.Tables[0].Name, "Wanderers"})
		comesBackTheSame(t, a)
	}
}

func TestEveryKindOfTableComesBackTheSame(t *testing.T) {
	file := "## 1. A\n# Tables\n" +
		"## Mood\n" + piped("2d6+CHA|Mood", "1 or less|Foul", "2-12|Fair", "13+|Fond") +
		"\n## Sums\n" + piped("d4+d6|Sum", "2-5|Low", "6-10|High") +
		"\n## Below\n" + piped("d6-3|Luck", "-2 to 0|Bad", "1-3|Good") +
		"\n## Digits\n" + piped("d22|Pair", "11|a", "12|b", "21|c", "22|d") +
		"\n## People\n" + piped("d2|Name|Trade", "1|Odo|", "2|Mab|Smith") + "\n^people\n"
	a := mustRead(t, file)
	if len(a.Tables) != 5 {
		t.Fatalf("found %d tables of 5", len(a.Tables))
	}
	comesBackTheSame(t, a)
}
