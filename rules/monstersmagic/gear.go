package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// The tags on items that the rules act on.
const (
	Supply    rules.Tag = "supply"
	agile     rules.Tag = "agile"
	focus     rules.Tag = "focus"
	martial   rules.Tag = "martial"
	precise   rules.Tag = "precise"
	secondary rules.Tag = "secondary"
	shield    rules.Tag = "shield"
)

// Proficient reports whether the character has all the training that an item calls for.
func (pc *Character) Proficient(item rules.Item) bool {
	for _, tag := range rules.Where([]rules.Tag{martial, light, medium, heavy, shield, focus}, item.Is) {
		teachesIt := func(f Feat) bool { return slices.Contains(f.Proficient, tag) || tag == focus && f.Casts != "" }
		if !slices.ContainsFunc(pc.Feats, teachesIt) {
			return false
		}
	}
	return true
}

// Awkward is the first equipped item that the character is not proficient with, or nil.
func (pc *Character) Awkward() *rules.Item {
	return pc.Pack.First(func(item *rules.Item) bool { return item.Equipped && !pc.Proficient(*item) })
}

// Unfocused reports whether the character holds no focus to cast with.
func (pc *Character) Unfocused() bool {
	return pc.Pack.First(func(item *rules.Item) bool { return item.Equipped && item.Is(focus) }) == nil
}

// Wield gives the ability, the damage and the modifiers of an attack. A weapon
// of nil is bare hands.
func (pc *Character) Wield(weapon *rules.Item) (stat rules.Stat, damage dice.Formula, mods rules.Modifiers) {
	stat, damage = Power, dice.D(1, 4)
	clumsy := pc.Awkward()
	if weapon != nil {
		if !weapon.Damage.IsZero() {
			damage = weapon.Damage
		}
		bonus := weapon.Bonus + rules.Sum(pc.AllEffects().Standing(), func(e rules.Effect) int { return e.WeaponBonus })
		mods = mods.With(rules.Modifier{Reason: "magic weapon", Roll: bonus})
		if !pc.Proficient(*weapon) {
			clumsy = weapon
		}
		if weapon.Is(agile) {
			stat = Cunning
		} else if weapon.Is(precise) {
			stat = Focus
		}
	}
	if clumsy != nil {
		mods = mods.With(rules.Modifier{Reason: "not proficient with " + clumsy.Name, Edge: rules.Disadvantage})
	}
	return stat, damage, mods
}

// CheckLoadout refuses items that cannot be held together.
func CheckLoadout(items []*rules.Item) error {
	count := func(fits func(*rules.Item) bool) int { return len(rules.Where(items, fits)) }
	primaries := count(func(i *rules.Item) bool { return i.Kind == rules.Weapon && !i.Is(secondary) })
	weapons := count(func(i *rules.Item) bool { return i.Kind == rules.Weapon })
	foci := count(func(i *rules.Item) bool { return i.Is(focus) })
	shields := count(func(i *rules.Item) bool { return i.Kind == rules.Shield })
	hands := len(items) + count(func(i *rules.Item) bool { return i.Is(rules.TwoHanded) })
	isOnlyArms := weapons+foci > 0 && weapons+foci+shields >= len(items)
	clashes := primaries > 1 || primaries > 0 && foci > 0
	if hands > 2 || !isOnlyArms || clashes {
		return rules.Refuse("A loadout fits two hands: " +
			"one weapon or focus, alone or with a shield or a secondary weapon; or two foci.")
	}
	return nil
}

// Swap takes one of the two loadouts in hand.
func (pc *Character) Swap(which int) error {
	if len(pc.Loadouts[which]) == 0 {
		return rules.Refuse("%s's loadout %d is empty. Give its items too.", pc.Name, which+1)
	}
	pc.hold(pc.Loadouts[which])
	return nil
}

func (pc *Character) hold(names []string) {
	for _, item := range pc.Pack {
		if item.Kind == rules.Weapon || item.Kind == rules.Shield || item.Is(focus) {
			item.Equipped = slices.Contains(names, item.Name)
		}
	}
}

// Draw takes a weapon or a focus in hand, with the loadout that holds it. It
// reports whether that took the Use Item technique.
func (pc *Character) Draw(item *rules.Item) (drew bool) {
	if item == nil || item.Equipped || item.Kind != rules.Weapon && !item.Is(focus) {
		return false
	}
	for which, loadout := range pc.Loadouts {
		if slices.Contains(loadout, item.Name) {
			_ = pc.Swap(which) // It is not empty.
			return true
		}
	}
	pc.hold([]string{item.Name})
	return true
}

// Focus gives the one that the character would cast with, or nil if they carry none.
func (pc *Character) Focus() *rules.Item {
	held := pc.Pack.First(func(item *rules.Item) bool { return item.Equipped && item.Is(focus) })
	return cmp.Or(held, pc.Pack.Tagged(focus))
}

// KeepAtHand sets the item loadout.
func (pc *Character) KeepAtHand(items []*rules.Item) error {
	if len(items) > pc.Prowess() {
		return rules.Refuse("The item loadout holds as many small items as Prowess, which for %s is %d.",
			pc.Name, pc.Prowess())
	}
	pc.AtHand = rules.Each(items, rules.NameOf)
	return nil
}

// Supplies is how many the character carries.
func (pc *Character) Supplies() int {
	supplies := rules.Where(pc.Pack, func(item *rules.Item) bool { return item.Is(Supply) })
	return rules.Sum(supplies, func(item *rules.Item) int { return item.Quantity })
}

// spendSupplies takes so many from the pack.
func (pc *Character) spendSupplies(n int) (err error) {
	if n > pc.Supplies() {
		return rules.Refuse("That takes %d of %s's supplies, and they have %d. Each is 5 gp with /item buy.",
			n, pc.Name, pc.Supplies())
	}
	for ; n > 0 && err == nil; n-- {
		_, err = pc.Pack.Remove(pc.Pack.Tagged(Supply), 1)
	}
	return err
}

// Expend counts one use of an item that has only so many, in all or in a day.
func (pc *Character) Expend(item *rules.Item, now rules.Time) error {
	if item.Daily > 0 && pc.Used.Used(item.Name, now) >= item.Daily*item.Quantity {
		return rules.Refuse("%s has been used as often as it can be today.", item.Name)
	}
	if item.Charges > 0 && item.Wear.Lost >= item.Charges {
		return rules.Refuse("%s has no charges left.", item.Name)
	}
	if item.Daily > 0 {
		pc.Used.Use(item.Name, now)
	}
	if item.Charges == 0 {
		return nil
	}
	item.Wear.Lost++
	if item.Wear.Lost == item.Charges && item.Quantity > 1 { // The next of the stack is fresh.
		item.Quantity, item.Wear = item.Quantity-1, rules.Wear{}
	}
	return nil
}
