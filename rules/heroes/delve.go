package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

// Exploring sets up a hero's test for a task, with the features that the book says help with it.
func (t Table) Exploring(h *Character, task adventure.Task) (Test, error) {
	stat, features := STR, []string{"Brute Force"}
	switch task {
	case adventure.Search:
		stat, features = WIS, []string{"Keen Senses", "Miner"}
	case adventure.Listen:
		stat, features = WIS, []string{"Keen Senses", "Thieves' Skills"}
	case adventure.Force:
	}
	using := rules.Where(h.Aids(), func(aid Aid) bool {
		return slices.Contains(features, aid.Feature.Name) && slices.Contains(aid.Feature.Stats, stat)
	})
	return t.Test(h, stat, rules.OnTest, Circumstances{Using: using})
}

// Lair picks a creature, and a number of them, to suit so many heroes of a level.
func (b *Book) Lair(heroes, level int, picks dice.Roller) (Monster, int) {
	return b.Wanderers(slices.Repeat([]*Character{{Level: level}}, heroes), picks)
}

// LightTurn is how long a light burns for each roll of its usage die.
const LightTurn = 10 * rules.Minute

// LightRolls counts the rolls that a light is due between two times: one for each ten
// minutes or part. The rounds of a fight are too short for that, and so are added up.
func LightRolls(since, now rules.Time) int {
	span := rules.Span(now - since)
	if span <= Round {
		return since.Beats(now, LightTurn)
	}
	return int((span + LightTurn - 1) / LightTurn)
}

// FuelOf is what a light burns: its own self, or a lantern's oil. It is nil if there is none.
func FuelOf(pack rules.Pack, light *rules.Item) *rules.Item {
	if light.Is(lantern) {
		return pack.Tagged(oil)
	}
	return light
}

// Burn throws the usage die of a light's fuel up to so many times. When a torch or
// a flask is used up the light goes out, as nobody has asked for the next.
func Burn(pack *rules.Pack, light *rules.Item, times int, r dice.Roller) (rolls []rules.UsageRoll) {
	fuel := FuelOf(*pack, light)
	if fuel == nil {
		light.Equipped = false
		return nil
	}
	for fuel.Usage != 0 && light.Equipped && len(rolls) < times {
		roll := pack.Use(fuel, r)
		rolls = append(rolls, roll)
		light.Equipped = roll.Next() != 0
	}
	return rolls
}
