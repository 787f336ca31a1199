package adventure

import (
	"strings"

	"tablekeeper/rules"
)

// WriteBand words some foes of one kind so that a fight can be started from the words: "2 Wolves", "d4 Rats".
// The plural is the bestiary's, and is empty where that gives none.
func WriteBand(count, name, plural string) string {
	switch {
	case count == "1":
		return "1 " + name
	case plural != "":
		return count + " " + plural
	case addsOnlyS(name):
		return count + " " + name + "s"
	default:
		// The bestiary would not know the true plural, and the one that it does know is no word.
		return count + " × " + name
	}
}

func addsOnlyS(name string) bool {
	for _, ending := range []string{"man", "lf", "rf", ")"} {
		if strings.HasSuffix(name, ending) && !strings.HasSuffix(strings.ToLower(name), "human") {
			return false
		}
	}
	return rules.Plural(name) == name+"s" && !strings.Contains(name, " of ")
}
