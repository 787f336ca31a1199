package dice_test

import (
	"fmt"

	"tablekeeper/rules/dice"
)

func Example() {
	expression, _ := dice.Parse("4d6k3 + 2 for strength", nil)
	results, _ := expression.Roll(&dice.Loaded{Faces: map[int][]int{6: {6, 1, 4, 3}}})
	fmt.Println(results[0], "=", results[0].Total, results[0].Comment)
	// Output: 4d6kh3 + 2 = 15 for strength
}

func ExampleParse_stats() {
	strength := func(word string) (string, int, bool) { return "STR", 15, word == "str" }
	expression, _ := dice.Parse("d20<str adv", strength)
	results, _ := expression.Roll(&dice.Loaded{Faces: map[int][]int{20: {17, 6}}})
	fmt.Println(results[0], results[0].Total, results[0].Passed())
	// Output: 2d20kl1 < STR 15 6 true
}

func ExampleParse_mistake() {
	_, err := dice.Parse("d8 d4", nil)
	fmt.Println(err)
	// Output: A sign is missing at “d4”. Try d8+d4 to add them, or d8; d4 to roll them apart.
}

func ExampleExpression_Forecast() {
	expression, _ := dice.Parse("2d6>=8", nil)
	forecast, _ := expression.Forecast()
	fmt.Printf("mean %.0f, passes %.0f times in 36\n", forecast.Mean(), 36*forecast.Passes)
	// Output: mean 7, passes 15 times in 36
}

func ExampleFormula() {
	bite := dice.D(2, 6).Plus(dice.Formula{Flat: 1})
	fmt.Println(bite, bite.Max(), bite.Roll(&dice.Loaded{Faces: map[int][]int{6: {3, 4}}}).Total())
	// Output: 2d6+1 13 8
}
