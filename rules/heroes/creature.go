package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Strike implements [act.Referee]. The ally is the one who rolls, to attack or to defend.
func (r Referee) Strike(p *act.Play, attacker, target act.Actor, _ act.Way) error {
	from, on := attacker.(*Foe), target.(*Foe)
	blows, err := r.Blows(from, Onslaught{})
	if err != nil {
		return err
	}
	for _, blow := range blows {
		if on.Down {
			break
		}
		script := p.Compile(blow.Steps, from.HD)
		harm := slices.Concat(act.Steps{act.Damage{Amount: act.Dice(blow.Damage)}}, script.Each, script.Once)
		if from.Ally {
			test := r.test(roller(from), STR, rules.OnAttack, Circumstances{Against: on})
			p.Roll(act.Check{Label: "attack on " + on.Name, By: from, On: on, Test: test, Pass: harm, Attack: true})
		} else {
			test := r.test(roller(on), STR, rules.OnDefence, Circumstances{Against: from})
			p.Roll(act.Check{Label: "defence against " + from.Name, By: on, From: from, On: on, Test: test, Fail: harm, Defence: true})
		}
	}
	return nil
}

// Level implements [act.Referee].
func (Referee) Level(a act.Actor) int {
	return TargetOf(a).Opponent().HD
}

// TestOf implements [act.Creatures].
func (r Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	test := r.test(roller(creature), stat, occasion, Circumstances{})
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
