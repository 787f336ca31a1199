package keyed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A page gathers one room, or the introduction.
type page struct {
	*reader
	room *adventure.Room // nil for the introduction

	written  []string        // the GM's text, with an empty line between paragraphs
	prose    []markdown.Text // the lines of that text, to guess at
	headings []section       // that wait for some text to stand over
	has      map[label]bool
	awaited  label // one that had nothing after its colon, and so has the lines that follow
}

func (p *page) text() string { return unescape(strings.TrimSpace(strings.Join(p.written, "\n"))) }

func (p *page) write(line string) {
	for _, s := range p.headings {
		p.written = append(p.written, s.heading)
	}
	p.headings = nil
	p.written = append(p.written, line)
}

func (p *page) endParagraph() {
	if len(p.written) > 0 && p.written[len(p.written)-1] != "" {
		p.written = append(p.written, "")
	}
}

// longestHeading bounds, in bytes, what is searched again for each block under a heading.
const longestHeading = 1000

func (p *page) read(sections []section) error {
	p.has = map[label]bool{}
	for i, s := range sections {
		p.headings = slices.DeleteFunc(p.headings, func(above section) bool { return above.level >= s.level })
		if s.heading != "" {
			p.headings = append(p.headings, s)
		}
		p.awaited = ""
		if p.room != nil {
			p.awaited = roomLabels[rules.Fold(s.heading)]
		}
		if i == 0 {
			s.blocks = p.afterBoxedText(s, len(sections) > 1)
		}
		if err := p.blocks(rules.Clip(s.heading, longestHeading), s.blocks); err != nil {
			return err
		}
	}
	return nil
}

// afterBoxedText takes the paragraphs above a room's line across the page as a passage, and gives the other blocks.
// A line with nothing after it only ends the room.
func (p *page) afterBoxedText(s section, goesOn bool) []markdown.Block {
	rule := slices.IndexFunc(s.blocks, func(b markdown.Block) bool { return b.Kind != markdown.Paragraph })
	if p.room == nil || p.exact || rule < 1 || rule == len(s.blocks)-1 && !goesOn || s.blocks[rule].Kind != markdown.Rule {
		return s.blocks
	}
	above := markdown.Block{Children: s.blocks[:rule]}
	isForGM := func(line markdown.Text) bool {
		name, _ := p.labelOf(line.Plain)
		isUpright := func(s markdown.Span) bool { return s.Style != markdown.Italic }
		return name != "" || slices.ContainsFunc(line.Spans, isUpright)
	}
	if hasStats(above) || slices.ContainsFunc(above.AllLines(), isForGM) {
		return s.blocks
	}
	p.addPassage(above.Children)
	return s.blocks[rule:]
}

func (p *page) blocks(heading string, blocks []markdown.Block) error {
	var before markdown.Block
	for _, block := range blocks {
		var lead []markdown.Text
		if before.Kind == markdown.Paragraph {
			lead = before.Lines
		}
		before = block
		isTable, err := p.takeTable(heading, lead, block)
		if err != nil {
			return err
		}
		if isTable {
			continue
		}
		if err := p.block(heading, block); err != nil {
			return err
		}
		p.endParagraph()
	}
	return nil
}

func (p *page) block(heading string, block markdown.Block) error {
	switch {
	case p.isPassage(block):
		p.addPassage(append(block.Children, markdown.Block{Lines: block.Lines}))
	case block.Kind == markdown.Quote:
		return p.blocks(heading, block.Children)
	case block.Kind == markdown.List:
		return p.list(block, "• ")
	case block.Kind == markdown.Code:
		p.code(block)
	case block.Kind == markdown.Table:
		p.cells(block)
	default:
		return p.lines(block.Lines, "")
	}
	return nil
}

func (p *page) lines(lines []markdown.Text, bullet string) error {
	answered := false
	for _, line := range p.unwrap(lines) {
		name, value := p.labelOf(line.Plain)
		if name != "" && value == "" {
			p.awaited, answered = name, false
			continue
		}
		if name == "" {
			name, value, answered = p.awaited, line.Plain, true
		}
		isTaken, err := p.takeLabel(name, markdown.Text{Line: line.Line, Plain: value, Spans: line.Spans})
		if err != nil {
			return err
		}
		if !isTaken {
			p.addProse(bullet, line)
		}
		bullet = ""
	}
	if answered {
		p.awaited = ""
	}
	return nil
}

var (
	wikiLink    = regexp.MustCompile(`\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]`)
	calloutMark = regexp.MustCompile(`^\[![\w -]+\][-+]? *`)
)

func (p *page) addProse(bullet string, line markdown.Text) {
	if p.mayGuess(line) {
		p.prose = append(p.prose, line)
	}
	if words := calloutMark.ReplaceAllString(withoutWikiLinks(line.Plain), ""); words != "" {
		p.write(bullet + words)
	}
}

// withoutWikiLinks leaves the words that Obsidian shows for each of its links.
func withoutWikiLinks(text string) string {
	if !strings.Contains(text, "[[") {
		return text
	}
	return wikiLink.ReplaceAllStringFunc(text, func(link string) string {
		found := wikiLink.FindStringSubmatch(link)
		if found[2] != "" {
			return found[2]
		}
		return found[1][strings.LastIndex(found[1], "#")+1:]
	})
}

