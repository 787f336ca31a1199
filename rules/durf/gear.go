package durf

import "tablekeeper/rules"

// SpendSupply takes one Supply from the pack.
func (pc *Character) SpendSupply() error {
	supply := pc.Pack.Tagged(Supply)
	if supply == nil {
		return rules.Refuse("%s has no Supply. It costs 5 gp with /item buy.", pc.Name)
	}
	_, err := pc.Pack.Remove(supply, 1)
	return err
}

// Damaged reports whether a Supply could do anything for an item.
func Damaged(item *rules.Item) bool { return item.Wear.Lost > 0 && !item.Is(torch) }

// Repair spends a Supply on 2 points of armor, a worn weapon or a lantern's oil.
func (pc *Character) Repair(item *rules.Item) error {
	if err := pc.Ready(); err != nil {
		return err
	}
	const armorMended = 2
	switch {
	case !Damaged(item):
		return rules.Refuse("%s needs no repair.", item.Name)
	case item.Kind == rules.Armor:
		item.Wear.Lost = max(item.Wear.Lost-armorMended, 0)
	default:
		item.Wear.Lost = 0
	}
	return pc.SpendSupply()
}

// Burn uses up turns of the lit light, and returns what is left of it. A torch
// that goes out is gone.
func (pc *Character) Burn(lit *rules.Item, turns int) (left int) {
	lit.Wear.Lost = min(lit.Wear.Lost+turns, lit.Charges)
	if left = lit.Charges - lit.Wear.Lost; left > 0 {
		return left
	}
	if lit.Equipped = false; lit.Is(torch) {
		lit.Wear = rules.Wear{}
		_, _ = pc.Pack.Remove(lit, 1) // it is held
	}
	return 0
}

// FreeHand reports whether the character has one to cast with. A two-handed
// weapon can be held in one for a moment.
func (pc *Character) FreeHand() bool {
	return pc.Pack.Equipped(rules.Weapon) == nil || pc.Pack.Equipped(rules.Shield) == nil
}

// Hire checks that the character can lead one more, and gives the wage for a day.
func (pc *Character) Hire(trade rules.Trade, skill, staff int) (rules.Coins, error) {
	if staff >= pc.Score(WIL) {
		return rules.Coins{}, rules.Refuse("%s can lead as many hirelings as their WIL, which is %d. Dismiss one first.", pc.Name, pc.Score(WIL))
	}
	return trade.Wage.Times(skill), nil
}
