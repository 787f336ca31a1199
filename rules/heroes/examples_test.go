package heroes_test

import (
	"math"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func d20(faces ...int) dice.Roller { return &dice.Loaded{Faces: map[int][]int{20: faces}} }

func TestTwoAdvantagesAndOneDisadvantageAreAdvantage(t *testing.T) {
	test := heroes.Test{Score: 10, Modifiers: rules.Modifiers{{Edge: rules.Advantage}, {Edge: rules.Advantage}, {Edge: rules.Disadvantage}}}
	roll := test.Roll(d20(15, 4))
	check.Equal(t, "faces", roll.Faces, []int{15, 4})
	check.Equal(t, "kept", roll.Kept, 4)
}

func TestANaturalTwentyFailsWhateverTheStat(t *testing.T) {
	test := heroes.Test{Score: 20, Modifiers: rules.Modifiers{{Stat: 5}}}
	check.Equal(t, "outcome", test.Roll(d20(20)).Outcome, heroes.Failure)
}

func TestTheChanceIsThatOfEveryWayTheDiceCanFall(t *testing.T) {
	for _, edge := range []rules.Edge{"", rules.Advantage, rules.Disadvantage} {
		for harder := -8; harder <= 14; harder += 2 {
			test, passes := heroes.Test{Score: 13, Modifiers: rules.Modifiers{{Edge: edge, Roll: harder}}}, 0
			for fall := range 400 {
				if test.Roll(d20(fall/20+1, fall%20+1)).Outcome.Passed() {
					passes++
				}
			}
			if want := float64(passes) / 400; math.Abs(test.Chance()-want) > 1e-9 {
				t.Errorf("%s, %d harder: %v; want %v", edge, harder, test.Chance(), want)
			}
		}
	}
}

func TestAPowerfulOpponentAddsTheGapInLevels(t *testing.T) {
	for _, c := range []struct{ level, hd, harder int }{{3, 5, 2}, {1, 2, 1}, {5, 1, 0}} {
		test, err := table(t, nil).Test(recruit(t, "Fighter", c.level), heroes.STR, rules.OnDefence, heroes.Circumstances{Against: &heroes.Foe{Figures: heroes.Figures{HD: c.hd}}})
		if err != nil || test.Modifiers.Roll() != c.harder {
			t.Errorf("%+v: %d harder, %v", c, test.Modifiers.Roll(), err)
		}
	}
}

func TestInitiativePutsThoseWhoPassBeforeTheMonsters(t *testing.T) {
	ranks := rules.Each([]int{5, 12, 17}, func(face int) rules.Rank { return heroes.Initiative(heroes.Test{Score: 12}.Roll(d20(face)), false) })
	check.Equal(t, "a pass, Fate and a failure", ranks, []rules.Rank{heroes.Before, heroes.After, heroes.After})
}

func TestVeteransStartWithMoreGold(t *testing.T) {
	check.Equal(t, "gold at levels 1, 3 and 5", rules.Each([]int{1, 3, 5}, func(level int) int { return recruit(t, "Thief", level).Purse.Gold }), []int{200, 500, 1000})
}

func TestAttacksAndDailyUsesGrowWithLevel(t *testing.T) {
	over := func(class string, figure func(*heroes.Character) int) []int {
		return rules.Each([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20}, func(level int) int { return figure(recruit(t, class, level)) })
	}
	check.Equal(t, "Fighter", over("Fighter", (*heroes.Character).Attacks), []int{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5})
	check.Equal(t, "Runepriest", over("Runepriest", (*heroes.Character).Attacks), []int{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4})
	check.Equal(t, "Steal Spell", over("Nightshade", func(h *heroes.Character) int { return h.UsesLeft(heroes.Steal, 0) }), []int{1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3})
}

func TestAHealerOfLevelFiveHeals3d4(t *testing.T) {
	healer, patient := recruit(t, "Cleric", 5), recruit(t, "Thief", 1)
	healer.Healer = true
	patient.Hurt(1)
	if _, heals, err := table(t, nil).Tending(healer, patient, heroes.Circumstances{}); heals.String() != "3d4" {
		t.Errorf("got %v, %v", heals, err)
	}
}

func TestAScrollOfLevelTwoTakesTwoDaysAnd200Gold(t *testing.T) {
	work, err := heroes.ScrollWork(recruit(t, "Magic-User", 3), heroes.Spell{Level: 2})
	if err != nil || work.Takes != 2*rules.Day || work.Cost.Gold != 200 {
		t.Errorf("got %+v, %v", work, err)
	}
}

func TestMagicArmsNeedCastersOfLevelsFiveSevenAndNine(t *testing.T) {
	for bonus, level := range map[int]int{1: 5, 2: 7, 3: 9} {
		_, early := heroes.ArmsWork(recruit(t, "Elf", level-1), rules.Item{Kind: rules.Weapon}, bonus)
		_, err := heroes.ArmsWork(recruit(t, "Elf", level), rules.Item{Kind: rules.Weapon}, bonus)
		if early == nil || err != nil {
			t.Errorf("+%d: a level early gave %v, and level %d gave %v", bonus, early, level, err)
		}
	}
}

func TestDamageWalksTheLadderOfHD(t *testing.T) {
	got := rules.Each([]int{1, 3, 6, 10, 11, 30}, func(hd int) string { return table(t, nil).HDDamage(hd).String() })
	check.Equal(t, "damage", got, []string{"d4", "d8", "d6+d8", "d10+d12", "2d12", "2d12"})
}

func TestFourResultsInTenOnTheOutOfActionTableKill(t *testing.T) {
	var fatal []int
	for face := 1; face <= 10; face++ {
		h := recruit(t, "Fighter", 1)
		h.Hurt(99)
		if _, err := table(t, map[int][]int{10: {face}}).Reckon(h); err != nil || h.Down() != (h.Status == rules.Dead) {
			t.Errorf("on %d: %v, %s, %q", face, err, h.Health(), h.Status)
		}
		if h.Status == rules.Dead {
			fatal = append(fatal, face)
		}
	}
	check.Equal(t, "fatal faces", fatal, []int{6, 8, 9, 10})
}

func TestRandomStatsSpendTheWholeBudget(t *testing.T) {
	table := table(t, nil)
	for range 200 {
		stats := heroes.RandomStats(dice.Pick(table.Dice, table.Classes), table.Dice)
		if total := rules.Sum(heroes.Stats(), func(s rules.Stat) int { return stats[s] }); total != 72 || (heroes.Recruit{Stats: stats}).Check() != nil {
			t.Fatalf("got %v", stats)
		}
	}
}
