package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Creatures].
func (r Referee) Strike(p *act.Play, attacker, target act.Actor, way act.Way) error {
	f, is := attacker.(*Foe)
	if !is {
		return rules.Refuse("%s is a character, and attacks with /attack.", attacker.Core().Name)
	}
	return r.Volley(p, f, []act.Actor{target}, way)
}

// Level implements [act.Referee]. M- counts as M0, and M6+ as M6.
func (Referee) Level(a act.Actor) int { return min(max(int(TargetOf(a).level()), 0), MaxLevel) }

// TestOf implements [act.Creatures]. The book gives a monster no checks, so its
// bonus to saves serves for those too.
func (Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	var test Test
	switch target := TargetOf(creature); {
	case occasion == rules.OnSave:
		test = target.save(stat)
	case target.Hero != nil:
		test, _ = target.Hero.Check(stat, occasion, nil) // Only what is named can be refused.
	default:
		test = target.Foe.test(passMark, occasion)
	}
	test.Modifiers = slices.Concat(test.Modifiers, more)
	return test
}

// CastAs implements [act.Creatures]. A monster casts at its own level, or at the
// least that the spell needs.
func (r Referee) CastAs(p *act.Play, caster act.Actor, name string, targets []act.Actor) error {
	spell, err := rules.Find(r.Spells, name, "spell", "/lookup describes each of them.")
	if err != nil {
		return err
	}
	spell = spell.As(name)
	if len(targets) > 1 && (spell.On == rules.OnOne || spell.On == rules.OnSelf) {
		return rules.Refuse("%s takes one target, and that names %d. Pick one.", spell.Name, len(targets))
	}
	if spell.Damage.IsZero() && spell.Text != "" {
		p.Record(nil, act.Event{Kind: act.Noted, What: spell.Text})
	}
	w := r.Work(spell, max(r.Level(caster), spell.LeastLevel()))
	if w.Aimed() && len(targets) == 1 && targets[0] == caster {
		return rules.Refuse("Say whom %s is aimed at, with the option target.", spell.Name)
	}
	if w.Place {
		targets = rules.Where(targets, func(a act.Actor) bool { return a != caster })
	}
	if f := TargetOf(caster).Foe; f != nil && f.Gaze == spell.Inflicts {
		w.harder = f.Harder
	}
	r.Cast(p, w, caster, targets)
	return nil
}

// Recover implements [act.Creatures]. A day's rest heals an ally as it does a hero
// of its level, and one that regenerates in full.
func (r Referee) Recover(p *act.Play, ally act.Actor) {
	target := TargetOf(ally)
	lost := target.hp().Max - target.hp().Now
	if target.Foe != nil {
		target.Foe.Breathed = 0
	}
	switch level := r.Level(ally); {
	case lost == 0:
	case target.Foe != nil && target.Foe.Regenerates > 0 && !target.Foe.Finished:
		p.Heal(ally, rules.Flat(lost))
	case level <= 1:
		p.Heal(ally, rules.Flat(1))
	default:
		p.Heal(ally, r.throw().AtMost(level))
	}
}
