package sixsiders

import (
	"errors"

	"tablekeeper/rules"
)

// A Race is a people. Its figures are copied onto the sheet.
type Race struct {
	Name    string            `json:"name" need:"true"`
	Die     [2]int            `json:"die"`
	Tough   bool              `json:"tough,omitempty"` // raises a martial class's lowest face once more
	AC      int               `json:"ac,omitempty" range:"-5,5"`
	ACLarge int               `json:"ac_large,omitempty" yaml:"ac_large" range:"-5,5"`
	Resists int               `json:"resists,omitempty" range:"-5,5"` // on saves against magic and poison
	Immune  []rules.Condition `json:"immune,omitempty"`
	Forbids []rules.Tag       `json:"forbids,omitempty"`
	Small   bool              `json:"small,omitempty"`  // needs both hands for a medium weapon
	Knacks  rules.Effects     `json:"knacks,omitempty"` // which count when a player names them

	Text      string      `json:"-"`
	Changes   rules.Stats `json:"-" range:"-5,5"`
	Versatile bool        `json:"-"`
	Languages []string    `json:"-"`
}

// Names implements [rules.Named].
func (r Race) Names() []string { return []string{r.Name} }

// Check reports figures that no race can have.
func (r Race) Check() error {
	if r.Die[0] < 1 || r.Die[0] > 2 || r.Die[1] < 4 || r.Die[1] > 6 {
		return errors.New("die must run from 1 or 2 up to 4, 5 or 6, as in [1, 6]")
	}
	return nil
}

// A Column is one figure for each level.
type Column []int

// At is the figure for a level. An empty column is all zeros.
func (c Column) At(level int) int {
	if len(c) == 0 {
		return 0
	}
	return c[min(max(level, 1), len(c))-1]
}

// A Class is a calling. Its figures are copied onto the sheet.
type Class struct {
	Name    string   `json:"name" need:"true"`
	Die     [2]int   `json:"die"`
	Attack  Column   `json:"attack,omitempty" range:"-5,10"`
	Damage  Column   `json:"damage,omitempty" range:"-5,10"`
	Skills  Column   `json:"skills,omitempty" range:"-5,10"` // a class with them has all the Thief's tricks
	Slots   []Column `json:"slots,omitempty" range:"0,9"`    // by spell level
	CastsIn int      `json:"casts_in,omitempty" yaml:"casts_in"`
	Martial bool     `json:"martial,omitempty"` // cleaves, dual wields and holds its potions
	Scribes bool     `json:"scribes,omitempty"` // and can use what is for wizards

	Aliases []string     `json:"-"`
	Text    string       `json:"-"`
	Prizes  []rules.Stat `json:"-"`
	Kit     []string     `json:"-"`
}

// Names implements [rules.Named].
func (c Class) Names() []string { return append([]string{c.Name}, c.Aliases...) }

// Thieves reports whether the class has the Thief's tricks.
func (c Class) Thieves() bool { return len(c.Skills) > 0 }

// Casts reports whether the class ever has spells.
func (c Class) Casts() bool { return len(c.Slots) > 0 }

// Check reports figures that no class can have.
func (c Class) Check() error {
	switch {
	case c.Die[0] < 1 || c.Die[0] > 3 || c.Die[1] < 4 || c.Die[1] > 6:
		return errors.New("die must run from 1, 2 or 3 up to 4, 5 or 6, as in [2, 6]")
	case len(c.Slots) > 3:
		return errors.New("slots has a list for each spell level, and there are 3")
	}
	return nil
}

// CheckEntry reports what a class in a book cannot do without.
func (c Class) CheckEntry() error { return rules.EachOnce(c.Prizes, Stats(), "prizes") }
