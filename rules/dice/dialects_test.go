package dice_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tablekeeper/rules/dice"
)

func TestTheFormsOfOtherBotsArePlayed(t *testing.T) {
	for want, spellings := range map[string][]string{
		"4d6kh3 = 11":           {"4d6 k3", "4d6  KH3"},
		"4d6dl1 + 2 = 13":       {"4d6 d1 + 2", "4d6 dl1+2"},
		"3d10cs≥7 = 2 (to hit)": {"3d10 t7 to hit", "3d10 cs>=7 to hit", "3d10 >>7 ! to hit"},
		"3d10cs≤7 = 2":          {"3d10 tl7", "3d10tl7"},
		"3d10cs=7 = 1":          {"3d10cs=7"},
		"3d10cs≥7 t10 = 3":      {"3d10 t7 t10"},
		"4d6cs≥5f2 = -1":        {"4d6t5f2", "4d6 t5 f2", "4d6 f2t5", "4d6cs>=5f<=2"},
		"2d6ro≤3 = 9":           {"2d6 r3"},
		"2d6ro≥5 = 6":           {"2d6 rg5"},
		"d4rr≤2 = 3":            {"d4 ir2", "d4ir2"},
		"d4rr1 = 3":             {"d4ir1", "d4 ir1"},
		"d8 e3 = 11":            {"d8 e3"},
		"d8!≥3 = 21":            {"d8 ie3", "d8ie3"},
		"2d8! = 21":             {"2d8ie8", "2d8 ie8"},
		"2d8kh2 e8 + 1 = 17":    {"2d8 e8 k2 + 1", "2d8 k2e8+1"},

		"d20 + 5 = 22 (Attack)":      {"(Attack) d20+5", "Attack d20+5", "Attack: d20+5", "( Attack )d20+5"},
		"d20 = 17 (Ann’s go: high)":  {"Ann’s go d20 high", "(Ann’s go) d20 ! high"},
		"d8 = 8 (ray); d8 = 3 (ray)": {"(ray) 2#d8", "2 (ray) d8", "ray 2 d8"},
		"d20 = 17 (a); d8 = 8 (cut)": {"d20 a; (cut) d8", "a d20, cut d8"},
		"(STR 15) - d4 = 14":         {"(STR) - d4", "(str) -d4"},
		"ceil(2d6 ÷ 2) = 4 (half)":   {"half ceil(2d6/2)"},
		"d20 + 7 = 24; d4 + 2 = 3":   {"d20+7, d4+2", "1d20+7,1d4+2", "d20+7 , d4+2"},
		"2d20kh1 = 17; d4 = 1":       {"d20 adv, d4"},
		"d20 = 17 (hit, d4)":         {"d20 hit, d4"},

		"(d8, d6)kh1 = 8":         {"(d8, d6)kh1", "{d8,d6}k1", "(d8, d6) k1"},
		"(d8, d6)kl1 + 1 = 3":     {"{d8, d6}kl1+1"},
		"(d8, 2d6, 3)dl1 = 15":    {"(d8, 2d6, 3)dl1"},
		"(2d20kl1, 10)kh1 = 10":   {"(d20 dis, 10)kh1"},
		"(floor(1.5), d6)kl1 = 1": {"(1.5, d6)kl1"},

		"2d6 × 1.5 = 10":               {"2d6*1.5", "2d6x1.5"},
		"2d6 × 0.5 + 0.5 = 4":          {"2d6*.5+0.5"},
		"(2d6 × 1.5) × 2 = 21":         {"(2d6*1.5)*2"},
		"100 × 0.29 = 29":              {"100*0.29"},
		"-2d6 × 0.5 = -4":              {"-2d6*0.5"},
		"2d6 ÷ 2 × 1.5 = 4":            {"2d6/2*1.5"},
		"ceil(2d6 ÷ 2) = 4":            {"ceil(2d6/2)", "CEIL (2d6 / 2)"},
		"floor(2d6 ÷ 2 × 3) = 10":      {"floor(2d6/2*3)"},
		"0.5 + ceil(0.5) + 0.5 = 2":    {".5+ceil(.5)+.5"},
		"d20 ≤ floor(16.5) = 17 false": {"d20<=16.5"},
		"d100 % 10 = 3":                {"d100 % 10", "d%%10"},
		"-7 % 3 = 2":                   {"-7%3"},

		"d20 - 2 = 15":        {"d20+-2", "d20 + -2", "d20-+2"},
		"d20 + 2 = 19":        {"d20--2"},
		"d20 - 2 [bane] = 15": {"d20+-2[bane]"},
		"3 = 3 (goblins)":     {"3 # goblins"},
	} {
		for _, text := range spellings {
			results, err := roll(text, loaded())
			if err != nil || told(results) != want {
				t.Errorf("%q gave %q, %v; want %q", text, told(results), err, want)
			}
		}
	}
}

