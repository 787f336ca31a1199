package content_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// tablesOf writes out each table of a file, with its name, columns and notes, and then what was passed over.
func tablesOf(name, file string) string {
	found, err := content.ReadTables("", name, []byte(file))
	if err != nil {
		return err.Error()
	}
	var text strings.Builder
	for _, table := range found.Tables {
		fmt.Fprintf(&text, "%s, %s", table.Name, told(table.RandomTable, nil))
		if len(table.Columns) > 0 {
			fmt.Fprint(&text, " ", rules.Each(table.Columns, rules.NameOf))
		}
		fmt.Fprint(&text, strings.Join(append([]string{""}, table.Notes...), " ! "), "\n")
	}
	return text.String() + "over: " + strings.Join(found.PassedOver, "/")
}

type fileCase struct{ about, file, want string }

func checkFiles(t *testing.T, name string, cases []fileCase) {
	t.Helper()
	for _, c := range cases {
		if got := tablesOf(name, c.file); !strings.Contains(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.about, got, c.want)
		}
	}
}

// piped writes a Markdown table from its header and rows.
func piped(rows ...string) string {
	dashes := strings.Repeat("|---", strings.Count(rows[0], "|")+1) + "|\n"
	lines := rules.Each(rows, func(row string) string { return "| " + strings.ReplaceAll(row, "|", " | ") + " |\n" })
	return lines[0] + dashes + strings.Join(lines[1:], "")
}

