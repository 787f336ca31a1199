package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func items(t *testing.T, names ...string) []*rules.Item {
	catalogue := book(t).Items
	return rules.Each(names, func(name string) *rules.Item { return new(entry(t, catalogue, name)) })
}

func TestTheLoadoutsThatFitTwoHands(t *testing.T) {
	for _, names := range [][]string{
		{"Sword"}, {"Dagger"}, {"Wand"}, {"Greataxe"}, {"Sword", "Shield"}, {"Dagger", "Shield"}, {"Wand", "Shield"},
		{"Sword", "Dagger"}, {"Hand Axe", "Dagger"}, {"Wand", "Dagger"}, {"Wand", "Charm Bundle"},
	} {
		check.Equal(t, rules.And(names), mm.CheckLoadout(items(t, names...)), nil)
	}
	for _, names := range [][]string{
		{"Shield"}, {"Rope"}, {"Sword", "Rope"}, {"Sword", "Mace"}, {"Sword", "Wand"},
		{"Greataxe", "Shield"}, {"Greataxe", "Dagger"}, {"Hand Axe", "Dagger", "Shield"},
	} {
		check.Equal(t, rules.And(names), refused(mm.CheckLoadout(items(t, names...))), true)
	}
}

func TestSwappingChangesWhatIsInHandButNotArmor(t *testing.T) {
	pc := recruit(t, "Fighter", 1, nil, "Ring Mail", "Sword", "Shield", "Wand", "Dagger")
	check.Equal(t, "to an empty loadout", refused(pc.Swap(0)), true)
	pc.Loadouts = [2][]string{{"Wand", "Dagger"}, {"Sword", "Shield"}}
	for which, want := range [][]string{{"Ring Mail", "Wand", "Dagger"}, {"Ring Mail", "Sword", "Shield"}} {
		check.NoError(t, pc.Swap(which))
		check.Equal(t, "equipped", rules.Each(rules.Where(pc.Pack, func(item *rules.Item) bool { return item.Equipped }), rules.NameOf), want)
	}
}

func TestTheItemLoadoutHoldsAsManyAsProwess(t *testing.T) {
	pc, small := recruit(t, "Rogue", 1, nil), items(t, "Rope", "Lantern", "Lockpicks")
	check.NoError(t, pc.KeepAtHand(small[:2]))
	check.Equal(t, "three at Prowess 2", refused(pc.KeepAtHand(small)), true)
	check.Equal(t, "at hand", pc.AtHand, []string{"Rope", "Lantern"})
	pc.Level = 2
	check.Equal(t, "three at Prowess 3", pc.KeepAtHand(small), nil)
}

func TestAWeaponPicksItsAbilityAndWantsProficiency(t *testing.T) {
	for name, want := range map[string][]any{
		"Mace":    {mm.Power, "d10", rules.Edge("")},
		"Dagger":  {mm.Cunning, "d6", rules.Edge("")},
		"Longbow": {mm.Focus, "2d6", rules.Disadvantage},
	} {
		stat, damage, mods := recruit(t, "Wizard", 1, nil).Wield(items(t, name)[0])
		check.Equal(t, name, []any{stat, damage.String(), mm.Test{Modifiers: mods}.Edge()}, want)
	}
}

func TestOnlyACasterIsProficientWithAFocus(t *testing.T) {
	for class, want := range map[string][]bool{"Wizard": {true, false, false}, "Fighter": {false, true, true}, "Ranger": {true, true, false}} {
		pc := recruit(t, class, 1, nil)
		check.Equal(t, class, rules.Each(items(t, "Wand", "Hide Armor", "Shield"), func(item *rules.Item) bool { return pc.Proficient(*item) }), want)
	}
}
