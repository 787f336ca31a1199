package heroes_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func TestAClassStartsWithOneToAHundredHP(t *testing.T) {
	for hp, allowed := range map[int]bool{0: false, 1: true, 100: true, 101: false} {
		class := table(t, nil).Classes[0]
		class.StartHP = hp
		check.Equal(t, fmt.Sprint(hp, " HP"), class.CheckEntry() == nil, allowed)
	}
}

func TestOnlyAHazardHasNoHD(t *testing.T) {
	got := rules.Each([]heroes.Figures{{}, {HD: 1}, {Tags: []rules.Tag{"hazard"}}}, func(f heroes.Figures) bool { return heroes.Monster{Figures: f}.CheckEntry() == nil })
	check.Equal(t, "allowed", got, []bool{false, true, true})
}

func TestAPowerNeedsARiderAndABreathATest(t *testing.T) {
	attacks := []heroes.Attack{{}, {Kind: heroes.Uncanny}, {Kind: heroes.Uncanny, Rider: &heroes.Rider{}}, {Kind: heroes.Breath}, {Kind: heroes.Breath, Test: heroes.DEX}}
	check.Equal(t, "allowed", rules.Each(attacks, func(a heroes.Attack) bool { return a.Check() == nil }), []bool{true, false, true, false, true})
}

func TestWanderersSuitTheParty(t *testing.T) {
	for _, c := range []struct {
		levels []int
		want   map[int]int // how many come, by their HD
	}{
		{nil, map[int]int{1: 1}},
		{[]int{1}, map[int]int{1: 1}},
		{[]int{4, 4}, map[int]int{2: 4, 3: 2, 4: 2, 5: 1}},
		{[]int{3, 3, 3, 3, 3}, map[int]int{1: 12, 2: 7, 3: 5, 4: 3}},
	} {
		table, got := table(t, nil), map[int]int{}
		party := rules.Each(c.levels, func(level int) *heroes.Character { return &heroes.Character{Level: level} })
		for range 100 {
			m, count := table.Wanderers(party, table.Dice)
			got[m.HD] = count
		}
		check.Equal(t, fmt.Sprint(c.levels), got, c.want)
	}
}