func TestAMarkdownTableIsReadInEachOfItsShapes(t *testing.T) {
	checkFiles(t, "t.md", []fileCase{
		{"marks", piped("**d2**|*Find*", "**1**|[a](b.md) <b>cup</b>&amp;<br>lid", "_2_.|~~a~~ <name> \\* ![x](y.png)"),
			"d2: 1=a cup& lid|2=a <name> *\n"},
		{"stars that multiply", piped("d2|Loot", "1|2d6*10 gp and d4*5 sp", "2|dust"), "1=2d6*10 gp and d4*5 sp|"},
		{"pairs", piped("d4|A|d4|A", "1|ash|3|elm", "2|box|4|fir"), "d4: 1=ash|2=box|3=elm|4=fir\n"},
		{"uneven pairs", piped("Roll|A||Roll|A", "1|ash||3|elm", "2|box|||"), "d3: 1=ash|2=box|3=elm\n"},
		{"pairs along the rows", piped("|||", "1|ash|2|box", "3|elm|4|fir"), "d4: 1=ash|2=box|3=elm|4=fir\n"},
		{"pairs with a gap", piped("d4|A|d4|A", "1|ash|4|elm", "2|box|5|fir"), "Line 3: there is a gap before 4"},
		{"pairs with one roll", piped("d2|A|d2|B", "1|ash|1|elm", "2|box|2|fir"), "d2: 1=ash · elm|2=box · fir [A B]"},
		{"two dice side by side", piped("d2|Tree|d4|Bird", "1|ash|1-3|owl", "2|box|4|jay"),
			"Tree, d2: 1=ash|2=box\nBird, d4: 1–3=owl|4=jay\n"},
		{"a grid", piped("|1|2|3", "1|a|b|c", "2|d|e|f"), "d23: 11=a|12=b|13=c|21=d|22=e|23=f\n"},
		{"a grid of ranges", piped("d66|1-3|4-6", "1-5|a|b", "6|c|d"), "54–56=b|61–63=c|64–66=d\n"},
		{"a grid too long for digits", piped("d12|1|2", "1-6|a|b", "7-12|c|d"), "d12: 1–6=a · b|7–12=c · d [1 2]"},
		{"on its side", piped("d4|1-2|3|4", "Sky|sun|fog|hail"), "d4: 1–2=sun|3=fog|4=hail\n"},
		{"a count beside each roll", piped("d2|Foe|Number|Mood", "1|rats|3|shy", "2|bats|4|mad"), "[Foe Number Mood]"},
		{"two dice", piped("d8+d12|X", "2-10|a", "11-20|b"), "d8+d12: 2–10=a|11–20=b\n"},
		{"a wrong die", piped("d12|X", "2-6|a", "7-12|b"), "2d6: 2–6=a|7–12=b ! It says d12"},
		{"a die with a flat number", piped("d4+2|X", "3-4|a", "5-6|b"), "d4+2: 3–4=a|5–6=b\n"},
		{"open ends", piped("2d6|X", "3-|a", "4,5|b", "6 to 9|c", "≥10|d"), "2d6: 2–3=a|4–5=b|6–9=c|10–12=d\n"},
		{"rows for a modifier", piped("d6|X", "0 or less|a", "1-6|b", "7+|c"), "d6: 0=a|1–6=b|7=c\n"},
		{"a named modifier", piped("d4 + level|X", "1-3|a", "4-9|b"), "d4: 1–3=a|4–9=b\n"},
		{"a list of rolls", piped("d4|X", "1, 3|a", "2 or 4|b"), "d4: 1=a|2=b|3=a|4=b\n"},
		{"a 0 for 10", piped("d10|X", "1-5|a", "6-0|b"), "d10: 1–5=a|6–10=b\n"},
		{"a 00 for 100", piped("d%|X", "01–50|a", "51–00|b"), "d100: 1–50=a|51–100=b\n"},
		{"the die in the prose", "Roll **3d6** here.\n\n" + piped("Roll|X", "8 or less|a", "9+|b"), "3d6: 3–8=a|9–18=b\n"},
		{"weights", piped("Sky|Weight", "sun|3", "fog|0", "hail|1"), "d4: 1–3=sun|4=hail ! The number beside"},
		{"an empty header", piped("|", "**Tree**|**Bird**", "ash|owl", "box|jay"), "[Tree Bird] ! I took “Tree, Bird” for a header"},
		{"no header", piped("1|ash", "2|box"), "d2: 1=ash|2=box ! I took “1, ash” for an entry"},
		{"blank lines and rows", piped("d3|X", "1|a", "|") + "\n| 2 | b |\n\n\n| 3 | c |\nThat is all.", "d3: 1=a|2=b|3=c\nover: the prose"},
		{"too few dashes", "| d2 | X | Y |\n|---|\n| 1 | a | c |\n| 2 | b | d |", "d2: 1=a · c|2=b · d [X Y]"},
		{"a cell too many", piped("d2|X", "1|a|more", "2|b"), "1=a, more|2=b\n"},
		{"a link's bar", "d2|X\n-|-\n1|[[Rat|rats]]\n2|[[Bat\\|bats]]", "1=[[Rat|rats]]|2=[[Bat|bats]]\n"},
		{"a callout", "> [!info] Trees\n> | d2 | X |\n> |---|---|\n> | 1 | a |\n> | 2 | b |", "Trees, d2: 1=a|2=b\n"},
		{"a pasted fence", "```md\n" + piped("d2|X", "1|a", "2|b") + "```\n", "d2: 1=a|2=b\n"},
		{"two halves", piped("d4|X", "1|a", "2|b") + "\n" + piped("d4|X", "3|c", "4|d"), "t, d4: 1=a|2=b|3=c|4=d\nover"},
		{"a lost number", "---\na: b\n---\n" + piped("d3|X", "1|a", "|b", "3|c"), "Line 7: “b” has no number"},
		{"an odd number", piped("d3|X", "1|a", "two|b", "3|c"), "Line 4: I cannot read “two” as a roll"},
	})
}