func TestSortingListsTheDiceInOrder(t *testing.T) {
	for text, want := range map[string][]int{"4d6s": {1, 2, 4, 5}, "4d6sa": {1, 2, 4, 5}, "4d6k3sd+1": {5, 4, 2, 1}} {
		results, err := roll(text, loaded())
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var got []int
		for _, die := range results[0].Parts[0].Dice {
			got = append(got, die.Value)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s listed %v; want %v", text, got, want)
		}
	}
}

func TestAFormThatCouldMeanTwoThingsIsRefused(t *testing.T) {
	for want, texts := range map[string][]string{
		"no dice that":     {"3 sw8", "3 goblins", "d20; 2 gb"},
		"number to drop":   {"6d10 d4", "50d6 k25 d10"},
		"sign is missing":  {"2d6 d2", "2d6*1,5", "1.5d6"},
		"not both":         {"4d6 e6 ie6", "4d6! e6"},
		"none are counted": {"4d6f1", "4d6 f1"},
		"which are kept":   {"(d8, d6)", "2d6*(1,5)"},
		"too few":          {"(d8, d6)k3"},
		"by value":         {"(d8, d6)k>3"},
		"cannot read":      {"{4d6}kh3", "d6s", "2d6str"},
		"closing bracket":  {"(d8, d6}kh1"},
		"private":          {"p 2d6", "s p 2d6"},
		"that game":        {"wng 4d6", "gb 3d8"},
		"expected":         {"round (d6/2)", "attack +5"},
		"6 places":         {"d6*1.2345678"},
		"zero":             {"d6%0", "ceil(d6/0)", "d6/0.0"},
		"too large":        {"99999999.5*99999999", "(999999999999999, 999999999999999)k2"},
	} {
		for _, text := range texts {
			_, err := roll(text, loaded())
			problem, declared := errors.AsType[*dice.Error](err)
			if !declared || !strings.Contains(problem.Problem, want) {
				t.Errorf("%q gave %v; want a mention of %q", text, err, want)
			}
		}
	}
}

func warnings(t *testing.T, text string) []dice.Warning {
	t.Helper()
	expression, err := dice.Parse(text, strength)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return expression.Warnings()
}

func TestAHabitThatIsReadOtherwiseGetsOurSpelling(t *testing.T) {
	for example, texts := range map[string][]string{
		"d20 adv":           {"+d20+5", "(Attack) +d20", "+d20; +d20"},
		"d20 dis":           {"-d20", "−d20 - 2"},
		"2d10kl1*10+d10-10": {"+d%"},
		"3#d20 adv":         {"3 +d20"},
		"10d10cs>=7":        {"10d10>=7", "10d10 >= 7"},
		"4#d20+3":           {"4d20 ++3"},
		"4#d20-1":           {"4d20--1"},
		"(d6+2)*3":          {"d6 + 2 * 3", "d6+2*3/6", "4d6 k3 + 2d6 * 3 - 1d4", "4 + 4d10 / 2"},
		"2d6ro<=2":          {"2d6ro<2"},
		"2d6!>=5":           {"d6!>5"},
		"3d6!>=5":           {"3d6 !>5", "3d6 !!"},
		"5d10 t7 t10":       {"5d10t7t10", "5d10tl7t7"},
		"4d10 r7 ie10":      {"4d10 ie10 r7", "4d10ie10r1", "4d10!ir1"},
		"3d6 e6":            {"3d6e6", "3d6e", "3D6E6k2", "d20 + 3d6e6"},
		"3d8 e6":            {"3d8e6"},
		"4d6 r2":            {"4d6r2", "4d6k3r2"},
		"4d6ro1ro6":         {"4d6 r1 r1", "4d6r1rg6", "4d6 ir1 r2", "4d6 ir1 irg6", "4d6 e6 e5", "4d6 t4 f1 f2"},
		"2d6 ! my comment":  {"2d6! fire"},
		"4d6 t5 t5":         {"4d6t5ds"},
		"d20>=15":           {"1d20 cs5", "d20cs>19"},
		"d20+5 adv stealth": {"d20+5 stealth adv", "d20 with Advantage", "adv d20", "d20 # hide adv"},
		"d20+5 dis stealth": {"d20 stealth (disadvantage)"},
		"4d6k3 + d8[fire] my comment": {
			"d20+5 t6", "4d6 km2", "4d10 t7ds10", "d6 ie + d8 ie", "4d6 k 3", "4d6 drop lowest", "4d6 fitd", "4d10 t8 c",
			"d20 to hit, d8", "d8 fire * 2", "d20 hide >= 12", "d8 fire – 1", "4d6 strength k3", "4d6 ! k3",
		},
	} {
		for _, text := range texts {
			got := warnings(t, text)
			if len(got) != 1 || got[0].Example != example {
				t.Errorf("%q warned %q; want only %q", text, got, example)
			}
		}
		if again := warnings(t, example); len(again) > 0 {
			t.Errorf("the example %q is itself warned of: %q", example, again)
		}
	}
}

