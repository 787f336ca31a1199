package act

import (
	"slices"

	"tablekeeper/rules"
)

// EffectsOn gives the effects on an actor, with those of what they carry.
func EffectsOn(a Actor) rules.Effects {
	if sheet := SheetOf(a); sheet != nil {
		return sheet.AllEffects()
	}
	return a.Core().Effects
}

// Wards gives an actor's protections from some kinds of harm. The harm being
// known, they count without being named.
func Wards(a Actor, kinds ...rules.Tag) rules.Effects {
	return rules.Each(EffectsOn(a).Against(kinds...), func(e rules.Effect) rules.Effect {
		e.When = ""
		return e
	})
}

// Stopper gives the name of an effect that keeps any of some kinds of harm from
// an actor altogether, or nothing.
func Stopper(a Actor, kinds ...rules.Tag) string {
	for _, e := range EffectsOn(a) {
		if share(e.Stops, kinds) {
			return e.Name
		}
	}
	return ""
}

// Lessen stops or halves some damage, as the effects on an actor do for its
// kinds. [Play.Hurt] calls it, and so must a game that deals harm in its own way.
func Lessen(a Actor, damage rules.Tally, kinds ...rules.Tag) rules.Tally {
	if stopper := Stopper(a, kinds...); stopper != "" {
		return damage.Nothing(stopper)
	}
	for _, e := range EffectsOn(a) {
		if share(e.Halves, kinds) {
			return damage.Half(e.Name)
		}
	}
	return damage
}

// Stopped reports whether an effect keeps any of some kinds of harm from an
// actor, and records it if one does.
func (p *Play) Stopped(a Actor, kinds ...rules.Tag) bool {
	stopper := Stopper(a, kinds...)
	if stopper != "" {
		p.Record(a, Event{Kind: Shielded, What: stopper})
	}
	return stopper != ""
}

func share(some, others []rules.Tag) bool {
	return slices.ContainsFunc(some, func(tag rules.Tag) bool { return slices.Contains(others, tag) })
}

// kindsOf gives the words by which a protection can name a condition.
func kindsOf(condition rules.Condition) []rules.Tag {
	kinds := []rules.Tag{rules.Tag(condition)}
	for noun, adjective := range adjectives {
		if adjective == string(condition) {
			kinds = append(kinds, rules.Tag(noun))
		}
	}
	return kinds
}
