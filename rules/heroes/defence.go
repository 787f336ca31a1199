package heroes

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Blow is one attack on a hero, which one defence answers.
type Blow struct {
	Name   string       `json:"name,omitempty"`
	Kind   AttackKind   `json:"kind,omitempty"`
	Test   rules.Stat   `json:"test,omitempty"`
	Damage dice.Formula `json:"damage,omitzero"`
	Venom  bool         `json:"venom,omitempty"`
	Rider  *Rider       `json:"rider,omitempty"`
	Horde  int          `json:"horde,omitempty"`
	Armor  int          `json:"armor,omitempty"` // from the aids that the defender named

	Steps []rules.StepEntry `json:"steps,omitempty"`
}

// kinds are what the blow is plainly made of: a missile, or whatever its name
// says, as "Fire breath" does.
func (b Blow) kinds() []rules.Tag {
	kinds := rules.Each(strings.Fields(rules.Fold(b.Name)), func(word string) rules.Tag { return rules.Tag(word) })
	if b.Kind == Ranged {
		return append(kinds, act.Missile)
	}
	return kinds
}

// An Onslaught says which of a foe's attacks are made.
type Onslaught struct {
	Attack string `json:"attack,omitempty"` // the one picked; none for its usual ones
	Ranged bool   `json:"ranged,omitempty"`
	Horde  int    `json:"horde,omitempty"`
}

// Blows lists what a hero must defend against. For a horde, the foe is its
// strongest member.
func (t Table) Blows(foe *Foe, o Onslaught) ([]Blow, error) {
	attacks, err := t.attacks(foe, o)
	var blows []Blow
	for _, attack := range attacks {
		blow := Blow{Name: attack.Name, Kind: attack.Kind, Test: attack.Test, Venom: attack.Venom, Rider: attack.Rider, Horde: o.Horde, Steps: attack.Steps}
		if o.Ranged && blow.Kind == "" {
			blow.Kind = Ranged
		}
		blow.Damage = *cmp.Or(attack.Damage, new(t.HDDamage(foe.HD+max(o.Horde-1, 0))))
		if !blow.Damage.IsZero() {
			blow.Damage = t.stepUp(blow.Damage, rules.Sum(foe.Effects.Standing(), func(e rules.Effect) int { return e.DamageSteps }))
		}
		blows = append(blows, slices.Repeat([]Blow{blow}, max(attack.Count, 1))...)
	}
	return blows, err
}

func (t Table) attacks(foe *Foe, o Onslaught) ([]Attack, error) {
	shot := slices.IndexFunc(foe.Instead, func(a Attack) bool { return a.Kind == Ranged })
	switch {
	case foe.Is(hazard) && len(foe.Repertoire()) == 0:
		return nil, rules.Refuse("%s is a hazard, and makes no attack. /lookup tells which /save avoids it.", foe.Name)
	case o.Attack != "" && o.Horde > 1:
		return nil, rules.Refuse("A horde makes one attack between them. Leave out the attack, or strike with one foe.")
	case o.Attack != "":
		choices := rules.Each(foe.Repertoire(), rules.NameOf)
		attack, err := rules.Find(foe.Repertoire(), o.Attack, "attack", "Leave it out, or pick from: "+cmp.Or(rules.Or(choices), "none are listed")+".")
		if slices.ContainsFunc(foe.Attacks, func(a Attack) bool { return a.Name == attack.Name }) {
			attack.Count = 1
		}
		return []Attack{attack}, err
	case o.Horde > 1 || t.PlainAttacks || len(foe.Attacks) == 0 && (!o.Ranged || shot < 0):
		return []Attack{{Rider: foe.usualRider()}}, nil
	case o.Ranged && shot >= 0:
		return foe.Instead[shot : shot+1], nil
	}
	return foe.Attacks, nil
}

func (f *Foe) usualRider() *Rider {
	return cmp.Or(rules.Each(f.Attacks, func(a Attack) *Rider { return a.Rider })...)
}

// HDDamage is the damage on a rung of the ladder, as dice or as its flat value.
func (t Table) HDDamage(rung int) dice.Formula {
	if t.FlatDamage {
		return dice.Formula{Flat: min(max(rung, 1), len(t.Ladder)) + 1}
	}
	return t.damageAt(rung)
}

// Defend sets up the test against a blow, and notes on it any armor that the
// hero named. A parry is used up.
func (t Table) Defend(h *Character, blow *Blow, c Circumstances) (Test, error) {
	c.Using = c.Using.against(h, blow.kinds())
	blow.Armor = h.Armor(c.Using.effects(h)) - h.Armor(h.AllEffects().Standing())
	if blow.Kind == Breath {
		if blow.Venom {
			c.Threats = []Threat{ofPoison}
		}
		return t.Test(h, cmp.Or(blow.Test, DEX), rules.OnSave, c)
	}
	stat, cover := STR, -2
	if blow.Kind == Ranged {
		stat, cover = DEX, -1
	}
	test, err := t.Test(h, stat, rules.OnDefence, c)
	h.Effects.Cure(Parrying)
	test = test.With(horde(blow.Horde))
	if shield := h.Pack.Equipped(rules.Shield); shield != nil {
		test = test.With(rules.Modifier{Reason: "shield", Roll: cover})
		if shield.Fine {
			test = test.With(advantage("fine shield"))
		}
	}
	return test, err
}

// Parry readies the hero against the next blow.
func (h *Character) Parry() error {
	feature, can := h.Class.Feature(Parry)
	if !can {
		return rules.Refuse("%s cannot parry: that is a Fighter's feature. Defend as usual.", h.Name)
	}
	h.Effects.Add(rules.Effect{Name: feature.Name, Condition: Parrying, Edge: rules.Advantage, Occasions: []rules.Occasion{rules.OnDefence}})
	return nil
}

// Lands reports whether a blow does anything, given the defence against it.
func (b Blow) Lands(defence Outcome) bool {
	return !defence.Passed() || b.Kind == Breath && defence != Critical
}

// Suffer rolls the damage of a blow that landed: doubled by a natural 20, then
// halved for Small Stature, then less armor.
func (t Table) Suffer(h *Character, foe *Foe, blow Blow, defence Roll) rules.Tally {
	thrown, flat := blow.Damage, 0
	if len(thrown.Dice) > 0 {
		thrown.Flat, flat = 0, thrown.Flat
	}
	damage := rules.Throw(thrown, t.Dice)
	if defence.Fumbled() {
		damage = damage.Times(2, "natural 20")
	}
	damage = damage.Plus(flat, "weapon")
	if defence.Outcome.Passed() {
		damage = damage.Half("saved")
	}
	return h.endure(damage, foe, blow)
}

// endure softens a foe's damage by Small Stature, and then by armor, which
// keeps no poison out.
func (h *Character) endure(damage rules.Tally, foe *Foe, blow Blow) rules.Tally {
	if feature, is := h.Class.Feature(small); is && foe.Is(VeryLarge) {
		damage = damage.Half(feature.Name)
	}
	switch {
	case !blow.Venom:
		return h.Withstand(damage, blow.Armor)
	case h.Effects.Has(poisonProof):
		return damage.Nothing("proof against poison")
	}
	return damage
}

// Withstand takes the hero's Armor Points off damage, with any extra, and uses
// up those that were good for one hit.
func (h *Character) Withstand(damage rules.Tally, extra int) rules.Tally {
	damage = damage.Plus(-h.Armor(h.AllEffects().Standing())-extra, "armor")
	h.Effects.End(func(e rules.Effect) bool { return e.Once && e.Armor > 0 })
	return damage
}
