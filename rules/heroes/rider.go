package heroes

import (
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
	Element   rules.Tag    `json:"element,omitempty"`                          // of its damage
	IfWounded bool         `json:"if_wounded,omitempty" yaml:"if_wounded"`     // it follows only damage that got through
	UpTo      int          `json:"up_to,omitempty" yaml:"up_to" range:"0,100"` // the most HD or levels that it works on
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
	infects        RiderEffect = "lycanthropy"
)

// UnmarshalText accepts only the known effects.
func (e *RiderEffect) UnmarshalText(text []byte) error {
	return rules.OneOf(e, text, paralyses, poisons, fells, sickens, drainsLevel, drainsStrength, drainsBlood,
		wounds, petrifies, charms, swallows, rots, infects)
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

// cannotTouch reports whether a victim is too strong for the rider, or of a kind that it cannot touch.
func (r Rider) cannotTouch(victim Target, foe *Foe) bool {
	figures := victim.Opponent()
	return r.UpTo > 0 && figures.HD > r.UpTo ||
		r.Effect == charms && figures.Is(Undead) ||
		r.Effect == swallows && figures.Is(VeryLarge) ||
		figures.immune(r.kinds(foe)...)
}

// kinds are the words by which a protection or an immunity can name the rider.
func (r Rider) kinds(foe *Foe) []rules.Tag {
	kinds := rules.Each(r.threats(foe), func(t Threat) rules.Tag { return rules.Tag(t) })
	if r.Effect == charms {
		kinds = append(kinds, harmfulMagic)
	}
	return append(kinds, rules.Tag(r.Effect))
}

// Resist sets up the save against a rider.
func (t Table) Resist(h *Character, foe *Foe, r Rider, c Circumstances) (Test, error) {
	c.Against = foe
	c.Threats = r.threats(foe)
	c.kinds = []rules.Tag{r.Element}
	test, err := t.Test(h, r.Test, rules.OnSave, c)
	if err != nil {
		return Test{}, err
	}
	return test.With(rules.Modifier{Reason: foe.Name, Stat: r.StatBonus}), nil
}

func (r Rider) threats(foe *Foe) []Threat {
	switch {
	case r.Venom || r.Effect == poisons:
		return []Threat{ofPoison}
	case r.Effect == paralyses && foe.Is(Undead):
		return []Threat{ofParalysis, ofUndeadParalysis}
	case r.Effect == paralyses:
		return []Threat{ofParalysis}
	case r.Effect == sickens || r.Effect == infects:
		return []Threat{ofDisease}
	case r.Effect == fells && r.Test == CON:
		return []Threat{ofDeath}
	case r.Effect == charms && r.Test == INT:
		return []Threat{ofMagic}
	}
	return nil
}
