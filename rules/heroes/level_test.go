package heroes_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func TestAStatRisesOnlyOnAHigherRoll(t *testing.T) {
	h := outfitted(t, "Fighter", 1)
	h.Stats = rules.Stats{heroes.STR: 15, heroes.DEX: 12, heroes.CON: 14, heroes.INT: 10, heroes.WIS: 20, heroes.CHA: 10}
	check.Must(table(t, map[int][]int{20: {3, 16, 12, 15, 9, 20, 20}}).LevelUp(h, []rules.Stat{heroes.STR}))
	check.Equal(t, "stats", h.Stats, rules.Stats{heroes.STR: 16, heroes.DEX: 12, heroes.CON: 15, heroes.INT: 10, heroes.WIS: 20, heroes.CHA: 11})
}

func TestWhichStatsMayBeRolledTwice(t *testing.T) {
	for _, c := range []struct {
		class   string
		doubled []rules.Stat
		allowed bool
	}{
		{"Fighter", []rules.Stat{heroes.DEX}, true}, {"Fighter", []rules.Stat{heroes.CON}, false}, {"Fighter", []rules.Stat{heroes.STR, heroes.DEX}, false},
		{"Master", []rules.Stat{heroes.CON, heroes.CHA}, true}, {"Master", []rules.Stat{heroes.CON}, false},
	} {
		_, err := table(t, nil).LevelUp(outfitted(t, c.class, 1), c.doubled)
		check.Equal(t, fmt.Sprint(c), err == nil, c.allowed)
	}
}

func TestALevelPastTheTenthGivesOneHP(t *testing.T) {
	for _, c := range []struct {
		from   int
		rolled bool
		want   int
	}{{1, false, 5}, {9, false, 5}, {10, false, 1}, {9, true, 8}, {10, true, 1}} {
		table, h := table(t, map[int][]int{10: {8}}), outfitted(t, "Fighter", c.from)
		table.RolledHP = c.rolled
		before := h.HP.Max
		check.Must(table.LevelUp(h, []rules.Stat{heroes.STR}))
		check.Equal(t, fmt.Sprint(c), h.HP, rules.Pool{Now: before + c.want, Max: before + c.want})
	}
}

func TestRestorationUndoesEveryDrain(t *testing.T) {
	table, h := table(t, map[int][]int{10: {9, 2}}), outfitted(t, "Fighter", 1)
	table.RolledHP = true
	for range 2 {
		check.Must(table.LevelUp(h, []rules.Stat{heroes.STR}))
	}
	h.Stats[heroes.STR] = 2
	state := func() []int { return []int{h.Level, h.HP.Now, h.HP.Max, h.Stats[heroes.STR]} }
	for _, want := range [][]int{{2, 20, 20, 1}, {1, 11, 11, 1}} {
		table.Afflict(h, &heroes.Foe{}, heroes.Rider{Effect: "level-drain"})
		table.Afflict(h, &heroes.Foe{}, heroes.Rider{Effect: "strength-drain"})
		check.Equal(t, "drained", state(), want)
	}
	check.Equal(t, "cured", cast(t, table, "Restoration", heroes.Target{Hero: h}).Cured, []string{"Drain"})
	check.Equal(t, "restored", state(), []int{3, 22, 22, 2})
	check.Equal(t, "gains, in their order", h.Gains, []int{9, 2})
	check.Equal(t, "cured a second time", len(cast(t, table, "Restoration", heroes.Target{Hero: h}).Cured), 0)
}

func TestRestorationStopsAtTwenty(t *testing.T) {
	h := outfitted(t, "Fighter", 19)
	h.Drained, h.Stats[heroes.STR], h.StatsLost = []int{1, 1}, 19, rules.Stats{heroes.STR: 2}
	cast(t, table(t, nil), "Restoration", heroes.Target{Hero: h})
	check.Equal(t, "level and STR", []int{h.Level, h.Stats[heroes.STR]}, []int{20, 20})
}

func TestDrainLeavesAtLeastOneHP(t *testing.T) {
	h := outfitted(t, "Fighter", 2)
	h.HP = rules.Pool{Now: 3, Max: 3}
	table(t, nil).Afflict(h, &heroes.Foe{}, heroes.Rider{Effect: "level-drain"})
	check.Equal(t, "HP", h.HP, rules.Pool{Now: 1, Max: 1})
}

func TestDisfigurementNeverRaisesCHANorTakesItBelowOne(t *testing.T) {
	for _, c := range []struct{ face, before, want int }{{5, 10, 4}, {5, 3, 3}, {7, 10, 6}, {7, 3, 1}} {
		h := outfitted(t, "Fighter", 1)
		h.Stats[heroes.CHA], h.HP.Now = c.before, 0
		check.Must(table(t, map[int][]int{10: {c.face}}).Reckon(h))
		check.Equal(t, fmt.Sprint(c), h.Stats[heroes.CHA], c.want)
	}
}

func TestStartingStatsRunFromSevenToFifteenAndTotal72(t *testing.T) {
	for stats, allowed := range map[string]bool{"STR 7": true, "STR 6": false, "STR 15": true, "STR 16": false, "12 12 12 12 12 12": true, "13 12 12 12 12 12": false} {
		check.Equal(t, stats, heroes.Recruit{Stats: check.Must(rules.ParseStats(stats, heroes.Stats()))}.Check() == nil, allowed)
	}
}

func TestEachPointOfINTOverTenIsALanguage(t *testing.T) {
	table := table(t, nil)
	for score, want := range map[int]int{7: 2, 10: 2, 11: 3, 15: 7} {
		h, _, _ := table.Create(heroes.Recruit{Class: table.Classes[0], Stats: rules.Stats{heroes.INT: score}})
		check.Equal(t, fmt.Sprint("INT ", score), len(h.Languages), want)
	}
}

func TestFatigueComesOnTheSeventhDayAndEachSixthAfter(t *testing.T) {
	for days, want := range map[int]int{1: 0, 6: 0, 7: 1, 12: 1, 13: 2} {
		h := outfitted(t, "Fighter", 1)
		h.March(days)
		check.Equal(t, fmt.Sprint(days, " days"), h.Fatigue, want)
		h.Halt()
		h.March(6)
		check.Equal(t, fmt.Sprint(days, " days, a halt and six more"), h.Fatigue, max(want-1, 0))
	}
}

func TestLoadCountsFullFiftiesOfCoinsAndNoMountOrFirstBackpack(t *testing.T) {
	h := outfitted(t, "Fighter", 1, "Sword", "Mule", "Backpack", "Backpack", "Torches")
	h.Purse = rules.Coins{Gold: 50, Copper: 49}
	check.Equal(t, "load", h.Load(), rules.Load{Carried: 4, Easy: 17, Most: 30})
}

func TestADemiHumanAsksHalfAsMuchAgain(t *testing.T) {
	servant := rules.Trade{Wage: rules.Coins{Gold: 5}}
	check.Equal(t, "copper", []int{heroes.Wage(servant, false).Worth(), heroes.Wage(servant, true).Worth()}, []int{500, 750})
}
