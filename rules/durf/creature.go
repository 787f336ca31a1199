package durf

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Referee].
func (Referee) Strike(p *act.Play, attacker, target act.Actor, _ act.Way) error {
	foe := attacker.(*Foe)
	p.Roll(attack(foe, foe.Test(rules.OnAttack), Trade{Blow: foe.Blow()}, target))
	return nil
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
	test := Plain(creature, stat, occasion)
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
	if foe.Wounded() {
		p.Heal(foe, rules.Flat(foe.Wounds))
	}
}
