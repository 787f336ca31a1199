package sixsiders

import (
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The tags on items that the rules act on.
const (
	Wand         rules.Tag = "wand"
	Blasting     rules.Tag = "blasting"
	Bottled      rules.Tag = "bottled"
	Quickening   rules.Tag = "quickening"
	Poison       rules.Tag = "poison"
	Crossbow     rules.Tag = "crossbow"
	Regenerating rules.Tag = "regenerating"
	Explosive    rules.Tag = "explosive" // when it is broken
	ammunition   rules.Tag = "ammunition"
	aquatic      rules.Tag = "aquatic"
	bow          rules.Tag = "bow"
	commanding   rules.Tag = "commanding"
	cure         rules.Tag = "cure"
	deflecting   rules.Tag = "deflecting"
	displacing   rules.Tag = "displacing"
	dwarven      rules.Tag = "dwarven"
	fireproof    rules.Tag = "fireproof"
	flaming      rules.Tag = "flaming"
	large        rules.Tag = "large"
	literate     rules.Tag = "literate"
	medium       rules.Tag = "medium"
	scarab       rules.Tag = "scarab"
	spellbook    rules.Tag = "spellbook"
	sure         rules.Tag = "sure" // +1 to hit
	thrown       rules.Tag = "thrown"
	uncounted    rules.Tag = "uncounted"
	vorpal       rules.Tag = "vorpal"
	wizardly     rules.Tag = "wizardly"
)

// Priced gives an item at what it costs the hero. A spellbook's price is for each level.
func (h *Character) Priced(item rules.Item) rules.Item {
	if item.Is(spellbook) {
		item.Price = item.Price.Times(h.Level)
	}
	return item
}

const baseAC = 4

// AC is the number to hit the hero, for a foe that is large or not, near or far.
func (h *Character) AC(byLarge, ranged bool) int {
	ac := baseAC + h.Race.AC + armorOf(h.boons().Standing())
	if ranged {
		ac += armorOf(h.boons().Against(act.Missile))
	}
	if byLarge {
		ac += h.Race.ACLarge
	}
	if helmet := h.Pack.Equipped(rules.Helmet); helmet != nil {
		ac += 1 + helmet.Bonus
	}
	if shield := h.shield(); shield != nil && !h.Effects.Has(Casting) {
		ac += 1 + shield.Bonus
		if ranged && shield.Is(deflecting) {
			ac++
		}
	}
	return ac
}

func armorOf(effects rules.Effects) int {
	return rules.Sum(effects, func(e rules.Effect) int { return e.Armor })
}

// shield is the equipped one, if a hand is left for it.
func (h *Character) shield() *rules.Item {
	if weapon := h.Pack.Equipped(rules.Weapon); weapon != nil && h.bothHands(*weapon) {
		return nil
	}
	return h.Pack.Equipped(rules.Shield)
}

func (h *Character) bothHands(weapon rules.Item) bool {
	return weapon.Is(rules.TwoHanded) || h.Race.Small && weapon.Is(medium)
}

// DR is what the hero's body armor takes off each hit.
func (h *Character) DR() int {
	if armor := h.Pack.Equipped(rules.Armor); armor != nil && h.fits(*armor) {
		return ArmorDR(*armor)
	}
	return 0
}

// ArmorDR is the DR of body armor, less what has been eaten away.
func ArmorDR(armor rules.Item) int {
	if armor.Is(rules.Magic) {
		return armor.Armor + armor.Bonus
	}
	return max(armor.Armor+armor.Bonus-armor.Wear.Lost, 0)
}

// fits reports whether armor was made for the hero's race, or for none. A pack's
// race takes a halfling's size if it is small, and otherwise a human's.
func (h *Character) fits(armor rules.Item) bool {
	size := rules.Fold(h.Race.Name)
	switch {
	case size == "dwarf" || size == "elf":
	case h.Race.Small:
		size = "halfling"
	default:
		size = "human"
	}
	sized := slices.ContainsFunc(armor.Tags, func(tag rules.Tag) bool { return strings.HasPrefix(string(tag), "for-") })
	return !sized || armor.Is(rules.Tag("for-"+size))
}

// wears reports whether the hero is in armor that fits, and has a tag.
func (h *Character) wears(tag rules.Tag) bool {
	armor := h.Pack.Equipped(rules.Armor)
	return armor != nil && armor.Is(tag) && h.fits(*armor)
}

// burden is how heavy the hero's armor is to move in, from 0 to 3.
func (h *Character) burden() int {
	switch armor := h.Pack.Equipped(rules.Armor); {
	case armor == nil:
		return 0
	case armor.Is(rules.Tag(lightweight)):
		return armor.Armor - 1
	default:
		return armor.Armor
	}
}

func (h *Character) canWield(weapon rules.Item) error {
	if slices.ContainsFunc(h.Race.Forbids, weapon.Is) {
		return rules.Refuse("A %s is too small for the %s. Use another weapon.",
			strings.ToLower(h.Race.Name), weapon.Name)
	}
	return nil
}

// Warnings lists what the hero's equipped gear rules out.
func (h *Character) Warnings() (warnings []string) {
	note := func(text string, holds bool) {
		if holds {
			warnings = append(warnings, text)
		}
	}
	if weapon := h.Pack.Equipped(rules.Weapon); weapon != nil {
		note(weapon.Name+" is too big for "+h.Name+" to use.", h.canWield(*weapon) != nil)
		shieldIsIdle := h.shield() != h.Pack.Equipped(rules.Shield)
		note(weapon.Name+" takes both hands, so the shield does not count.", shieldIsIdle)
	}
	if armor := h.Pack.Equipped(rules.Armor); armor != nil {
		note(armor.Name+" was made for another race, and gives "+h.Name+" no DR.", !h.fits(*armor))
	}
	note("This gear rules out a thief's skills.", h.Class.Thieves() && h.stealthy() != nil)
	note("This armor is too heavy to cast in.", h.Class.Casts() && h.burden() > h.Class.CastsIn)
	return warnings
}

// CanUse refuses an item that is not for the hero's class, or has had its uses today.
func (t Table) CanUse(h *Character, item *rules.Item) error {
	helm := h.Pack.Equipped(rules.Helmet)
	reads := h.Class.Casts() || helm != nil && helm.Is(literate)
	switch {
	case item.Is(wizardly) && !h.Class.Scribes:
		return rules.Refuse("Only a wizard can use %s.", item.Name)
	case item.Is(Wand) && !h.Class.Casts() || item.Is(rules.Scroll) && item.Spell != "" && !reads:
		return rules.Refuse("Only a wizard or a myrmidon can use %s.", item.Name)
	case item.Daily > 0 && h.Uses.Used(item.Name, t.Now) >= item.Daily:
		return rules.Refuse("%s has no more uses today.", item.Name)
	}
	return nil
}

// Charge spends one of an item's charges, and returns how many are left.
func (t Table) Charge(item *rules.Item) (left int, err error) {
	t.countCharges(item)
	if item.Wear.Lost >= item.Charges {
		return 0, rules.Refuse("%s has no charges left.", item.Name)
	}
	item.Wear.Lost++
	return item.Charges - item.Wear.Lost, nil
}

// countCharges rolls a staff's charges, unless that has been done.
func (t Table) countCharges(item *rules.Item) {
	if item.Is(uncounted) {
		item.Charges *= t.d6()
		item.Tags = rules.Where(item.Tags, func(tag rules.Tag) bool { return tag != uncounted })
	}
}

// Counted reports whether an item's charges are known.
func Counted(item rules.Item) bool { return item.Charges > 0 && !item.Is(uncounted) }

// Dose counts healing from an item against the patient's limit for the day: a
// staff's is once, and a potion's half their level, or all of it for a fighter.
func (t Table) Dose(patient *Character, item *rules.Item) error {
	return t.dose(Target{Hero: patient}, item)
}

func (t Table) dose(patient Target, item *rules.Item) error {
	what, limit := item.Name, 1
	if item.Is(rules.Potion) {
		what, limit = "healing potions", max(rules.Half(int(patient.level())), 1)
		if h := patient.Hero; h != nil && h.Class.Martial {
			limit = h.Level
		}
	}
	if patient.uses().Use(what, t.Now) > limit {
		return rules.Refuse("%s can take no more from %s today: the limit is %d.", patient.Creature().Name, what, limit)
	}
	return nil
}

func (t Target) uses() *rules.Daily {
	if t.Hero != nil {
		return &t.Hero.Uses
	}
	return &t.Foe.Used
}

// Imbibe applies a potion or a scroll that has an effect. It returns what began,
// or else what was cured.
func (t Table) Imbibe(patient *Character, item *rules.Item) (began *rules.Effect, cured rules.Effects) {
	if item.Is(cure) {
		return nil, patient.Effects.End(curedBy(item))
	}
	e := t.draught(item)
	patient.Effects.Add(e)
	return &e, nil
}

// curedBy picks out the effects that a curing potion ends.
func curedBy(item *rules.Item) func(rules.Effect) bool {
	ill := item.Effect.Condition
	kin := map[rules.Condition]rules.Condition{paralysed: petrified, diseased: rotting}
	return func(e rules.Effect) bool { return e.Condition != "" && (e.Condition == ill || e.Condition == kin[ill]) }
}

// draught gives the effect of a potion or a scroll, as it would begin now.
func (t Table) draught(item *rules.Item) rules.Effect {
	e, lasts := *item.Effect, rules.Hour
	if item.Is(rules.Potion) {
		lasts += rules.Span(t.d6()) * 10 * rules.Minute
	}
	e.Name, e.Until, e.Magic = item.Name, t.Now.Add(lasts), true
	return e
}
