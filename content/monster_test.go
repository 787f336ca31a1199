package content_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/sixsiders"
)

// monstersOf writes out the new monsters of a file.
func monstersOf(book *heroes.Book, name, file string) string {
	shelf, err := extend(book, name, file)
	if err != nil {
		return err.Error()
	}
	blows := func(attacks []heroes.Attack) []string {
		return rules.Each(attacks, func(a heroes.Attack) string { return fmt.Sprint(max(a.Count, 1), " ", a.Name, " ", a.Damage) })
	}
	var text strings.Builder
	for _, m := range shelf.Book.Monsters[len(book.Monsters):] {
		fmt.Fprintf(&text, "%s: HD %d-%d, armor %d, %v or %v. %s\n", m.Name, m.HD, m.MaxHD, m.Armor, blows(m.Attacks), blows(m.Instead), m.Text)
	}
	return text.String()
}

func TestMonstersAreReadAsOldSchoolBooksPrintThem(t *testing.T) {
	book := load[heroes.Book](t, "heroes")
	for _, c := range []fileCase{
		{"t.md", piped("Creature|HD|Actions and Specials", "**Yarrow**|9 to 11|2 claws (1d3) + 1 bite (1d4) + CON test or numbed (d6)"),
			"Yarrow: HD 9-11, armor 0, [2 Claw d3 1 Bite d4] or []. Actions and Specials 2 claws (1d3)"},
		{"t.md", "# A\n" + piped("Monster|HD|AC", "Yip|½|7") + "# B\n" + piped("Name|AC|Hit Dice", "Yap|3 [16]|3+1"),
			"Yip: HD 1-0, armor 1, [] or []. \nYap: HD 3-0, armor 3,"},
		{"t.csv", "Name;HD;AC;No. of Attacks;Damage;Move\nYip;1-1;5;2 claws/1 bite;1d4/1d4/1d8;40'",
			"Yip: HD 1-0, armor 2, [2 Claw d4 1 Bite d8] or []. No. of Attacks 2 claws/1 bite; Damage 1d4/1d4/1d8; Move 40'"},
		{"t.csv", "name,hd,attacks,notes\nYip,2,Bite (2d6+1),Shy.", "[1 Bite 2d6+1] or []. Shy. attacks Bite"},
		{"t.md", "## Yip\n\nA small dog\n\nAC 7 [12], HD 3* (13hp), Att 2 × fist (1d6) or 1 × rock (2d6), ML 8\n\n- **Shy:** It runs.\n### Lair\nA hole.",
			"Yip: HD 3-0, armor 1, [2 Fist d6] or [1 Rock 2d6]. A small dog. Shy: It runs. Lair. A hole. Att 2"},
		{"t.md", "# Yip\n*A small dog.*\n\n**Armour Class** 5 [14]\n\n**Hit Dice** 2+1 (10hp)\n\n**Attacks** 1 × bite (1d8)\n\n**Morale** 9",
			"Yip: HD 2-0, armor 2, [1 Bite d8] or []. A small dog. Attacks 1 × bite (1d8); Morale 9"},
		{"t.md", "## Yip\n**HD 4 | AC 14 | HP 16**<br>\nAtk 2 fists (d4), bite (d8) | Ml 7<br>\nLoud.",
			"Yip: HD 4-0, armor 2, [2 Fist d4 1 Bite d8] or []. Loud. HP 16;"},
		{"t.md", "## 3. Pit\n> **Yip**\n>\n> AC 9, HD 1\n\n## 4. Hall\nEmpty.", "Yip: HD 1-0, armor 0, [] or []. \n"},
		{"t.md", "# Yip\n" + piped("Armor Class|7", "Hit Dice|2", "Attacks|bite (d6)"), "Yip: HD 2-0, armor 1, [1 Bite d6]"},
		{"t.md", "# Yip\n" + piped("AC|HD|Att", "7|2|bite (d6)"), "Yip: HD 2-0, armor 1, [1 Bite d6]"},
		{"t.txt", "Yip: AC 7, HD 1, Att bite d4\nYap (HD 2; AC 5; Atk claw 1d6)", "[1 Bite d4] or []. Att bite d4\nYap: HD 2-0, armor 2, [1 Claw d6]"},
		{"t.txt", "Yip\nAC 7, HD 1\nIt yips.\n\nYap\nAC 5, HD 2\n", "Yip: HD 1-0, armor 1, [] or []. It yips.\nYap: HD 2-0"},
		{"t.txt", "Name: Yip\nHD: 2\nAC: 7\n\nName: Yap\nHD: 3\n", "Yip: HD 2-0, armor 1, [] or []. \nYap: HD 3-0"},
		{"t.md", "# Yip\nAC 7, HD 1\n\nIt fights as HD 2 when cornered, with AC 5.\n\nMorale is poor.", "Yip: HD 1-0, armor 1, [] or []. It fights as HD 2"},
		{"t.md", "# Yip\n4 HP, 1 Armor, 8 STR, 12 DEX, 8 WIL, dagger (d6)", "Line 2: “Yip” has no HD"},
		{"t.md", piped("Creature|HD", "Yip|1", "Yap|"), "Line 4: “Yap” has no HD"},
		{"t.md", piped("Creature|HD", "Yip|lots"), "Line 3: I cannot read “lots” as the HD"},
		{"t.csv", "Creature,HD\nYip,09-Nov", "Line 2: I cannot read “09-nov” as the HD"},
		{"t.txt", "AC 7, HD 1", "Line 1: that monster has no name"},
		{"t.md", "# Yip\nA dog.", "I found no monsters"},
		{"t.md", piped("d2|X", "1|a", "2|b"), "use /table add"},
		{"t.csv", "Roll,Result\n1,a\n2,b", "use /table add"},
		{"t.json", `{"results": [{"range": [1, 2]}]}`, "This is a Foundry table: use /table add"},
		{"t.json", `{"rects": [], "doors": []}`, "use /adventure import"},
	} {
		if got := monstersOf(book, c.about, c.file); !strings.Contains(got, c.want) {
			t.Errorf("%q\n got %q\nwant %q", c.file, got, c.want)
		}
	}
}

