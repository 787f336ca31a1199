package monstersmagic_test

import (
	"errors"
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func refused(err error) bool {
	_, is := errors.AsType[rules.Refusal](err)
	return is
}

func entry[T rules.Named](t *testing.T, among []T, name string) T {
	t.Helper()
	found, ok := rules.Exactly(among, name)
	if !ok {
		t.Fatalf("the book has no %s", name)
	}
	return found
}

func TestAbilitiesKeepToTheirTotalAndRange(t *testing.T) {
	for _, c := range []struct {
		level   int
		scores  [4]int
		allowed bool
	}{
		{1, [4]int{2, 1, 0, -1}, true},
		{1, [4]int{2, 2, 0, -2}, true},
		{1, [4]int{2, 2, 1, -3}, false},
		{1, [4]int{3, 0, 0, -1}, false},
		{1, [4]int{1, 0, 0, 0}, false},
		{1, [4]int{2, 1, 0, 0}, false},
		{2, [4]int{3, 0, 0, 0}, true},
		{2, [4]int{3, 1, 0, 0}, false},
	} {
		stats := rules.Stats{}
		for i, stat := range mm.Stats() {
			stats[stat] = c.scores[i]
		}
		check.Equal(t, fmt.Sprint(c.scores, " at level ", c.level), !refused(mm.Recruit{Level: c.level, Stats: stats}.Check()), c.allowed)
	}
}

func TestOpenAbilitiesFollowWhatTheClassPrizes(t *testing.T) {
	check.Equal(t, "a Rogue's", recruit(t, "Rogue", 1, nil).Stats, rules.Stats{mm.Cunning: 2, mm.Luck: 1, mm.Focus: 0, mm.Power: -1})
}

func TestFeatsStopAtOneALevelAndSixInAll(t *testing.T) {
	taken := func(level int) (n int) {
		pc := recruit(t, "Fighter", level, nil)
		for n < 10 && pc.Take(mm.Feat{Entry: mm.Entry{Name: fmt.Sprint("Feat ", n)}}) == nil {
			n++
		}
		return n
	}
	check.Equal(t, "feats added", rules.Each([]int{1, 2, 6, 7, 10}, taken), []int{0, 1, 5, 6, 6})
}

func TestFeatsAddSpeedArmorAndHP(t *testing.T) {
	pc, feats := recruit(t, "Rogue", 7, nil), book(t).Feats // 14 HP, Cunning 2, and Light Feet
	check.Equal(t, "speed", pc.Speed(), 35)
	for _, name := range []string{"Slippery", "Wildcraft", "Long Stride", "Drilled", "Hardened"} {
		check.NoError(t, pc.Take(entry(t, feats, name)))
	}
	check.Equal(t, "speed, AC and HP", []int{pc.Speed(), mm.Target{PC: pc}.Thresholds(0).Base, pc.HP.Now, pc.HP.Max}, []int{45, 6, 17, 17})
	check.Equal(t, "a feat twice", refused(pc.CanTake(entry(t, feats, "Slippery"))), true)
}

func TestOnlyPowerMovesHPWhenAnAbilityChanges(t *testing.T) {
	for _, c := range []struct {
		stat  rules.Stat
		score int
		want  rules.Pool
	}{
		{mm.Power, 2, rules.Pool{Now: 11, Max: 23}},
		{mm.Power, -2, rules.Pool{Now: 7, Max: 19}},
		{mm.Luck, 2, rules.Pool{Now: 10, Max: 22}},
	} {
		pc := recruit(t, "Fighter", 1, rules.Stats{mm.Power: 1})
		pc.HP.Now = 10
		check.NoError(t, pc.SetStat(c.stat, c.score))
		check.Equal(t, "HP", pc.HP, c.want)
		check.Equal(t, "score", pc.Score(c.stat), c.score)
		check.Equal(t, "above Prowess", refused(pc.SetStat(c.stat, 3)), true)
	}
}

func TestLuckAndPowerSetThePoolAndTheJumps(t *testing.T) {
	for score, want := range map[int][]int{-2: {1, 0, 0}, 0: {1, 0, 0}, 1: {2, 5, 1}, 2: {3, 10, 2}} {
		pc := &mm.Character{}
		pc.Stats = rules.Stats{mm.Luck: score, mm.Power: score}
		long, high := pc.Jumps()
		check.Equal(t, fmt.Sprint("at ", score), []int{pc.LuckPool(), long, high}, want)
	}
}

func TestBeingInspiredIsSpentBeforeALuckPoint(t *testing.T) {
	pc := &mm.Character{LuckPoints: 1}
	pc.Effects = rules.Effects{{Name: "Protected"}, {Name: "Inspired"}}
	for _, left := range []int{1, 0} {
		check.NoError(t, pc.SpendLuck())
		check.Equal(t, "Luck Points", pc.LuckPoints, left)
		check.Equal(t, "effects", rules.Each(pc.Effects, rules.NameOf), []string{"Protected"})
	}
	check.Equal(t, "with neither", refused(pc.SpendLuck()), true)
	pc.Effects.Add(rules.Effect{Name: "Inspired"})
	check.Equal(t, "only inspired", pc.HasLuck(), true)
}

func TestASheetHoldsTwentyTalentsAndEachOnce(t *testing.T) {
	pc := &mm.Character{}
	for n := range 20 {
		check.NoError(t, pc.Master(mm.Talent{Name: fmt.Sprint("Craft ", n)}))
	}
	check.NoError(t, pc.Master(mm.Talent{Name: "Craft 3", Expert: true}))
	check.Equal(t, "expertise", entry(t, pc.Talents, "Craft 3").Expert, true)
	check.Equal(t, "one more", refused(pc.Master(mm.Talent{Name: "Cook"})), true)
}
