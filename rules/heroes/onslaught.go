package heroes

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// An Onslaught says which of a foe's attacks are made.
type Onslaught struct {
	Attack string `json:"attack,omitempty"` // the one picked; none for its usual ones
	Ranged bool   `json:"ranged,omitempty"`
	Horde  int    `json:"horde,omitempty"`
}

// mostBlows bounds one attack's count, so that its card can be read.
const mostBlows = 20

// Blows lists what a hero must defend against. For a horde, the foe is its
// strongest member.
func (t Table) Blows(foe *Foe, o Onslaught) ([]Blow, error) {
	attacks, err := t.attacks(foe, o)
	if err != nil {
		return nil, err
	}
	var blows []Blow
	for _, attack := range attacks {
		blow := t.blowOf(foe, attack, o)
		blows = append(blows, slices.Repeat([]Blow{blow}, blow.Count)...)
	}
	if o.Attack == "" && o.Horde <= 1 && actions(foe) > 1 {
		blows = slices.Repeat(blows, actions(foe))
	}
	return blows, nil
}

// blowOf works out one of a foe's attacks as it is made now.
func (t Table) blowOf(foe *Foe, attack Attack, o Onslaught) Blow {
	blow := Blow{
		Name:     attack.Name,
		Kind:     attack.Kind,
		Test:     attack.Test,
		Venom:    attack.Venom,
		Element:  attack.Element,
		Rider:    attack.Rider,
		Also:     attack.Also,
		Steps:    attack.Steps,
		Critical: attack.Critical,
		AllLand:  attack.AllLand,
		Count:    max(attack.Count, 1),
		Damage:   t.HDDamage(foe.HD + max(o.Horde-1, 0)),
		Horde:    o.Horde,
		Shot:     attack.shot(),
		Small:    !foe.Is(VeryLarge) && attack.Element == "",
	}
	if attack.Name == "" { // An attack by HD is shot if the foe has anything to shoot with.
		blow.Shot = slices.ContainsFunc(foe.Repertoire(), Attack.shot)
	}
	if attack.PerHD {
		blow.Count = min(max(foe.HD, 1), mostBlows)
	}
	if o.Ranged && blow.Kind == "" {
		blow.Kind = Ranged
	}
	if attack.Damage != nil {
		blow.Damage = *attack.Damage
	}
	if !blow.Damage.IsZero() {
		blow.Damage = t.stepUp(blow.Damage, damageSteps(foe.Effects.Standing()))
	}
	return blow
}

// Area gives the dice for how many a foe's attack catches. They are zero for an
// attack on one victim, and for a name that is none of its attacks.
func (t Table) Area(foe *Foe, o Onslaught) dice.Formula {
	attacks, err := t.attacks(foe, o)
	if err != nil {
		return dice.Formula{}
	}
	return attacks[0].Targets
}

// attacks picks those of a foe's attacks that it makes. There is always at least one.
func (t Table) attacks(foe *Foe, o Onslaught) ([]Attack, error) {
	missile := slices.IndexFunc(foe.Instead, func(a Attack) bool { return a.Kind == Ranged })
	switch {
	case foe.Is(hazard) && len(foe.Repertoire()) == 0:
		return nil, rules.Refuse("%s is a hazard, and makes no attack. /lookup tells which /save avoids it.", foe.Name)
	case o.Attack != "" && o.Horde > 1:
		return nil, rules.Refuse("A horde makes one attack between them. Leave out the attack, or strike with one foe.")
	case o.Attack != "":
		attack, err := foe.attackNamed(o.Attack)
		return []Attack{attack}, err
	case foe.Is(hazard) && len(foe.Attacks) > 0:
		return foe.Attacks, nil
	case o.Horde > 1 || t.PlainAttacks:
		return []Attack{foe.plainAttack()}, nil
	case o.Ranged && missile >= 0:
		return []Attack{foe.Instead[missile]}, nil
	case len(foe.Attacks) == 0:
		return []Attack{foe.plainAttack()}, nil
	}
	return foe.Attacks, nil
}

// attackNamed finds the attack that the GM has picked. One that is picked out of the
// foe's usual ones, such as one claw of two, is made only once.
func (f *Foe) attackNamed(name string) (Attack, error) {
	choices := cmp.Or(rules.Or(f.AttackNames()), "none are listed")
	attack, err := rules.Find(f.Repertoire(), name, "attack", "Leave it out, or pick from: "+choices+".")
	if err != nil {
		return Attack{}, err
	}
	if slices.ContainsFunc(f.Attacks, func(usual Attack) bool { return usual.Name == attack.Name }) {
		attack.Count, attack.PerHD, attack.AllLand = 1, false, dice.Formula{}
	}
	return attack, nil
}

// plainAttack is one attack by HD, with all that the foe's listed ones bring besides damage.
func (f *Foe) plainAttack() Attack {
	for _, a := range f.Attacks {
		if a.Rider != nil || len(a.Also) > 0 || len(a.Steps) > 0 {
			return Attack{Rider: a.Rider, Also: a.Also, Steps: a.Steps}
		}
	}
	return Attack{}
}

// shot reports whether an attack's name says that it is shot.
func (a Attack) shot() bool {
	return slices.ContainsFunc(strings.Fields(rules.Fold(a.Name)), func(word string) bool {
		word = strings.TrimSuffix(word, "s")
		return strings.HasSuffix(word, "bow") || slices.Contains([]string{"arrow", "bolt", "sling"}, word)
	})
}

// HDDamage is the damage on a rung of the ladder, as dice or as its flat value.
func (t Table) HDDamage(rung int) dice.Formula {
	if t.FlatDamage {
		return dice.Formula{Flat: min(max(rung, 1), len(t.Ladder)) + 1}
	}
	return t.damageAt(rung)
}
