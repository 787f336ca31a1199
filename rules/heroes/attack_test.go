package heroes_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

// outfitted is a recruit with some items, and no coins to weigh them down.
func outfitted(t *testing.T, class string, level int, items ...string) *heroes.Character {
	t.Helper()
	h := recruit(t, class, level)
	h.ID, h.Purse = "hero", rules.Coins{}
	for _, name := range items {
		check.Must(h.Gain(item(t, name).Of(1)))
	}
	return h
}

// item is a catalogue entry, or nil for no name.
func item(t *testing.T, name string) *rules.Item {
	t.Helper()
	if name == "" {
		return nil
	}
	found, ok := table(t, nil).Item(name)
	if !ok {
		t.Fatalf("no item %q", name)
	}
	return &found
}

func monster(t *testing.T, name string) *heroes.Foe {
	t.Helper()
	return check.Must(table(t, nil).Muster(name))[0]
}

func TestAWeaponAndItsWielderSetTheTestAndTheDamage(t *testing.T) {
	for _, c := range []struct {
		class, weapon, using string
		fatigue              int
		stat                 rules.Stat
		edge                 rules.Edge
		harder               int
		damage, critical     int // with 3 on every die
	}{
		{"Thief", "Sword", "", 0, heroes.STR, "", 0, 3, 6},
		{"Thief", "Dagger", "", 0, heroes.STR, "", -1, 2, 5},
		{"Thief", "Longbow", "", 0, heroes.DEX, "", 2, 5, 8},
		{"Thief", "Sword +2", "", 0, heroes.STR, "", -2, 5, 8},
		{"Thief", "Fine sword", "", 0, heroes.STR, rules.Advantage, 0, 4, 7},
		{"Thief", "Fine crowbar", "", 0, heroes.STR, "", 0, 3, 6},
		{"Thief", "Sword +1", "Sneak Attack", 0, heroes.STR, rules.Advantage, -1, 10, 16},
		{"Thief", "Maul", "", 4, heroes.STR, "", 6, 1, 4},
		{"Thief", "Dagger", "", 4, heroes.STR, "", 3, 1, 1},
		{"Fighter", "", "", 0, heroes.STR, rules.Advantage, 0, 3, 6},
		{"Dwarf", "Battle axe", "", 0, heroes.STR, rules.Advantage, 2, 5, 8},
		{"Dwarf", "Maul", "", 0, heroes.STR, rules.Disadvantage, 2, 5, 8},
		{"Halfling", "Bow", "", 0, heroes.DEX, rules.Advantage, 0, 3, 6},
		{"Cleric", "Sword", "", 0, heroes.STR, rules.Disadvantage, 0, 3, 6},
		{"Magic-User", "Flask of oil", "", 0, heroes.DEX, "", 0, 1, 2},
	} {
		h := outfitted(t, c.class, 2)
		h.Fatigue = c.fatigue
		test, swing, err := table(t, nil).Attack(h, item(t, c.weapon), 1, heroes.Circumstances{Using: check.Must(h.Bring(c.using))})
		threes := &dice.Loaded{Faces: map[int][]int{4: {3, 3}, 6: {3, 3, 3, 3}, 8: {3, 3}}}
		check.Equal(t, fmt.Sprint(c),
			[]any{err, test.Stat, test.Edge(), test.Modifiers.Roll() - test.Modifiers.Stat(), swing.Roll(threes, false).Total(), swing.Roll(threes, true).Total()},
			[]any{nil, c.stat, c.edge, c.harder, c.damage, c.critical})
	}
}

func TestDamageStepsStopAtTheTopOfTheLadder(t *testing.T) {
	for _, c := range []struct {
		class string
		steps int
		want  string
	}{{"Fighter", 0, "d6"}, {"Fighter", 1, "d8"}, {"Fighter", 4, "d6+d8"}, {"Fighter", 10, "2d12"}, {"Magic-User", 1, "d4"}} {
		h := outfitted(t, c.class, 1)
		h.Effects.Add(rules.Effect{Name: "Enlarge", DamageSteps: c.steps})
		_, swing, _ := table(t, nil).Attack(h, nil, 1, heroes.Circumstances{})
		check.Equal(t, fmt.Sprint(c), swing.Damage.String(), c.want)
	}
}

