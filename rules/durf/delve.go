package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

// Exploring sets up a character's action roll for a task.
func (pc *Character) Exploring(task adventure.Task) (Test, error) {
	if task == adventure.Force {
		return pc.Test(STR, rules.OnTest, Circumstances{})
	}
	return pc.Test(WIL, rules.OnTest, Circumstances{})
}

// Lair picks an NPC, and a number of them, to suit so many characters with so many Hit Dice.
func (b *Book) Lair(characters, hd int, picks dice.Roller) (NPC, int) {
	return b.Wanderers(slices.Repeat([]*Character{{Body: Body{HD: hd}}}, characters), picks)
}

// Lamps burns lights by their charges, each of which is a turn.
type Lamps struct{}

// Left gives the turns for which a light has fuel, and reports whether it needs any.
func (Lamps) Left(_ rules.Pack, light *rules.Item) (turns int, burns bool) {
	return max(light.Charges-light.Wear.Lost, 0), light.Charges > 0
}

// Burn uses up turns of a light, and returns how many are left. A torch that goes out is gone.
func (Lamps) Burn(pack *rules.Pack, light *rules.Item, turns int) (left int) {
	light.Wear.Lost = min(light.Wear.Lost+turns, light.Charges)
	if light.Wear.Lost < light.Charges {
		return light.Charges - light.Wear.Lost
	}
	light.Equipped = false
	if light.Is(torch) {
		light.Wear = rules.Wear{}
		_, _ = pack.Remove(light, 1) // It is held.
	} else {
		separate(pack, light)
	}
	return 0
}
