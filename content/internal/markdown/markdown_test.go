package markdown_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/content/internal/markdown"
)

const note = `---
title: The Well
---
## 1. Rim

> Cold air.
> It **hums**.

See [the shaft](#shaft).<br>Or not.
{: .hint}

3. rope
   - frayed
4. hook
^gear

| d2 | Find |
|---|---|
| 1 | a ` + "`d4`" + ` |

~~~encounter
- 3: Rat
~~~
`

func outline(blocks []markdown.Block) []string {
	kinds := []string{"paragraph", "heading", "quote", "list", "item", "table", "code", "rule"}
	var lines []string
	for _, b := range blocks {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(b.Line, " ", kinds[b.Kind], " ", b.Number, b.ID, b.Language)))
		texts := b.Lines
		for _, row := range append([]markdown.Row{b.Header}, b.Rows...) {
			texts = append(texts, row.Cells...)
		}
		for _, text := range texts {
			lines = append(lines, fmt.Sprint(text.Line, ": ", text.Plain))
		}
		lines = append(lines, outline(b.Children)...)
	}
	return lines
}

func TestANoteIsCutIntoBlocksWithTheirLines(t *testing.T) {
	document, err := markdown.Parse(note)
	if err != nil || document.Title != "The Well" {
		t.Fatal(document.Title, err)
	}
	want := []string{
		"4 heading", "4: 1. Rim",
		"6 quote", "6 paragraph", "6: Cold air.", "7: It hums.",
		"9 paragraph", "9: See the shaft.", "9: Or not.",
		"12 list gear", "12 item 3", "12 paragraph", "12: rope", "13 list", "13 item", "13 paragraph", "13: frayed",
		"14 item 4", "14 paragraph gear", "14: hook",
		"17 table", "17: d2", "17: Find", "19: 1", "19: a `d4`",
		"21 code encounter", "22: - 3: Rat",
	}
	if diff := cmp.Diff(want, outline(document.Blocks)); diff != "" {
		t.Error(diff)
	}
	link := []markdown.Span{{Style: markdown.Link, Words: "the shaft", Target: "#shaft"}}
	if diff := cmp.Diff(link, document.Blocks[2].Lines[0].Spans); diff != "" {
		t.Error(diff)
	}
}

func TestANoteThatWouldTakeTooLongIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("[a](\n", 1001):                                          "Line 1001: that paragraph has more than 2000 marks",
		strings.Repeat("> ", 100) + "a":                                         "nested too deeply",
		strings.Repeat("- ", 100) + "a":                                         "nested too deeply",
		strings.Repeat("1.\t", 99) + "a":                                        "nested too deeply",
		"a\n" + strings.Repeat("|-", 1000) + "\n" + strings.Repeat("a\n", 1000): "300000 cells",
	} {
		if _, err := markdown.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gave %v; want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(note)
	f.Fuzz(func(t *testing.T, text string) {
		document, _ := markdown.Parse(text) // A note that is refused has no blocks.
		for _, block := range document.Blocks {
			if block.Line < 1 || block.Line > strings.Count(text, "\n")+1 {
				t.Errorf("a block is at line %d", block.Line)
			}
		}
	})
}
