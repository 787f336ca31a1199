package keyed

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/rules"
)

var (
	headingKey = regexp.MustCompile(`^(?:(?i:room|area|location|hex)[ _]*)?#?\(?` +
		`(?:([A-Z]{0,2}-?\d{1,4}(?:[.-]\d{1,3})?[a-zA-Z]?)(?:[.):]+(?: +|$)|[.):](\pL)| *[-–—|] +| *[–—]| +|$)|` +
		`([A-Z])[.):](?: +|$))`)
	beginsWithDie = regexp.MustCompile(`^(?i)d(?:4|6|8|10|12|20|66|100) +\pL`)
)

// splitKey parts a heading such as "7. Chapel" into its key and its name. The key is empty if it has none.
func splitKey(heading string) (key, name string) {
	found := headingKey.FindStringSubmatch(heading)
	if found == nil || beginsWithDie.MatchString(heading) {
		return "", heading
	}
	return found[1] + found[3], strings.TrimLeft(found[2]+heading[len(found[0]):], "-–—: ")
}

func keyIn(heading string) string {
	key, _ := splitKey(heading)
	return key
}

func hasKey(heading string) bool { return keyIn(heading) != "" }

// splitExactly parts a heading as the writer joins it, where a key can be any text.
func splitExactly(heading string) (key, name string) {
	if key, name, found := strings.Cut(heading+" ", ". "); found {
		return key, strings.TrimSpace(name)
	}
	return splitKey(heading)
}

// settleKeys numbers the rooms that have no key, and tells apart those that share one.
func (n *Note) settleKeys() {
	written, given := map[string]bool{}, map[string]bool{}
	for _, room := range n.rooms {
		written[strings.ToLower(room.key)] = true
	}
	var changed []string
	for i := range n.rooms {
		room := &n.rooms[i]
		switch {
		case room.key == "":
			room.key = firstFree(written, "", 1)
		case given[strings.ToLower(room.key)]:
			room.key = firstFree(written, room.key+"-", 2)
			changed = append(changed, room.key)
		}
		given[strings.ToLower(room.key)] = true
	}
	if len(changed) > 0 {
		n.remarks = append(n.remarks, "Some rooms had the key of an earlier one, so they are now "+
			rules.Shorten(rules.And(changed), 200)+".")
	}
}

// firstFree takes the first key that is a prefix and a number, and is not yet taken.
func firstFree(taken map[string]bool, prefix string, number int) string {
	for taken[strings.ToLower(prefix)+strconv.Itoa(number)] {
		number++
	}
	taken[strings.ToLower(prefix)+strconv.Itoa(number)] = true
	return prefix + strconv.Itoa(number)
}

// A roomIndex gives a room's key by any of the ways in which a text may point to it.
type roomIndex struct {
	keys  map[string]string // in lower case
	names map[string]string // folded, with and without the key
}

func indexOf(rooms []keyedPlace) roomIndex {
	index := roomIndex{map[string]string{}, map[string]string{}}
	for _, room := range slices.Backward(rooms) {
		index.keys[strings.ToLower(room.key)] = room.key
		index.names[rules.Fold(room.heading)] = room.key
		index.names[rules.Fold(room.name)] = room.key
	}
	delete(index.names, "")
	return index
}

// find gives the key of the room that some words name, or nothing.
func (x roomIndex) find(words string) string {
	folded := rules.Fold(words)
	return cmp.Or(x.keys[strings.ToLower(words)], x.names[folded], x.names[strings.TrimPrefix(folded, "the ")],
		x.keys[strings.ToLower(keyIn(words))])
}
