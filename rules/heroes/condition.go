package heroes

import (
	"slices"
	"strings"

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
	asleep       rules.Condition = "asleep"
	bleeding     rules.Condition = "bleeding"
	charmed      rules.Condition = "charmed"
	controlled   rules.Condition = "controlled"
	cursed       rules.Condition = "cursed"
	feebleminded rules.Condition = "feebleminded"
	fleeing      rules.Condition = "fleeing"
	petrified    rules.Condition = "petrified"
	poisonProof  rules.Condition = "poison-proof"
	rotting      rules.Condition = "rotting"
	swallowed    rules.Condition = "swallowed"
)

// helpless reports whether an effect leaves a creature unable to act.
func helpless(e rules.Effect) bool {
	return slices.Contains([]rules.Condition{Paralysed, asleep, petrified}, e.Condition)
}

// afflicted makes the effect that is nothing but a condition.
func afflicted(condition rules.Condition) rules.Effect {
	return rules.Effect{Name: strings.ToUpper(string(condition[:1])) + string(condition[1:]), Condition: condition}
}

// Conditions lists the conditions that can be given by name, starting now.
func (t Table) Conditions() rules.Effects {
	plain := []rules.Condition{asleep, charmed, cursed, fleeing, petrified}
	return append(rules.Effects{paralysis(0), t.poison(), t.disease(), hunger()}, rules.Each(plain, afflicted)...)
}

// paralysis is tested each turn, against the HD of whatever caused it.
func paralysis(hd int) rules.Effect {
	e := afflicted(Paralysed)
	e.Test, e.Every, e.Against = CON, Round, hd
	return e
}

func (t Table) poison() rules.Effect {
	e := afflicted(Poisoned)
	e.Until = t.Now.Add(6 * Round)
	return e
}

func (t Table) disease() rules.Effect {
	e := afflicted(Diseased)
	e.Until = t.Now.Add(rules.Week)
	return e
}

func hunger() rules.Effect {
	e := afflicted(Hungry)
	e.Edge = rules.Disadvantage
	return e
}
