package durf_test

import (
	"math"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/durf"
)

func loaded(faces map[int][]int) dice.Roller { return &dice.Loaded{Faces: faces, Then: dice.Seeded(1)} }

func TestTheBookIsWhole(t *testing.T) {
	book, err := content.Load[durf.Book]("durf")
	if err != nil {
		t.Fatal(err)
	}
	ours := rules.Where(book.Spells, func(s durf.Spell) bool { return s.Ours })
	got := [...]int{len(book.Monsters), len(book.Belongings), len(book.Spells) - len(ours), len(ours), book.Blunders[len(book.Blunders)-1].To}
	if want := [...]int{9, 40, 2, 12, 20}; got != want {
		t.Errorf("NPCs, belongings, the book's spells, ours and the blunder die are %v; want %v", got, want)
	}
}

func TestTwoBuffsAndABreakAreOneBuff(t *testing.T) {
	test, err := new(durf.Character).Test(durf.STR, rules.OnTest, durf.Circumstances{Buffs: 2, Breaks: 1})
	if roll := test.Roll(loaded(map[int][]int{20: {10}, 6: {2, 6}})); err != nil || roll.Total() != 12 {
		t.Errorf("got %+v, %v; want one d6 added", roll, err)
	}
}

func TestTheFourthHitDieTakes3000XP(t *testing.T) {
	pc := &durf.Character{Body: durf.Body{HD: 3}}
	if pc.Award(2999) != 0 || pc.Award(2) != 1 || pc.HD != 4 || pc.XP != 1 {
		t.Errorf("got %d HD and %d XP", pc.HD, pc.XP)
	}
}

func TestTheThirteenthHitDieRetires(t *testing.T) {
	pc := &durf.Character{Body: durf.Body{HD: 12}}
	if pc.Award(99_000); pc.Status != rules.Retired || pc.HD != 12 {
		t.Errorf("got %d HD, %q", pc.HD, pc.Status)
	}
}

func TestTheChanceIsThatOfEveryWayTheDiceCanFall(t *testing.T) {
	foe := durf.Test{Score: 4}
	for _, c := range []durf.Circumstances{{}, {Buffs: 1}, {Buffs: 2}, {Breaks: 2, Modifier: 3}} {
		test, _ := new(durf.Character).Test(durf.STR, rules.OnTest, c)
		const falls = 20 * 20 * 36
		var passed, won float64
		for fall := range falls {
			r := loaded(map[int][]int{20: {fall%20 + 1, fall/20%20 + 1}, 6: {fall/400%6 + 1, fall/2400 + 1}})
			clash := durf.Clash{Attack: test.Roll(r), Defence: foe.Roll(r)}
			if clash.Attack.Passed() {
				passed++
			}
			if clash.Won() {
				won++
			}
		}
		if math.Abs(test.Chance(15)-passed/falls) > 1e-9 || math.Abs(test.ChanceAgainst(foe, true)-won/falls) > 1e-9 {
			t.Errorf("%+v: %v and %v; want %v and %v", c, test.Chance(15), test.ChanceAgainst(foe, true), passed/falls, won/falls)
		}
	}
}
