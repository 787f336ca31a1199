package heroes

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Rider is what an attack does besides its damage.
type Rider struct {
	Effect    RiderEffect  `json:"effect" need:"true"`
	Test      rules.Stat   `json:"test,omitempty"` // none if it cannot be resisted
	StatBonus int          `json:"stat_bonus,omitempty" yaml:"stat_bonus" range:"-20,20"`
	Damage    dice.Formula `json:"damage,omitzero"`
	Rounds    dice.Formula `json:"rounds,omitzero"`
	Venom     bool         `json:"venom,omitempty"`
}

// A RiderEffect picks the mechanic behind a rider.
type RiderEffect string

const (
	paralyses      RiderEffect = "paralysis"
	poisons        RiderEffect = "poison"
	fells          RiderEffect = "out-of-action"
	sickens        RiderEffect = "disease"
	drainsLevel    RiderEffect = "level-drain"
	drainsStrength RiderEffect = "strength-drain"
	drainsBlood    RiderEffect = "blood-drain"
	wounds         RiderEffect = "damage"
	petrifies      RiderEffect = "petrification"
	charms         RiderEffect = "charm"
	swallows       RiderEffect = "swallow"
	rots           RiderEffect = "no-healing"
)

// UnmarshalText accepts only the known effects.
func (e *RiderEffect) UnmarshalText(text []byte) error {
	return rules.OneOf(e, text, paralyses, poisons, fells, sickens, drainsLevel, drainsStrength, drainsBlood, wounds, petrifies, charms, swallows, rots)
}

func (r Rider) String() string {
	if r.Venom {
		return "poison"
	}
	return r.Harm()
}

// Harm says what comes of the rider, be it by poison or not.
func (r Rider) Harm() string {
	switch r.Effect {
	case wounds:
		return r.Damage.String() + " more damage"
	case fells:
		return "being put Out of Action"
	}
	return rules.Fold(string(r.Effect))
}

// swallowsFrom is the lowest natural defence roll on which prey goes down whole.
const swallowsFrom = 17

// Threatens reports whether the rider follows from a failed defence.
func (r Rider) Threatens(h *Character, defence Roll) bool {
	return !r.Wasted(h) && (r.Effect != swallows || defence.Kept >= swallowsFrom)
}

// Wasted reports whether the rider is poison, and the hero is proof against it.
func (r Rider) Wasted(h *Character) bool {
	return (r.Venom || r.Effect == poisons) && h.Effects.Has(poisonProof)
}

// Resist sets up the save against a rider.
func (t Table) Resist(h *Character, foe *Foe, r Rider, c Circumstances) (Test, error) {
	c.Against, c.Threats = foe, r.threats(foe)
	test, err := t.Test(h, r.Test, rules.OnSave, c)
	return test.With(rules.Modifier{Reason: foe.Name, Stat: r.StatBonus}), err
}

func (r Rider) threats(foe *Foe) []Threat {
	switch {
	case r.Venom || r.Effect == poisons:
		return []Threat{ofPoison}
	case r.Effect == paralyses && foe.Is(Undead):
		return []Threat{ofParalysis, ofUndeadParalysis}
	case r.Effect == paralyses:
		return []Threat{ofParalysis}
	case r.Effect == sickens:
		return []Threat{ofDisease}
	case r.Effect == fells && r.Test == CON:
		return []Threat{ofDeath}
	case r.Effect == charms && r.Test == INT:
		return []Threat{ofMagic}
	}
	return nil
}

func (t Table) lingering(foe *Foe, r Rider) rules.Effect {
	switch {
	case r.Effect == paralyses && r.Rounds.IsZero():
		e := paralysis(foe.HD)
		if foe.Is(Undead) {
			e.Source = string(Undead)
		}
		return e
	case r.Effect == paralyses:
		e := Paralysed.Effect()
		e.Until = t.Now.Add(rules.Span(r.Rounds.Roll(t.Dice).Total()) * Round)
		return e
	case r.Effect == poisons:
		return t.poison()
	case r.Effect == sickens:
		return t.disease()
	case r.Effect == drainsBlood && foe.ID != "":
		return rules.Effect{Name: "Drained by " + foe.Name, Condition: bleeding, Source: foe.ID, Damage: r.Damage, Every: Round}
	case r.Effect == drainsBlood:
		return rules.Effect{Name: fmt.Sprintf("Drained by %s for %s a round", foe.Name, r.Damage), Condition: bleeding}
	case r.Effect == petrifies:
		return petrified.Effect()
	case r.Effect == charms:
		return charmed.Effect()
	case r.Effect == swallows:
		return swallowed.Effect()
	}
	return rotting.Effect()
}
