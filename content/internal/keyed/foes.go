package keyed

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

const countPattern = `\d{0,2}d\d{1,2}(?:\+\d{1,2})?|\d{1,3}|` +
	`(?i:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`

var countedWord = regexp.MustCompile(`^(?:(?:` + countPattern + `|(?i:an?|one))(?: ?[x×])? )?`)

// takeFoes keeps a list that could be typed for a fight as it is, and picks the monsters out of any other.
func (p *page) takeFoes(value markdown.Text) (isWhole bool) {
	if p.exact {
		p.has[foesLabel] = true
		p.room.Foes = listed(p.room.Foes, unescape(value.Plain))
		return true
	}
	isWhole = true
	for entry := range strings.SplitSeq(strings.TrimSuffix(withoutWikiLinks(value.Plain), "."), ", ") {
		name := countedWord.ReplaceAllString(entry, "")
		sightings := p.sightings(entry)
		bands := p.lookout.List(sightings)
		switch {
		case typedFigures.MatchString(name):
			bands = entry
		case len(sightings) == 0:
			p.lookout.Miss(rules.Shorten(name, 40))
			isWhole = false
		case len(sightings) > 1 || sightings[0].Words != rules.Fold(name):
			isWhole = false
		}
		p.room.Foes = listed(p.room.Foes, bands)
	}
	p.has[foesLabel] = p.room.Foes != ""
	return isWhole
}

// typedFigures matches a foe that is made up on the spot, such as "cultists hd 2".
var typedFigures = regexp.MustCompile(`^[\pL' -]+ (?i:hd|level|skill|tier) ?\d+(?: [\pL\d ]+)?$`)

var creature = regexp.MustCompile(`^(?:- *|creature: *)"?(?:(` + countPattern + `)"?: *)?(.+)$`)

// encounter reads a block of Obsidian's Initiative Tracker, whose creatures are lines such as "- 3: Goblin".
func (p *page) encounter(block markdown.Block) {
	for _, line := range block.Lines {
		found := creature.FindStringSubmatch(line.Plain)
		if found == nil {
			continue
		}
		name, _, _ := strings.Cut(strings.Trim(withoutWikiLinks(found[2]), `"[]`), ",")
		entry := strings.TrimSpace(found[1] + " " + name)
		if !p.takeFoes(markdown.Text{Plain: entry}) {
			p.write(entry)
		}
	}
}

// A decoy is a monster of the note's that the game cannot use. It keeps a Wheel-wight from being taken for a Wight.
type decoy string

const decoyName = "?"

// Names implements [rules.Named].
func (d decoy) Names() []string {
	return slices.Insert(Creature{Name: string(d)}.Names(), 0, decoyName)
}

func withDecoys(bestiary []rules.Named, stats []statblock.Monster) []rules.Named {
	all := slices.Clone(bestiary)
	for _, monster := range stats {
		if monster.Name != "" {
			all = append(all, decoy(monster.Name))
		}
	}
	return all
}

// notACount matches a number that belongs to the word before it, and figures in brackets.
var notACount = regexp.MustCompile(`(?i)\([^()]*\b(?:ac|hd|hp)\b[^()]*\)|\[\+?\d+\]|` +
	`\b(?:room|area|level|dc|hd|hp|ac|ml|of) (?:\d+(?:\+\d+)?|an?)\b`)

func (p *page) sightings(text string) []rules.Sighting {
	found := p.lookout.Find(text)
	if len(found) > 0 { // Most lines name no monster, and the pattern is slow.
		found = p.lookout.Find(notACount.ReplaceAllString(text, ","))
	}
	return rules.Where(found, func(s rules.Sighting) bool { return s.Name != decoyName })
}

// guessFoes takes each monster that a room's text sets off or counts, once. Where it does neither, one that is only
// named will do, as in "An ogre sleeps here".
func (p *page) guessFoes(place keyedPlace) string {
	var sure, likely []rules.Sighting
	setsOff := false
	for _, line := range p.prose {
		marked := p.markedMonsters(line)
		setsOff = p.missCounted(line) || setsOff
		for _, s := range p.sightings(line.Plain) {
			isOne := s.Count == "a" || s.Count == "an"
			switch {
			case marked[s.Name] || s.Count != "" && !isOne:
				sure = append(sure, s)
			case isOne || s.Before == "the" && isSingular(s):
				likely = append(likely, s)
			}
		}
	}
	for _, monster := range p.stats {
		if monster.Line >= place.firstLine && monster.Line <= place.lastLine {
			sure = append(sure, p.sightings(monster.Name)...)
		}
	}
	if len(sure) == 0 && !p.exact {
		inPassages := p.sightings(strings.Join(p.room.Passages, ". "))
		sure = rules.Where(inPassages, func(s rules.Sighting) bool { return s.Count != "" && !isSingular(s) })
	}
	if len(sure) == 0 && !setsOff {
		sure = likely
	}
	return p.lookout.List(onceEach(sure))
}

func isSingular(s rules.Sighting) bool {
	return !strings.HasSuffix(s.Words, "s") || s.Words == rules.Fold(s.Name)
}

// onceEach lists each monster once, with the first count that it was given.
func onceEach(sightings []rules.Sighting) []rules.Sighting {
	byName := rules.Group(sightings, func(s rules.Sighting) string { return s.Name })
	return rules.Each(byName, func(same []rules.Sighting) rules.Sighting {
		counted := slices.IndexFunc(same, func(s rules.Sighting) bool { return s.Count != "" })
		return same[max(counted, 0)]
	})
}

// markedMonsters gives the names of the monsters that a line sets in bold or links to.
func (p *page) markedMonsters(line markdown.Text) map[string]bool {
	marked := map[string]bool{}
	phrases := rules.Each(wikiLink.FindAllString(line.Plain, -1), withoutWikiLinks)
	for _, span := range line.Spans {
		if span.Style != markdown.Italic {
			phrases = append(phrases, span.Words)
		}
	}
	for _, phrase := range phrases {
		if s, named := p.lookout.Named(brackets.ReplaceAllString(phrase, "")); named {
			marked[s.Name] = true
		}
	}
	return marked
}

var (
	countBefore = regexp.MustCompile(`\b(?:` + countPattern + `) (?:\p{Lu}\pL+ ){0,2}$`)
	countWithin = regexp.MustCompile(`^(?:` + countPattern + `) `)
	notCreature = regexp.MustCompile(`(?i)\d|:|\b(?:[gsc]p|feet|ft|damage|` +
		`turns|rounds|minutes|hours|days|doors|coins|pieces)\b`)
)

// missCounted notes the bold, counted things of a line that the bestiary lacks, and reports whether there were any.
func (p *page) missCounted(line markdown.Text) (missed bool) {
	const reach = 60 // how far before the bold words their count may stand
	from := 0
	for _, span := range line.Spans {
		at := strings.Index(line.Plain[from:], span.Words)
		if span.Style != markdown.Bold || at < 0 {
			continue
		}
		from += at
		name := countWithin.ReplaceAllString(span.Words, "")
		isCounted := name != span.Words || countBefore.MatchString(line.Plain[max(from-reach, 0):from])
		isPlural := isCounted && strings.HasSuffix(name, "s")
		if isPlural && !notCreature.MatchString(name) && len(p.lookout.Find(name)) == 0 {
			p.lookout.Miss(rules.Shorten(name, 40))
			missed = true
		}
	}
	return missed
}
