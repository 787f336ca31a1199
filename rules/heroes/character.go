package heroes

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The bounds of a character's numbers.
const (
	MaxLevel = 20
	MaxScore = 20
	apex     = 10 // the level at which class abilities stop growing
)

// A Character is a player's hero.
type Character struct {
	rules.Sheet
	Class     Class      `json:"class"`
	Level     int        `json:"level" range:"1,20"`
	HP        rules.Pool `json:"hp"`
	Alignment string     `json:"alignment"`
	Languages []string   `json:"languages"`
	Healer    bool       `json:"healer,omitempty"`
	Mastered  rules.Tag  `json:"mastered,omitempty"` // where a mastery offers a choice of weapon

	Spells    []KnownSpell `json:"spells,omitempty"`
	Unchosen  int          `json:"unchosen,omitempty"`   // starting spells still to pick
	SlotsLost []int        `json:"slots_lost,omitempty"` // the level of each

	Gains     []int       `json:"gains,omitempty"`   // the HP that each level after the first gave
	Drained   []int       `json:"drained,omitempty"` // the gains that were taken
	StatsLost rules.Stats `json:"stats_lost,omitempty"`
	Sessions  int         `json:"sessions,omitempty"` // survived since the last level
	DiedAt    rules.Time  `json:"died_at,omitempty"`
	Stranded  bool        `json:"stranded,omitempty"` // Out of Action in a fight that was lost
	RisesAs   string      `json:"rises_as,omitempty"` // the kind of undead that felled the hero, if it spawns
	Lost      bool        `json:"lost,omitempty"`     // dead beyond all raising
	Volley    *Volley     `json:"volley,omitempty"`   // the last of which several defences were left to Fate

	Uses     rules.Daily `json:"uses,omitzero"`
	RestedOn int         `json:"rested_on,omitempty" range:"0,1e15"` // the day of the last rest die
	Meal     Meal        `json:"meal,omitempty"`
	Tended   bool        `json:"tended,omitempty"` // by a healer, since last hurt
	Marched  int         `json:"marched,omitempty" range:"0,1e9"`
	Fatigue  int         `json:"fatigue,omitempty" range:"0,1e5"`

	AutoDefend bool `json:"auto_defend,omitempty"`
}

// Calling is the hero's level and class.
func (h *Character) Calling() string { return fmt.Sprintf("Level %d %s", h.Level, h.Class.Name) }

// Health is the pool that harm changes.
func (h *Character) Health() string { return "HP " + h.HP.String() }

// Score is a stat as it stands, which is never below 1.
func (h *Character) Score(stat rules.Stat) int { return max(h.Sheet.Score(stat), 1) }

// Might is the level that counts for class abilities and spells.
func (h *Character) Might() int { return min(h.Level, apex) }

// Attacks is how many the hero may make in a round.
func (h *Character) Attacks() int {
	attacks := 1
	if every := h.Class.AttacksEvery; every > 0 {
		attacks += (h.Might() - 1) / every
	}
	return attacks * actions(h)
}

// actions is how many a creature has in a round. Haste does not stack.
func actions(a act.Actor) int {
	return 1 + min(rules.Sum(act.EffectsOn(a), func(e rules.Effect) int { return e.Actions }), 1)
}

// Down reports whether the hero is Out of Action.
func (h *Character) Down() bool { return h.HP.Now == 0 }

// Ready refuses for a hero who can take no action.
func (h *Character) Ready() error { return act.Ready(h) }

// WhileDown says what becomes of a hero at 0 HP.
func (h *Character) WhileDown() string {
	return "is Out of Action at 0 HP. Any healing gets them up; once the danger is over, use /out-of-action."
}

// UsesLeft is how often a daily power can still be used today.
func (h *Character) UsesLeft(power Power, now rules.Time) int {
	feature, _ := h.Class.Feature(power)
	gained := rules.Where(feature.Daily, func(level int) bool { return level <= h.Might() })
	return max(len(gained)-h.Uses.Used(string(power), now), 0)
}

// Spend uses a daily power once.
func (h *Character) Spend(power Power, now rules.Time) error {
	if h.UsesLeft(power, now) == 0 {
		feature, _ := h.Class.Feature(power)
		return rules.Refuse("%s has no use of %s left today. "+
			"It comes back when the GM's /rest begins a new day.", h.Name, feature.Name)
	}
	h.Uses.Use(string(power), now)
	return nil
}

// lower reduces a stat for good, to no less than 1, and remembers the loss.
func (h *Character) lower(stat rules.Stat, by int) {
	by = min(max(by, 0), h.Stats[stat]-1)
	if h.StatsLost == nil {
		h.StatsLost = rules.Stats{}
	}
	h.Stats[stat] -= by
	h.StatsLost[stat] += by
}

// HitPoints gives the pool that the character's bar shows.
func (h *Character) HitPoints() rules.Pool { return h.HP }
