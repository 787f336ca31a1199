package durf

import "fmt"

const hirelingNote = "Skill %d, 1 HD, a weapon and 10 slots"

// HirelingNote is what is noted of a hireling when they are taken on.
func HirelingNote(skill int) string { return fmt.Sprintf(hirelingNote, skill) }

// Hireling gives the figures of one with such a note, as a GM would type them.
// The book leaves the weapon and Morale open, so those are ours.
func Hireling(note string) string {
	var skill int
	if _, err := fmt.Sscanf(note, hirelingNote, &skill); err != nil {
		skill = 1
	}
	return fmt.Sprintf("hireling skill %d hd 1 morale 7 damage 3", min(max(skill, 0), MaxSkill))
}

// Vitals is how the creature stands, as the table is told of an ally.
func (f *Foe) Vitals() string { return fmt.Sprint("Wounds ", f.Wounds) }
