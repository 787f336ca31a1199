package monstersmagic

import (
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

// Watch is how long the book has one character keep watch.
const Watch = 2 * rules.Hour

// Exploring sets up a character's check for a task, with the talent that suits it if they have that.
func (b *Book) Exploring(pc *Character, task adventure.Task) Test {
	stat, talent := Focus, "Burglar"
	if task == adventure.Force {
		stat, talent = Power, "Athlete"
	}
	var at Situation
	if rules.Knows(pc.Talents)(talent) {
		at.Named = []string{talent}
	}
	return b.Attempt(pc, stat, rules.OnTest, at)
}

// Lair names foes for so many characters of a level. The book gives one unit for each
// character, and the one more for every third level is ours.
func (b *Book) Lair(characters, level int, picks dice.Roller) []string {
	return b.Gather(characters+level/3, picks)
}
