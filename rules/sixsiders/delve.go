package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// Exploring sets up a hero's check for a task. As in the book's examples, a fighter adds
// half their level at a door, and a thief who is dressed for it adds their skill.
func (h *Character) Exploring(task adventure.Task) (Test, error) {
	switch {
	case task == adventure.Force && h.Class.Martial:
		return h.Check(STR, rules.OnTest, []Aid{HalfLevel})
	case task == adventure.Force:
		return h.Check(STR, rules.OnTest, nil)
	case h.Class.Thieves() && h.stealthy() == nil:
		return h.Check(WIS, rules.OnTest, []Aid{ThiefSkills})
	}
	return h.Check(WIS, rules.OnTest, nil)
}

// Lair picks a monster, and a number of them, to suit so many heroes of a level.
func (t Table) Lair(heroes, level int) (Monster, int) {
	return t.Wanderers(slices.Repeat([]*Character{{Level: level}}, heroes))
}
