package adventure

import "tablekeeper/rules"

// Lamps says how long lights last in a game whose book does not. The figures are our own.
type Lamps struct {
	Oil string // the name of what a lantern burns; with none, it can always be filled again
}

// These are in turns of ten minutes.
const (
	torchTurns   = 6
	lanternTurns = 24
)

const torchesInBundle = 6

// fuel gives what is used up as a light burns, and how long one of those lasts.
// A light that is neither a torch nor a lantern, as a magical one may be, lasts for 0.
func (l Lamps) fuel(pack rules.Pack, light *rules.Item) (fuel *rules.Item, turns int) {
	switch rules.Fold(light.Name) {
	case "torch", "torches":
		return light, torchTurns
	case "lantern":
		if l.Oil == "" {
			return light, lanternTurns
		}
		return pack.First(func(item *rules.Item) bool { return rules.SameName(item.Name, l.Oil) }), lanternTurns
	}
	return nil, 0
}

// Left gives the turns for which a light has fuel, and reports whether it needs any.
func (l Lamps) Left(pack rules.Pack, light *rules.Item) (turns int, burns bool) {
	fuel, lasts := l.fuel(pack, light)
	if fuel == nil {
		return 0, lasts > 0
	}
	return max(lasts-fuel.Wear.Lost, 1), true
}

// Burn uses up turns of a light that burns, and returns how many are left. With none, it is out.
func (l Lamps) Burn(pack *rules.Pack, light *rules.Item, turns int) (left int) {
	fuel, lasts := l.fuel(*pack, light)
	if fuel != nil && fuel.Wear.Lost+turns < lasts {
		fuel.Wear.Lost += turns
		return lasts - fuel.Wear.Lost
	}
	light.Equipped = false
	switch {
	case fuel == nil:
	case fuel == light && lasts == lanternTurns:
		fuel.Wear.Lost = 0
	case rules.SameName(fuel.Name, "Torches") && fuel.Wear.Spent+1 < torchesInBundle:
		fuel.Wear = rules.Wear{Spent: fuel.Wear.Spent + 1}
	default:
		fuel.Wear = rules.Wear{}
		_, _ = pack.Remove(fuel, 1) // It is held.
	}
	return 0
}
