package heroes_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func rider(t *testing.T, foe *heroes.Foe) heroes.Rider {
	t.Helper()
	return *rules.Where(foe.Repertoire(), func(a heroes.Attack) bool { return a.Rider != nil })[0].Rider
}

func TestOutcomesAtTheirBoundaries(t *testing.T) {
	test := heroes.Test{Score: 12, Level: 3, Modifiers: rules.Modifiers{{Roll: 2}}}
	got := rules.Each([]int{1, 3, 4, 9, 10, 11}, func(face int) heroes.Outcome { return test.Roll(d20(face)).Outcome })
	check.Equal(t, "outcomes", got, []heroes.Outcome{heroes.Critical, heroes.Special, heroes.Success, heroes.Success, heroes.Fate, heroes.Failure})
}

func TestTheBlowsOfAnOnslaught(t *testing.T) {
	for _, c := range []struct {
		foe  string
		o    heroes.Onslaught
		want []string
	}{
		{"Ghoul", heroes.Onslaught{Horde: 1}, []string{"d3", "d3", "d4"}},
		{"Ghoul", heroes.Onslaught{Attack: "Claw", Horde: 1}, []string{"d3"}},
		{"Ghoul", heroes.Onslaught{Horde: 2}, []string{"d8"}},
		{"Ghoul", heroes.Onslaught{Horde: 4}, []string{"d12"}},
		{"Ghoul", heroes.Onslaught{Attack: "Claw", Horde: 2}, nil},
		{"Orc", heroes.Onslaught{Ranged: true}, []string{"ranged d4"}},
		{"Hill Giant", heroes.Onslaught{}, []string{"3d6"}},
		{"Barbed Devil", heroes.Onslaught{}, []string{"d10", "d10"}},
		{"Barbed Devil", heroes.Onslaught{Ranged: true}, []string{"ranged 2d8"}},
		{"Red Dragon", heroes.Onslaught{Attack: "Fire breath", Ranged: true}, []string{"breath 3d8"}},
	} {
		blows, err := table(t, nil).Blows(monster(t, c.foe), c.o)
		var got []string
		for _, blow := range blows {
			text := blow.Damage.String()
			if blow.Kind != "" {
				text = string(blow.Kind) + " " + text
			}
			got = append(got, text)
		}
		check.Equal(t, fmt.Sprint(c.foe, c.o), []any{got, err != nil}, []any{c.want, c.want == nil})
	}
}

func TestFlatDamageIsOneMoreThanHDUpToTwelve(t *testing.T) {
	table := table(t, nil)
	table.FlatDamage = true
	check.Equal(t, "damage", rules.Each([]int{0, 1, 10, 11, 30}, func(hd int) int { return table.HDDamage(hd).Flat }), []int{2, 2, 11, 12, 12})
}

func TestDamageIsDoubledThenHalvedThenMeetsArmor(t *testing.T) {
	sword := heroes.Blow{Damage: dice.Formula{Dice: []int{12}, Flat: 2}}
	for _, c := range []struct {
		class, foe string
		face, want int
	}{{"Fighter", "Balor", 19, 7}, {"Fighter", "Balor", 20, 14}, {"Dwarf", "Balor", 19, 3}, {"Dwarf", "Balor", 20, 6}, {"Dwarf", "Orc", 19, 7}} {
		damage := table(t, map[int][]int{12: {7}}).Suffer(outfitted(t, c.class, 1, "Mail coat"), monster(t, c.foe), sword, heroes.Test{Score: 10}.Roll(d20(c.face)))
		check.Equal(t, fmt.Sprint(c), damage.Total(), c.want)
	}
}

func TestOnlyACriticalEscapesABreath(t *testing.T) {
	outcomes := []heroes.Outcome{heroes.Critical, heroes.Special, heroes.Success, heroes.Failure}
	check.Equal(t, "a breath", rules.Each(outcomes, heroes.Blow{Kind: heroes.Breath}.Lands), []bool{false, true, true, true})
	check.Equal(t, "a claw", rules.Each(outcomes, heroes.Blow{}.Lands), []bool{false, false, false, true})
}

func TestArmorForOneHitIsUsedUpAndTheRestStays(t *testing.T) {
	h := outfitted(t, "Fighter", 1, "Fine leather armor", "Shield +1")
	h.Effects = rules.Effects{{Name: "Ring", Armor: 3, Once: true}, {Name: "Shield", Armor: 1}, {Name: "Omen", Once: true}}
	check.Equal(t, "two hits of 10", []int{h.Withstand(rules.Flat(10), 0).Total(), h.Withstand(rules.Flat(10), 2).Total()}, []int{3, 4})
	check.Equal(t, "left", rules.Each(h.Effects, rules.NameOf), []string{"Shield", "Omen"})
	check.Equal(t, "Plate mail +1", heroes.ArmorPoints(*item(t, "Plate mail +1")), 4)
}

