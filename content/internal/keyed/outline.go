package keyed

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// An outline parts a note into its rooms and all the rest.
type outline struct {
	title   string
	intro   []section
	rooms   []keyedPlace
	remarks []string
}

// A section is what stands between one heading and the next. The first of a note has no heading, and is of level 0.
type section struct {
	heading string
	level   int
	line    int
	parent  int // the place of the section that it stands under
	blocks  []markdown.Block
}

// A keyedPlace is a room as it was written. Its first section has lost its heading, which gave the key and the name.
type keyedPlace struct {
	key, name, heading  string
	sections            []section
	firstLine, lastLine int
}

func sectionsOf(blocks []markdown.Block) []section {
	sections := []section{{}}
	for _, block := range blocks {
		last := len(sections) - 1
		if block.Kind != markdown.Heading {
			sections[last].blocks = append(sections[last].blocks, block)
			continue
		}
		parent := last
		for sections[parent].level >= block.Level {
			parent = sections[parent].parent
		}
		sections = append(sections, section{
			heading: block.Plain(),
			level:   block.Level,
			line:    block.Line,
			parent:  parent,
		})
	}
	return sections
}

func (n *Note) findRooms(fileName string, document markdown.Document) error {
	sections := sectionsOf(document.Blocks)
	places := n.roomHeadings(sections)
	if len(places) == 0 {
		sections = sectionsOf(n.withHeadings(fileName, document.Blocks))
		places = n.roomHeadings(sections)
	}
	if len(places) == 0 {
		return ErrNoRooms
	}
	if len(places) > adventure.MostRooms {
		return adventure.TooManyRooms(len(places))
	}
	n.takeTitle(document.Title, sections, places[0])
	n.divide(sections, places)
	n.settleKeys()
	return nil
}

var (
	roomsHeading = regexp.MustCompile(`^(?:\d+ )?(?:\pL+ ){0,2}(?:keys?|rooms|areas|locations|chambers|hexes)` +
		`(?: key| descriptions)?$|^(?:room|area|location) descriptions$|^key to |^(?:the )?dungeon$`)
	levelHeading = regexp.MustCompile(`\b(?:level|floor|storey|tier|deck|wing|upper|lower)\b`)
	asideHeading = regexp.MustCompile(`\b(?:hooks?|rumou?rs?|npcs?|factions?|appendix|appendices|tables?|monsters|` +
		`bestiary|items|spells|contents|timeline|events|clues|secrets|handouts?|background|introduction|overview)\b`)
)

func (s section) headsRooms() bool { return roomsHeading.MatchString(rules.Fold(s.heading)) }

// roomHeadings gives the places of the sections that are rooms, in order.
func (n *Note) roomHeadings(sections []section) []int {
	var runs [][]int // of siblings that begin with a key
	var listed []int // the children of headings such as "Rooms"
	holdsRooms := map[int]bool{}
	for _, family := range families(sections) {
		parent := sections[family[0]].parent
		run := rules.Where(family, func(i int) bool { return hasKey(sections[i].heading) })
		if len(run) > 0 {
			runs = append(runs, run)
		}
		isNested := len(listed) > 0 && sections[family[0]].level != sections[listed[0]].level
		if !sections[parent].headsRooms() || isNested || n.exact && isTitle(sections, parent) {
			continue
		}
		holdsRooms[parent] = true
		if len(run) == 0 || n.exact {
			listed = append(listed, family...)
		}
	}
	if n.exact && len(listed) > 0 {
		return listed
	}
	runs = slices.DeleteFunc(runs, func(run []int) bool {
		areChapters := slices.ContainsFunc(run, func(i int) bool { return holdsRooms[i] })
		isOutdone := len(listed) > 0 && (len(run) == 1 || isAside(sections, run))
		return areChapters || isOutdone
	})
	if len(runs) == 0 {
		return listed
	}
	return n.joinRuns(sections, runs)
}

