package heroes

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// An Injury is a row of the Out of Action table.
type Injury struct {
	To     int
	Name   string
	Text   string
	Fatal  bool
	Undead bool           // the hero comes back, unless buried with full rites
	Lasts  rules.Duration // none if it is for good
	Edge   rules.Edge
	Stats  []rules.Stat
	Choose bool // the player picks one of the stats
	By     int
	DownTo int `yaml:"down_to"`
}

// A Reckoning is a roll on the Out of Action table.
type Reckoning struct {
	Face   int
	Injury Injury
	HP     dice.Throw // that a survivor wakes with
}

// Reckon rolls on the table for a hero at 0 HP, and applies the row. Where the
// player has a choice, [Character.Maim] applies that later.
func (t Table) Reckon(h *Character) (Reckoning, error) {
	if !h.Down() {
		return Reckoning{}, rules.Refuse("%s has %s, and the Out of Action table is only for a hero at 0 HP.",
			h.Name, h.Health())
	}
	r := Reckoning{Face: t.Dice.Roll(t.OutOfAction[len(t.OutOfAction)-1].To)}
	r.Injury = t.OutOfAction[slices.IndexFunc(t.OutOfAction, func(row Injury) bool { return r.Face <= row.To })]
	if r.Injury.Fatal {
		t.Kill(h)
		return r, nil
	}
	r.HP = dice.D(1, 4).Roll(t.Dice)
	h.HP.Add(r.HP.Total())
	h.RisesAs = ""
	t.injure(h, r.Injury)
	return r, nil
}

// InDanger reports whether foes still stand, or have won the fight in which the hero
// fell. The table is not rolled until that is over. The fight may be nil.
func (h *Character) InDanger(f *Fight) bool {
	return h.Stranded || f != nil && len(f.Standing()) > 0
}

func (t Table) injure(h *Character, injury Injury) {
	if !injury.Lasts.IsZero() {
		until := t.Now.Add(injury.Lasts.Roll(h.Level, Pace(), t.Dice))
		effect := rules.Effect{Name: injury.Name, Edge: injury.Edge, Stats: rules.Stats{}, Until: until}
		for _, stat := range injury.Stats {
			effect.Stats[stat] = -injury.By
		}
		h.Effects.Add(effect)
		return
	}
	for _, stat := range injury.Stats {
		switch {
		case injury.DownTo > 0:
			h.lower(stat, h.Stats[stat]-injury.DownTo)
		case !injury.Choose:
			h.lower(stat, injury.By)
		}
	}
}

// Maim takes points off the stat that the player chose.
func (h *Character) Maim(stat rules.Stat, by int) { h.lower(stat, by) }

// Kill takes a hero out of play. The sheet is kept.
func (t Table) Kill(h *Character) {
	h.Status = rules.Dead
	h.DiedAt = t.Now
	h.HP.Now = 0
	h.Effects = nil
}

// Risen is the monster that a dead hero comes back as, written as for /fight add.
func (h *Character) Risen() string {
	return cmp.Or(h.RisesAs, fmt.Sprintf("Restless dead hd %d undead", h.Level))
}
