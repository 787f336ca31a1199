package dice_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tablekeeper/rules/dice"
)

func roll(text string, faces map[int][]int) (dice.Result, error) {
	expression, err := dice.Parse(text)
	if err != nil {
		return dice.Result{}, err
	}
	return expression.Roll(&dice.Loaded{Faces: faces, Then: dice.Seeded(1)})
}

func Example() {
	expression, _ := dice.Parse("4d6k3 + 2 for strength")
	result, _ := expression.Roll(&dice.Loaded{Faces: map[int][]int{6: {6, 1, 4, 3}}})
	fmt.Println(result, "=", result.Total, expression.Comment)
	// Output: 4d6kh3 + 2 = 15 for strength
}

func TestTotals(t *testing.T) {
	for text, want := range map[string]int{
		"d6": 2, "2d6+1": 8, "3D6": 11, "3d6kh2": 9, "3d6kl1": 2, "3d6dl1": 9, "3d6dh1": 6, "d%": 73, "d66": 25,
		"2+3*5": 17, "(2+3)*5": 25, "7/2": 3, "-7/2": -4, "10-2-3": 5, "d6−2": 0, "d6 x 10": 20, "2d6 khopesh": 7,
	} {
		result, err := roll(text, map[int][]int{6: {2, 5, 4}, 100: {73}})
		if err != nil || result.Total != want {
			t.Errorf("%s = %d, %v; want %d", text, result.Total, err, want)
		}
	}
}

func TestWhatCannotBeRolledSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"": "ends where", "d6+": "ends where", "d0": "sides", "1001d6": "1,000 dice", "d8 d4": "sign", "(d6": "bracket",
		"d6/0": "zero", "2d6k3": "only 2 dice", "99999999*99999999": "too large", strings.Repeat("(", 30) + "1": "nest",
	} {
		_, err := roll(text, nil)
		if problem, declared := errors.AsType[*dice.Error](err); !declared || !strings.Contains(problem.Problem, want) {
			t.Errorf("%q gave %v; want a mention of %q", text, err, want)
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
	for _, seed := range []string{"4d6k3+2 comment", "(d20-1)/2", "d%", "1000d1000000*1000", "d6 # x", "--d6", "2d6kh"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := roll(text, nil); err != nil {
			if _, declared := errors.AsType[*dice.Error](err); !declared {
				t.Errorf("%q gave the undeclared error %v", text, err)
			}
		}
	})
}
