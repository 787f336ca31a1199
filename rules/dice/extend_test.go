package dice_test

import (
	"errors"
	"testing"

	"tablekeeper/rules/dice"
)

func TestWhatFollowsASavedRollGoesWhereItIsMeant(t *testing.T) {
	for _, test := range []struct{ saved, more, want string }{
		{"d20+2>=12 to hit", " +1 adv", "2d20kh1 + 2 + 1 ≥ 12 = 20 true (to hit)"},
		{"d8+2 slashing", "*2", "(d8 + 2) × 2 = 20 (slashing)"},
		{"d20+5; d8+3", " +1", "d20 + 5 = 22; d8 + 3 + 1 = 12"},
		{"d20+5 hit – high; d8+3 cut", " dis", "2d20kl1 + 5 = 11 (hit – high); d8 + 3 = 11 (cut)"},
		{"d20<12; d8", " adv +1 from behind", "2d20kl1 < 12 = 6 true; d8 + 1 = 9 (from behind)"},
		{"d20; d8", " +1 ADVANTAGE, twice", "2d20kh1 = 17; d8 + 1 = 9 (twice)"},
		{"4d6 strength", " k3", "4d6kh3 = 11 (strength)"},
		{"(Hit) d20+5, cut d8", " adv", "2d20kh1 + 5 = 22 (Hit); d8 = 8 (cut)"},
		{"(Cut) d8+1", "*1.5", "(d8 + 1) × 1.5 = 13 (Cut)"},
		{"d20; d8", " adv dis", "d20 = 17; d8 = 8"},
		{"d20; d8", " +d4[adv]", "d20 = 17; d8 + d4 [adv] = 9"},
		{"d20+5; d8; d20; d8", " adv", "2d20kh1 + 5 = 22; d8 = 8; 2d20kh1 = 9; d8 = 3"},
	} {
		results, err := roll(dice.Extend(test.saved, test.more), loaded())
		if got := told(results); err != nil || got != test.want {
			t.Errorf("%q then %q gave %q, %v; want %q", test.saved, test.more, got, err, test.want)
		}
	}
}

func TestAnEdgeThatNoSavedRollCanTakeIsRefused(t *testing.T) {
	if results, err := roll(dice.Extend("2d6; d8", " adv"), loaded()); err == nil {
		t.Errorf("the advantage was dropped: %s", told(results))
	}
}

func FuzzExtend(f *testing.F) {
	f.Add("d20+5 hit – high; 2#d8", " adv, ×2 <= 9 é")
	f.Add("\xff", "+(d4 dis)")
	f.Fuzz(func(t *testing.T, saved, more string) {
		_, err := roll(dice.Extend(saved, more), dice.Seeded(1))
		if _, declared := errors.AsType[*dice.Error](err); err != nil && !declared {
			t.Errorf("%q then %q gave the undeclared error %v", saved, more, err)
		}
	})
}
