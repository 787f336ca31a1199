package sixsiders

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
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
		arms = h.loaded(*weapon)
	} else if ranged && h.boons().Has(gigantic) {
		arms.Name = "Boulder"
	}
	s := Swing{Name: arms.Name, Dice: dice.D(1, 6), Tags: harmTags(arms), Ranged: ranged, Piercing: arms.Is(Crossbow)}
	s.Test = Test{ac, h.bearing(using).Modifiers(rules.OnAttack)}.Plus(h.Class.Attack.At(h.Level), h.Class.Name)
	h.enchant(&s, arms, using)
	h.muscle(&s, arms)
	if err := CanAttack(h); err != nil {
		return s, err
	}
	if slices.Contains(using, Backstab) {
		s.Test = s.Test.Plus(1, string(Backstab))
		s.Piercing = true
		if h.stealthy() != nil {
			return s, h.stealthy()
		}
	}
	s.Reroll = slices.Contains(using, DualWield)
	if s.Reroll && (ranged || h.bothHands(arms) || h.shield() != nil) {
		return s, rules.Refuse("Dual wielding takes a melee weapon in each hand, and so no shield.")
	}
	return s, h.canWield(arms)
}

// AttackOn is as Attack, with all that the target brings to it.
func (h *Character) AttackOn(a act.Actor, weapon *rules.Item, ranged bool, using []Aid) (Swing, error) {
	target := TargetOf(a)
	if weapon != nil && slices.ContainsFunc(weapon.Tags, target.banedBy) {
		using = append(slices.Clip(using), Bane)
	}
	s, err := h.Attack(weapon, target.AC(ranged), ranged, using)
	s.Test = aiming(s.Test, Target{Hero: h}, target)
	return s, err
}

// banedBy reports whether a sword's tag, such as "bane-undead", names the target's kind.
func (t Target) banedBy(tag rules.Tag) bool {
	kind, names := strings.CutPrefix(string(tag), string(bane)+"-")
	return names && (t.is(rules.Tag(kind)) || kind == "wizard" && t.Hero != nil && t.Hero.Class.Scribes)
}

// loaded gives a bow or a crossbow the nature of the best arrows that the hero carries.
func (h *Character) loaded(weapon rules.Item) rules.Item {
	if !weapon.Is(bow) && !weapon.Is(Crossbow) {
		return weapon
	}
	for _, quiver := range h.quivers() {
		weapon = weapon.Tagged(quiver.Tags...)
	}
	return weapon
}

func (h *Character) quivers() rules.Pack {
	return rules.Where(h.Pack, func(item *rules.Item) bool { return item.Is(ammunition) })
}

// forDwarves reports whether a weapon is a +3 war hammer, however it was come by.
func forDwarves(weapon rules.Item) bool {
	name := rules.Fold(cmp.Or(weapon.TrueName, weapon.Name))
	return weapon.Is(dwarven) || weapon.Bonus == 3 && strings.Contains(strings.ReplaceAll(name, " ", ""), "warhammer")
}

// Throws reports whether the hero can attack from afar with a weapon, which is nil for bare hands.
func (h *Character) Throws(weapon *rules.Item) bool {
	if weapon == nil {
		return h.boons().Has(gigantic)
	}
	return weapon.Is(rules.Ranged) || weapon.Is(thrown) || forDwarves(*weapon) && h.Race.Name == "Dwarf"
}

func harmTags(weapon rules.Item) []rules.Tag {
	tags := append(slices.Clone(weapon.Tags), byWeapon)
	shot := weapon.Is(bow) || weapon.Is(Crossbow)
	switch {
	case weapon.Is(rules.Magic):
		return tags
	case shot && weapon.Is(rules.Silver):
		tags = append(tags, arrow, "silver-arrow")
	case shot:
		tags = append(tags, arrow)
	}
	return append(tags, ordinary)
}

// enchant adds a weapon's magic: to hit for a bow, and otherwise to damage.
func (h *Character) enchant(s *Swing, weapon rules.Item, using []Aid) {
	const baneBonus = 3
	bonus := weapon.Bonus
	switch {
	case weapon.Kind != rules.Weapon || weapon.Is(wizardly) && !h.Class.Scribes:
		return
	case forDwarves(weapon) && h.Race.Name != "Dwarf":
		bonus = 1
	case weapon.Is(rules.Tag(bane)) && slices.Contains(using, Bane):
		bonus = baneBonus
	}
	s.Dice = s.Dice.Plus(weapon.Damage)
	if weapon.Is(sure) {
		s.Test = s.Test.Plus(1, weapon.Name)
	}
	if weapon.Is(bow) {
		s.Test = s.Test.Plus(bonus, "magic bow")
	} else {
		s.bonus(bonus, "magic")
	}
	if quivers := h.quivers(); weapon.Is(ammunition) && len(quivers) > 0 {
		best := slices.MaxFunc(quivers, func(a, b *rules.Item) int { return a.Bonus - b.Bonus })
		s.bonus(best.Bonus, best.Name)
	}
}

func (h *Character) muscle(s *Swing, weapon rules.Item) {
	s.bonus(h.Class.Damage.At(h.Level), h.Class.Name)
	if s.Ranged {
		return
	}
	s.empower(h.boons())
	if weapon.Is(large) {
		s.bonus(1, "two hands")
	}
}

// empower adds what some effects do to melee damage. A giant's strength replaces every other bonus.
func (s *Swing) empower(effects rules.Effects) {
	const giantBonus = 6
	for _, e := range effects {
		s.bonus(e.WeaponBonus, e.Name)
	}
	if effects.Has(gigantic) {
		s.Bonuses = rules.Modifiers{{Reason: "giant strength", Roll: giantBonus}}
	}
}