// families groups the sections that have one parent and one level.
func families(sections []section) [][]int {
	var places []int
	for i := 1; i < len(sections); i++ {
		places = append(places, i)
	}
	return rules.Group(places, func(i int) string { return fmt.Sprint(sections[i].parent, " ", sections[i].level) })
}

// isAside reports whether a run stands under a heading such as "Rumours". The title is no such heading.
func isAside(sections []section, run []int) bool {
	parent := sections[run[0]].parent
	if isTitle(sections, parent) || sections[parent].headsRooms() {
		return false
	}
	return asideHeading.MatchString(rules.Fold(sections[parent].heading))
}

func isTitle(sections []section, place int) bool { return place == 1 && sections[place].level == 1 }

// joinRuns takes the largest run, and with it those that are other parts of the same key, such as a second level.
func (n *Note) joinRuns(sections []section, runs [][]int) []int {
	weight := func(run []int) int {
		if isAside(sections, run) {
			return 0
		}
		return len(run)
	}
	largest := slices.MaxFunc(runs, func(a, b []int) int { return weight(a) - weight(b) })
	keys := map[string]bool{}
	for _, i := range largest {
		keys[keyIn(sections[i].heading)] = true
	}
	var places []int
	for _, run := range runs {
		first := sections[run[0]]
		parent := sections[first.parent]
		isLevel := parent.headsRooms() || levelHeading.MatchString(rules.Fold(parent.heading))
		clashes := slices.ContainsFunc(run, func(i int) bool { return keys[keyIn(sections[i].heading)] })
		isAlike := first.level == sections[largest[0]].level && !isAside(sections, run)
		switch {
		case run[0] == largest[0] || isAlike && (isLevel || !clashes):
			places = append(places, run...)
		case isAlike:
			n.remarks = append(n.remarks, fmt.Sprintf("The numbered headings from line %d on repeat the rooms' keys, "+
				"so they are in the introduction. Give them keys of their own to make them rooms.", first.line))
		}
	}
	slices.Sort(places)
	return places
}

// takeTitle takes the heading out of the introduction if it is the title.
func (n *Note) takeTitle(stated string, sections []section, firstRoom int) {
	n.title = rules.Clean(stated)
	first := &sections[1]
	hasPeers := slices.ContainsFunc(sections[2:], func(s section) bool { return s.level <= first.level })
	isPart := first.headsRooms() || hasPeers && (first.level > 1 || asideHeading.MatchString(rules.Fold(first.heading)))
	if n.exact && first.level == 1 {
		isPart = false
	}
	if firstRoom > 1 && !isPart && (n.title == "" || rules.SameName(n.title, first.heading)) {
		n.title, first.heading = cmp.Or(n.title, unescape(first.heading)), ""
	}
	n.title = shortName(n.title)
}

func shortName(name string) string {
	if len([]rune(name)) <= adventure.LongestName {
		return name
	}
	return rules.Shorten(name, adventure.LongestName-1)
}

func (n *Note) divide(sections []section, places []int) {
	level := 0 // of the room that is being gathered, if one is
	for i, s := range sections {
		_, isRoom := slices.BinarySearch(places, i)
		if level > 0 && (isRoom || s.level <= level) {
			n.rooms[len(n.rooms)-1].lastLine = s.line - 1
			level = 0
		}
		if isRoom {
			n.rooms = append(n.rooms, n.placeOf(s))
			level, s.heading = s.level, ""
		}
		if level == 0 {
			n.intro = append(n.intro, s)
			continue
		}
		room := &n.rooms[len(n.rooms)-1]
		room.sections = append(room.sections, s)
	}
}

func (n *Note) placeOf(s section) keyedPlace {
	key, name := splitKey(s.heading)
	if n.exact {
		key, name = splitExactly(s.heading)
	}
	return keyedPlace{
		key: unescape(key), name: shortName(unescape(name)), heading: s.heading,
		firstLine: s.line, lastLine: len(n.source),
	}
}
