package durf

import (
	"slices"

	"tablekeeper/rules"
)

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
	return Lamps{}.Burn(&pc.Pack, lit, turns)
}

// FreeHand reports whether the character has one to cast with. A two-handed
// weapon can be held in one for a moment.
func (pc *Character) FreeHand() bool { return len(pc.inHand()) < 2 }

func (pc *Character) inHand() []*rules.Item {
	held := []*rules.Item{pc.Pack.Equipped(rules.Weapon), pc.shield(), pc.Pack.Equipped(rules.Light)}
	return rules.Where(held, func(item *rules.Item) bool { return item != nil })
}

// MayGesture refuses a spell to a character with no hand free.
func (pc *Character) MayGesture() error {
	if pc.FreeHand() {
		return nil
	}
	held := rules.And(rules.Each(pc.inHand(), rules.NameOf))
	return rules.Refuse("Casting takes a free hand, and %s holds %s. Put one away with /item unequip.", pc.Name, held)
}

// separate leaves one of a stack by itself, as what is about to happen is to that one
// alone. The fresh ones go before it, so that their name means one of them.
func separate(pack *rules.Pack, item *rules.Item) {
	place := slices.Index(*pack, item)
	if item.Quantity < 2 || place < 0 {
		return
	}
	spares := item.Of(item.Quantity - 1)
	spares.Equipped, spares.Wear = false, rules.Wear{}
	if parted := slices.Insert(slices.Clone(*pack), place, &spares); parted.Check() == nil {
		*pack, item.Quantity = parted, 1
	}
}

// Expend counts one use of an item that has only so many, in all or in a day. A light's
// charges are turns, and burn by themselves.
func (pc *Character) Expend(item *rules.Item, now rules.Time) error {
	charged := item.Charges > 0 && item.Kind != rules.Light
	if item.Daily > 0 && pc.Used.Used(item.Name, now) >= item.Daily*item.Quantity {
		return rules.Refuse("%s has been used as often as it can be today.", item.Name)
	}
	if charged && item.Wear.Spent >= item.Charges {
		return rules.Refuse("%s has no charges left.", item.Name)
	}
	if item.Daily > 0 {
		pc.Used.Use(item.Name, now)
	}
	if charged {
		separate(&pc.Pack, item)
		item.Wear.Spent++
	}
	return nil
}

// Consumed reports whether using an item uses it up.
func Consumed(item rules.Item) bool {
	heals := !item.Heals.IsZero() && item.Charges+item.Daily == 0
	return heals || item.Is(rules.Potion) || item.Is(rules.Scroll) || item.Is(singleUse) || item.Is(Animal)
}

// Awaken gives a belonging that was stored as a bare name what the book now says of it.
func (b *Book) Awaken(item *rules.Item) {
	listed, found := rules.Exactly(b.Items, item.Name)
	doesNothing := item.Spell == "" && item.Effect == nil && !item.Acts()
	bare := doesNothing && item.Kind == "" && item.Text == "" && len(item.Tags) == 0
	if found && bare && !item.Unidentified() && listed.Kind == "" {
		listed.Curse = item.Curse
		*item = listed.Of(item.Quantity)
	}
}

// Hire checks that the character can lead one more, and gives the wage for a day.
func (pc *Character) Hire(trade rules.Trade, skill, staff int) (rules.Coins, error) {
	if staff >= pc.Score(WIL) {
		return rules.Coins{}, rules.Refuse("%s can lead as many hirelings as their WIL, which is %d. "+
			"Dismiss one first.", pc.Name, pc.Score(WIL))
	}
	return trade.Wage.Times(skill), nil
}
