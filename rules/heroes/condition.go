package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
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
	infected     rules.Condition = "infected" // with lycanthropy
	keenEdged    rules.Condition = "keen"     // the weapon's damage has Advantage
	mirrored     rules.Condition = "mirrored"
	nauseated    rules.Condition = "nauseated"
	regenerating rules.Condition = "regenerating"
	returning    rules.Condition = "returning"
	rising       rules.Condition = "rising"
	petrified    rules.Condition = "petrified"
	poisonProof  rules.Condition = "poison-proof"
	rotting      rules.Condition = "rotting"
	swallowed    rules.Condition = "swallowed"
)

// Conditions lists the conditions that can be given by name, starting now.
func (t Table) Conditions() rules.Effects {
	conditions := rules.Effects{paralysis(0), t.poison(), t.disease(), t.lycanthropy(), hunger()}
	for _, plain := range []rules.Condition{asleep, charmed, cursed, fleeing, petrified, Slowed} {
		conditions = append(conditions, plain.Effect())
	}
	return conditions
}

func armorOf(effects rules.Effects) int {
	return rules.Sum(effects, func(e rules.Effect) int { return e.Armor })
}

func weaponBonus(effects rules.Effects) int {
	return rules.Sum(effects, func(e rules.Effect) int { return e.WeaponBonus })
}

func damageSteps(effects rules.Effects) int {
	return rules.Sum(effects, func(e rules.Effect) int { return e.DamageSteps })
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

func (t Table) lycanthropy() rules.Effect {
	return rules.Effect{Name: "Lycanthropy", Condition: infected, Until: t.Now.Add(rules.Week)}
}

// swallowing lasts until the swallower falls. Its figures are ours, as the book gives none.
func swallowing(foe *Foe) rules.Effect {
	e := swallowed.Effect()
	e.Source, e.Damage, e.Every = foe.ID, dice.D(1, 6), Round
	e.Edge, e.Occasions = rules.Disadvantage, []rules.Occasion{rules.OnAttack, rules.OnDefence}
	return e
}

// MayAttack refuses one who is charmed, fleeing or swallowed an attack or a
// harmful spell that they are in no state to make.
func MayAttack(p *act.Play, a act.Actor, targets []act.Actor) error {
	name := a.Core().Name
	remedy := "The GM can end that with /effect remove."
	if act.SheetOf(a) != nil {
		remedy = "The GM can act for them, or end it with /effect remove."
	}
	for _, e := range a.Core().Effects {
		if e.Condition == fleeing {
			return rules.Refuse("%s is fleeing, and can only run. %s", name, remedy)
		}
		source := actorWithID(p, e.Source)
		for _, target := range targets {
			if e.Condition == swallowed && source != nil && target != source {
				const text = "%s has been swallowed, and can reach only %s. %s"
				return rules.Refuse(text, name, source.Core().Name, remedy)
			}
			if charmProtects(a, e, source, target) {
				return rules.Refuse("%s is charmed, and will not turn on the charmer or its side. %s", name, remedy)
			}
		}
	}
	return nil
}

// charmProtects reports whether an effect is a charm that keeps its bearer from
// harming a target. The source is nil if it is in no fight.
func charmProtects(bearer act.Actor, e rules.Effect, source, target act.Actor) bool {
	if e.Condition != charmed && e.Condition != controlled {
		return false
	}
	if foe := act.FoeOf(bearer); foe != nil && foe.Bond == e.Name {
		return false // It is the party's own charm.
	}
	if source != nil && source.Side() == rules.PartySide {
		return target == source
	}
	return target.Side() == rules.FoesSide
}

// actorWithID finds someone who is in play or in the fight, or gives nil.
func actorWithID(p *act.Play, id string) act.Actor {
	for _, a := range p.World.Everybody() {
		if id != "" && a.Core().ID == id {
			return a
		}
	}
	return nil
}
