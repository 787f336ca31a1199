package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// aiming adds what it does to an attack that its target cannot be seen. The book
// gives no figure, so this one is ours. The invisible see each other.
func aiming(test Test, attacker, target Target) Test {
	const blindly = -2
	if target.unseen() && !attacker.unseen() {
		return test.Plus(blindly, "an unseen target")
	}
	return test
}

func (t Target) unseen() bool { return t.is(rules.Tag(invisible)) || t.effects().Has(invisible) }

// Unveil ends an attacker's invisibility, and that of all who share one sphere
// with them. It returns those who are seen again.
func (b *Book) Unveil(attacker *Character, party []*Character) (seen []*Character) {
	return unveil(b, attacker, party)
}

// Reveal is as Unveil, for any attacker and everybody else in play.
func (b *Book) Reveal(p *act.Play, attacker act.Actor) (seen []act.Actor) {
	return unveil(b, attacker, p.World.Everybody())
}

func unveil[A act.Actor](b *Book, attacker A, others []A) []A {
	veils := attacker.Core().Effects.Cure(invisible)
	if len(veils) == 0 {
		return nil
	}
	shared := func(e rules.Effect) bool {
		same := func(veil rules.Effect) bool { return veil.Name == e.Name && veil.Until == e.Until }
		return b.Spell(e.Name).On == rules.OnAllies && slices.ContainsFunc(veils, same)
	}
	seen := []A{attacker}
	for _, other := range others {
		if ended := other.Core().Effects.End(shared); len(ended) > 0 {
			seen = append(seen, other)
		}
	}
	return seen
}

// Seen records that some who were invisible are so no longer.
func Seen(p *act.Play, seen []act.Actor) {
	for _, a := range seen {
		if foe := act.FoeOf(a); foe == nil || !foe.Hidden {
			p.Record(a, act.Event{Kind: act.Ended, What: "Invisibility"})
		}
	}
}
