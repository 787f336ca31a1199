package heroes

import (
	"tablekeeper/rules"
)

// The conditions that the rules act on.
const (
	Dead         rules.Condition = "dead"
	Diseased     rules.Condition = "diseased"
	Hungry       rules.Condition = "hungry"
	OutOfAction  rules.Condition = "out-of-action"
	Paralysed    rules.Condition = "paralysed"
	Parrying     rules.Condition = "parrying"
	Poisoned     rules.Condition = "poisoned"
	Slowed       rules.Condition = "slowed"
	asleep       rules.Condition = "asleep"
	bleeding     rules.Condition = "bleeding"
	charmed      rules.Condition = "charmed"
	confused     rules.Condition = "confused"
	controlled   rules.Condition = "controlled"
	cursed       rules.Condition = "cursed"
	feebleminded rules.Condition = "feebleminded"
	fleeing      rules.Condition = "fleeing"
	petrified    rules.Condition = "petrified"
	poisonProof  rules.Condition = "poison-proof"
	rotting      rules.Condition = "rotting"
	swallowed    rules.Condition = "swallowed"
)

// Conditions lists the conditions that can be given by name, starting now.
func (t Table) Conditions() rules.Effects {
	plain := []rules.Condition{asleep, charmed, cursed, fleeing, petrified, Slowed}
	return append(rules.Effects{paralysis(0), t.poison(), t.disease(), hunger()}, rules.Each(plain, rules.Condition.Effect)...)
}

// paralysis is tested each turn, against the HD of whatever caused it.
func paralysis(hd int) rules.Effect {
	e := Paralysed.Effect()
	e.Test, e.Every, e.Against = CON, Round, hd
	return e
}

func (t Table) poison() rules.Effect {
	e := Poisoned.Effect()
	e.Until = t.Now.Add(6 * Round)
	return e
}

func (t Table) disease() rules.Effect {
	e := Diseased.Effect()
	e.Until = t.Now.Add(rules.Week)
	return e
}

func hunger() rules.Effect {
	e := Hungry.Effect()
	e.Edge = rules.Disadvantage
	return e
}
