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
func (t Target) AC(ranged bool) int {
	if t.Hero != nil {
		return t.Hero.AC(false, ranged)
	}
	if ranged {
		return t.Foe.AC() + armorOf(t.Foe.Effects.Against(act.Missile))
	}
	return t.Foe.AC()
}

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
	fire     rules.Tag = "fire"
	sound    rules.Tag = "sound"
)

// Elements lists the kinds of harm that some monster minds.
func Elements() []rules.Word {
	return rules.Words("fire", "cold", "lightning", "acid", "poison", "daylight", "running water", "stake")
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

// Lessened halves a harm for a save, which a ring of fire resistance always gives against fire.
func (t Target) Lessened(harm Harm, saved bool) Harm {
	switch {
	case saved:
		harm.Tally = harm.Half("saved")
	case t.Hero != nil && harm.is([]rules.Tag{fire}) && t.Hero.Pack.Tagged(fireproof) != nil:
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
	if w.Lost = -t.hp().Add(-w.Damage.Total()); w.Lost > 0 {
		t.Creature().Effects.Cure(asleep)
	}
	if f := t.Foe; f != nil && f.HP.Max > 0 && f.HP.Now == 0 {
		f.Down, f.Finished = true, f.Finished || harm.is(f.KilledBy)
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
	} else if t.Foe.HP.Add(amount.Total()) > 0 {
		t.Foe.Down, t.Foe.Finished = false, false
	}
	if t.hp().Now > 0 {
		t.Creature().Effects.Cure(Unconscious)
	}
	return amount
}

// Decoy lets a mirror image take a hit, and reports whether one did.
func (t Target) Decoy() (left int, took bool) {
	effects := &t.Creature().Effects
	for i := range *effects {
		if e := &(*effects)[i]; e.Condition == decoyed {
			if e.Count--; e.Count > 0 {
				return e.Count, true
			}
			effects.Cure(decoyed)
			return 0, true
		}
	}
	return 0, false
}