func TestTheGMIsToldHowMonstersWereRead(t *testing.T) {
	file := piped("Creature|HD|Move|Att", "Yip|1|40|a stare") + "# Gear\n" + piped("Name|Price", "Rope|1") + "# Omens\n" + piped("d2|X", "1|a", "2|b")
	pack, err := content.ReadPack("t.md", []byte(file), content.Kinds[heroes.Book]())
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"text: Move and Att.", "no attack with dice, and so set none, for Yip", "see line 5", "/table add"} {
		if got := strings.Join(pack.Notes(), " "); !strings.Contains(got, want) {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestOtherGamesTakeOnlyTheirOwnFigures(t *testing.T) {
	const statLine = "# Yip\nAC 7, HD 1, Att bite (d4)"
	shelf, err := extend(load[durf.Book](t, "durf"), "t.md", piped("Monster|Skill|HD|Armor|ML|Dmg|Lair", "Yip|2|0|3|7|4|a hole"))
	if err != nil {
		t.Fatal(err)
	}
	yip := shelf.Book.Monsters[len(shelf.Book.Monsters)-1]
	if got := fmt.Sprint(yip.Skill, yip.HD, yip.Armor, yip.Morale, yip.Damage, " ", yip.Text); got != "2 0 3 7 4 Lair a hole" {
		t.Errorf("got %s", got)
	}
	_, inDurf := extend(load[durf.Book](t, "durf"), "t.md", statLine)
	_, inSixSiders := extend(load[sixsiders.Book](t, "sixsiders"), "t.md", statLine)
	for _, err := range []error{inDurf, inSixSiders} {
		if err == nil || !strings.Contains(err.Error(), "figures of another game") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzMonsters(f *testing.F) {
	f.Add("## Yip\n\nAC 7 [12], HD 3* (13hp), Att 2 × fist (1d6) or rock 2d6, ML 8\n\n**Yap** (4 HP, ½ HD)\nDamage: d4")
	f.Add(piped("Creature|HD|AC|Attacks|Dmg", "Yip|9 to 11|-1|2 claws/1 bite|d4/d4/d8"))
	book, _ := content.Load[heroes.Book]("heroes")
	f.Fuzz(func(t *testing.T, file string) {
		_, err := extend(book, "t.md", file)
		if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
			t.Errorf("undeclared error %v", err)
		}
	})
}