func TestArmorOutsideTheClassHampersOnlyFighting(t *testing.T) {
	for gear, hampers := range map[string]rules.Edge{"Leather armor": "", "Mail coat": rules.Disadvantage, "Shield": rules.Disadvantage} {
		h := outfitted(t, "Thief", 1, gear)
		got := rules.Each([]rules.Occasion{rules.OnInitiative, rules.OnAttack, rules.OnDefence, rules.OnSave}, func(on rules.Occasion) rules.Edge {
			return table(t, nil).Plain(h, heroes.DEX, on).Edge()
		})
		check.Equal(t, gear, got, []rules.Edge{hampers, hampers, hampers, ""})
	}
}

func TestPreyIsSwallowedOnANaturalSeventeen(t *testing.T) {
	swallow, h := rider(t, monster(t, "Purple Worm")), outfitted(t, "Fighter", 1)
	test := heroes.Test{Score: 10, Modifiers: rules.Modifiers{{Roll: 14}}}
	check.Equal(t, "on 16, 17 and 20", rules.Each([]int{16, 17, 20}, func(face int) bool { return swallow.Threatens(h, test.Roll(d20(face))) }), []bool{false, true, true})
}

func TestFeaturesResistTheirOwnThreats(t *testing.T) {
	for foe, want := range map[string][]string{
		"Giant Spider":    {"Cleric", "Fighter", "Dwarf"},
		"Ghoul":           {"Cleric", "Elf"},
		"Carrion Creeper": {"Cleric"},
		"Giant Rat":       {"Dwarf"},
		"Yellow Mold":     {"Fighter"},
		"Vampire":         {"Dwarf", "Magic-User", "Halfling"},
		"Harpy":           nil,
		"Cockatrice":      nil,
	} {
		var got []string
		for _, class := range []string{"Cleric", "Fighter", "Dwarf", "Elf", "Magic-User", "Halfling"} {
			m := monster(t, foe)
			if check.Must(table(t, nil).Resist(outfitted(t, class, 1), m, rider(t, m), heroes.Circumstances{})).Edge() == rules.Advantage {
				got = append(got, class)
			}
		}
		check.Equal(t, foe, got, want)
	}
}

func TestWhatARiderLeavesBehind(t *testing.T) {
	for _, c := range []struct {
		foe, condition string
		lasts          rules.Span
		test           rules.Stat
	}{
		{"Ghoul", "paralysed", 0, heroes.CON},
		{"Banshee", "paralysed", 7 * heroes.Round, ""},
		{"Giant Rat", "diseased", rules.Week, ""},
		{"Stirge", "bleeding", 0, ""},
		{"Cockatrice", "petrified", 0, ""},
		{"Dryad", "charmed", 0, "WIS"},
		{"Purple Worm", "swallowed", 0, ""},
		{"Mummy", "rotting", 0, ""},
	} {
		h, foe := outfitted(t, "Fighter", 1), monster(t, c.foe)
		table(t, map[int][]int{6: {3, 4}}).Afflict(h, foe, rider(t, foe))
		e := h.Effects[0]
		check.Equal(t, c.foe, []any{string(e.Condition), rules.Span(e.Until), e.Test}, []any{c.condition, c.lasts, c.test})
	}
}

func TestAnElfShakesOffOnlyTheParalysisOfTheUndeadWithAdvantage(t *testing.T) {
	for name, want := range map[string]rules.Edge{"Ghoul": rules.Advantage, "Carrion Creeper": ""} {
		table, h, foe := table(t, nil), outfitted(t, "Elf", 1), monster(t, name)
		test := table.Recurring(h, *table.Afflict(h, foe, rider(t, foe)).Effect)
		check.Equal(t, name, []any{test.Edge(), test.Modifiers.Roll()}, []any{want, 1})
	}
}

func TestASecondDoseBuysNoTime(t *testing.T) {
	for effect, lasts := range map[heroes.RiderEffect]rules.Span{"poison": 6 * heroes.Round, "disease": rules.Week} {
		table, h, dose := table(t, nil), outfitted(t, "Fighter", 1), heroes.Rider{Effect: effect}
		table.Afflict(h, &heroes.Foe{}, dose)
		table.Now = table.Now.Add(heroes.Round)
		told := table.Afflict(h, &heroes.Foe{}, dose).Effect
		check.Equal(t, "held and told of "+string(effect), []rules.Time{h.Effects[0].Until, told.Until}, []rules.Time{rules.Time(lasts), rules.Time(lasts)})
	}
}

func TestEachStirgeDrainsADiseasedHero(t *testing.T) {
	table, h := table(t, nil), outfitted(t, "Fighter", 1)
	for _, foe := range check.Must(table.Muster("rat, 2 stirges")) {
		foe.ID = fmt.Sprint(len(h.Effects))
		foe.Name += " " + foe.ID
		table.Afflict(h, foe, rider(t, foe))
	}
	check.Equal(t, "the sources of the disease and the drains", rules.Each(h.Effects, func(e rules.Effect) string { return e.Source }), []string{"", "1", "2"})
}
