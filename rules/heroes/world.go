package heroes

import (
	"math"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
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

// Wage is a hireling's pay for a week. A demi-human asks half as much again.
func Wage(trade rules.Trade, demiHuman bool) rules.Coins {
	if demiHuman {
		return rules.InCopper(trade.Wage.Worth() * 3 / 2)
	}
	return trade.Wage
}

const marchDays = 6 // before a day of rest is due

// March adds days of travel. Each six days past the first six, or part of
// them, is a point of fatigue.
func (h *Character) March(days int) {
	for range days {
		if h.Marched++; h.Marched > marchDays && h.Marched%marchDays == 1 {
			h.Fatigue++
		}
	}
}

// Halt is a full day of rest, which ends the march and eases fatigue.
func (h *Character) Halt() { h.Marched, h.Fatigue = 0, max(h.Fatigue-1, 0) }

// Forage is one day's gathering, in half days of food for the party.
func Forage(moving bool, guide Outcome) int {
	halves := 2
	if moving {
		halves = 1
	}
	if guide.Passed() {
		return 2 * halves
	}
	return halves
}

// The ranks of a fight. Between heroes, the initiative total is added.
const (
	Before   rules.Rank = 1000
	Monsters rules.Rank = 2000
	After    rules.Rank = 3000
)

// Initiative gives a hero's rank from a DEX test. Fate counts as a failure.
func Initiative(roll Roll, duel bool) rules.Rank { return RankOf(roll.Report(), duel) }

// RankOf is as [Initiative], for the roll of a check.
func RankOf(roll act.Roll, duel bool) rules.Rank {
	rank := After
	if roll.Passed {
		rank = Before
	}
	if duel {
		return rank + rules.Rank(roll.Total)
	}
	return rank
}

// Idle counts each whole day of a span, spent off the road, as a day of rest.
func (h *Character) Idle(span rules.Span) {
	if days := int(span / rules.Day); days > 0 {
		h.Marched, h.Fatigue = 0, max(h.Fatigue-days, 0)
	}
}
