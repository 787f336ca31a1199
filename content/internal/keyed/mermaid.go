package keyed

import (
	"cmp"
	"regexp"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

var (
	// An arrow may have words in its middle, or between bars after it.
	arrow     = regexp.MustCompile(`\s*<?(?:(?:--|-\.|==) ([^-=.>|]+) )?[-=.]{2,}>?(?:\s*\|([^|]*)\|)?\s*`)
	chartNode = regexp.MustCompile(`^([\w-]+)\s*(?:[\[({]+"?([^\])}"]*)"?[\])}]+)?`)
)

// chartExits reads the arrows of a Mermaid flowchart. A dotted one is a secret door.
func (r *reader) chartExits(chart markdown.Block) []adventure.Exit {
	labels := map[string]string{}
	var exits []adventure.Exit
	for _, line := range chart.Lines {
		arrows := arrow.FindAllStringSubmatch(line.Plain, -1)
		var before []string
		for i, part := range arrow.Split(line.Plain, -1) {
			ids := nodesIn(part, labels)
			for _, from := range before {
				for _, to := range ids {
					exits = append(exits, adventure.Exit{From: from, To: to, Kind: arrowKind(arrows[i-1])})
				}
			}
			before = ids
			if len(exits) > adventure.MostExits {
				return r.betweenRooms(exits, labels, chart.Line)
			}
		}
	}
	return r.betweenRooms(exits, labels, chart.Line)
}

// nodesIn gives the IDs in a part such as "A[1. Hall] & B", and records their labels.
func nodesIn(part string, labels map[string]string) []string {
	const most = 20
	var ids []string
	for _, node := range strings.SplitN(part, " & ", most) {
		if found := chartNode.FindStringSubmatch(node); found != nil {
			labels[found[1]] = cmp.Or(found[2], labels[found[1]])
			ids = append(ids, found[1])
		}
	}
	return ids
}

func arrowKind(found []string) adventure.Kind {
	if found[1]+found[2] == "" && strings.Contains(found[0], ".") {
		return adventure.Secret
	}
	return kindIn(found[1] + found[2])
}

// betweenRooms turns the IDs at the ends of each arrow into keys, and drops the arrows that join no two rooms.
func (r *reader) betweenRooms(arrows []adventure.Exit, labels map[string]string, line int) []adventure.Exit {
	keys := map[string]string{}
	for id, label := range labels {
		number := strings.TrimLeft(id, "RrOoMm_0") // An ID such as Room_04 or R4 stands for room 4.
		keys[id] = cmp.Or(r.index.find(label), r.index.find(id), r.index.keys[number])
	}
	var exits []adventure.Exit
	for _, exit := range arrows {
		exit.From, exit.To = keys[exit.From], keys[exit.To]
		if exit.From != "" && exit.To != "" && exit.From != exit.To {
			exits = append(exits, exit)
		}
	}
	if lost := len(arrows) - len(exits); lost > 0 {
		r.note(line, "I passed over %s of the chart that joined no two rooms.", rules.Count(lost, "arrow"))
	}
	return exits
}
