package content_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
)

func told(table rules.RandomTable, err error) string {
	if err != nil {
		return err.Error()
	}
	return table.Dice() + ": " + strings.Join(rules.Each(table.Rows, func(r rules.RandomRow) string { return r.Range() + "=" + r.Text }), "|")
}

func readTable(name, file string) string {
	found, err := content.ReadTables("T", name, []byte(file))
	if err != nil {
		return err.Error()
	}
	return told(found.Tables[0].RandomTable, nil)
}

func TestATypedTableIsReadAsPeopleMeanIt(t *testing.T) {
	for typed, want := range map[string]string{
		"rats; bats;":                       "d2: 1=rats|2=bats",
		"- rats; mice\n\n• bats":            "d2: 1=rats; mice|2=bats",
		"3 rats; 2 bats":                    "d2: 1=3 rats|2=2 bats",
		"1 rat; a bat":                      "d2: 1=1 rat|2=a bat",
		"2d6 rats; d4 bats":                 "d2: 1=2d6 rats|2=d4 bats",
		"1. rats; 2) bats; 3: 4 cats":       "d3: 1=rats|2=bats|3=4 cats",
		"3–6 d4 bats; 1 to 2 - rats":        "d6: 1–2=rats|3–6=d4 bats",
		"2-6 rats; 7-12 bats":               "2d6: 2–6=rats|7–12=bats",
		"01-60 rats; 61-00 bats":            "d100: 1–60=rats|61–100=bats",
		"0-4 rats; 5-9 bats":                "d10−1: 0–4=rats|5–9=bats",
		"11-36 rats; 41-66 bats":            "d66: 11–36=rats|41–66=bats",
		"2-4 rats; 5-6 bats":                "Line 1: there is a gap before 2–4, as no row has 1",
		"1 rats; 3 bats":                    "Line 2: there is a gap",
		"1-2 rats; 2-4 bats":                "Line 2: 2–4 is an overlap",
		"1-2 rats; bats":                    "Line 2: “bats” has no number",
		"1-2 rats; 6-3 bats":                "Line 2: the range 6–3 runs backwards",
		"1,2 rats; 3,4 bats":                "d4: 1–2=rats|3–4=bats",
		"1,000 gp; 2,000 gp":                "d2: 1=1,000 gp|2=2,000 gp",
		"1, 4 rats; 2, 3 bats":              "d2: 1=4 rats|2=3 bats",
		"1- rats; 2- bats":                  "d2: 1=rats|2=bats",
		"5 or less rats; 6-8 cats; 9+ bats": "2d6: 2–5=rats|6–8=cats|9–12=bats",
		"11- rats; 12- bats":                "d2: 1=11- rats|2=12- bats",
		"1-5 rats; 6+ bats":                 "d6: 1–5=rats|6=bats",
		"11-24 rats; 31-44 bats":            "d44: 11–24=rats|31–44=bats",
		"1-2 rats; 3-6":                     "Line 2 needs a range",
		";":                                 "from 1 to 1000 entries",
		strings.Repeat("rats;", 1001):       "from 1 to 1000 entries",
		"rats;" + strings.Repeat("a", 3001): "Line 2 is too long",
	} {
		if got := told(content.ParseTable("T", typed)); !strings.Contains(got, want) {
			t.Errorf("%.40q gave %q; want %q", typed, got, want)
		}
	}
}

func TestATablesFileIsReadHoweverItWasSaved(t *testing.T) {
	const want = "d6: 1–2=rats, né|3–6=bats"
	for i, file := range []string{
		".txt 1-2 rats, né\n3-6 bats",
		".txt \ufeffThe crypt\r\n=========\r\nd6 Encounter\r\n\r\n1–2\u00a0“rats, né”\r\n3—6\tbats\r\n",
		".txt | d6 | Encounter |\n|---|---|\n| 1-2 | rats, né |\n| 3-6 | bats |",
		".csv roll,result\n1-2,\"rats, né\"\n3-6,bats",
		".csv The crypt;\n;\nRESULT;Roll\nrats, n\xe9;1-2\nbats;3-6\n;",
		".csv roll,result,remarks\n1-2,\"rats, né\",checked\n3-6,bats,",
		".csv from\tto\ttext\n1\t2\trats, né\n3\t6\tbats",
		".csv 1-2 rats, né\n3-6 bats",
	} {
		name, text, _ := strings.Cut(file, " ")
		if got := readTable(fmt.Sprint(i, name), text); got != want {
			t.Errorf("%q gave %q", file, got)
		}
	}
}

func TestOnlyAHeaderIsPassedOverAndOnlyRangesDecideTheDice(t *testing.T) {
	for file, want := range map[string]string{
		"Title\nResult\nrats\nbats":                 "d2: 1=rats|2=bats",
		"Encounter\nrats\nbats":                     "d2: 1=rats|2=bats",
		"Treasure\nEncounter\nTrap":                 "d3: 1=Treasure|2=Encounter|3=Trap",
		"a dragon\na troll\n2-8 orcs":               "Line 1: “a dragon” has no number",
		"roll,result":                               "has 0",
		"roll,text\n02-Jan,rats\n3,bats":            "Line 2: “02-Jan” looks like a range",
		"d2,Number,Monster\n1,4,rats\n2,6,bats":     "d2: 1=4 · rats|2=6 · bats",
		"Wurf,Wert,Fund\n1-3,40,Ring\n4,6,Becher":   "d4: 1–3=40 · Ring|4=6 · Becher",
		"Gem,Value\nruby,500\nopal,50":              "d2: 1=ruby · 500|2=opal · 50",
		"Gem,Value\nruby,n/a\nopal,50.0":            "d2: 1=ruby · n/a|2=opal · 50.0",
		"Finds,by Ann\nResult,d4\nrope,1\nlamp,2-4": "d4: 1=rope|2–4=lamp",
		"Monster,Weight\nrats,3\nbats,1":            "d4: 1–3=rats|4=bats",
		"Item,Weight,Roll\nrope,3,1\nlamp,1,2-4":    "d4: 1=rope · 3|2–4=lamp · 1",
	} {
		if got := readTable("t.csv", file); !strings.Contains(got, want) {
			t.Errorf("%q gave %q; want %q", file, got, want)
		}
	}
}

func TestWhatIsPassedOverIsToldOf(t *testing.T) {
	_, above, err := content.ReadTable("T", "t.csv", []byte("Gems\nGem,Value\nruby,500\nopal,50"))
	if got := strings.Join(above, "|"); err != nil || got != "Gems|Gem, Value" {
		t.Errorf("got %q, %v", got, err)
	}
}
