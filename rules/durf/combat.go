package durf

import (
	"tablekeeper/rules"
)

// The tags on items that the rules act on.
const (
	Supply   rules.Tag = "supply"
	Ammo     rules.Tag = "ammo"
	lastShot rules.Tag = "last-shot"
	shoots   rules.Tag = "shoots"
	torch    rules.Tag = "torch"

	Animal    rules.Tag = "animal"     // it leaves the pack to become an ally
	singleUse rules.Tag = "single-use" // using it uses it up
	unchosen  rules.Tag = "unchosen"   // a starting scroll, whose spell its owner may still pick
)

// A Blow is what one side of a clash deals if it lands.
type Blow struct {
	Weapon string
	Damage rules.Tally
	Bonus  int // of an enchantment, to the roll as well
	Ranged bool
}

// Worn reports whether a weapon needs repair.
func Worn(item rules.Item) bool { return item.Kind == rules.Weapon && item.Wear.Lost > 0 }

// Blow is the character's with a weapon. Nil is bare hands, and an item that
// is no weapon is improvised.
func (pc *Character) Blow(weapon *rules.Item) Blow {
	const improvised = 2
	switch {
	case weapon == nil:
		return Blow{Weapon: "Unarmed", Damage: rules.Flat(improvised)}
	case weapon.Kind != rules.Weapon:
		return Blow{Weapon: weapon.Name, Damage: rules.Flat(max(weapon.Damage.Max(), improvised))}
	case Worn(*weapon):
		return Blow{Weapon: weapon.Name, Damage: rules.Flat(1), Ranged: weapon.Is(rules.Ranged)}
	}
	bonus := max(weapon.Bonus, rules.Sum(pc.AllEffects(), func(e rules.Effect) int { return e.WeaponBonus }))
	damage := rules.Flat(max(weapon.Damage.Max(), 1)).Plus(bonus, "magic")
	return Blow{weapon.Name, damage, bonus, weapon.Is(rules.Ranged)}
}

// Riposte is what the character hits back with: a bow is no use up close.
func (pc *Character) Riposte() Blow {
	if weapon := pc.Pack.Equipped(rules.Weapon); weapon != nil && !weapon.Is(rules.Ranged) {
		return pc.Blow(weapon)
	}
	return pc.Blow(nil)
}

// Stat is the attribute that both sides roll for an attack.
func (b Blow) Stat() rules.Stat {
	if b.Ranged {
		return DEX
	}
	return STR
}

// With adds a magic weapon's bonus to its wielder's roll.
func (t Test) With(b Blow) Test {
	t.Modifiers = t.Modifiers.With(rules.Modifier{Reason: "magic weapon", Roll: b.Bonus})
	return t
}

// A Clash is the opposed roll of one attack.
type Clash struct {
	Attack, Defence Roll
	Ranged          bool
}

// Won reports whether the attacker won, as they do on a tie.
func (c Clash) Won() bool { return c.Attack.Total() >= c.Defence.Total() }

// Dealt is the attacker's damage, if there is any.
func (c Clash) Dealt(b Blow) (rules.Tally, bool) { return landed(b, c.Attack, c.Won()) }

// Returned is the defender's damage. The target of a shot only dodges.
func (c Clash) Returned(b Blow) (rules.Tally, bool) {
	damage, lands := landed(b, c.Defence, !c.Won())
	return damage, lands && !c.Ranged
}

func landed(b Blow, roll Roll, won bool) (rules.Tally, bool) {
	if roll.Face == 20 {
		return b.Damage.Times(2, "critical"), true
	}
	return b.Damage, won
}

// Dulls wears the attacker's weapon on a natural 1, and reports whether it did.
func (c Clash) Dulls(weapon *rules.Item) bool {
	dulls := c.Attack.Face == 1 && weapon != nil && weapon.Kind == rules.Weapon && !Worn(*weapon)
	if dulls {
		weapon.Wear.Lost = 1
	}
	return dulls
}

// Shoot reports whether a weapon drew on Ammo. If only a last shot is left, it
// is spent; with none at all, the shot is refused.
func (pc *Character) Shoot(weapon *rules.Item) (drew bool, err error) {
	switch last := pc.Pack.Tagged(lastShot); {
	case weapon == nil || !weapon.Is(shoots):
	case pc.Pack.Tagged(Ammo) != nil:
		drew = true
	case last != nil:
		_, err = pc.Pack.Remove(last, 1)
	default:
		err = rules.Refuse("%s has no Ammo for the %s. "+
			"Buy some, trade a Supply for it with /durf supply, or use another weapon.", pc.Name, weapon.Name)
	}
	return drew, err
}

// ShootFrom is as Shoot, and notes on a seat, if there is one, that Ammo was drawn on.
func (pc *Character) ShootFrom(seat *rules.Seat, weapon *rules.Item) error {
	drew, err := pc.Shoot(weapon)
	if drew && seat != nil {
		seat.Mark(Ammo)
	}
	return err
}

// CheckAmmo throws the d6 after a fight. On a 1, one Ammo is down to a last shot.
func (t Table) CheckAmmo(pc *Character) (face int) {
	ammo := pc.Pack.Tagged(Ammo)
	face = t.Dice.Roll(6)
	if face == 1 && ammo != nil {
		_, _ = pc.Pack.Remove(ammo, 1)                                                               // it is held
		_, _ = pc.Pack.Add(rules.Item{Name: "Last shot of Ammo", Tags: []rules.Tag{lastShot}}.Of(1)) // in its place
	}
	return face
}

// The ranks of a fight.
const (
	Before rules.Rank = iota + 1
	NPCs
	After
)

// Initiative gives the party's rank from each side's d6. It wins ties.
func Initiative(party, foes int) rules.Rank {
	if party >= foes {
		return Before
	}
	return After
}
