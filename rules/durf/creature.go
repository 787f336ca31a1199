package durf

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Creatures].
func (Referee) Strike(p *act.Play, attacker, target act.Actor, way act.Way) error {
	foe, isFoe := attacker.(*Foe)
	if !isFoe {
		return rules.Refuse("%s is a character, and attacks with /attack.", attacker.Core().Name)
	}
	ranged := way.Ranged || foe.Ranged
	if attacks := foe.Wind(p, ranged); !attacks {
		return nil
	}
	blow := foe.Onslaught(ranged)
	test := Plain(foe, blow.Stat(), rules.OnAttack).With(blow)
	test.Modifiers = append(test.Modifiers, withoutEdges(way.Modifiers)...)
	p.Roll(attack(foe, test, Trade{Blow: blow}, target))
	if len(way.Modifiers.Reasons(rules.Advantage))+len(way.Modifiers.Reasons(rules.Disadvantage)) > 0 {
		p.Record(nil, act.Event{Kind: act.Warned, What: "An NPC rolls no Buffs or Breaks. Give it a modifier."})
	}
	return nil
}

// Wind spends one of the foe's actions on an attack, and reports whether it makes
// one. If it would shoot a weapon that is empty, it reloads instead.
func (f *Foe) Wind(p *act.Play, ranged bool) (attacks bool) {
	f.CountAction(p.World.Order().Seat(f))
	if !ranged || !f.Reloads {
		return true
	}
	if empty := f.Effects.Cure(unloaded); len(empty) > 0 {
		p.Title(f, "⏳ Reloads, which takes its action")
		return false
	}
	f.Effects.Add(rules.Effect{Name: "Must reload", Condition: unloaded, WithFight: true})
	return true
}

// Level implements [act.Referee].
func (Referee) Level(a act.Actor) int {
	if pc, is := a.(*Character); is {
		return pc.HD
	}
	return a.(*Foe).HD
}

// TestOf implements [act.Creatures].
func (Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	return Plain(creature, stat, occasion).adding(creature, more)
}

// adding puts more modifiers on someone's roll. An NPC takes no Buffs or Breaks from them.
func (t Test) adding(who act.Actor, more rules.Modifiers) Test {
	if act.FoeOf(who) != nil {
		more = withoutEdges(more)
	}
	t.Modifiers = append(t.Modifiers, more...)
	return t
}

func withoutEdges(all rules.Modifiers) rules.Modifiers {
	var kept rules.Modifiers
	for _, m := range all {
		m.Edge = ""
		kept = kept.With(m)
	}
	return kept
}

// CastAs implements [act.Creatures].
func (r Referee) CastAs(p *act.Play, caster act.Actor, name string, targets []act.Actor) error {
	spell := r.Spell(name)
	foe, isFoe := caster.(*Foe)
	if !isFoe {
		return rules.Refuse("%s is a character, and casts with /cast.", caster.Core().Name)
	}
	if spell.Harms() && len(targets) == 1 && targets[0] == caster {
		return rules.Refuse("Say whom %s is aimed at, with the option target.", spell.Name)
	}
	return r.castByNPC(p, foe, spell, targets, p.Aside)
}

// Recover implements [act.Creatures]. A day's rest mends Wounds and Armor, and
// gives back what was drained.
func (Referee) Recover(p *act.Play, ally act.Actor) {
	foe, isFoe := ally.(*Foe)
	if !isFoe {
		ally.(*Character).Rest()
		return
	}
	foe.Armor.Now, foe.Cast, foe.Used = foe.Armor.Max, nil, rules.Daily{}
	p.EndOn(foe, func(e rules.Effect) bool { return e.Condition == drained || e.Condition == fleeing })
	if foe.Wounded() {
		p.Heal(foe, rules.Flat(foe.Wounds))
	}
}
