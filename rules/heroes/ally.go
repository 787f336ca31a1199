package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Hireling is any hireling's figures, as a GM would type them.
const Hireling = "hireling hd 1"

// Vitals is how the creature stands, as the table is told of an ally.
func (f *Foe) Vitals() string { return "HP " + f.HP.String() }

// Carries is the load that an ally can bear, which is its STR.
func (f *Foe) Carries() int { return roller(f).Stats[STR] }

// HitPoints gives the pool that an ally's bar shows.
func (f *Foe) HitPoints() rules.Pool { return f.HP }

// roller is the sheet that an actor rolls with. The book has no rules for allies,
// so one rolls as a hero whose level is its HD.
func roller(a act.Actor) *Character {
	const average, best = 10, 18
	ally, is := a.(*Foe)
	if !is {
		return a.(*Character)
	}
	h := &Character{Level: max(ally.HD, 1)}
	h.Creature, h.Stats = ally.Creature, rules.Stats{}
	for _, stat := range Stats() {
		h.Stats[stat] = min(average+ally.HD, best)
	}
	return h
}

// Wage is a hireling's pay for a week. A demi-human asks half as much again.
func Wage(trade rules.Trade, demiHuman bool) rules.Coins {
	if demiHuman {
		return rules.InCopper(trade.Wage.Worth() * 3 / 2)
	}
	return trade.Wage
}