func TestANotesTablesAreFoundAndNamed(t *testing.T) {
	two := piped("d2|X", "1|a", "2|b")
	checkFiles(t, "t.md", []fileCase{
		{"one heading", "# Oaks (d2)\n" + two + "\n" + two, "Oaks, d2: 1=a|2=b\nOaks 2, d2"},
		{"title lines", "# All\n**Oaks**\n\n" + two + "\nElms:\n" + two, "Oaks, d2: 1=a|2=b\nElms, d2"},
		{"a list beside a table", "## A\n" + two + "## B\n- x\n- y\n## Notes\n- p\n- q", "B, d2: 1=x|2=y\nover: Notes (line 10)"},
		{"examples", "## A\n" + two + "## B\nSuch as these.\n- x\n- y", "A, d2: 1=a|2=b\nover: B (line 8)/the prose"},
		{"a table to look up", "## A\n" + two + "## B\n" + piped("Level|XP", "1|0", "2|20"), "1=a|2=b\nover: B (line 7)"},
		{"a fault in one", "## A\n" + two + "## B\n" + piped("d4|X", "1|a", "3-4|b"), "because of the table “B”. Line 10: there is a gap"},
		{"a sentence above each", "# A\nRoll on this one when it rains:\n" + two + "\nOr, if it is dry, use this:\n" + two, "A, d2: 1=a|2=b\nA 2, d2"},
		{"a list like a pack's", "Items:\n- Sword: sharp\n- Axe: blunt", "Items, d2: 1=Sword: sharp|2=Axe: blunt"},
		{"all ones", "# A\n1. x\n1. y\n1. z", "d3: 1=x|2=y|3=z\n"},
		{"ranges in a list", "# A\n1. x\n2-3. y\n4. z\n   and more", "d4: 1=x|2–3=y|4=z and more\n"},
		{"ranges after bullets", "# A\n- **1-3:** x\n- **4** y", "d4: 1–3=x|4=y\n"},
		{"a list from 2", "# A 2d4\n" + strings.Repeat("- x\n", 7), "A, 2d4: 2=x|"},
		{"a nested list", "# A\n- x\n  - p\n  - q\n- y", "d2: 1=x (p; q)|2=y\n"},
		{"bold lines", "# A\n**1-3** x\n**4** y\n\nEnjoy.", "d4: 1–3=x|4=y\nover: the prose"},
		{"a paragraph to each row", "# A\n\n**1-2** x\n\n**3** y\n\n**4** z\n\nEnjoy.", "d4: 1–2=x|3=y|4=z\nover: "},
		{"bare lines", "# A\nx\ny\n# B\np\nq", "A, d2: 1=x|2=y\nB, d2: 1=p|2=q\n"},
		{"only prose", "# A\nIt rains.\n\nIt stops.\n# B\nIt snows.", "I found no table"},
	})
}

