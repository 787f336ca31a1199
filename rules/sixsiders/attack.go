package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Swing is an attack as it is set up, with all that its damage needs.
type Swing struct {
	Name     string          `json:"name"`
	Test     Test            `json:"test"`
	Dice     dice.Formula    `json:"dice"`
	Bonuses  rules.Modifiers `json:"bonuses,omitempty"`
	Double   bool            `json:"double,omitempty"`
	Reroll   bool            `json:"reroll,omitempty"` // a first 1, once
	Tags     []rules.Tag     `json:"tags,omitempty"`
	Piercing bool            `json:"piercing,omitempty"`
	Ranged   bool            `json:"ranged,omitempty"`
}

func (s *Swing) bonus(n int, reason string) {
	s.Bonuses = s.Bonuses.With(rules.Modifier{Reason: reason, Roll: n})
}

// Roll throws the damage of a hit.
func (s Swing) Roll(r dice.Roller) Harm {
	damage := rules.Throw(s.Dice, r)
	if s.Reroll && damage.Throw.Faces[0] == 1 {
		damage.Throw.Faces[0] = r.Roll(6)
		damage.Source = "a 1, rerolled as " + rules.Flat(damage.Total()).Throw.Formula.String()
	}
	for _, bonus := range s.Bonuses {
		damage = damage.Plus(bonus.Roll, bonus.Reason)
	}
	if s.Double {
		damage = damage.Times(2, "might")
	}
	return Harm{damage, s.Tags, s.Piercing}
}

// Attacks is how many the hero may make in a round.
func (h *Character) Attacks() int {
	return 1 + min(rules.Sum(h.boons(), func(e rules.Effect) int { return e.Actions }), 1)
}

// Attack sets up one on an AC. A weapon of nil is bare hands.
func (h *Character) Attack(weapon *rules.Item, ac int, ranged bool, using []Aid) (Swing, error) {
	arms := rules.Item{Name: "Unarmed"}
	if weapon != nil {
		arms = *weapon
	}
	s := Swing{Name: arms.Name, Dice: dice.D(1, 6), Tags: harmTags(arms), Ranged: ranged, Piercing: arms.Is(Crossbow)}
	s.Test = Test{ac, h.boons().Standing().Modifiers(rules.OnAttack)}.Plus(h.Class.Attack.At(h.Level), h.Class.Name)
	h.enchant(&s, arms, using)
	h.muscle(&s, arms)
	if h.Effects.Has(nauseated) {
		return s, rules.Refuse("%s cannot attack until out of the stinking cloud. The GM can end that with /effect remove.", h.Name)
	}
	if slices.Contains(using, Backstab) {
		if s.Test, s.Piercing = s.Test.Plus(1, string(Backstab)), true; h.stealthy() != nil {
			return s, h.stealthy()
		}
	}
	if s.Reroll = slices.Contains(using, DualWield); s.Reroll && (ranged || h.bothHands(arms) || h.shield() != nil) {
		return s, rules.Refuse("Dual wielding takes a melee weapon in each hand, and so no shield.")
	}
	return s, h.canWield(arms)
}

func harmTags(weapon rules.Item) []rules.Tag {
	tags := append(slices.Clone(weapon.Tags), byWeapon)
	shot := weapon.Is(bow) || weapon.Is(Crossbow)
	switch {
	case weapon.Is(rules.Magic):
		return tags
	case shot && weapon.Is(rules.Silver):
		tags = append(tags, "arrow", "silver-arrow")
	case shot:
		tags = append(tags, "arrow")
	}
	return append(tags, "normal")
}

// enchant adds a weapon's magic: to hit for a bow, and otherwise to damage.
func (h *Character) enchant(s *Swing, weapon rules.Item, using []Aid) {
	const baneBonus = 3
	bonus := weapon.Bonus
	switch {
	case weapon.Kind != rules.Weapon || weapon.Is(wizardly) && !h.Class.Scribes:
		return
	case weapon.Is(dwarven) && h.Race.Name != "Dwarf":
		bonus = 1
	case weapon.Is(rules.Tag(bane)) && slices.Contains(using, Bane):
		bonus = baneBonus
	}
	if s.Dice = s.Dice.Plus(weapon.Damage); weapon.Is(sure) {
		s.Test = s.Test.Plus(1, weapon.Name)
	}
	if weapon.Is(bow) {
		s.Test = s.Test.Plus(bonus, "magic bow")
	} else {
		s.bonus(bonus, "magic")
	}
}

func (h *Character) muscle(s *Swing, weapon rules.Item) {
	const giantBonus = 6
	if s.bonus(h.Class.Damage.At(h.Level), h.Class.Name); s.Ranged {
		return
	}
	for _, e := range h.boons() {
		s.bonus(e.WeaponBonus, e.Name)
	}
	if h.boons().Has(gigantic) {
		s.Bonuses = rules.Modifiers{{Reason: "giant strength", Roll: giantBonus}}
	}
	if weapon.Is(large) {
		s.bonus(1, "two hands")
	}
}
