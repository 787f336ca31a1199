package durf_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/internal/check"
)

func TestAttributesRunFromOneToEight(t *testing.T) {
	for score, allowed := range map[int]bool{0: false, 1: true, 8: true, 9: false} {
		check.Equal(t, fmt.Sprint("STR ", score), durf.CheckStats(rules.Stats{durf.STR: score}) == nil, allowed)
	}
	pc := adventurer(t)
	pc.Stats[durf.WIL] = 7
	check.Equal(t, "training twice from 7", []any{pc.Train(durf.WIL) == nil, pc.Train(durf.WIL) == nil, pc.Stats[durf.WIL]}, []any{true, false, 8})
}

func TestXPBuysEachHitDieAtItsOwnPrice(t *testing.T) {
	for _, c := range []struct{ xp, hd, left int }{{999, 1, 999}, {1000, 2, 0}, {2999, 2, 1999}, {3000, 3, 0}, {66_000, 12, 0}} {
		pc := adventurer(t)
		pc.Award(c.xp)
		check.Equal(t, fmt.Sprint(c), []any{pc.HD, pc.XP, pc.Unchosen, pc.Status}, []any{c.hd, c.left, c.hd - 1, rules.Status("")})
	}
}

func TestStressStopsAtTheLastEmptySlot(t *testing.T) {
	pc := adventurer(t, "Heavy armor", "Greatsword", "Crossbow", "Dog")
	pc.Strain(2)
	check.Equal(t, "empty of 12", pc.Empty(), 1)
	pc.Strain(2)
	check.Equal(t, "Stress", pc.Stress, 3)
	pc.Drain(durf.STR)
	check.Equal(t, "empty when overfull", pc.Empty(), 0)
}

func TestDrainsAddUpAndADaysRestMendsAllButLights(t *testing.T) {
	pc := adventurer(t, "Sword", "Light armor", "Lantern")
	pc.Wounds, pc.Stress = 2, 2
	for _, item := range pc.Pack {
		item.Wear.Lost = 1
	}
	for _, want := range []int{1, 0, 0} {
		pc.Drain(durf.STR)
		check.Equal(t, "drained STR", pc.Score(durf.STR), want)
	}
	pc.Rest()
	check.Equal(t, "STR, Wounds and Stress", []int{pc.Score(durf.STR), pc.Wounds, pc.Stress}, []int{2, 0, 0})
	check.Equal(t, "wear", rules.Each(pc.Pack, func(item *rules.Item) int { return item.Wear.Lost }), []int{0, 0, 1})
}

func TestWhatASupplyRepairs(t *testing.T) {
	for _, c := range []struct {
		item          string
		before, after int
		spent         bool
	}{{"Heavy armor", 5, 3, true}, {"Heavy armor", 1, 0, true}, {"Sword", 1, 0, true}, {"Lantern", 18, 0, true}, {"Torch", 3, 3, false}, {"Sword", 0, 0, false}} {
		pc := adventurer(t, c.item, "Supply")
		pc.Pack[0].Wear.Lost = c.before
		err := pc.Repair(pc.Pack[0])
		check.Equal(t, fmt.Sprint(c), []any{pc.Pack[0].Wear.Lost, err == nil, pc.Pack.Tagged(durf.Supply) == nil}, []any{c.after, c.spent, c.spent})
	}
}

func TestASpentTorchIsGoneAndALanternIsKept(t *testing.T) {
	pc := adventurer(t, "Torch", "Torch", "Lantern")
	torch, lantern := pc.Pack[0], pc.Pack[1]
	check.Equal(t, "turns left", []int{pc.Burn(torch, 5), pc.Burn(torch, 1), pc.Burn(torch, 1), pc.Burn(lantern, 17), pc.Burn(lantern, 9)}, []int{1, 0, 5, 1, 0})
	check.Equal(t, "pack", carried(pc), []string{"1 Torch", "1 Lantern"})
	check.Equal(t, "oil burnt", lantern.Wear.Lost, 18)
}

func TestOnlyAWeaponWithAShieldLeavesNoHandFree(t *testing.T) {
	got := rules.Each([][]string{nil, {"Greatsword"}, {"Shield"}, {"Sword", "Shield"}}, func(gear []string) bool { return adventurer(t, gear...).FreeHand() })
	check.Equal(t, "a free hand", got, []bool{true, true, true, false})
}

func TestXIsHalfRoundedUpAndAtLeastOne(t *testing.T) {
	for score, want := range map[int]int{0: 1, 2: 1, 3: 2, 8: 4} {
		pc := adventurer(t)
		pc.Stats[durf.WIL] = score
		check.Equal(t, fmt.Sprint("WIL and Skill ", score), []int{pc.X(), foe(fmt.Sprint("imp skill ", score)).X()}, []int{want, want})
	}
}

func TestASheetHoldsAHundredSpellsOnceEach(t *testing.T) {
	pc := adventurer(t)
	learns := func(name string) bool { return pc.Learn(durf.Spell{Name: name}) == nil }
	check.Equal(t, "new, again, and names of 60 and 61", rules.Each([]string{"Bolt", "bolt", strings.Repeat("é", 60), strings.Repeat("é", 61)}, learns), []bool{true, false, true, false})
	for i := range 110 {
		learns(fmt.Sprint("Spell ", i))
	}
	check.Equal(t, "spells", len(pc.Spells), 100)
}

func TestWhatASpellLeavesAtAnXOfTwo(t *testing.T) {
	table := table(nil)
	for name, want := range map[string]rules.Span{"Healing Hand": 0, "Wall Walk": 2 * durf.Turn, "Keen Edge": 6 * durf.Round, "Drowse": durf.Turn} {
		e, lasts := table.Lingering(table.Spell(name), 2)
		check.Equal(t, name, []any{rules.Span(e.Until), lasts}, []any{want, want > 0})
	}
	for _, endless := range []durf.Spell{{Inflicts: "held"}, {Grants: &rules.Effect{}}} {
		_, lasts := table.Lingering(endless, 2)
		check.Equal(t, "one with no duration lasts", lasts, true)
	}
}

func TestABlunderAppliesItsRow(t *testing.T) {
	for _, c := range []struct{ face, stress, net int }{{2, 0, 0}, {4, 1, 0}, {10, 0, -1}, {11, 0, 0}, {16, 2, 0}, {20, 0, 0}} {
		pc := adventurer(t)
		table(map[int][]int{20: {c.face}}).Blunder(pc)
		check.Equal(t, fmt.Sprint(c), []int{pc.Stress, check.Must(pc.Test(durf.DEX, rules.OnTest, durf.Circumstances{})).Net()}, []int{c.stress, c.net})
	}
}

func TestAidsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]durf.Circumstances{
		"push, pushing": {Pushes: 2}, "2 buffs, break x3": {Buffs: 2, Breaks: 3}, "full turn": {FullTurn: true}, "2 push 3": {}, "luck": {},
	} {
		var got durf.Circumstances
		err := got.Bring(typed)
		check.Equal(t, typed, []any{got, err != nil}, []any{want, want == durf.Circumstances{}})
	}
}