func TestAnOrdinaryRollHasNoWarning(t *testing.T) {
	for _, text := range []string{
		"2d6>=8", "2d6<=7", "d20>=7", "2d20k1>=7", "3d6<STR", "(3d6)<=5", "d6-d20", "+2d6", "-d4",
		"d20++3", "2+3*5", "d8+STR*2",
		"2d6ro<3", "d20 I attack", "d20 disarm", "d20 advance", "d20 adv using my advantage", "d20 goblin 2", "d20 rooms 1-2",
		"d8 with the +1 sword", "d20 # B2", "2d6 ! 3rd level", "attack d20",
		"4d6k3", "4d6d1", "6d10t7f1", "4d6r1", "4d6ro2", "4d6rr2", "4d6r<=2", "4d6ie6", "4d6e>=5", "3d6 r1 ir1",
		"3d6!", "3d6! + 2 fire", "3d6! # fire", "d20! adv", "3d10cs<=2cs>=9", "5d10cs>=7", "d8+(2d6*2)", "10+2*d6",
	} {
		if got := warnings(t, text); len(got) > 0 {
			t.Errorf("%q warned %q", text, got)
		}
	}
}

func TestAnAmountIsNotFoundInOrdinaryWords(t *testing.T) {
	for _, text := range []string{"Goblins 2d6", "(see) d6", "2d6s", "1.5 miles", "d6, d8"} {
		if result, err := dice.RollOne(text, nil, loaded()); err == nil {
			t.Errorf("%q gave %d", text, result.Total)
		}
	}
	for text, want := range map[string]int{"5 fire": 5, "2d6*1.5": 10, "4d6 k3": 11} {
		if result, err := dice.RollOne(text, nil, loaded()); err != nil || result.Total != want {
			t.Errorf("%q gave %d, %v; want %d", text, result.Total, err, want)
		}
	}
}

func TestTheSpellingInAWarningHasTheOtherMeaning(t *testing.T) {
	for _, c := range []struct {
		text        string
		faces       []int
		ours, other int
	}{
		{"2d6e6", []int{6, 2, 6, 3}, 6 + 6 + 3 + 2, 6 + 6 + 2},
		{"2d6e5", []int{6, 2, 4}, 6 + 2, 6 + 4 + 2},
		{"2d6r2", []int{1, 2, 5, 6}, 1 + 5, 5 + 6},
		{"2d6! fire", []int{6, 2, 3}, 6 + 3 + 2, 6 + 2},
		{"3d6t5ds", []int{5, 6, 1}, 2, 4},
	} {
		example := warnings(t, c.text)[0].Example
		for text, want := range map[string]int{c.text: c.ours, example: c.other} {
			results, err := roll(text, &dice.Loaded{Faces: map[int][]int{6: c.faces}})
			if err != nil || results[0].Total != want {
				t.Errorf("%q gave %q, %v; want %d", text, told(results), err, want)
			}
		}
	}
}
