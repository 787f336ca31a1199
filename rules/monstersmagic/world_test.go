package monstersmagic_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func TestAnEncounterAddsUpToItsUnits(t *testing.T) {
	b := book(t)
	for units := 1; units <= 8; units++ {
		for seed := range uint64(10) {
			foes, err := b.Muster(strings.Join(b.Gather(units, dice.Seeded(seed)), ", "), nil)
			check.NoError(t, err)
			got, _ := b.Worth(foes)
			check.Equal(t, fmt.Sprint("units with seed ", seed), got, float64(units))
		}
	}
}

func TestAFoeTakesWhatItLacksFromItsTier(t *testing.T) {
	for text, want := range map[string][]any{
		"imp easy":                    {2, 4, 3, 0, "d6"},
		"giant very hard":             {20, 8, 6, 3, "3d8"},
		"priest hard hp 12 ac 7 ap 5": {12, 7, 5, 2, "2d8"},
		"wolf":                        {5, 5, 3, 2, "d10"},
	} {
		f := foe(t, text)
		check.Equal(t, text, []any{f.HP.Now, f.AC, f.AP, f.Stats[f.Best()], f.Damage.String()}, want)
	}
}

func TestVoyages(t *testing.T) {
	for _, c := range []struct {
		vehicle string
		current int
		twice   bool
		want    mm.Leg // none if it is refused
	}{
		{"Rowboat", 0, false, mm.Leg{Hexes: 2, Takes: 8 * rules.Hour}},
		{"Rowboat", -1, false, mm.Leg{Hexes: 1, Takes: 8 * rules.Hour}},
		{"Keelboat", 1, true, mm.Leg{Hexes: 10, Takes: 16 * rules.Hour, Exhaustion: 1}},
		{"Galley", 0, false, mm.Leg{Hexes: 8, Takes: rules.Day}},
		{"Sailing Ship", 0, false, mm.Leg{Hexes: 10, Takes: rules.Day}},
		{"Airship", 0, false, mm.Leg{Hexes: 16, Takes: rules.Day}},
		{"Galley", 0, true, mm.Leg{}},
		{"Galley", 1, false, mm.Leg{}},
	} {
		leg, err := entry(t, book(t).Vehicles, c.vehicle).Voyage(c.current, c.twice)
		if check.Equal(t, c.vehicle+": refused", refused(err), c.want == mm.Leg{}); err == nil {
			check.Equal(t, c.vehicle, leg, c.want)
		}
	}
}

func TestSavesAgainstTheElements(t *testing.T) {
	for _, c := range []struct {
		hazard, armor string
		resists       rules.Tag
		nth           int
		want          []int // the DC and the bonus; none if no save is due
	}{
		{"Extreme Heat", "Leather Armor", "", 1, []int{0, 0}},
		{"Extreme Heat", "Hide Armor", "cold", 2, []int{1, -2}},
		{"Extreme Heat", "Ring Mail", "", 4, []int{3, -2}},
		{"Extreme Heat", "Ring Mail", "fire", 4, nil},
		{"Extreme Cold", "Ring Mail", "", 4, []int{0, 0}},
		{"Frigid Water", "Ring Mail", "", 2, nil},
		{"Frigid Water", "Ring Mail", "", 3, []int{0, 0}},
		{"Frigid Water", "Ring Mail", "cold", 3, nil},
	} {
		pc := recruit(t, "Fighter", 1, rules.Stats{mm.Power: 2}, c.armor)
		pc.Traits = []mm.Trait{{Boon: mm.Boon{Resists: c.resists}}}
		var got []int
		if test := entry(t, book(t).Hazards, c.hazard).Endure(pc, c.nth); test != nil {
			got = []int{test.DC, test.Bonus()}
		}
		check.Equal(t, fmt.Sprint(c), got, c.want)
	}
}
