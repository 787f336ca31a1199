package heroes

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Swing is a hero's attack as it is set up, with all that its damage needs.
type Swing struct {
	Weapon  string       `json:"weapon"`
	Damage  dice.Formula `json:"damage"`
	Bonuses []Bonus      `json:"bonuses,omitempty"`
	Metal   Metal        `json:"metal"`
	Plus    int          `json:"plus,omitempty"`
	Blunt   bool         `json:"blunt,omitempty"`
	Shoots  rules.Tag    `json:"shoots,omitempty"`
	Kinds   []rules.Tag  `json:"kinds,omitempty"` // of its harm
	Edge    rules.Edge   `json:"edge,omitempty"`  // on its damage dice
}

// A Bonus is a flat change to damage.
type Bonus struct {
	Reason string `json:"reason"`
	Amount int    `json:"amount"`
}

// Attack sets up one attack on a foe, or on a horde of so many. A weapon of
// nil is bare hands, and an item that is no weapon is improvised.
func (t Table) Attack(h *Character, weapon *rules.Item, size int, c Circumstances) (Test, Swing, error) {
	arms := rules.Item{Name: "Unarmed"}
	if weapon != nil {
		arms = *weapon
	}
	stat := STR
	if arms.Is(rules.Ranged) {
		stat = DEX
	}
	test, err := t.Test(h, stat, rules.OnAttack, c)
	if err != nil {
		return Test{}, Swing{}, err
	}
	if c.Using.Has(Steal) {
		if err := h.Spend(Steal, t.Now); err != nil {
			return Test{}, Swing{}, err
		}
	}
	swing := t.swing(h, arms, c.Using)
	unwary := c.Against == nil || !c.Against.Is(watchful)
	for _, m := range h.handling(arms, c.Using.Has(Sneak) && unwary) {
		test = test.With(m)
	}
	test = test.With(rules.Modifier{Reason: "magic weapon", Stat: swing.Plus})
	return test.With(horde(size)), swing, nil
}

// heft is what a weapon's weight adds to both the roll and the damage.
func heft(weapon rules.Item) Bonus {
	switch {
	case weapon.Is(light):
		return Bonus{"light weapon", -1}
	case weapon.Is(heavy):
		return Bonus{"heavy weapon", 2}
	}
	return Bonus{}
}

// handling lists how the hero's skill with a weapon bears on the test.
func (h *Character) handling(weapon rules.Item, sneaking bool) rules.Modifiers {
	weight := heft(weapon)
	mods := rules.Modifiers{{Reason: weight.Reason, Roll: weight.Amount}, {Reason: "fatigue", Roll: h.Fatigue}}
	if feature, has := h.Class.Feature(mastery); has && h.masters(feature, weapon) {
		mods = append(mods, advantage(feature.Name))
	}
	if feature, _ := h.Class.Feature(Sneak); sneaking {
		mods = append(mods, advantage(feature.Name))
	}
	if weapon.Kind == rules.Weapon && weapon.Fine {
		mods = append(mods, advantage("fine weapon"))
	}
	if weapon.Kind == rules.Weapon && !h.Class.trainedWith(weapon) {
		mods = append(mods, disadvantage("weapon not for the class"))
	}
	return mods
}

func (h *Character) masters(feature Feature, weapon rules.Item) bool {
	if h.Mastered != "" {
		return weapon.Is(h.Mastered)
	}
	return len(feature.With) == 0 || slices.ContainsFunc(feature.With, weapon.Is)
}

// Master chooses the weapons of a mastery that offers a choice.
func (h *Character) Master(weapon string) error {
	feature, _ := h.Class.Feature(mastery)
	if len(feature.With) < 2 {
		return rules.Refuse("A %s has no choice of weapon to master.", h.Class.Name)
	}
	choices := tagNames(feature.With)
	choice, err := rules.Find(rules.Words(choices...), weapon, "weapon", "Choose "+rules.Or(choices)+".")
	if err != nil {
		return err
	}
	h.Mastered = rules.Tag(choice)
	return nil
}

func (t Table) swing(h *Character, weapon rules.Item, using Aids) Swing {
	effects := using.effects(h)
	s := Swing{Weapon: weapon.Name, Damage: h.Class.Unarmed, Blunt: weapon.Is(blunt), Shoots: ammunition(weapon)}
	if weapon.Kind == rules.Weapon {
		s.Damage = h.Class.Damage
		if effects.Has(keenEdged) {
			s.Edge = rules.Advantage
		}
		s.Plus = max(weapon.Bonus, weaponBonus(effects))
		s.Bonuses = append(s.Bonuses, heft(weapon))
	}
	if !weapon.Damage.IsZero() {
		s.Damage = weapon.Damage
	}
	usual := s.Damage
	s.Damage = t.stepUp(usual, damageSteps(effects))
	if feature, _ := h.Class.Feature(Sneak); using.Has(Sneak) {
		s.Damage = s.Damage.Plus(usual)
		s.Bonuses = append(s.Bonuses, Bonus{feature.Name, h.Might()})
	}
	if weapon.Kind == rules.Weapon && weapon.Fine {
		s.Bonuses = append(s.Bonuses, Bonus{"fine weapon", 1})
	}
	s.Bonuses = append(s.Bonuses, Bonus{"magic weapon", s.Plus * len(s.Damage.Dice)}, Bonus{"fatigue", -h.Fatigue})
	s.Metal = metalOf(weapon, s.Plus)
	s.Kinds = harmOf(weapon, s.Metal)
	return s
}

