package sixsiders

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Referee].
func (Referee) Strike(p *act.Play, attacker, target act.Actor, _ act.Way) error {
	attacker.(*Foe).Assail(p, target, false, 0)
	return nil
}

// Level implements [act.Referee].
func (Referee) Level(a act.Actor) int {
	if h, is := a.(*Character); is {
		return h.Level
	}
	return max(int(a.(*Foe).Level), 0)
}

// TestOf implements [act.Creatures].
func (Referee) TestOf(creature act.Actor, stat rules.Stat, _ rules.Occasion, more rules.Modifiers) act.Test {
	test := creature.(*Foe).Save(stat)
	test.Modifiers = append(test.Modifiers, more...)
	return test
}

// CastAs implements [act.Creatures].
func (Referee) CastAs(_ *act.Play, caster act.Actor, spell string, _ []act.Actor) error {
	return rules.Refuse("%s cannot cast %s.", caster.Core().Name, spell)
}

// Recover implements [act.Creatures].
func (Referee) Recover(p *act.Play, ally act.Actor) {
	foe := ally.(*Foe)
	if !foe.HP.Full() {
		p.Heal(foe, rules.Flat(foe.HP.Max-foe.HP.Now))
	}
}
