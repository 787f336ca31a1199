package heroes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The tags on monsters that the rules act on.
const (
	Undead    rules.Tag = "undead"
	VeryLarge rules.Tag = "very-large"
	ambusher  rules.Tag = "ambusher"
	aquatic   rules.Tag = "aquatic"
	enchanted rules.Tag = "enchanted" // Protection from Chaos keeps it at bay
	evil      rules.Tag = "evil"
	hazard    rules.Tag = "hazard"
	keen      rules.Tag = "keen-nosed"
	reeking   rules.Tag = "reeking"
	skittish  rules.Tag = "skittish" // it attacks for the party only on a CHA test
	watchful  rules.Tag = "watchful"
	mount     rules.Tag = "mount"
	wakeful   rules.Tag = "sleepless"
)

// MaxHD is the most Hit Dice that a foe can be given.
const MaxHD = 100

// A Monster is a bestiary entry.
type Monster struct {
	Name    string
	Plural  string
	Aliases []string
	MaxHD   int `yaml:"max_hd" range:"0,100"`
	Figures `yaml:",inline"`
	Powers  []rules.Power

	twin bool // another entry has its name
}

// Figures are what a foe copies from its entry.
type Figures struct {
	HD      int         `json:"hd" range:"0,100"`
	HPDie   int         `json:"hp_die,omitempty" yaml:"hp_die" range:"0,100"` // if not a d8
	Armor   int         `json:"armor,omitempty" range:"0,100"`
	Tags    []rules.Tag `json:"tags,omitempty"`
	Text    string      `json:"text,omitempty"`
	Attacks []Attack    `json:"attacks,omitempty"`
	Instead []Attack    `json:"instead,omitempty"` // each takes the place of all of Attacks
	Edges   []Quirk     `json:"edges,omitempty"`

	HarmedBy    Metal    `json:"harmed_by,omitempty" yaml:"harmed_by"` // or anything better
	NeedsBonus  int      `json:"needs_bonus,omitempty" yaml:"needs_bonus"`
	HalfFrom    Metal    `json:"half_from,omitempty" yaml:"half_from"`
	Immune      []string `json:"immune,omitempty"` // elements, conditions, "spells" and "blunt"
	Regenerates int      `json:"regenerates,omitempty"`

	// These list kinds of harm. The first three do that to it in place of damage.
	HealedBy []rules.Tag `json:"healed_by,omitempty" yaml:"healed_by"`
	SlowedBy []rules.Tag `json:"slowed_by,omitempty" yaml:"slowed_by"`
	SplitBy  []rules.Tag `json:"split_by,omitempty" yaml:"split_by"`
	KilledBy []rules.Tag `json:"killed_by,omitempty" yaml:"killed_by"` // felled by any other, it regenerates

	Limits []Limit `json:"limits,omitempty"`
	Ours   bool    `json:"ours,omitempty"` // some of its figures are Tablekeeper's, as the book gives none
}

// A Metal is how special a weapon is, as far as monsters care.
type Metal string

const (
	mundaneMetal Metal = "mundane"
	silverMetal  Metal = "silver"
	magicMetal   Metal = "magic"
)

// UnmarshalText accepts only the known metals.
func (m *Metal) UnmarshalText(text []byte) error {
	return rules.OneOf(m, text, mundaneMetal, silverMetal, magicMetal)
}

// A Quirk gives heroes an edge on some tests against a monster.
type Quirk struct {
	Edge  rules.Edge       `json:"edge" need:"true"`
	Tests []rules.Occasion `json:"tests,omitempty"`
	Stat  rules.Stat       `json:"stat,omitempty"`

	Damage rules.Tag `json:"damage,omitempty"` // the edge is on the dice of this kind of damage
}

// An Attack is one of a monster's listed attacks.
type Attack struct {
	Name    string        `json:"name" need:"true"`
	Count   int           `json:"count,omitempty" range:"0,20"`
	Damage  *dice.Formula `json:"damage,omitempty"` // nil for the damage of its HD
	Kind    AttackKind    `json:"kind,omitempty"`
	Targets dice.Formula  `json:"targets,omitzero"`
	Test    rules.Stat    `json:"test,omitempty"`  // against a breath
	Venom   bool          `json:"venom,omitempty"` // its damage is poison
	Rider   *Rider        `json:"rider,omitempty"`

	Steps []rules.StepEntry `json:"steps,omitempty"` // that follow if it lands

	Text     string       `json:"text,omitempty"`                    // what its steps do
	Element  rules.Tag    `json:"element,omitempty"`                 // if its name does not say
	Also     []Rider      `json:"also,omitempty"`                    // riders after the first
	PerHD    bool         `json:"per_hd,omitempty" yaml:"per_hd"`    // it is made once for each HD
	Critical bool         `json:"critical,omitempty"`                // its damage dice are always doubled
	AllLand  dice.Formula `json:"all_land,omitzero" yaml:"all_land"` // more damage, if all of its count land
}

// Names implements [rules.Named].
func (a Attack) Names() []string { return []string{a.Name} }

// Check reports an attack that could not be resolved.
func (a Attack) Check() error {
	switch {
	case a.Kind == Uncanny && a.Rider == nil && len(a.Steps) == 0:
		return errors.New("rider is needed for a power, unless it has steps")
	case a.Kind == Breath && a.Test == "":
		return errors.New("test is needed for a breath")
	}
	return nil
}

// An AttackKind decides how an attack is resisted. The zero kind is melee.
type AttackKind string

// The kinds of attack.
const (
	Ranged  AttackKind = "ranged"
	Breath  AttackKind = "breath" // a save halves it
	Uncanny AttackKind = "power"  // there is no defence, only its rider
)

// UnmarshalText accepts only the known kinds.
func (k *AttackKind) UnmarshalText(text []byte) error {
	return rules.OneOf(k, text, Ranged, Breath, Uncanny)
}

// Names implements [rules.Named].
func (m Monster) Names() []string {
	names := slices.Concat([]string{m.Name, cmp.Or(m.Plural, m.Name+"s")}, m.Aliases)
	if m.twin {
		return slices.Insert(names, 0, fmt.Sprintf("%s (HD %d)", m.Name, m.HD))
	}
	return names
}

// CheckEntry reports what a monster in a book cannot do without.
func (m Monster) CheckEntry() error {
	if m.HD < 1 && !m.Is(hazard) {
		return fmt.Errorf("hd must be from 1 to %d", MaxHD)
	}
	return nil
}

// Is reports whether the monster has a tag.
func (m Figures) Is(tag rules.Tag) bool { return slices.Contains(m.Tags, tag) }

// Tag gives the monster a tag, or takes it away.
func (m *Figures) Tag(tag rules.Tag, has bool) {
	m.Tags = rules.Where(m.Tags, func(t rules.Tag) bool { return t != tag })
	if has {
		m.Tags = append(m.Tags, tag)
	}
}

// Repertoire lists every attack that the GM can pick.
func (m Figures) Repertoire() []Attack { return slices.Concat(m.Attacks, m.Instead) }
