package heroes

import (
	"cmp"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Defend sets up the test against a blow, and notes on it any armor that the
// hero named. A parry is used up.
func (t Table) Defend(h *Character, blow *Blow, c Circumstances) (Test, error) {
	if c.Using.Has(Parry) && !blow.CanBeParried() {
		return Test{}, rules.Refuse("Only a melee attack or a thrown weapon can be parried. Defend as usual.")
	}
	c.kinds = blow.kinds()
	c.Using = c.Using.against(h, c.harm())
	blow.Armor = h.Armor(c.Using.effects(h)) - h.Armor(h.AllEffects().Standing())
	if blow.Kind == Breath {
		return t.dodgeBreath(h, *blow, c)
	}
	stat, cover := STR, -2
	if blow.Kind == Ranged {
		stat, cover = DEX, -1
	}
	test, err := t.Test(h, stat, rules.OnDefence, c)
	if err != nil {
		return Test{}, err
	}
	if blow.CanBeParried() {
		h.Effects.Cure(Parrying)
	} else if feature, can := h.Class.Feature(Parry); can {
		// A parry that is ready is kept for another blow, and does not help against this one.
		test.Modifiers = rules.Where(test.Modifiers, func(m rules.Modifier) bool { return m.Reason != feature.Name })
	}
	test = test.With(horde(blow.Horde))
	if shield := h.Pack.Equipped(rules.Shield); shield != nil {
		test = test.With(rules.Modifier{Reason: "shield", Roll: cover})
		if shield.Fine {
			test = test.With(advantage("fine shield"))
		}
	}
	return test, nil
}

// dodgeBreath sets up the save that halves a breath. It stands in for a defence,
// so armor that the class is not trained with hinders it.
func (t Table) dodgeBreath(h *Character, breath Blow, c Circumstances) (Test, error) {
	if breath.Venom {
		c.Threats = []Threat{ofPoison}
	}
	test, err := t.Test(h, cmp.Or(breath.Test, DEX), rules.OnSave, c)
	if err != nil {
		return Test{}, err
	}
	if h.hampered() {
		test = test.With(disadvantage("armor not for the class"))
	}
	return test, nil
}

// Defences sets up a hero's or an ally's check against each of a foe's blows. Lucky
// and a parry count against the first alone.
func (t Table) Defences(victim act.Actor, blows []Blow, c Circumstances) ([]act.Check, error) {
	var checks []act.Check
	for _, blow := range together(blows) {
		test, err := t.Defend(roller(victim), &blow, c)
		if err != nil {
			return nil, err
		}
		steps := act.Steps{TakeBlow{blow}}
		checks = append(checks, act.Check{
			Label: cmp.Or(blow.Name, "Defence"), By: victim, From: c.Against, On: victim,
			Test: test, Pass: steps, Fail: steps, Defence: true,
		})
		c.Using = rules.Where(c.Using, func(aid Aid) bool {
			return aid.Feature.Power != Lucky && aid.Feature.Power != Parry
		})
	}
	return checks, nil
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
	if bonus := weaponBonus(foe.Effects); bonus > 0 {
		swing.Metal = magicMetal
		swing.Plus = max(swing.Plus, bonus)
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
