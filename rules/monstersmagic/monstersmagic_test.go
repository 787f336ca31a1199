package monstersmagic_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

var loadBook = sync.OnceValues(func() (*mm.Book, error) { return content.Load[mm.Book]("monsters-magic") })

// book is shared by all the tests, so none may change it.
func book(t *testing.T) *mm.Book {
	b, err := loadBook()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func recruit(t *testing.T, class string, level int, stats rules.Stats, gear ...string) *mm.Character {
	b := book(t)
	found, _ := rules.Exactly(b.Classes, class)
	pc, err := b.Create(mm.Recruit{Class: found, Level: level, Stats: stats})
	for _, name := range gear {
		item, _ := b.Item(name)
		_, err = pc.Gain(item.Of(1))
	}
	if err != nil {
		t.Fatal(err)
	}
	return pc
}

func TestTheBooksCharacters(t *testing.T) {
	check.Equal(t, "HP", []int{recruit(t, "Wizard", 1, rules.Stats{mm.Power: -1}).HP.Max, recruit(t, "Barbarian", 1, rules.Stats{mm.Power: 2}).HP.Max}, []int{11, 29})
	rogue, barbarian := recruit(t, "Rogue", 2, rules.Stats{mm.Cunning: 3}, "Leather Armor"), recruit(t, "Barbarian", 1, rules.Stats{mm.Cunning: 2}, "Hide Armor")
	check.Equal(t, "thresholds", []string{mm.Target{PC: rogue}.Thresholds(0).String(), mm.Target{PC: barbarian}.Thresholds(0).String()}, []string{"3/7/12", "4/7/13"})
	check.Equal(t, "Prowess", rules.Each([]int{1, 2, 4, 5, 7, 8, 10}, func(level int) int { return (&mm.Character{Level: level}).Prowess() }), []int{2, 3, 3, 4, 4, 5, 5})
}

func TestDamageFallsIntoBands(t *testing.T) {
	check.Equal(t, "HP lost", rules.Each([]int{2, 3, 6, 7, 11, 12, 16, 17, 22}, mm.Thresholds{Low: 3, Base: 7, High: 12}.Band), []int{0, 1, 1, 2, 2, 3, 3, 4, 5})
}

func TestTheSixthMarkOfFatigueRaisesExhaustion(t *testing.T) {
	after := func(marks int) mm.Body {
		body := mm.Body{Fatigue: 3}
		body.Tire(marks)
		return body
	}
	check.Equal(t, "bodies", rules.Each([]int{2, 3, 4, 32, 33}, after),
		[]mm.Body{{Fatigue: 5}, {Exhaustion: 1}, {Fatigue: 1, Exhaustion: 1}, {Fatigue: 5, Exhaustion: 5}, {Exhaustion: 5, Spent: true}})
}

func TestTheBooksTablesForTheGM(t *testing.T) {
	b := book(t)
	foes, err := b.Muster("imp easy, thug medium, brute hard, giant very hard", nil)
	if units, gold := b.Worth(foes); err != nil || units != 7.5 || gold != 525 {
		t.Errorf("got %v units and %d gold, %v", units, gold, err)
	}
	legs := rules.Each(b.Paces, func(g mm.Gait) []int { return []int{int(g.Overland(true).Hexes), g.Modifier, g.Exhaustion} })
	check.Equal(t, "normal, fast and slow, mounted", legs, [][]int{{4, 0, 1}, {5, -2, 2}, {3, 2, 0}})
	check.Equal(t, "prices", []int{mm.Price(1, 1), mm.Price(2, 3), mm.Price(3, 3), mm.Price(4, 2)}, []int{1, 3, 4, 6})
}

// byTheBook judges faces as the quickstart words it, apart from the code under test.
func byTheBook(faces []int, add int, edge rules.Edge) mm.Outcome {
	judge := func(a, b int) mm.Outcome {
		doubles, total := a == b || a >= 10 && b >= 10, a+b+add
		return map[[3]bool]mm.Outcome{
			{true, false, true}: mm.CriticalMiss, {true, false, false}: mm.Miss, {false, false, true}: mm.WeakHit,
			{false, false, false}: mm.WeakHit, {false, true, false}: mm.StrongHit, {false, true, true}: mm.CriticalHit,
		}[[3]bool{total <= 10, total >= 16, doubles}]
	}
	f := slices.Sorted(slices.Values(faces))
	if edge == "" {
		return judge(f[0], f[1])
	}
	pairs := []mm.Outcome{judge(f[0], f[1]), judge(f[0], f[2]), judge(f[1], f[2])}
	switch {
	case edge == rules.Advantage && slices.Contains(pairs, mm.CriticalHit):
		return mm.CriticalHit
	case edge == rules.Advantage:
		return pairs[2]
	case slices.Contains(pairs, mm.CriticalMiss):
		return mm.CriticalMiss
	}
	return pairs[0]
}

func TestTheChancesAreThoseOfEveryWayTheDiceCanFall(t *testing.T) {
	for talent, sides := range map[mm.Talent][3]int{{}: {10, 10, 10}, {Name: "x"}: {12, 10, 10}, {Name: "x", Expert: true}: {12, 12, 12}} {
		for _, edge := range []rules.Edge{"", rules.Advantage, rules.Disadvantage} {
			for add := -6; add <= 7; add++ {
				var want [5]float64
				falls := sides[0] * sides[1] * sides[2]
				for fall := range falls {
					faces := []int{fall%sides[0] + 1, fall/sides[0]%sides[1] + 1, fall/sides[0]/sides[1] + 1}
					if edge == "" {
						faces = faces[:2]
					}
					want[byTheBook(faces, add, edge)] += 1 / float64(falls)
				}
				got := mm.Test{Score: add, Talent: talent, Modifiers: rules.Modifiers{{Edge: edge}}}.Chances()
				if !slices.EqualFunc(got[:], want[:], func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
					t.Errorf("%+v %s %+d: %v; want %v", talent, edge, add, got, want)
				}
			}
		}
	}
}

func TestTwoAdvantagesAndADisadvantageAreAPlainRoll(t *testing.T) {
	check.Equal(t, "dice", mm.Test{Modifiers: rules.Modifiers{{Edge: rules.Advantage}, {Edge: rules.Advantage}, {Edge: rules.Disadvantage}}}.Dice(), []int{10, 10})
}
