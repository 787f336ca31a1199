package sixsiders

import (
	"tablekeeper/rules"
)

// A Landing is what a working did to one target.
//
// Deprecated: Use [Working.Reach].
type Landing struct {
	Wound  *Wound
	Healed *rules.Tally
	Ended  rules.Effects
	Effect *rules.Effect
	Slain  bool
}

// Land applies a working to a target that it reached.
//
// Deprecated: Use [Working.Reach].
func (w Working) Land(target Target, saved bool) (l Landing) {
	effects := &target.Creature().Effects
	if w.Harm != nil && (!saved || w.Half) {
		l.Wound = new(target.Hurt(target.Lessened(*w.Harm, saved)))
	}
	switch {
	case saved:
	case w.Restores:
		l.Ended = effects.Cure(diseased, rotting, Poisoned, charmed, asleep, fleeing)
		l.Healed = new(w.restore(target))
	case !w.Heals.IsZero():
		l.Healed = new(target.Heal(rules.Flat(w.Heals.At(w.Power).Max())))
	case w.Dispels:
		l.Ended = effects.End(dispellable)
	case w.Inflicts == Dead:
		l.Slain = true
		target.Hurt(Harm{Tally: rules.Flat(target.hp().Now), Piercing: true})
	case w.Effect.Name != "":
		l.Effect = new(w.leaves(target.Foe != nil))
		effects.Add(*l.Effect)
	}
	return l
}
