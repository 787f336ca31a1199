package sixsiders

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func meleeMark(with act.Actor, round int) rules.Tag {
	return rules.Tag(fmt.Sprint("melee ", with.Core().ID, " ", round))
}

// engage notes that two in a fight have come to blows in this round.
func engage(order act.Order, attacker, target act.Actor) {
	for _, pair := range [][2]act.Actor{{attacker, target}, {target, attacker}} {
		seat := order.Seat(pair[0])
		if seat == nil || order.Seat(pair[1]) == nil {
			continue
		}
		prefix := "melee " + pair[1].Core().ID + " "
		seat.Marks = slices.DeleteFunc(seat.Marks, func(mark rules.Tag) bool {
			return strings.HasPrefix(string(mark), prefix)
		})
		seat.Mark(meleeMark(pair[1], order.Round))
	}
}

// opponentOf gives someone who can still fight, and with whom an actor has traded
// blows in this round or the last, or nil.
func opponentOf(world act.World, a act.Actor) act.Actor {
	order := world.Order()
	seat := order.Seat(a)
	if seat == nil {
		return nil
	}
	for _, other := range act.Able(world.Everybody()) {
		if seat.Marked(meleeMark(other, order.Round)) || seat.Marked(meleeMark(other, order.Round-1)) {
			return other
		}
	}
	return nil
}

// CastingWarnings lists what would stop the hero casting now, unless the GM says
// that they have stepped away or put something down.
func (h *Character) CastingWarnings(world act.World) (warnings []string) {
	for _, kind := range []rules.Kind{rules.Weapon, rules.Shield} {
		if held := h.Pack.Equipped(kind); held != nil {
			warnings = append(warnings, "Casting takes both hands, and "+held.Name+" is equipped.")
		}
	}
	if opponent := opponentOf(world, h); opponent != nil {
		const text = "No spell can be cast in melee, and %s has been at blows with %s."
		warnings = append(warnings, fmt.Sprintf(text, h.Name, opponent.Core().Name))
	}
	if seat := world.Order().Seat(h); seat != nil && seat.Done() {
		warnings = append(warnings, h.Name+" has already acted this round.")
	}
	return warnings
}
