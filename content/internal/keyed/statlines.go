package keyed

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

// Monsters lists those of the note that have figures of their own. It looks for them in a few blocks at a time, so
// that none takes its name or its text from the room that it stands in.
func (n *Note) Monsters(find func([]markdown.Block) []statblock.Monster) []statblock.Monster {
	sections := slices.Clone(n.intro)
	for _, room := range n.rooms {
		sections = append(sections, room.sections...)
	}
	var monsters []statblock.Monster
	for _, s := range sections {
		var loose []markdown.Block
		for _, block := range n.withoutLabels(s.blocks) {
			isMarked := n.mayGuess(block.AllLines()...)
			switch {
			case block.Kind == markdown.Quote && isMarked:
				monsters = append(monsters, named(find(block.Children), block.Children)...)
			case block.Kind != markdown.Quote && (isMarked || s.heading != "" && block.Kind == markdown.Paragraph):
				loose = append(loose, block)
			}
		}
		if s.heading != "" {
			heading := markdown.Block{
				Kind:  markdown.Heading,
				Level: s.level,
				Lines: []markdown.Text{{Plain: s.heading}},
			}
			monsters = append(monsters, named(find(append([]markdown.Block{heading}, loose...)), loose)...)
			continue
		}
		for _, monster := range named(find(loose), loose) {
			monster.Text = nil
			monsters = append(monsters, monster)
		}
	}
	return monsters
}

// withoutLabels leaves out lines such as "Foes: 3 cultists hd 2 armor 1", whose figures are for the fight to read.
// A stat line in brackets there is still a monster.
func (n *Note) withoutLabels(blocks []markdown.Block) []markdown.Block {
	return rules.Each(blocks, func(block markdown.Block) markdown.Block {
		block.Children = n.withoutLabels(block.Children)
		block.Lines = rules.Where(block.Lines, func(line markdown.Text) bool {
			inRoom, value := splitLabel(roomLabels, line.Plain)
			inIntro, _ := splitLabel(introLabels, line.Plain)
			return inRoom == "" && inIntro == "" || !n.exact && strings.Contains(value, "(")
		})
		return block
	})
}

var (
	// inSentence matches a name between a count and figures, as in "Here lurk 3 mudmen (AC 7, HD 2)".
	inSentence = regexp.MustCompile(`\b(` + countPattern + `|(?i:an?|one|the)) (\pL[\pL'’-]*(?: \pL[\pL'’-]*){0,2}?)` +
		` ?[(:,–—] ?(?:A?AC|HD|HP|hp)\b`)
	countedName = regexp.MustCompile(`^(` + countPattern + `)(?: ?[x×])? (.+)$|^(.+?) \(?[x×]? ?(\d+)\)?$`)
)

// named gives each monster the name of one of its kind, without the count or the sentence that it stood in.
func named(monsters []statblock.Monster, blocks []markdown.Block) []statblock.Monster {
	if len(monsters) == 0 {
		return nil
	}
	lines := map[int]markdown.Text{}
	for _, line := range (markdown.Block{Children: blocks}).AllLines() {
		lines[line.Line] = line
	}
	for i := range monsters {
		m := &monsters[i]
		m.Figures = withinBrackets(m.Figures)
		line := lines[m.Line]
		isBold := len(line.Spans) > 0 && line.Spans[0].Words == m.Name
		count := ""
		if found := inSentence.FindStringSubmatch(line.Plain); found != nil && !isBold {
			count, m.Name = found[1], found[2]
		} else if found := countedName.FindStringSubmatch(m.Name); found != nil {
			count, m.Name = found[1]+found[4], found[2]+found[3]
		}
		if countWithin.MatchString(count+" ") && count != "1" {
			m.Name = singular(m.Name)
		}
		if letters := []rune(calloutMark.ReplaceAllString(m.Name, "")); len(letters) > 0 {
			m.Name = string(unicode.ToUpper(letters[0])) + string(letters[1:])
		}
	}
	return monsters
}

// withinBrackets drops the rest of a sentence that goes on after the bracket which closes its figures.
func withinBrackets(figures []statblock.Figure) []statblock.Figure {
	for i, figure := range figures {
		depth := 0
		for at, r := range figure.Value {
			if r == '(' {
				depth++
			}
			if r == ')' && depth == 0 {
				figures[i].Value = figure.Value[:at]
				return figures[:i+1]
			}
			if r == ')' {
				depth--
			}
		}
	}
	return figures
}

// endings pairs those of plurals with those of their singulars, the most particular first.
var endings = [][2]string{
	{"men", "man"}, {"lves", "lf"}, {"rves", "rf"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"},
	{"ss", "ss"}, {"s", ""},
}

func singular(name string) string {
	for _, ending := range endings {
		if stem, fits := strings.CutSuffix(name, ending[0]); fits {
			return stem + ending[1]
		}
	}
	return name
}

// A Creature is one of a note's own monsters. Its plural may be empty.
type Creature struct{ Name, Plural string }

// Names implements [rules.Named]. As a stat line gives no plural, it answers to all the likely ones.
func (c Creature) Names() []string {
	names := []string{c.Name, cmp.Or(c.Plural, rules.Plural(c.Name))}
	for _, ending := range endings {
		if stem, fits := strings.CutSuffix(c.Name, ending[1]); fits {
			names = append(names, stem+ending[0])
		}
	}
	return names
}
