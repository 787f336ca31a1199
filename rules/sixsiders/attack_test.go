package sixsiders_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestWhatIsAddedToHitAndToDamage(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		race, class, weapon, worn string
		hit, damage               int // at level 4, with 1 on the first die and 2 on any other
	}{
		{"Human", "Wizard", "Sword", "Rope", 0, 1},
		{"Human", "Thief", "Sword", "Rope", 1, 3},
		{"Human", "Myrmidon", "Sword", "Rope", 2, 2},
		{"Human", "Fighter", "Sword +2", "Rope", 2, 5},
		{"Human", "Fighter", "Great axe", "Rope", 2, 4},
		{"Halfling", "Fighter", "Sword", "Rope", 2, 3},
		{"Human", "Fighter", "Long bow +1", "Rope", 3, 3},
		{"Human", "Fighter", "Crossbow +1", "Rope", 2, 4},
		{"Human", "Fighter", "Sword", "Gauntlets of ogre power", 2, 5},
		{"Human", "Fighter", "Sling", "Gauntlets of ogre power", 2, 3},
		{"Human", "Fighter", "Sword +2", "Belt of giant strength", 2, 7},
		{"Human", "Fighter", "Great axe", "Belt of giant strength", 2, 8},
		{"Human", "Fighter", "Sword", "Potion of giant strength", 2, 3},
		{"Human", "Fighter", "Sword", "Ring of protection", 2, 3},
		{"Human", "Wizard", "Snake Staff", "Rope", 1, 2},
		{"Human", "Wizard", "Staff of Striking", "Rope", 0, 3},
		{"Human", "Myrmidon", "Snake Staff", "Rope", 2, 2},
	} {
		weapon := s.item(c.weapon)
		swing, err := s.hero(c.race, c.class, 4, c.worn).Attack(weapon, 5, weapon.Is(rules.Ranged), nil)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(c), []int{swing.Test.Modifiers.Roll(), swing.Roll(s.rolling(1, 2).Dice).Total()}, []int{c.hit, c.damage})
	}
}

func TestWornMagicCanAddToHit(t *testing.T) {
	h := newStage(t).hero("Human", "Wizard", 1)
	h.Pack = append(h.Pack, &rules.Item{Name: "Ring of aim", Effect: &rules.Effect{Modifier: 2, Occasions: []rules.Occasion{rules.OnAttack}}})
	swing, err := h.Attack(nil, 6, false, nil)
	check.NoError(t, err)
	check.Equal(t, "the face needed", swing.Test.Least(), 4)
}

func TestADwarfsHammerAndABaneSword(t *testing.T) {
	s := newStage(t)
	hammer, sword, bane := s.item("War hammer +3").Tagged("dwarven"), s.item("Sword +1").Tagged("bane"), []sixsiders.Aid{sixsiders.Bane}
	for _, c := range []struct {
		race   string
		weapon rules.Item
		using  []sixsiders.Aid
		bonus  int
	}{{"Dwarf", hammer, nil, 3}, {"Elf", hammer, nil, 1}, {"Elf", sword, nil, 1}, {"Elf", sword, bane, 3}, {"Elf", *s.item("Sword +2"), bane, 2}} {
		swing, err := s.hero(c.race, "Fighter", 1).Attack(&c.weapon, 5, false, c.using)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(c.race, " ", c.weapon.Name, c.using), swing.Bonuses.Roll(), c.bonus)
	}
}

func TestDualWieldingNeedsAFreeHand(t *testing.T) {
	s := newStage(t)
	for c, words := range map[[3]string]string{
		{"Human", "Sword", "Helmet"}: "", {"Halfling", "Dagger", "Helmet"}: "", {"Halfling", "Sword", "Helmet"}: "each hand",
		{"Human", "Sword", "Shield"}: "each hand", {"Human", "Great axe", "Helmet"}: "each hand", {"Human", "Sling", "Helmet"}: "each hand",
	} {
		weapon := s.item(c[1])
		_, err := s.hero(c[0], "Fighter", 1, c[1:]...).Attack(weapon, 5, weapon.Is(rules.Ranged), []sixsiders.Aid{sixsiders.DualWield})
		refusal(t, fmt.Sprint(c), err, words)
	}
}

