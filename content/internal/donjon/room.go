package donjon

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/roomtext"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

type room struct {
	ID       json.Number
	Shape    string
	Polygon  int               // its count of sides, which a room of another shape may also have
	Doors    map[string][]door // by wall
	Contents struct {
		Detail detail
	}
}

// In each of a detail's lists, "--" divides the thing from what it has.
type detail struct {
	Features string   `json:"room_features"`
	Monster  []string `json:"monster"`
	Trap     []string `json:"trap"`
	Hidden   []string `json:"hidden_treasure"`
}

func divide(list []string) (thing, rest []string) {
	divider := slices.Index(list, "--")
	if divider < 0 {
		return list, nil
	}
	return list[:divider], rules.Where(list[divider:], func(text string) bool { return text != "--" })
}

func (r room) keyed(lookout *roomtext.Lookout) adventure.Room {
	d := r.Contents.Detail
	keyed := adventure.Room{Key: r.ID.String()}
	passage, tricks := splitFeatures(oneLine(d.Features))
	if passage != "" {
		keyed.Passages = []string{passage}
	}
	monsters, belongings := divide(d.Monster)
	text := slices.Concat(tricks, monsters)
	var treasures []string
	for _, belonging := range belongings {
		if treasure, isTreasure := strings.CutPrefix(belonging, "Treasure:"); isTreasure {
			treasures = append(treasures, things(treasure)...)
		} else {
			text = append(text, belonging)
		}
	}
	container, hoard := divide(d.Hidden)
	hidden := things(strings.Join(hoard, ";"))
	text = append(text, labelled("Hidden treasure", strings.Join(slices.Concat(container, hidden), "; ")))
	keyed.Text = lines(text...)
	keyed.Treasure = strings.Join(append(treasures, hidden...), ", ")
	if len(monsters) > 0 {
		keyed.Foes = foes(oneLine(monsters[0]), lookout)
	}
	if trap := oneLine(strings.Join(slices.Concat(divide(d.Trap)), "; ")); trap != "" {
		keyed.Trap = new(roomtext.Trap(trap))
	}
	return keyed
}

// outline says what stands within a room's cells, which are a whole rectangle whatever its shape.
func (r room) outline() (isRound bool, sides int) {
	switch {
	case r.Shape == "circle", r.Shape == "polygon" && r.Polygon > adventure.MostSides:
		return true, 0
	case r.Shape == "polygon" && r.Polygon >= adventure.FewestSides:
		return false, r.Polygon
	default:
		return false, 0
	}
}

// nextFeature begins the second of a room's two features.
const nextFeature = ", and "

var magical = regexp.MustCompile(`^(?i)an? (?:magical|enchanted|cursed) `)

// splitFeatures keeps a trick for the GM, as its description says what it does.
func splitFeatures(features string) (passage string, tricks []string) {
	var seen []string
	for feature := range strings.SplitSeq(features, nextFeature) {
		if magical.MatchString(feature) {
			tricks = append(tricks, sentence(feature))
		} else {
			seen = append(seen, feature)
		}
	}
	return sentence(strings.Join(seen, nextFeature)), tricks
}

func sentence(words string) string {
	if words == "" {
		return ""
	}
	letters := []rune(strings.TrimSuffix(words, ".") + ".")
	return rules.Clean(strings.ToUpper(string(letters[0])) + string(letters[1:]))
}

// things lists the parts of a hoard, without the line that sums them up.
func things(hoard string) []string {
	return rules.Where(rules.Each(strings.Split(hoard, ";"), oneLine), func(thing string) bool {
		return thing != "" && !strings.HasPrefix(thing, "hoard total")
	})
}

var (
	bracketed = regexp.MustCompile(` ?\([^()]*\)`)
	band      = regexp.MustCompile(`^(?:(\d{1,3}) x )?(.+)$`)
)

// foes reads a line such as "2 x Ogre (cr 2, mm 237) and 4 x Orc; hard, 1300 xp".
func foes(line string, lookout *roomtext.Lookout) string {
	line, _, _ = strings.Cut(bracketed.ReplaceAllString(line, ""), ";")
	var sightings []rules.Sighting
	for part := range strings.SplitSeq(line, " and ") {
		found := band.FindStringSubmatch(part)
		if found == nil {
			continue
		}
		sighting, known := lookout.Named(found[2])
		if !known {
			lookout.Miss(found[2])
			continue
		}
		sighting.Count = found[1]
		sightings = append(sightings, sighting)
	}
	return lookout.List(sightings)
}