func TestPlainTextAndSpreadsheetsAreToldByTheirContents(t *testing.T) {
	cases := []fileCase{
		{"weights", "sun,3\nfog,1\n", "d4: 1–3=sun|4=fog ! The number beside each entry is taken for its weight"},
		{"weights with a title and a total", "Skies\n\nsun,３\nfog,1\nhail,2\nTotal,6\n", "d6: 1–3=sun|4=fog|5–6=hail !"},
		{"weights below comments", "# Saved: today\n# By: me\nsun,3E+00\nfog,1\nhail,2\n", "d6: 1–3=sun|4=fog|5–6=hail !"},
		{"a lost weight", "sun,3\nfog,1\nice,\nhail,2\n", "Line 3: “ice” needs a weight"},
		{"rolls last", "sun,1\nfog,2\nhail,3\n", "d3: 1=sun|2=fog|3=hail\n"},
		{"a header", "Name;Job\nAda;cook\nBo;smith\n", "1=Ada · cook|2=Bo · smith [Name Job] ! I took “Name, Job” for a header"},
		{"empty rows", "Roll,Result\n1,a\n" + strings.Repeat(",\n", 60_000) + "2,b\n", "d2: 1=a|2=b\n"},
		{"a grid", "Trees\n,1,2\n1,a,b\n2,c,d\n", "d22: 11=a|12=b|21=c|22=d\n"},
		{"two tables", "Oaks\nd2,X\n1,a\n2,b\n\nElms\nd4,X\n1-3,c\n4,d\nSource: me", "Oaks, d2: 1=a|2=b\nElms, d4: 1–3=c|4=d\n"},
		{"title lines", "d2 Oaks\n1 a\n2 b\n\nElms\n1-3 c\n4 d\n\nBy me", "Oaks, d2: 1=a|2=b\nElms, d4: 1–3=c|4=d\n"},
		{"titled lists", "Oaks:\na\nb\n\nElms:\nc\nd\n", "Oaks, d2: 1=a|2=b\nElms, d2: 1=c|2=d\n"},
		{"a title with a count", "3 Things\n1 a\n2 b\n3 c", "d3: 1=a|2=b|3=c\nover: 3 Things"},
		{"listed rolls", "1,2 rats\n3,4 bats\n5,6 cats", "d6: 1–2=rats|3–4=bats|5–6=cats\n"},
		{"a count after a roll", "1,2 rats\n2,3 bats\n3,4 cats", "d3: 1=2 rats|2=3 bats|3=4 cats\n"},
		{"commas in entries", "a red, wet hat\na tall, dry hat\n", "d2: 1=a red, wet hat|2=a tall, dry hat"},
		{"counts", "3 rats\na bat\n2 cats\n5 owls", "d4: 1=3 rats|2=a bat|3=2 cats|4=5 owls\n"},
		{"a lost number", "1-2 a\n3 b\nc", "Line 3: “c” has no number"},
		{"Markdown", piped("d2|X", "**1**|a", "**2**|b"), "d2: 1=a|2=b\n"},
		{"a long row", "1 a\n2 " + strings.Repeat("é", 3000), "é\nover"},
	}
	checkFiles(t, "t.txt", cases)
	checkFiles(t, "t.csv", cases)
	checkFiles(t, "t.txt", []fileCase{
		{"thousands last", "a ring worth 1,000\na cup worth 2,500\n", "d2: 1=a ring worth 1,000|2=a cup worth 2,500"},
		{"thousands first", "1,000 gp\n2,000 gp\n", "d2: 1=1,000 gp|2=2,000 gp"},
	})
}

func TestAFoundryTableIsReadFromAnyVersion(t *testing.T) {
	table := func(rest string, results ...string) string {
		for i := range results {
			results[i] = fmt.Sprintf(`{"range": [%d, %[1]d], %s}`, i+1, results[i])
		}
		return `{"name": "Finds", ` + rest + ` "results": [` + strings.Join(results, ",") + `]}`
	}
	checkFiles(t, "t.txt", []fileCase{
		{"markup", table(`"formula": "1d2",`, `"text": "<p>[[/r 1d10 + 20 # gold]] gp</p><p>&amp;Reference[Prone]</p>"`,
			"\"text\": \"[[/damage 2d6 fire]]\tby @UUID[Actor.x]{an imp}\""),
			"Finds, d2: 1=[[1d10 + 20]] gp Prone|2=[[2d6]] fire by an imp\n"},
		{"nested", table("", `"text": "Gems", "collection": "RollTable"`, `"name": "Art", "documentUuid": "Compendium.a.b.RollTable.c"`),
			"1=[Gems]|2=[Art]\n"},
		{"version 13", table("", `"name": "Imp", "description": "<p>It bites.</p>"`, `"name": "", "description": "Dust"`),
			"1=Imp: It bites.|2=Dust\n"},
		{"a wrong formula", table(`"formula": "1d3",`, `"text": "a"`, `"text": "b"`), "d2: 1=a|2=b ! It says d3"},
		{"a deck", table(`"replacement": false,`, `"text": "a"`), "only once"},
		{"a gap", `{"results": [{"range": [1, 1], "text": "a"}, {"range": [3, 4], "text": "b"}]}`, "Result 2: there is a gap"},
		{"cut short", "{\"results\": [\n{\"range\": [1", "damaged or cut short at line 2"},
	})
}

