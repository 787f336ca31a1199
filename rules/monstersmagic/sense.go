package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Sense is a way of perceiving beyond the usual ones.
type Sense string

const (
	lowLight    Sense = "low-light"
	darkvision  Sense = "darkvision"
	tremorsense Sense = "tremorsense"
	blindsight  Sense = "blindsight"
	truesight   Sense = "truesight"
)

// UnmarshalText accepts only the known senses.
func (s *Sense) UnmarshalText(text []byte) error {
	return rules.OneOf(s, text, lowLight, darkvision, tremorsense, blindsight, truesight)
}

// A Light is how well a place is lit.
type Light string

const (
	bright      Light = "bright"
	dim         Light = "dim"
	dark        Light = "dark"
	magicalDark Light = "magical"
)

// UnmarshalText accepts only the known levels.
func (l *Light) UnmarshalText(text []byte) error {
	return rules.OneOf(l, text, bright, dim, dark, magicalDark)
}

// Lights lists the levels of light that can hinder a roll.
func (b *Book) Lights() []Hazard {
	return rules.Where(b.Hazards, func(h Hazard) bool { return h.Light != "" && h.Light != bright })
}

// senses reports whether an actor has any of some senses.
func (b *Book) senses(a act.Actor, wanted ...Sense) bool {
	return slices.ContainsFunc(b.sensesOf(a), func(sense Sense) bool { return slices.Contains(wanted, sense) })
}

func (b *Book) sensesOf(a act.Actor) []Sense {
	pc, isCharacter := a.(*Character)
	if !isCharacter {
		return a.(*Foe).Senses
	}
	senses := rules.Each(pc.boons(), func(boon Boon) Sense { return boon.Sense })
	// A sheet from before traits had senses holds only their names.
	for _, lineage := range b.Lineages {
		for _, trait := range named(lineage.Traits, rules.Each(pc.Traits, rules.NameOf)) {
			senses = append(senses, trait.Sense)
		}
	}
	return senses
}

// sight is what a level of light does to an actor's roll that relies on seeing.
// What is dim to them is concealed, and what is dark is hidden.
func (b *Book) sight(a act.Actor, level Hazard) rules.Modifier {
	switch {
	case level.Light == bright || b.senses(a, tremorsense, blindsight, truesight):
		return rules.Modifier{}
	case level.Light == dim && b.senses(a, lowLight, darkvision):
		return rules.Modifier{}
	case level.Light == dim || level.Light == dark && b.senses(a, darkvision):
		return rules.Modifier{Reason: level.Name, Roll: -2}
	}
	return rules.Modifier{Reason: level.Name, Edge: rules.Disadvantage}
}
