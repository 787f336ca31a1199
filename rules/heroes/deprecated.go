package heroes

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Tending sets up a healer's test, and gives the dice that success heals.
//
// Deprecated: Use [Table.Tend].
func (t Table) Tending(healer, patient *Character, c Circumstances) (Test, dice.Formula, error) {
	return t.tending(healer, Target{Hero: patient}, c)
}

// Upon gives a hero's spell as it works on one target.
//
// Deprecated: [Table.Reach] does this for each target.
func (s Spell) Upon(target Target) Spell { return s.between(rules.PartySide, target) }

// Ambushes reports whether the foe puts a lookout at Disadvantage.
//
// Deprecated: [Table.LookOut] counts it.
func (f *Foe) Ambushes() bool { return f.Is(ambusher) }

// Fuel is what a lit light burns.
//
// Deprecated: Use [FuelOf].
func (h *Character) Fuel(lit *rules.Item) *rules.Item { return FuelOf(h.Pack, lit) }

// Initiative gives a hero's rank from a DEX test.
//
// Deprecated: Use [RankOf].
func Initiative(roll Roll, duel bool) rules.Rank { return RankOf(roll.Report(), duel) }

// Suffer rolls the damage of a blow that landed: doubled by a natural 20, then
// halved for Small Stature, then less armor.
//
// Deprecated: Use [TakeBlow].
func (t Table) Suffer(h *Character, foe *Foe, blow Blow, defence Roll) rules.Tally {
	doubled := ""
	if defence.Fumbled() {
		doubled = "natural 20"
	}
	return h.endure(t.blowDamage(blow, doubled, defence.Outcome.Passed()), foe, blow)
}

// A Landing is what a spell did to one target.
//
// Deprecated: Use [Table.Reach].
type Landing struct {
	Damage *rules.Tally
	Healed int
	Cured  []string
	Effect *rules.Effect
	Felled rules.Condition // Dead or OutOfAction
	Reacts []rules.Draw    // what a confused target does
}

// Land applies a working to a target that it reached. If the caster's test
// failed, only a spell that deals half damage does anything.
//
// Deprecated: Use [Table.Reach].
func (t Table) Land(caster *Character, spell Spell, w Working, target Target, passed bool) Landing {
	var l Landing
	spell = spell.Upon(target)
	if w.Damage != nil && (passed || spell.Test.Half) {
		l.Damage = new(scorch(target, rules.Tally{Throw: *w.Damage}, spell, passed))
	}
	if !passed {
		return l
	}
	before := target.hp().Now
	if w.Heals != nil {
		l.Cured = rules.Each(target.Creature().Effects.Cure(rotting), rules.NameOf)
		target.Heal(w.Heals.Total())
	}
	l.Cured = append(l.Cured, t.cure(spell, target)...)
	l.Healed = target.hp().Now - before
	switch condition := w.condition(spell, target.Opponent().HD); {
	case condition == Dead || condition == OutOfAction:
		l.Felled = condition
		t.fell(target, condition)
	case condition == confused:
		l.Reacts = t.Reactions.Roll(t.Dice)
	case condition != "" || spell.Grants != nil || w.Lasts > 0:
		l.Effect = new(t.enchantment(caster, spell, w, target, condition))
		target.Creature().Effects.Add(*l.Effect)
	}
	return l
}

// scorch deals a spell's damage. Armor stops it, unless it works from within.
func scorch(target Target, damage rules.Tally, spell Spell, passed bool) rules.Tally {
	if !passed {
		damage = damage.Half("missed")
	}
	if !spell.Recurs {
		damage = target.Withstand(damage)
	}
	target.Hurt(damage.Total())
	return damage
}

// An Affliction is what a rider did.
//
// Deprecated: Use [TakeRider].
type Affliction struct {
	Effect  *rules.Effect
	Damage  *rules.Tally
	Text    string
	Perhaps bool // it puts the hero Out of Action, if the GM confirms
}

// Afflict applies a rider that was not resisted.
//
// Deprecated: Use [TakeRider].
func (t Table) Afflict(h *Character, foe *Foe, r Rider) Affliction {
	switch r.Effect {
	case fells:
		h.Hurt(h.HP.Now)
		return Affliction{}
	case wounds:
		damage := h.endure(rules.Throw(r.Damage, t.Dice), foe, Blow{Venom: r.Venom})
		h.Hurt(damage.Total())
		return Affliction{Damage: &damage}
	case drainsStrength:
		h.lower(STR, 1)
		return Affliction{Text: fmt.Sprintf("Drained to STR %d.", h.Score(STR))}
	case drainsLevel:
		if !h.drain() {
			return Affliction{Text: "There is no level left to drain.", Perhaps: true}
		}
		return Affliction{Text: fmt.Sprintf("Drained to level %d.", h.Level)}
	}
	effect := t.lingering(foe, r)
	first := rules.Where(h.Effects, func(e rules.Effect) bool { return e.Condition == effect.Condition })
	if len(first) > 0 && (r.Effect == poisons || r.Effect == sickens) { // a second dose buys no time
		return Affliction{Effect: &first[0]}
	}
	h.Effects.Add(effect)
	return Affliction{Effect: &effect}
}
