package rules

import (
	"slices"
	"strings"
	"unicode"

	"tablekeeper/rules/dice"
)

// An Effect is something that lasts: a wound, a spell, a condition.
type Effect struct {
	Name  string `json:"name"`
	Until Time   `json:"until,omitempty"` // zero if time does not end it

	// Turn is the turn that must pass, in the round at which its time is up, before it ends.
	Turn      Rank `json:"turn,omitempty" yaml:"-"`
	WithFight bool `json:"with_fight,omitempty" yaml:"-"` // it ends when the fight does

	Edge      Edge       `json:"edge,omitempty"`
	Modifier  int        `json:"modifier,omitempty" range:"-1000,1000"`                     // added to the dice
	StatBonus int        `json:"stat_bonus,omitempty" yaml:"stat_bonus" range:"-1000,1000"` // added to the score, for those rolls only
	Occasions []Occasion `json:"occasions,omitempty"`                                       // the rolls that it bears on; none for all

	When string `json:"when,omitempty"` // if set, it counts only when named, as the story decides

	Stats       Stats `json:"stats,omitempty" range:"-100,100"` // changes to the stats themselves
	Armor       int   `json:"armor,omitempty" range:"-1000,1000"`
	DamageSteps int   `json:"damage_steps,omitempty" yaml:"damage_steps" range:"-10,10"`
	WeaponBonus int   `json:"weapon_bonus,omitempty" yaml:"weapon_bonus" range:"-1000,1000"`
	Actions     int   `json:"actions,omitempty" range:"-10,10"` // more in each round
	Count       int   `json:"count,omitempty"`                  // of something that is used up one at a time
	Once        bool  `json:"once,omitempty"`                   // the first use ends it

	Stops   []Tag `json:"stops,omitempty"`   // kinds of harm, and conditions, that do nothing to its bearer
	Halves  []Tag `json:"halves,omitempty"`  // kinds of harm that do half as much
	Magic   bool  `json:"magic,omitempty"`   // it can be dispelled
	Fragile bool  `json:"fragile,omitempty"` // it ends when its bearer attacks

	Condition Condition    `json:"condition,omitempty"`
	Source    string       `json:"source,omitempty"`         // the ID of the creature that keeps it up
	Every     Span         `json:"every,omitempty"`          // how often Damage or Test comes round
	Phase     Span         `json:"phase,omitempty" yaml:"-"` // how far into such a span of the clock it began
	Ahead     bool         `json:"ahead,omitempty" yaml:"-"` // each repeat comes at the start of its span, and the first has been dealt
	Damage    dice.Formula `json:"damage,omitzero"`
	Test      Stat         `json:"test,omitempty"`    // to shake it off, or to keep it up
	Against   int          `json:"against,omitempty"` // the might of the foe in that test
}

// A Condition marks an effect for a game's rules, such as "paralysed".
type Condition string

// Effect makes the effect that is nothing but the condition.
func (c Condition) Effect() Effect {
	return Effect{Name: strings.ToUpper(string(c[:1])) + string(c[1:]), Condition: c}
}

// Names implements [Named].
func (e Effect) Names() []string { return []string{e.Name} }

// BearsOn reports whether the effect applies to a kind of roll.
func (e Effect) BearsOn(occasion Occasion) bool {
	return len(e.Occasions) == 0 || slices.Contains(e.Occasions, occasion)
}

// Repeats counts how often so long has gone by between two times, counting from
// when the effect began, and only while it lasted.
func (e Effect) Repeats(from, to Time, every Span) int {
	if e.Until != 0 && e.Ahead {
		to = min(to, e.Until-1)
	} else if e.Until != 0 {
		to = min(to, e.Until)
	}
	shift := every - e.Phase%every
	return max(from.Add(shift).Beats(to.Add(shift), every), 0)
}

// asModifier is what the effect does to a roll that it bears on.
func (e Effect) asModifier() Modifier {
	return Modifier{Reason: e.Name, Edge: e.Edge, Roll: e.Modifier, Stat: e.StatBonus}
}

// Effects are those on one creature.
type Effects []Effect

// Add starts an effect. One of the same name is renewed, not stacked.
func (all *Effects) Add(e Effect) {
	all.End(func(other Effect) bool { return SameName(other.Name, e.Name) })
	*all = append(*all, e)
}

// End removes the effects that fit, and returns them.
func (all *Effects) End(fits func(Effect) bool) Effects {
	ended := Where(*all, fits)
	*all = slices.DeleteFunc(*all, fits)
	return ended
}

// Expire removes the effects whose time is up, and returns them.
func (all *Effects) Expire(now Time) Effects {
	return all.End(func(e Effect) bool { return e.Until != 0 && e.Until <= now })
}

// Shift moves the times at which the effects end and come round.
func (all Effects) Shift(by Span) {
	for i, e := range all {
		if e.Until != 0 {
			all[i].Until = max(e.Until.Add(by), 1)
		}
		if e.Every > 0 {
			all[i].Phase = ((e.Phase+by)%e.Every + e.Every) % e.Every
		}
	}
}

// Cure removes the effects that bring any of the conditions, and returns them.
func (all *Effects) Cure(conditions ...Condition) Effects {
	return all.End(func(e Effect) bool { return slices.Contains(conditions, e.Condition) })
}

// Has reports whether any of the conditions is on the creature.
func (all Effects) Has(conditions ...Condition) bool {
	return slices.ContainsFunc(all, func(e Effect) bool { return slices.Contains(conditions, e.Condition) })
}

// Standing gives the effects that count without being named.
func (all Effects) Standing() Effects {
	return Where(all, func(e Effect) bool { return e.When == "" })
}

// Against gives the protections that name any of some kinds of harm, as "against
// fire" does. They need not be named by a player once the harm is known.
func (all Effects) Against(kinds ...Tag) Effects {
	return Where(all, func(e Effect) bool {
		words := strings.FieldsFunc(Fold(e.When), func(r rune) bool { return !unicode.IsLetter(r) })
		return slices.ContainsFunc(kinds, func(kind Tag) bool {
			return slices.Contains(words, string(kind)) || slices.Contains(words, string(kind)+"s")
		})
	})
}

// Modifiers gives what the effects do to a kind of roll.
func (all Effects) Modifiers(occasion Occasion) Modifiers {
	var mods Modifiers
	for _, e := range all {
		if e.BearsOn(occasion) {
			mods = mods.With(e.asModifier())
		}
	}
	return mods
}