// metalOf gives what a weapon counts as, with the bonus that it has just now.
func metalOf(weapon rules.Item, bonus int) Metal {
	switch {
	case bonus > 0 || weapon.Is(rules.Magic):
		return magicMetal
	case weapon.Is(rules.Silver):
		return silverMetal
	}
	return mundaneMetal
}

// harmOf gives the kinds of harm that something does as a weapon.
func harmOf(weapon rules.Item, made Metal) []rules.Tag {
	kinds := rules.Where([]rules.Tag{fire, holy, "cold", "lightning", "acid"}, weapon.Is)
	if weapon.Is(oil) || weapon.Kind == rules.Light && !weapon.Is("heatless") {
		kinds = append(kinds, fire)
	}
	if rules.SameName(weapon.Name, "Holy water") { // A flask from an older sheet has no tag.
		kinds = append(kinds, holy)
	}
	if weapon.Kind == rules.Weapon && !slices.ContainsFunc([]rules.Tag{blunt, bow, sling, unnamed}, weapon.Is) {
		kinds = append(kinds, edged)
	}
	if weapon.Is(rules.Ranged) {
		kinds = append(kinds, act.Missile)
	}
	if weapon.Is(rules.Ranged) && made != magicMetal {
		kinds = append(kinds, smallMissile)
	}
	return kinds
}

// Wielding gives a weapon as it counts when it is thrown, or when it is used hand
// to hand, where a bow is only a stick. To throw nil is to throw whatever is at hand.
func Wielding(weapon *rules.Item, ranged bool) *rules.Item {
	switch {
	case weapon == nil && ranged:
		return &rules.Item{Name: "Thrown", Tags: []rules.Tag{rules.Ranged}}
	case weapon == nil || weapon.Is(rules.Ranged) == ranged:
		return weapon
	case ranged:
		return new(weapon.Tagged(rules.Ranged))
	case ammunition(*weapon) != "":
		return &rules.Item{Name: weapon.Name}
	}
	held := *weapon
	held.Tags = rules.Where(held.Tags, func(tag rules.Tag) bool { return tag != rules.Ranged })
	return &held
}

// Expendable reports whether attacking with an item uses some of it up, as with a flask of oil.
func Expendable(item *rules.Item) bool {
	return item != nil && item.Kind == "" && item.Usage != 0 && item.Is(rules.Ranged)
}

// Roll throws the damage of a hit. A critical doubles the dice, not the bonuses.
func (s Swing) Roll(r dice.Roller, critical bool) rules.Tally {
	damage := throwWithEdge(rules.Throw(s.Damage, r), s.Edge, r)
	if critical {
		damage = damage.Times(2, "critical")
	}
	// Penalties come last, as a tally stops at zero.
	bonuses := slices.Clone(s.Bonuses)
	slices.SortStableFunc(bonuses, func(a, b Bonus) int { return cmp.Compare(b.Amount, a.Amount) })
	for _, bonus := range bonuses {
		damage = damage.Plus(bonus.Amount, bonus.Reason)
	}
	return damage.AtLeast(1)
}

// Withstand takes the foe's defences off the damage of a hit.
func (f *Foe) Withstand(damage rules.Tally, s Swing) rules.Tally {
	if !f.harmedBy(s) {
		return damage.Nothing("this weapon does not harm it")
	}
	// Silver that is not magic is an ordinary weapon too.
	if f.HalfFrom == s.Metal || f.HalfFrom == mundaneMetal && s.Metal == silverMetal {
		damage = damage.Half("resisted")
	}
	return damage.Plus(-f.armor(), "armor")
}

func (f *Foe) harmedBy(s Swing) bool {
	switch {
	case f.HarmedBy == magicMetal && s.Metal != magicMetal:
		return false
	case f.HarmedBy == silverMetal && s.Metal == mundaneMetal:
		return false
	case s.Blunt && f.immune(blunt):
		return false
	}
	return s.Plus >= f.NeedsBonus
}

// LightWeapon finds a weapon for a Quick Draw, preferring the equipped one.
func (h *Character) LightWeapon(named *rules.Item) (*rules.Item, error) {
	if named != nil && named.Is(light) {
		return named, nil
	}
	if weapon := h.Pack.Tagged(light); weapon != nil {
		return weapon, nil
	}
	return nil, rules.Refuse("Quick Draw needs a light weapon, such as a dagger, and %s has none.", h.Name)
}

// Lacks warns if the hero has nothing for the weapon to shoot.
func (h *Character) Lacks(s Swing) string {
	if s.Shoots == "" || h.Pack.Tagged(s.Shoots) != nil {
		return ""
	}
	return fmt.Sprintf("%s has no %s on the sheet.", h.Name, s.Shoots)
}