func TestWhatAWeaponDoesToEachFoe(t *testing.T) {
	s := newStage(t)
	h := s.hero("Human", "Wizard", 1)
	// The die shows 6. DR is 1 up to M2, and 2 at M3.
	for c, lost := range map[[2]string]int{
		{"Android", "Sword"}: 0, {"Android", "Mace"}: 5, {"Android", "Sling"}: 5, {"Android", "Sword +1"}: 6,
		{"Gargoyle", "Silver dagger"}: 0, {"Black Pudding", "Sword +1"}: 0, {"Gray Ooze", "Mace"}: 0, {"Gray Ooze", "Sword"}: 5,
		{"Wight", "Sword"}: 5, {"Wight", "Short bow"}: 0, {"Wight", "Crossbow"}: 0, {"Wight", "Silver short bow"}: 5, {"Wight", "Short bow +1"}: 5,
		{"Wraith", "Short bow"}: 0, {"Wraith", "Silver short bow"}: 1, {"Wraith", "Silver dagger"}: 4, {"Ogre", "Crossbow"}: 6,
	} {
		weapon := s.item(c[1])
		swing, err := h.Attack(weapon, 5, weapon.Is(rules.Ranged), nil)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(c), s.target(c[0]).Hurt(swing.Roll(s.rolling(6).Dice)).Lost, lost)
	}
}

func harm(n int, tags ...rules.Tag) sixsiders.Harm {
	return sixsiders.Harm{Tally: rules.Flat(n), Tags: tags}
}

func TestArmorLeavesAtLeastOnePointWhichWakesASleeper(t *testing.T) {
	s := newStage(t)
	for damage, lost := range map[int]int{0: 0, 1: 1, 4: 1, 5: 2, 30: 20} {
		h := s.hero("Human", "Fighter", 1, "Heavy armor")
		h.Afflict("asleep")
		wound := sixsiders.Target{Hero: h}.Hurt(harm(damage))
		check.Equal(t, fmt.Sprint(damage), []any{wound.Lost, h.Effects.Has("asleep")}, []any{lost, lost == 0})
	}
}

func TestARingHalvesOnlyFireAndOnlyOnce(t *testing.T) {
	s := newStage(t)
	worn, bare := sixsiders.Target{Hero: s.hero("Human", "Thief", 1, "Ring of fire resistance")}, sixsiders.Target{Hero: s.hero("Human", "Thief", 1)}
	check.Equal(t, "fire, fire with a save, cold, and fire with no ring", []int{
		worn.Lessened(harm(9, "fire"), false).Total(), worn.Lessened(harm(9, "fire"), true).Total(),
		worn.Lessened(harm(9, "cold"), false).Total(), bare.Lessened(harm(9, "fire"), false).Total(),
	}, []int{5, 5, 9, 9})
}

func TestHealingWakesTheUnconscious(t *testing.T) {
	h := newStage(t).hero("Human", "Thief", 1)
	h.HP.Now = 0
	h.Afflict(sixsiders.Unconscious)
	for amount, want := range []string{"Unconscious", ""} {
		sixsiders.Target{Hero: h}.Heal(rules.Flat(amount))
		check.Equal(t, fmt.Sprint("after ", amount), names(h.Effects), want)
	}
}

func TestEachMirrorImageTakesOneHit(t *testing.T) {
	s := newStage(t)
	wizard := sixsiders.Target{Hero: s.hero("Human", "Wizard", 1)}
	s.rolling(2).Work(s.Spell("Mirror Image"), 1).Land(wizard, false)
	for i, want := range [][]any{{1, true}, {0, true}, {0, false}} {
		left, took := wizard.Decoy()
		check.Equal(t, fmt.Sprint("hit ", i+1), []any{left, took}, want)
	}
}