func (p *page) list(list markdown.Block, bullet string) error {
	awaited := p.awaited
	for _, item := range list.Children {
		p.awaited = awaited
		mark := bullet
		if item.Number != "" {
			mark = item.Number + ". "
		}
		for _, child := range item.Children {
			var err error
			switch child.Kind {
			case markdown.Paragraph:
				err = p.lines(child.Lines, mark)
			case markdown.List:
				err = p.list(child, "◦ ")
			default:
				err = p.blocks("", []markdown.Block{child})
			}
			if err != nil {
				return err
			}
			mark = ""
		}
	}
	p.awaited = ""
	return nil
}

func (p *page) code(block markdown.Block) {
	switch {
	case block.Language == "map" && p.sketch == nil:
		p.sketch = &block
	case block.Language == "mermaid":
		p.charts = append(p.charts, block)
	case block.Language == "encounter" && p.room != nil:
		p.encounter(block)
	default:
		for _, line := range block.Lines {
			p.write(line.Plain)
		}
	}
}

// cells writes a table that is not rolled on, a row to a line.
func (p *page) cells(table markdown.Block) {
	for _, row := range append([]markdown.Row{table.Header}, table.Rows...) {
		filled := rules.Where(plainCells(row), func(cell string) bool { return cell != "" })
		if len(filled) > 0 {
			p.write(withoutWikiLinks(strings.Join(filled, rules.CellSeparator)))
		}
	}
}

func plainCells(row markdown.Row) []string {
	return rules.Each(row.Cells, func(cell markdown.Text) string { return cell.Plain })
}

// unwrap joins the lines that an editor broke only for their length.
func (p *page) unwrap(lines []markdown.Text) []markdown.Text {
	var whole []markdown.Text
	for len(lines) > 0 {
		count := 1
		for count < len(lines) && p.runsOn(lines[count-1].Plain, lines[count].Plain) {
			count++
		}
		joined := markdown.Text{Line: lines[0].Line, Plain: markdown.Block{Lines: lines[:count]}.Plain()}
		for _, line := range lines[:count] {
			joined.Spans = append(joined.Spans, line.Spans...)
		}
		whole, lines = append(whole, joined), lines[count:]
	}
	return whole
}

func (p *page) runsOn(line, next string) bool {
	const wrapped = 60 // A shorter line than this was ended on purpose.
	if name, _ := p.labelOf(next); name != "" || p.exact || strings.HasSuffix(line, ":") {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next)
	return len(line) >= wrapped || unicode.IsLower(first) && !strings.HasPrefix(line, "[!")
}

var (
	forGM = regexp.MustCompile(`^(?i)(?:(?:gm|dm|referee|warden|judge|keeper)(?:['’]?s)?(?: notes?| only)?|` +
		`notes?|secret|tip)\s*:`)
	aloudLead = regexp.MustCompile(`^(?i)(?:read[- ]aloud|boxed text) *(?:: *|$)`)
)

// isPassage reports whether a block is for reading aloud.
func (p *page) isPassage(block markdown.Block) bool {
	lines := block.AllLines()
	if p.room == nil || len(lines) == 0 || calloutMark.MatchString(lines[0].Plain) {
		return false
	}
	switch block.Kind {
	case markdown.Paragraph:
		last := lines[len(lines)-1]
		opens := len(lines) == 1 || strings.HasPrefix(p.sourceLine(block.Line), "***")
		return opens && last.IsAll(markdown.Bold) && last.IsAll(markdown.Italic) && !hasStats(block)
	case markdown.Quote:
		return !p.mayGuess(lines...) || p.isForPlayers(block, lines)
	default:
		return false
	}
}

func (p *page) isForPlayers(quote markdown.Block, lines []markdown.Text) bool {
	first := lines[0]
	name, _ := p.labelOf(first.Plain)
	namesSomething := first.IsAll(markdown.Bold) && !first.IsAll(markdown.Italic) && len(lines) > 1
	hasTable := slices.ContainsFunc(quote.Children, func(b markdown.Block) bool { return b.Kind == markdown.Table })
	switch {
	case hasTable || hasStats(quote):
		return false
	case aloudLead.MatchString(first.Plain):
		return true
	case p.highlights: // This author marks each passage, and uses plain quotes for other things.
		last := lines[len(lines)-1].Line
		return strings.Contains(p.sourceLine(quote.Line-1)+p.sourceLine(quote.Line)+p.sourceLine(last+1), highlight)
	}
	return name == "" && !namesSomething && !forGM.MatchString(first.Plain)
}

// highlight is how the sites that Jekyll builds mark a quote.
const highlight = ".highlight"

func hasStats(block markdown.Block) bool {
	// Most passages have no number, and that is much quicker to tell.
	return strings.ContainsAny(block.Plain(), "0123456789½¼") && len(statblock.FromNote([]markdown.Block{block})) > 0
}

func (p *page) addPassage(blocks []markdown.Block) {
	var paragraphs []string
	for _, block := range blocks {
		lines := rules.Each(p.unwrap(block.AllLines()), func(line markdown.Text) string { return line.Plain })
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n"))
		}
	}
	passage := aloudLead.ReplaceAllString(withoutWikiLinks(strings.Join(paragraphs, "\n\n")), "")
	passage = strings.TrimSpace(passage)
	if passage != "" {
		p.room.Passages = append(p.room.Passages, unescape(passage))
	}
}
