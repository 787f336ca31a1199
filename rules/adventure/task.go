package adventure

import (
	"slices"
	"strings"

	"tablekeeper/rules"
)

// A Task is something that a character tries while exploring. Each game has its own test for it.
type Task string

// The tasks.
const (
	Search Task = "search"
	Listen Task = "listen"
	Force  Task = "force" // a door
)

// kindredStats gives, for the first three letters of what a save may be called, the stats that are nearest to it.
var kindredStats = map[string][]rules.Stat{
	"str": {"STR", "Power"},
	"pow": {"Power", "STR"},
	"con": {"CON", "STR", "Power"},
	"for": {"CON", "STR", "Power"}, // Fortitude
	"poi": {"CON", "STR", "Power"}, // against poison
	"dea": {"CON", "STR", "Power"}, // against death
	"int": {"INT", "WIL", "Focus"},
	"spe": {"INT", "WIL", "Focus"}, // against spells
	"mag": {"INT", "WIL", "Focus"},
	"wis": {"WIS", "WIL", "Focus"},
	"wil": {"WIL", "WIS", "Focus"},
	"foc": {"Focus", "WIS", "WIL"},
	"cha": {"CHA", "WIL", "Luck"},
	"luc": {"Luck", "DEX"},
}

// Stat is the one of a game's stats with which the trap is escaped. A trap that does not say is dodged.
func (t Trap) Stat(stats []rules.Stat) rules.Stat {
	nearest := kindredStats[rules.Clip(strings.ToLower(t.Save), 3)]
	for _, stat := range slices.Concat(nearest, []rules.Stat{"DEX", "Cunning"}) {
		if slices.Contains(stats, stat) {
			return stat
		}
	}
	return stats[0]
}
