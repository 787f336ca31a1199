package durf

import (
	"fmt"

	"tablekeeper/rules"
)

// The bounds of a character's numbers.
const (
	MaxScore  = 8
	MaxPCHD   = 12
	baseSlots = 10
	xpPerHD   = 1000
)

// A Character is a player's adventurer.
type Character struct {
	rules.Sheet
	Body
	Stress int      `json:"stress,omitempty" range:"0,1000"`
	Spells []string `json:"spells,omitempty"`

	Used rules.Daily `json:"used,omitzero"` // of their items

	XP       int `json:"xp,omitempty" range:"0,1e15"`
	Pending  int `json:"pending,omitempty" range:"0,1e15"`  // XP to be awarded when the session ends
	Change   int `json:"change,omitempty" range:"0,99"`     // in copper: treasure that has yet to make a whole XP
	Unchosen int `json:"unchosen,omitempty" range:"0,1000"` // Hit Dice whose gain is still to pick
}

// Calling is how far the character has come.
func (pc *Character) Calling() string { return fmt.Sprintf("%d HD adventurer", pc.HD) }

// Health is what harm and strain change.
func (pc *Character) Health() string {
	health := fmt.Sprintf("Wounds %d · Stress %d", pc.Wounds, pc.Stress)
	if armor := pc.Armor(); armor.Max > 0 {
		return "Armor " + armor.String() + " · " + health
	}
	return health
}

// Score is an attribute as it stands, which is never below 0.
func (pc *Character) Score(stat rules.Stat) int { return max(pc.Sheet.Score(stat), 0) }

// Down is never so: a character fights on until the Hit Dice say otherwise.
func (pc *Character) Down() bool { return false }

// Load counts the slots that gear and Stress fill.
func (pc *Character) Load() rules.Load {
	slots := baseSlots + pc.Score(STR)
	return rules.Load{Carried: pc.Stress + rules.Sum(pc.Pack, (*rules.Item).Weighs), Easy: slots, Most: slots}
}

// Empty is the number of free slots.
func (pc *Character) Empty() int { return max(pc.Load().Most-pc.Load().Carried, 0) }

// Strain adds as much Stress as there is room for.
func (pc *Character) Strain(stress int) { pc.Stress += min(stress, pc.Empty()) }

// Rest is a day in a safe place, which mends everything.
func (pc *Character) Rest() {
	pc.Wounds, pc.Stress = 0, 0
	pc.Effects.Cure(drained)
	for _, item := range pc.Pack {
		if item.Kind != rules.Light {
			item.Wear.Lost = 0
		}
	}
}

// Actions is how many the character has in a round.
func (pc *Character) Actions() int { return max(1+moreActions(pc.AllEffects()), 0) }

func moreActions(effects rules.Effects) int {
	return rules.Sum(effects.Standing(), func(e rules.Effect) int { return e.Actions })
}

// NextHD is the XP that the next Hit Die costs.
func (pc *Character) NextHD() int { return xpPerHD * max(pc.HD, 1) }

// Award adds XP and spends it on Hit Dice, and returns how many were gained.
func (pc *Character) Award(xp int) (gained int) {
	for pc.XP += xp; pc.XP >= pc.NextHD() && pc.Status == ""; gained++ {
		pc.Rise()
	}
	return gained
}

// Rise gains a Hit Die, with XP if there is enough. The thirteenth retires the character.
func (pc *Character) Rise() {
	if pc.XP >= pc.NextHD() {
		pc.XP -= pc.NextHD()
	}
	if pc.HD >= MaxPCHD {
		pc.Status = rules.Retired
		return
	}
	pc.HD, pc.Unchosen = pc.HD+1, pc.Unchosen+1
}

// Train raises an attribute, as the gain of a new Hit Die.
func (pc *Character) Train(stat rules.Stat) error {
	if pc.Stats[stat] >= MaxScore {
		return rules.Refuse("%s has %s %d, the most there is. Choose something else.", pc.Name, stat, MaxScore)
	}
	pc.Stats[stat]++
	return nil
}

// BringBack adds the XP for treasure to what the session's end will award. Small change is kept until it makes a point.
func (pc *Character) BringBack(treasure rules.Coins) {
	worth := rules.InCopper(pc.Change + treasure.Worth())
	pc.Pending += XPOf(worth)
	pc.Change = rules.Coins{Silver: worth.Silver, Copper: worth.Copper}.Worth()
}

// XPOf is what treasure is worth: a point for each whole gold piece of its value.
func XPOf(treasure rules.Coins) int { return treasure.Worth() / rules.Coins{Gold: 1}.Worth() }

// XPFor is what defeating or outsmarting some foes is worth.
func XPFor(foes []*Foe) int {
	const perHD = 25
	return perHD * rules.Sum(foes, func(f *Foe) int { return f.HD })
}
