package dice_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"tablekeeper/rules/dice"
)

func strength(word string) (string, int, bool) { return "STR", 15, strings.EqualFold(word, "str") }

func roll(text string, r dice.Roller) ([]dice.Result, error) {
	expression, err := dice.Parse(text, strength)
	if err != nil {
		return nil, err
	}
	return expression.Roll(r)
}

func loaded() dice.Roller {
	return &dice.Loaded{Then: dice.Seeded(1), Faces: map[int][]int{
		3: {1, 2, 3, 3}, 4: {1, 1, 1, 3}, 6: {2, 5, 4, 1}, 8: {8, 3, 8, 2}, 10: {7, 6, 10}, 20: {17, 6, 4, 9}, 100: {73},
	}}
}

// told writes results as "how it was read = total (comment)".
func told(results []dice.Result) string {
	var all []string
	for _, r := range results {
		text := fmt.Sprint(r, " = ", r.Total)
		if r.Target != nil {
			text += fmt.Sprint(" ", r.Passed())
		}
		if r.Comment != "" {
			text += " (" + r.Comment + ")"
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func TestEachRollIsReadAsPeopleMeanIt(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2d6 + 1 = 8":                {"2d6+1", " 2D6 + 1 ", "2d6\u00a0+\u00a01", "+2d6+1", "2d6+1;"},
		"0d6 = 0":                    {"0d6"},
		"d100 = 73":                  {"d%", "1d100"},
		"4dF = 1":                    {"4dF", "4df"},
		"d66 as tens and units = 25": {"d66"},
		"ud8 = 8":                    {"ud8", "Ud8"},
		"2 + 3 × 5 = 17":             {"2+3*5", "2+3×5", "2 + 3 x 5"},
		"(2 + 3) × 5 = 25":           {"(2+3)*5"},
		"-7 ÷ 2 = -4":                {"-7/2", "−7÷2"},
		"10 - 2 - 3 = 5":             {"10-2-3", "10–2—3"},
		"2d6 × 10 = 70":              {"2d6x10"},
		"d20 + STR 15 = 32":          {"d20+STR", "d20 + str"},

		"3d6kh2 = 9":            {"3d6k2", "3D6KH2"},
		"3d6kl1 = 2":            {"3d6kl1", "3d6kl"},
		"3d6dl1 = 9":            {"3d6d1", "3d6dl1", "3d6pl1"},
		"3d6dh1 = 6":            {"3d6dh1", "3d6ph1"},
		"4d6dh1dl1 = 6":         {"4d6dh1dl1"},
		"d4ro1 = 1":             {"d4r1", "d4ro1", "d4r"},
		"d4rr1 = 3":             {"d4rr1"},
		"2d6ro≤2 = 9":           {"2d6ro<=2"},
		"d6ro<2 = 2":            {"d6r<2"},
		"2d8! = 21":             {"2d8!", "2d8e8", "2d8e"},
		"d10!≥7 = 13":           {"d10!>=7"},
		"2d8!kh1 = 8":           {"2d8!k1", "2d8k1!"},
		"2d8!!kh1 = 18":         {"2d8!!k1"},
		"2d6min3 = 8":           {"2d6min3", "2d6mi3"},
		"2d6max4 = 6":           {"2d6max4", "2d6ma4"},
		"3d10cs≥7 = 2":          {"3d10cs>=7", "3d10t7", "3d10>>7"},
		"3d6ro2min3kh2cs≥4 = 2": {"3d6t4k2min3r2"},

		"2d6 ≤ 7 = 7 true":       {"2d6<=7", "2d6 ≤ 7"},
		"2d6 < 7 = 7 false":      {"2d6<7"},
		"2d6 > 7 = 7 false":      {"2d6>7"},
		"2d6 = 7 = 7 true":       {"2d6=7", "2d6 == 7"},
		"2d20kh1 + 1 = 18":       {"d20+1 adv", "d20adv+1", "d20 ADVANTAGE + 1"},
		"2d20kl1 + 1 = 7":        {"d20+1 dis", "d20dis+1", "d20+1 disadvantage"},
		"2d20kl1 < 12 = 6 true":  {"d20<12 adv", "d20 adv <12"},
		"2d20kh1 ≤ 9 = 17 false": {"d20<=9 dis"},
		"d20 = 17":               {"d20 adv dis"},

		"2d6 = 7; 2d6 = 5":         {"2#2d6", "2 2d6", "2x2d6", "2 x 2d6", "2 # 2d6", "2d6;2d6"},
		"2 × 2d6 = 14":             {"2*2d6", "2×2d6"},
		"d20 = 17 (hit); d8 = 8":   {"d20 hit; d8", "d20 # hit ; d8", "d20 ! hit;d8"},
		"d8 [fire] + 1 [cold] = 9": {"d8[fire]+1[cold]", "d8 [fire] + 1 [cold]"},
	} {
		for _, text := range spellings {
			if results, err := roll(text, loaded()); err != nil || told(results) != want {
				t.Errorf("%q gave %q, %v; want %q", text, told(results), err, want)
			}
		}
	}
}

func TestNoWordOfACommentChangesARoll(t *testing.T) {
	for _, comment := range []string{
		"dodge the log", "khopesh", "k", "r2d2x", "e6th", "t7ds10", "with k1", "% chance",
		"advance", "dis-arm it", "disarm", "x marks the spot", "sneak adv",
		"2nd attack", "(from behind)", "run; then hide", "with a d8 — or not", "for 2 goblins", "3 goblins", "dfens", "str",
	} {
		if results, err := roll("d20 "+comment, loaded()); err != nil || told(results) != "d20 = 17 ("+comment+")" {
			t.Errorf("%q gave %q, %v", comment, told(results), err)
		}
	}
}

func TestWhatCannotBeRolledSaysWhy(t *testing.T) {
	for want, texts := range map[string][]string{
		"ends where":  {"", "d6+", "d20>"},
		"sides":       {"d0", "d1000001", "d99999999999999999999"},
		"1,000 dice":  {"1001d6", "30#34d6", "600d6; 600d6", "1000d2!", "999d6+d20 adv", "d1000000rr<1000000", "9223372036854775807d6"},
		"sets":        {"31#d6", "0#d6", "20#d6; 11#d6"},
		"sign":        {"d8 d4", "d8 & d4", "d8 4", "d8 (d4)", "(d8)d4"},
		"bracket":     {"(d6"},
		"zero":        {"d6/0", "d6/(d1-1)"},
		"only":        {"2d6k3", "d8d4", strings.Repeat("(", 21) + "1"},
		"too large":   {"99999999*99999999", "99999999999999999999"},
		"without end": {"3d1!", "d6!>=1", "d6rr<7", "d2rr1rr2"},
		"usage die":   {"ud7", "2ud6"},
		"single d20":  {"2d6 adv"},
		"a stat":      {"d20+luck"},
		"cannot read": {"2d6khopesh", "d6)", "d6<3<4", "1.", "2d6die"},
		"expected":    {"STR", "d6; hide"},
		"by value":    {"4d6k>3", "4d6d<2", "4d6k<=2+1"},
		"minimum":     {"d6min5max2"},
		"characters":  {"d6 " + strings.Repeat("a", 498)},
	} {
		for _, text := range texts {
			_, err := roll(text, loaded())
			if problem, declared := errors.AsType[*dice.Error](err); !declared || !strings.Contains(problem.Problem, want) {
				t.Errorf("%q gave %v; want a mention of %q", text, err, want)
			}
		}
	}
}

func TestAnErrorPointsAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{"d6+luck": "luck", "1+d0+2": "d0+2", "d6; 31#d6": "31#d6", "2+3d1!": "3d1!", "d6 d8": "d8"} {
		_, err := roll(text, loaded())
		if problem, declared := errors.AsType[*dice.Error](err); !declared || problem.At != want {
			t.Errorf("%q gave %v; want it to point at %q", text, err, want)
		}
	}
}

func TestAFormulaIsReadBackAsItIsWritten(t *testing.T) {
	for text, most := range map[string]int{"2d6+1": 13, "d6+d8": 14, "d6−1": 5, "-2": -2, "0": 0} {
		var f dice.Formula
		if err := f.UnmarshalText([]byte(text)); err != nil || f.String() != text || f.Max() != most {
			t.Errorf("%s came back as %s, up to %d: %v", text, f, f.Max(), err)
		}
	}
}

func TestFacesAreUniform(t *testing.T) {
	const sides, each = 20, 5000
	fair, seen := dice.Seeded(7), make([]float64, sides)
	for range sides * each {
		seen[fair.Roll(sides)-1]++
	}
	chiSquared := 0.0
	for _, n := range seen {
		chiSquared += (n - each) * (n - each) / each
	}
	if chiSquared > 43.82 { // 19 degrees of freedom, at 1 in 1000
		t.Errorf("χ² = %.1f for %v", chiSquared, seen)
	}
}

func FuzzRoll(f *testing.F) {
	for _, seed := range []string{
		"4d6k3+2 comment", "(d20-1)/2", "d%", "1000d1000000*1000", "d6 # x", "--d6", "2d6kh", "6#4dFrr<0!!min2t1[é]<=str adv; ud8 ! –", "3 d66e>60", "\xff",
		"(hit) 2#6d10 t7f1 e10 t10, cut: {d8, d6*1.5}kl1", "ceil(d6/d4)%2 >= .5", "3d6!dl1sd", "+d20 ++3 stealth adv",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tray := &dice.Tray{Roller: dice.Seeded(1)}
		results, err := roll(text, tray)
		if _, declared := errors.AsType[*dice.Error](err); err != nil && !declared {
			t.Errorf("%q gave the undeclared error %v", text, err)
		}
		if err != nil {
			return
		}
		if len(results) < 1 || len(results) > 30 || len(tray.Thrown) > 2000 { // a d66 is two
			t.Errorf("%q gave %d sets, with %d dice", text, len(results), len(tray.Thrown))
		}
		expression, _ := dice.Parse(text, strength)
		for _, warning := range expression.Warnings() {
			if warning.Text == "" || warning.Example == "" {
				t.Errorf("%q gave the warning %q", text, warning)
			}
		}
		if f, err := forecast(text); err == nil && !(math.Abs(chance(f.Odds, dice.AtMost, math.MaxInt)-1) < 1e-6) {
			t.Errorf("the chances of %q do not add up to 1", text)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		_, _ = dice.Parse("4d6k3+2 for strength", nil)
	}
}

func BenchmarkRoll(b *testing.B) {
	expression, _ := dice.Parse("4d6k3+2", nil)
	for fair := dice.NewFair(); b.Loop(); {
		_, _ = expression.Roll(fair)
	}
}

func BenchmarkPrint(b *testing.B) {
	results, _ := roll("4d6k3+2", loaded())
	for b.Loop() {
		_ = results[0].String()
	}
}
