package heroes

import (
	"math"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Working is one casting of a spell, with its dice rolled but its targets
// not yet touched.
type Working struct {
	Spell  KnownSpell   `json:"spell"`
	Power  int          `json:"power"` // the caster's level
	Lasts  rules.Span   `json:"lasts,omitempty"`
	Count  *dice.Throw  `json:"count,omitempty"`
	Budget *dice.Throw  `json:"budget,omitempty"` // of HD
	Damage *dice.Throw  `json:"damage,omitempty"`
	Heals  *dice.Throw  `json:"heals,omitempty"`
	Rolls  []dice.Throw `json:"rolls,omitempty"`

	Element string `json:"element,omitempty"`
}

// Work rolls a spell's dice, once for each time that it strikes.
func (t Table) Work(spell Spell, power int) []Working {
	roll := func(amount rules.Scaled) *dice.Throw {
		if amount.IsZero() {
			return nil
		}
		return new(amount.At(power).Roll(t.Dice))
	}
	workings := make([]Working, max(spell.Times, 1))
	for i := range workings {
		workings[i] = Working{
			Spell:   KnownSpell{Name: rules.NameOf(spell), Level: spell.Level},
			Power:   power,
			Element: spell.Element,
			Count:   roll(spell.Count),
			Budget:  roll(spell.HDBudget),
			Damage:  roll(spell.Damage),
			Heals:   roll(spell.Heals),
			Rolls:   rules.Each(spell.Rolls, func(r SpellRoll) dice.Throw { return r.Amount.At(power).Roll(t.Dice) }),
			Lasts:   spell.Lasts.Roll(power, Pace(), t.Dice),
		}
	}
	return workings
}

// Sort divides targets into those that the working reaches and the rest. A
// budget of HD is spent on the weakest first.
func (w Working) Sort(spell Spell, targets []Target) (reached, spared []Target) {
	budget := math.MaxInt
	if w.Budget != nil {
		budget = w.Budget.Total()
		targets = weakestFirst(targets, func(t Target) int { return t.Opponent().HD })
	}
	for _, target := range targets {
		hd := target.Opponent().HD
		full := w.Count != nil && len(reached) >= w.Count.Total()
		if full || hd > budget || w.proof(spell, target) {
			spared = append(spared, target)
			continue
		}
		reached = append(reached, target)
		budget -= hd
	}
	return reached, spared
}

// proof reports whether a spell can do nothing to a target.
func (w Working) proof(spell Spell, target Target) bool {
	foe := target.Opponent()
	sleepless := foe.Is(wakeful) || target.Hero != nil && target.Hero.Class.Can(sleepless)
	return spell.Mind && foe.Is(Undead) ||
		spell.Inflicts == asleep && sleepless ||
		spell.Only != "" && !foe.Is(spell.Only) ||
		spell.MaxHP > 0 && target.hp().Now > spell.MaxHP ||
		spell.Inflicts != "" && w.condition(spell, foe.HD) == "" ||
		foe.immune(act.Spell, rules.Tag(spell.Element)) && !foe.reactsTo(rules.Tag(spell.Element))
}

// condition is what the spell inflicts on a creature of so many HD, if anything.
func (w Working) condition(spell Spell, hd int) rules.Condition {
	switch {
	case spell.MaxHD.IsZero() || hd <= spell.MaxHD.At(w.Power).Max():
		return spell.Inflicts
	case spell.Lesser != nil && hd <= spell.Lesser.MaxHD:
		return spell.Lesser.Inflicts
	}
	return ""
}

// Overcoming sets up the caster's test against one of so many targets.
func (t Table) Overcoming(caster *Character, spell Spell, target Target, among int) Test {
	var c Circumstances
	if spell.Harms() {
		c.Against = target.Opponent()
	}
	test := t.test(caster, t.spellStat(caster, spell.Test.Stat), rules.OnSpell, c)
	if among == 1 {
		return test.With(rules.Modifier{Reason: "one target", Stat: spell.Test.SingleBonus})
	}
	return test
}

// spellStat is the stat that a spell's own test uses. Aiming is always DEX.
func (t Table) spellStat(caster *Character, printed rules.Stat) rules.Stat {
	if t.OwnStat && printed != DEX && caster.Class.Casting != nil {
		return caster.Class.Casting.Stat
	}
	return printed
}
