package heroes

import (
	"math"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// FreshEncounterDie is the encounter die at the start of a session.
const FreshEncounterDie = rules.UsageDie(10)

// NextEncounterDie shrinks the die as a usage die, but never past d4.
func NextEncounterDie(roll rules.UsageRoll) rules.UsageDie { return max(roll.Next(), 4) }

// Wanderers picks a creature and a number of them to suit a party. The book has
// no table for this. Together they have about as many HD as the party has
// levels, and none is more than one HD above its average.
func (b *Book) Wanderers(party []*Character, picks dice.Roller) (Monster, int) {
	const most = 12
	levels := max(rules.Sum(party, func(h *Character) int { return h.Level }), 1)
	average := levels / max(len(party), 1)
	monster := dice.Pick(picks, rules.Nearest(b.Monsters, func(m Monster) int {
		if slices.ContainsFunc([]rules.Tag{hazard, aquatic, mount}, m.Is) {
			return math.MaxInt
		}
		return max(m.HD-min(average+1, levels), average/2-m.HD, 0)
	}))
	return monster, min(max(levels/max(monster.HD, 1), 1), most)
}

// Treasure is the book's guideline for what foes guard: 100 gp × HD × HD each.
func Treasure(foes []*Foe) rules.Coins {
	return rules.Coins{Gold: rules.Sum(foes, func(f *Foe) int { return 100 * f.HD * f.HD })}
}