func TestAFileOfAnotherKindIsRefusedWithItsCommand(t *testing.T) {
	checkFiles(t, "t.txt", []fileCase{
		{"Watabou", `{"rects": [], "doors": []}`, "This is a Watabou dungeon: use /adventure import."},
		{"donjon", `{"cell_bit": {}, "cells": []}`, "This is a donjon dungeon: use /adventure import."},
		{"JSON after a comment", "// mine\n{\"rects\": [], \"doors\": []}", "Watabou"},
		{"a character", `{"format": "tablekeeper character"}`, "/character import"},
		{"other JSON", "[\n\"rats\",\n\"bats\"\n]", "This is JSON, but not"},
		{"a pack", string(content.Template("durf")), "/homebrew import"},
		{"a table of monsters", piped("Creature|HD", "Imp|1", "Ogre|4"), "/homebrew import"},
		{"a sheet of monsters", "name,hd\nImp,1\nOgre,4", "/homebrew import"},
		{"stat lines", "# Imp\nAC 7, HD 1\n- It flies.\n- It bites.", "/homebrew import"},
		{"stat lines with a range", "# Imp\nAC 7, HD 1\n5-6 ft tall.\nIt bites.\n2-8 live together.", "/homebrew import"},
		{"a web page", "<!DOCTYPE html>\n<p>a</p>\n<p>b</p>", "web page"},
		{"a table with figures in it", "1-3 Imp: AC 7, HD 1\n\n4 Ogre: AC 5, HD 4", "d4: "},
	})
}

func FuzzReadTables(f *testing.F) {
	f.Add("t.md", "---\ntitle: T\n---\n# A (d4)\n"+piped("d4|A|d4|B", "**1**|a|3|[[x|y]]", "2|b|4+|`d6`")+"^id\n\n1. x\n   - y\n2. z")
	f.Add("t.md", "> "+piped("|1|2-3", "1|a|b", "2|c<br>d|e"))
	f.Add("t.csv", "Title\nfrom;to;text;weight\n1;2;a;3\n3;6;d4 [T];1\n\nd2,1,2\nx,a,b")
	f.Add("t.txt", "d6 Oaks\n2 or less a\n3,4 b\n5+ c\n\nElms:\nx,1\ny,3")
	f.Add("t.json", `{"name":"T","formula":"d4","results":[{"range":[1,4],"text":"[[/r d4]] @UUID[a]{b}"}]}`)
	f.Fuzz(func(t *testing.T, name, file string) {
		found, err := content.ReadTables("", name, []byte(file))
		if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
			t.Errorf("undeclared error %v", err)
		}
		for _, table := range found.Tables {
			// Whatever is added must roll, and must come back from an export.
			table.TellApart(3, []rules.RandomTable{table.RandomTable}, dice.Seeded(1))
			exported, err := json.Marshal(table.RandomTable)
			if err == nil {
				_, err = content.ReadJSON[*rules.RandomTable](exported, nil)
			}
			if err != nil {
				t.Errorf("%s: %v", exported, err)
			}
		}
	})
}

// BenchmarkReadTables shows that reading grows with a file's size, and not with its square.
func BenchmarkReadTables(b *testing.B) {
	for name, piece := range map[string]string{
		"tables":   "# A\n" + piped("d100|X") + "| 1-100 | **a** b |\n" + strings.Repeat("| | |\n", 200),
		"links":    "# A\n" + strings.Repeat("[a](", 900) + "\n\n",
		"emphasis": "# A\n" + strings.Repeat("*a_ ", 900) + "\n\n",
		"quotes":   "# A\n" + strings.Repeat(">", 50) + " a\n\n",
		"lists":    "**A**\n\n1. a\n2. b\n\n",
		"lines":    "Title\n1 rats and mice\n2 bats and owls\n",
		"stats":    "Imp\nAC 7, HD 1, Att bite (d4)\n\n",
		"one line": "a *b [c <d ",
	} {
		for _, size := range []int{100_000, 400_000} {
			file := []byte(strings.Repeat(piece, size/len(piece)))
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					_, _ = content.ReadTables("", "t.txt", file) // Some are refused, and that must be quick too.
				}
			})
		}
	}
}
