package sixsiders

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// A Race is a people. Its figures are copied onto the sheet.
type Race struct {
	Name    string            `json:"name"`
	Die     [2]int            `json:"die"`
	Tough   bool              `json:"tough,omitempty"` // raises a martial class's lowest face once more
	AC      int               `json:"ac,omitempty"`
	ACLarge int               `json:"ac_large,omitempty" yaml:"ac_large"`
	Resists int               `json:"resists,omitempty"` // on saves against magic and poison
	Immune  []rules.Condition `json:"immune,omitempty"`
	Forbids []rules.Tag       `json:"forbids,omitempty"`
	Small   bool              `json:"small,omitempty"` // needs both hands for a medium weapon

	Text      string      `json:"-"`
	Changes   rules.Stats `json:"-"`
	Versatile bool        `json:"-"`
	Languages []string    `json:"-"`
}

// Names implements [rules.Named].
func (r Race) Names() []string { return []string{r.Name} }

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
	Name    string   `json:"name"`
	Die     [2]int   `json:"die"`
	Attack  Column   `json:"attack,omitempty"`
	Damage  Column   `json:"damage,omitempty"`
	Skills  Column   `json:"skills,omitempty"` // a class with them has all the Thief's tricks
	Slots   []Column `json:"slots,omitempty"`  // by spell level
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

func (c Class) check() error {
	switch {
	case c.Die[0] < 1 || c.Die[0] > 3 || c.Die[1] < 4 || c.Die[1] > 6:
		return fmt.Errorf("%s needs a die from 1, 2 or 3 up to 4, 5 or 6", c.Name)
	case len(c.Slots) > 3 || slices.ContainsFunc(slices.Concat(c.Slots...), func(n int) bool { return n > 9 }):
		return fmt.Errorf("%s can have up to 9 slots in each of 3 spell levels", c.Name)
	}
	return rules.EachOnce(c.Prizes, Stats(), c.Name+"'s prizes")
}
