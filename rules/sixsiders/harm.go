package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Target is a hero or a foe. The other is nil.
type Target struct {
	Hero *Character
	Foe  *Foe
}

// Creature is the target's name and effects.
func (t Target) Creature() *rules.Creature {
	if t.Hero != nil {
		return &t.Hero.Creature
	}
	return &t.Foe.Creature
}

// AC is the number for a hero to hit the target.
func (t Target) AC(ranged bool) int { return t.acAgainst(false, ranged) }

func (t Target) acAgainst(byLarge, ranged bool) int {
	if t.Hero != nil {
		return t.Hero.AC(byLarge, ranged)
	}
	ac := t.Foe.AC()
	if byLarge {
		ac += t.Foe.ACLarge
	}
	if ranged {
		ac += armorOf(t.effects().Against(act.Missile))
	}
	return ac
}

func (t Target) effects() rules.Effects {
	if t.Hero != nil {
		return t.Hero.boons()
	}
	return act.EffectsOn(t.Foe)
}

// is reports whether the target is a monster with a tag. No animal or plant is a humanoid.
func (t Target) is(tag rules.Tag) bool {
	f := t.Foe
	return f != nil && (f.Is(tag) || tag == monstrous && (f.Is(animal) || f.Is(plant) || f.Is(formless)))
}

func (t Target) flies() bool { return t.is(rules.Tag(flying)) || t.effects().Has(flying, gaseous) }

// A Harm is damage, with what it is made of.
type Harm struct {
	rules.Tally
	Tags     []rules.Tag `json:"tags,omitempty"`
	Piercing bool        `json:"piercing,omitempty"` // it bypasses DR
}

// The tags that a harm has besides its weapon's and its element.
const (
	byWeapon rules.Tag = "weapon"
	bySpell  rules.Tag = "spell"
	ordinary rules.Tag = "normal" // of a weapon that is not magic
	arrow    rules.Tag = "arrow"
	acid     rules.Tag = "acid"
	fire     rules.Tag = "fire"
	mundane  rules.Tag = "mundane" // of fire that is not magic
	sound    rules.Tag = "sound"
)

// Elements lists the kinds of harm that some monster minds.
func Elements() []rules.Word {
	return rules.Words(
		"fire", magicalFire, "cold", "lightning", "acid", "poison", "fall", "daylight", "running water", "stake",
	)
}

const magicalFire = "magical fire"

// KindsOf gives the tags of harm that is made of one of the [Elements].
func KindsOf(element rules.Word) []rules.Tag {
	switch element {
	case magicalFire:
		return []rules.Tag{fire}
	case rules.Word(fire):
		return []rules.Tag{fire, mundane}
	}
	return []rules.Tag{rules.Tag(element)}
}

func (h Harm) is(among []rules.Tag) bool {
	return slices.ContainsFunc(h.Tags, func(tag rules.Tag) bool { return slices.Contains(among, tag) })
}

func (f Figures) shrugsOff(harm Harm) bool {
	return harm.is(f.Immune) && !harm.is(f.Despite) || len(f.Only) > 0 && len(harm.Tags) > 0 && !harm.is(f.Only)
}

func (f Figures) thrivesOn(harm Harm) bool {
	return f.HealedBy != "" && slices.Contains(harm.Tags, f.HealedBy)
}

// Lessened halves a harm for a save, which a ring of fire resistance always gives
// against magical fire. Ordinary fire does nothing to its wearer.
func (t Target) Lessened(harm Harm, saved bool) Harm {
	resists := harm.is([]rules.Tag{fire}) && t.pack().Tagged(fireproof) != nil
	switch {
	case resists && harm.is([]rules.Tag{mundane}):
		harm.Tally = harm.Nothing("fire resistance")
	case saved:
		harm.Tally = harm.Half("saved")
	case resists:
		harm.Tally = harm.Half("fire resistance")
	}
	return harm
}

// A Wound is what a harm did.
type Wound struct {
	Damage rules.Tally
	Lost   int
	Healed bool // the harm did it good instead
}

// Hurt deals a harm. Every hit does at least 1, unless the target is immune.
func (t Target) Hurt(harm Harm) Wound {
	if f := t.Foe; f != nil && f.thrivesOn(harm) {
		return Wound{Damage: t.Heal(harm.Tally), Healed: true}
	}
	w := Wound{Damage: t.withstand(harm)}
	w.Lost = -t.hp().Add(-w.Damage.Total())
	if w.Lost > 0 {
		t.Creature().Effects.Cure(asleep)
	}
	if f := t.Foe; f != nil && f.HP.Max > 0 && f.HP.Now == 0 {
		f.Down, f.Finished = true, f.Finished || harm.is(f.KilledBy)
	}
	if h := t.Hero; h != nil && h.Down() && w.Damage.Total() > 0 {
		h.Burned = h.Burned || harm.is([]rules.Tag{fire, acid})
	}
	return w
}

func (t Target) withstand(harm Harm) rules.Tally {
	damage, dr := harm.Tally, 0
	switch f := t.Foe; {
	case damage.Total() == 0:
		return damage
	case f == nil:
		dr = t.Hero.DR()
	case f.shrugsOff(harm):
		return damage.Nothing("it does no harm")
	case harm.is(f.Vulnerable):
		damage, dr = damage.Times(2, "its weakness"), f.Level.DR()
	case harm.is(f.Halved):
		damage, dr = damage.Half("resisted"), f.Level.DR()
	default:
		dr = f.Level.DR()
	}
	if harm.Piercing {
		return damage
	}
	return damage.Plus(-dr, "DR").AtLeast(1)
}

func (t Target) pack() rules.Pack {
	if t.Hero != nil {
		return t.Hero.Pack
	}
	return t.Foe.Pack
}

func (t Target) hp() *rules.Pool {
	if t.Hero != nil {
		return &t.Hero.HP
	}
	return &t.Foe.HP
}

// Heal gives HP back, which gets the fallen up.
func (t Target) Heal(amount rules.Tally) rules.Tally {
	if t.Hero != nil {
		amount = t.Hero.Heal(amount)
	} else {
		amount = t.Foe.heal(amount)
	}
	if t.hp().Now > 0 {
		t.Creature().Effects.Cure(Unconscious, claimed)
	}
	return amount
}

func (f *Foe) heal(amount rules.Tally) rules.Tally {
	if f.Effects.Has(rotting) {
		amount = amount.Half("rot")
	}
	if f.HP.Add(amount.Total()) > 0 {
		f.Down, f.Finished = false, false
	}
	return amount
}

// Decoy lets a mirror image take a hit, and reports whether one did.
func (t Target) Decoy() (left int, took bool) {
	effects := &t.Creature().Effects
	for i := range *effects {
		if e := &(*effects)[i]; e.Condition == decoyed {
			e.Count--
			if e.Count > 0 {
				return e.Count, true
			}
			effects.Cure(decoyed)
			return 0, true
		}
	}
	return 0, false
}
