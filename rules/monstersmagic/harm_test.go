package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func foe(t *testing.T, text string) *mm.Foe {
	t.Helper()
	foes, err := book(t).Muster(text, nil)
	check.NoError(t, err)
	return foes[0]
}

func TestArmorSetsTheThresholds(t *testing.T) {
	for _, c := range []struct {
		cunning int
		gear    []string
		want    string
	}{
		{-2, nil, "0/1/6"},
		{2, nil, "1/5/10"},
		{3, []string{"Leather Armor"}, "3/7/12"},
		{-1, []string{"Hide Armor"}, "1/4/10"},
		{1, []string{"Hide Armor"}, "3/6/12"},
		{3, []string{"Hide Armor"}, "4/7/13"},
		{3, []string{"Ring Mail"}, "5/7/14"},
		{-2, []string{"Ring Mail", "Shield"}, "6/8/15"},
		{0, []string{"Ring Mail +1", "Shield +2"}, "9/11/18"},
	} {
		pc := recruit(t, "Fighter", 2, rules.Stats{mm.Cunning: c.cunning}, c.gear...)
		check.Equal(t, rules.And(c.gear), mm.Target{PC: pc}.Thresholds(0).String(), c.want)
	}
}

func TestEffectsAndCoverMoveAFoesThresholds(t *testing.T) {
	bandit := mm.Target{Foe: foe(t, "bandit")} // AC 5, Cunning 1
	check.Equal(t, "in cover", bandit.Thresholds(2).String(), "4/8/13")
	bandit.Foe.Effects.Add(book(t).Condition("Sundered").AsEffect())
	check.Equal(t, "sundered", bandit.Thresholds(0).String(), "0/4/9")
	check.Equal(t, "none is under 0", bandit.Thresholds(-10).String(), "0/0/0")
}

func TestAffinitiesMoveDamageOneBand(t *testing.T) {
	fire := []rules.Tag{"fire"}
	for name, c := range map[string]struct {
		has                 mm.Affinities
		damage, hp, fatigue int
		direct              bool
	}{
		"no damage":          {has: mm.Affinities{Vulnerable: fire}},
		"under low":          {damage: 1, fatigue: 1},
		"base":               {damage: 6, hp: 2},
		"another element":    {has: mm.Affinities{Resists: []rules.Tag{"cold"}}, damage: 6, hp: 2},
		"resisted base":      {has: mm.Affinities{Resists: fire}, damage: 6, hp: 1},
		"resisted low":       {has: mm.Affinities{Resists: fire}, damage: 2, fatigue: 1},
		"resisted under low": {has: mm.Affinities{Resists: fire}, damage: 1},
		"vulnerable base":    {has: mm.Affinities{Vulnerable: fire}, damage: 6, hp: 3},
		"vulnerable scratch": {has: mm.Affinities{Vulnerable: fire}, damage: 1, hp: 1},
		"both":               {has: mm.Affinities{Resists: fire, Vulnerable: fire}, damage: 6, hp: 2},
		"immune":             {has: mm.Affinities{Immune: fire}, damage: 30},
		"direct":             {damage: 3, hp: 3, direct: true},
		"direct, resisted":   {has: mm.Affinities{Resists: fire}, damage: 3, hp: 2, direct: true},
	} {
		bandit := foe(t, "bandit") // 5 HP, 2/6/11
		bandit.Affinities = c.has
		wound := mm.Target{Foe: bandit}.Hurt(mm.Harm{Tally: rules.Flat(c.damage), Element: "fire", Direct: c.direct})
		check.Equal(t, name, []int{wound.HP, bandit.HP.Now, bandit.Fatigue}, []int{c.hp, 5 - c.hp, c.fatigue})
	}
}

func TestAFoeIsDownWithNoHPOrWhenSpent(t *testing.T) {
	bandit := mm.Target{Foe: foe(t, "bandit")}
	downAfter := func(hp int) bool {
		bandit.Heal(hp)
		return bandit.Foe.Down
	}
	check.Equal(t, "at 1, 0 and 1 HP", rules.Each([]int{-4, -9, 1}, downAfter), []bool{false, true, false})
	bandit.Body().Exhaust(6)
	check.Equal(t, "spent", downAfter(9), true)
}

func TestExhaustionHindersFromItsSecondLevel(t *testing.T) {
	bonus := func(level int) int {
		return mm.Target{PC: &mm.Character{Body: mm.Body{Exhaustion: level}}}.Test(mm.Focus, rules.OnSave).Bonus()
	}
	check.Equal(t, "penalties", rules.Each([]int{0, 1, 2, 3, 4, 5}, bonus), []int{0, 0, -1, -1, -2, -3})
}

func TestEffectsChangeActionPoints(t *testing.T) {
	ap := func(actions int) int {
		pc := &mm.Character{}
		pc.Effects.Add(rules.Effect{Name: "Spell", Actions: actions})
		return mm.Target{PC: pc}.AP()
	}
	check.Equal(t, "a character's", rules.Each([]int{-4, -1, 0, 1}, ap), []int{0, 2, 3, 4})
	check.Equal(t, "an ogre's", mm.Target{Foe: foe(t, "ogre")}.AP(), 4)
}

func TestForwardIsUsedUpOnlyByARollThatItBearsOn(t *testing.T) {
	pc := &mm.Character{}
	pc.Effects.Add(rules.Effect{Name: "Aim", Modifier: 1, Once: true, Count: 2, Occasions: []rules.Occasion{rules.OnAttack}})
	bonus := func(occasion rules.Occasion) int { return mm.Target{PC: pc}.Test(mm.Power, occasion).Bonus() }
	check.Equal(t, "bonuses", rules.Each([]rules.Occasion{rules.OnSave, rules.OnAttack, rules.OnTest, rules.OnAttack, rules.OnAttack}, bonus), []int{0, 1, 0, 1, 0})
}
