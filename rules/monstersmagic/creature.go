package monstersmagic

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Referee].
func (r Referee) Strike(p *act.Play, attacker, target act.Actor, _ act.Way) error {
	foe := attacker.(*Foe)
	if seat := p.World.Order().Seat(foe); seat != nil {
		if _, err := r.Spotlight.Spend(seat, StrikeCost(), Target{Foe: foe}.AP()); err != nil {
			return err
		}
	}
	foe.Assail(p, Target{Foe: foe}.Test(foe.Best(), rules.OnAttack), 0, target)
	return nil
}

// Level implements [act.Referee].
func (Referee) Level(a act.Actor) int {
	if pc, is := a.(*Character); is {
		return pc.Level
	}
	return a.(*Foe).Tier
}

// TestOf implements [act.Creatures].
func (Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	test := TargetOf(creature).Test(stat, occasion)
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
