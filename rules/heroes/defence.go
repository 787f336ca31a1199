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

	Element  rules.Tag    `json:"element,omitempty"`
	Also     []Rider      `json:"also,omitempty"`
	Critical bool         `json:"critical,omitempty"`
	Shot     bool         `json:"shot,omitempty"`  // from a bow or a sling, and not thrown
	Small    bool         `json:"small,omitempty"` // as a missile
	Count    int          `json:"count,omitempty"` // of the blows of its name
	AllLand  dice.Formula `json:"all_land,omitzero"`

	Volley *Volley `json:"volley,omitempty"` // which it shares with the blows made with it
	Place  int     `json:"place,omitempty"`  // among those
}

// kinds are what the blow is plainly made of: a missile, or whatever its name
// says, as "Fire breath" does.
func (b Blow) kinds() []rules.Tag {
	kinds := rules.Each(strings.Fields(rules.Fold(b.Name)), func(word string) rules.Tag { return rules.Tag(word) })
	if b.Element != "" {
		kinds = append(kinds, b.Element)
	}
	if b.Venom {
		kinds = append(kinds, poison)
	}
	if b.Kind == Ranged {
		kinds = append(kinds, act.Missile)
	}
	if b.Kind == Ranged && b.Small {
		kinds = append(kinds, smallMissile)
	}
	return kinds
}

// Parried reports whether a parry can meet the blow, which it can if that is
// struck by hand or thrown.
func (b Blow) Parried() bool { return b.Kind == "" || b.Kind == Ranged && !b.Shot }

// riders lists all of the blow's.
func (b Blow) riders() []Rider {
	if b.Rider == nil {
		return b.Also
	}
	return append([]Rider{*b.Rider}, b.Also...)
}

// shot reports whether an attack's name says that it is shot.
func (a Attack) shot() bool {
	return slices.ContainsFunc(strings.Fields(rules.Fold(a.Name)), func(word string) bool {
		word = strings.TrimSuffix(word, "s")
		return strings.HasSuffix(word, "bow") || slices.Contains([]string{"arrow", "bolt", "sling"}, word)
	})
}

// mostBlows bounds one attack's count, so that its card can be read.
const mostBlows = 20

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
		blow.Element, blow.Also, blow.Critical = attack.Element, attack.Also, attack.Critical
		blow.Count, blow.AllLand = max(attack.Count, 1), attack.AllLand
		if attack.PerHD {
			blow.Count = min(max(foe.HD, 1), mostBlows)
		}
		if o.Ranged && blow.Kind == "" {
			blow.Kind = Ranged
		}
		blow.Shot = attack.shot() || attack.Name == "" && slices.ContainsFunc(foe.Repertoire(), Attack.shot)
		blow.Small = !foe.Is(VeryLarge) && attack.Element == ""
		blow.Damage = *cmp.Or(attack.Damage, new(t.HDDamage(foe.HD+max(o.Horde-1, 0))))
		if !blow.Damage.IsZero() {
			blow.Damage = t.stepUp(blow.Damage, rules.Sum(foe.Effects.Standing(), func(e rules.Effect) int { return e.DamageSteps }))
		}
		blows = append(blows, slices.Repeat([]Blow{blow}, blow.Count)...)
	}
	if o.Attack == "" && o.Horde <= 1 && actions(foe) > 1 {
		blows = slices.Repeat(blows, actions(foe))
	}
	return blows, err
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
			attack.Count, attack.PerHD, attack.AllLand = 1, false, dice.Formula{}
		}
		return []Attack{attack}, err
	case foe.Is(hazard) && len(foe.Attacks) > 0:
	case o.Horde > 1 || t.PlainAttacks || len(foe.Attacks) == 0 && (!o.Ranged || shot < 0):
		return []Attack{foe.plainAttack()}, nil
	case o.Ranged && shot >= 0:
		return foe.Instead[shot : shot+1], nil
	}
	return foe.Attacks, nil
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
	if c.Using.Has(Parry) && !blow.Parried() {
		return Test{}, rules.Refuse("Only a melee attack or a thrown weapon can be parried. Defend as usual.")
	}
	c.kinds = blow.kinds()
	c.Using = c.Using.against(h, c.harm())
	blow.Armor = h.Armor(c.Using.effects(h)) - h.Armor(h.AllEffects().Standing())
	if blow.Kind == Breath {
		if blow.Venom {
			c.Threats = []Threat{ofPoison}
		}
		test, err := t.Test(h, cmp.Or(blow.Test, DEX), rules.OnSave, c)
		if h.hampered() {
			test = test.With(disadvantage("armor not for the class"))
		}
		return test, err
	}
	stat, cover := STR, -2
	if blow.Kind == Ranged {
		stat, cover = DEX, -1
	}
	test, err := t.Test(h, stat, rules.OnDefence, c)
	if blow.Parried() {
		h.Effects.Cure(Parrying)
	} else if feature, can := h.Class.Feature(Parry); can {
		test.Modifiers = rules.Where(test.Modifiers, func(m rules.Modifier) bool { return m.Reason != feature.Name })
	}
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
	doubled := ""
	if defence.Fumbled() {
		doubled = "natural 20"
	}
	return h.endure(t.blowDamage(blow, doubled, defence.Outcome.Passed()), foe, blow)
}

// blowDamage throws a blow's dice, and doubles them if there is a reason to.
func (t Table) blowDamage(blow Blow, doubled string, saved bool) rules.Tally {
	if blow.Critical {
		doubled = cmp.Or(doubled, "critical")
	}
	thrown, flat := blow.Damage, 0
	if len(thrown.Dice) > 0 {
		thrown.Flat, flat = 0, thrown.Flat
	}
	damage := rules.Throw(thrown, t.Dice)
	if doubled != "" {
		damage = damage.Times(2, doubled)
	}
	damage = damage.Plus(flat, "weapon")
	if saved {
		damage = damage.Half("saved")
	}
	return damage
}

// endure takes off what a hero or a creature withstands of a foe's blow. A
// creature that only special weapons harm strikes as such a weapon.
func (t Target) endure(damage rules.Tally, foe *Foe, blow Blow) rules.Tally {
	switch {
	case t.Hero != nil:
		return t.Hero.endure(damage, foe, blow)
	case blow.Venom && t.Foe.Effects.Has(poisonProof):
		return damage.Nothing("proof against poison")
	case blow.Venom:
		return damage
	case blow.Kind == Breath || blow.Element != "":
		return t.Withstand(damage).Plus(-blow.Armor, "armor")
	}
	swing := Swing{Metal: cmp.Or(foe.HarmedBy, mundaneMetal), Plus: foe.NeedsBonus}
	if bonus := rules.Sum(foe.Effects, func(e rules.Effect) int { return e.WeaponBonus }); bonus > 0 {
		swing.Metal, swing.Plus = magicMetal, max(swing.Plus, bonus)
		damage = damage.Plus(bonus*len(blow.Damage.Dice), "magic weapon")
	}
	return t.Foe.Withstand(damage, swing).Plus(-blow.Armor, "armor")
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
