package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Situation is what the table says about one roll.
type Situation struct {
	Named     []string // effects, talents, heritages and light that count only when they are asked for
	Modifiers rules.Modifiers
	Lucky     string // what has bought advantage on it, if anything has
	Steps     int    // as the book writes them, which is backwards on a save
	Cover     int    // more AC
	Ranged    bool   // it is an attack with a ranged weapon
}

// Land makes the step for an attack that is made in the situation.
func (at Situation) Land(a Act) Land {
	land := NewLand(a, at.Cover)
	if at.Ranged {
		land.Kinds = []rules.Tag{act.Missile}
	}
	return land
}

// Attempt sets up anyone's roll, and uses up what was only forward.
func (b *Book) Attempt(who act.Actor, stat rules.Stat, occasion rules.Occasion, at Situation) Test {
	asked := at.Named
	if at.Ranged {
		asked = slices.Concat(asked, rules.Each(act.EffectsOn(who).Against(rules.Ranged), rules.NameOf))
	}
	test := TargetOf(who).Test(stat, occasion, asked...)
	for _, m := range at.Modifiers {
		test = test.With(m)
	}
	if at.Lucky != "" {
		test = test.With(rules.Modifier{Reason: at.Lucky, Edge: rules.Advantage})
	}
	for _, light := range named(b.Lights(), at.Named) {
		counted := slices.ContainsFunc(test.Modifiers, func(m rules.Modifier) bool { return m.Reason == light.Name })
		if !counted {
			test = test.With(b.sight(who, light))
		}
	}
	if pc, is := who.(*Character); is && occasion == rules.OnTest {
		test = b.withBackground(test, pc, at.Named)
	}
	test.Steps = at.Steps
	if occasion == rules.OnSave {
		test.Steps = -at.Steps
	}
	return test
}

// withBackground brings the first talent that is named to a check, and any heritage.
func (b *Book) withBackground(test Test, pc *Character, names []string) Test {
	for _, name := range names {
		if test.Talent.Name == "" {
			test.Talent, _ = rules.Exactly(pc.Talents, name)
		}
	}
	for _, heritage := range named(b.HeritagesOf(pc), names) {
		test = test.With(rules.Modifier{Reason: heritage.Name, Roll: heritage.Bonus})
	}
	return test
}

// HeritagesOf lists those of a character's that can help with a check.
func (b *Book) HeritagesOf(pc *Character) []Heritage {
	return rules.Where(named(b.Heritages, pc.Heritages), func(h Heritage) bool { return h.Bonus != 0 })
}

// Aim sets up an attack roll, on a target that may be nil.
func (b *Book) Aim(who act.Actor, stat rules.Stat, at Situation, target act.Actor) Test {
	test := b.Attempt(who, stat, rules.OnAttack, at)
	if target == nil {
		return test
	}
	_, invisible := rules.Exactly(act.EffectsOn(target), "Invisible")
	if invisible && !b.senses(who, tremorsense, blindsight, truesight) {
		test = test.With(rules.Modifier{Reason: "an invisible target", Edge: rules.Disadvantage})
	}
	return test
}

// MayAttack refuses an attack on whoever has charmed the attacker.
func MayAttack(attacker act.Actor, targets ...act.Actor) error {
	for _, target := range targets {
		bound := slices.ContainsFunc(attacker.Core().Effects, func(e rules.Effect) bool {
			return e.Condition == charmed && e.Source != "" && e.Source == target.Core().ID
		})
		if bound {
			return rules.Refuse("%s is charmed by %s, and so must pick another target.",
				attacker.Core().Name, target.Core().Name)
		}
	}
	return nil
}