func TestWhatAFoeTakesOfSevenDamage(t *testing.T) {
	for foe, byWeapon := range map[string]map[string]int{
		"Gnoll":       {"Sword": 5},
		"Werewolf":    {"Sword": 0, "Silver sword": 7, "Sword +1": 7},
		"Shadow":      {"Sword": 0, "Silver sword": 0, "Sword +1": 7},
		"Wraith":      {"Sword": 0, "Silver sword": 4, "Sword +1": 7},
		"Manes":       {"Sword": 4, "Silver sword": 4, "Sword +1": 7},
		"Mummy":       {"Silver sword": 0, "Sword +1": 4},
		"Stone Golem": {"Sword +1": 0, "Sword +2": 7},
		"Grey Ooze":   {"Mace": 0, "Sword": 7},
	} {
		for weapon, want := range byWeapon {
			_, swing, _ := table(t, nil).Attack(outfitted(t, "Fighter", 1), item(t, weapon), 1, heroes.Circumstances{})
			check.Equal(t, weapon+" on "+foe, monster(t, foe).Withstand(rules.Flat(7), swing).Total(), want)
		}
	}
}

func TestOnlyARunepriestChoosesAMastery(t *testing.T) {
	h := outfitted(t, "Runepriest", 1)
	edges := func() []rules.Edge {
		return rules.Each([]string{"Axe", "Warhammer"}, func(weapon string) rules.Edge {
			test, _, _ := table(t, nil).Attack(h, item(t, weapon), 1, heroes.Circumstances{})
			return test.Edge()
		})
	}
	check.Equal(t, "at first", edges(), []rules.Edge{rules.Advantage, ""})
	check.Equal(t, "choosing hammers", h.Master("hammer"), nil)
	check.Equal(t, "afterwards", edges(), []rules.Edge{"", rules.Advantage})
	check.Equal(t, "a sword is refused", h.Master("sword") != nil, true)
	check.Equal(t, "a Dwarf is refused", outfitted(t, "Dwarf", 1).Master("axe") != nil, true)
}

func TestAQuickDrawTakesALightWeapon(t *testing.T) {
	h := outfitted(t, "Thief", 1, "Sword", "Dagger", "Dart")
	for named, want := range map[string]string{"": "Dagger", "Sword": "Dagger", "Dart": "Dart"} {
		check.Equal(t, "naming "+named, check.Must(h.LightWeapon(item(t, named))).Name, want)
	}
	if weapon, err := outfitted(t, "Thief", 1, "Sword").LightWeapon(item(t, "Sword")); err == nil {
		t.Errorf("with only a sword, got %s", weapon.Name)
	}
}

func TestAShotWithNoAmmunitionIsPointedOut(t *testing.T) {
	h := outfitted(t, "Thief", 1, "Quiver")
	for weapon, warns := range map[string]bool{"Bow": false, "Sling": true, "Javelin": false} {
		_, swing, _ := table(t, nil).Attack(h, item(t, weapon), 1, heroes.Circumstances{})
		check.Equal(t, weapon, h.Lacks(swing) != "", warns)
	}
}

func TestBanishingSpendsThreeHDALevelOnTheWeakestUndead(t *testing.T) {
	table, h := table(t, map[int][]int{4: {1, 2}}), outfitted(t, "Cleric", 2, "Silver holy symbol")
	group := check.Must(table.Muster("wraith, wight, orc, ghoul, zombie"))
	test := check.Must(table.Banishing(h, group, heroes.Circumstances{}))
	check.Equal(t, "the wraith's HD, and WIS 15 with the symbol", []int{test.Modifiers.Roll(), test.Target()}, []int{4, 17})
	rout := table.Rout(group, check.Must(h.BanishBudget()))
	check.Equal(t, "fled", rules.Each(rout.Fled, func(f *heroes.Foe) string { return f.Name }), []string{"Zombie", "Ghoul", "Wight"})
	check.Equal(t, "until", rout.Fled[0].Effects[0].Until, rules.Time(3*heroes.Round))
	check.Equal(t, "dice for a rout of nobody", table.Rout(group[:1], 3).Rounds.Total(), 0)
	_, err := outfitted(t, "Runepriest", 2).BanishBudget()
	check.Equal(t, "a Runepriest is refused", err != nil, true)
}
