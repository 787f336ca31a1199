package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func ladder() []mm.Outcome {
	return []mm.Outcome{mm.CriticalMiss, mm.Miss, mm.WeakHit, mm.StrongHit, mm.CriticalHit}
}

// skirmish is two against two, in the first round, with the party to go.
func skirmish() (s mm.Spotlight, hero, friend, enemy *rules.Seat) {
	seats := []*rules.Seat{{Rank: mm.Party}, {Rank: mm.Party}, {Rank: mm.Foes}, {Rank: mm.Foes}}
	s = mm.Spotlight{Fight: &rules.Fight[*mm.Foe]{Round: 1, Turn: mm.Party, Seats: seats}, Able: func(*rules.Seat) bool { return true }}
	return s, seats[0], seats[1], seats[2]
}

func act(t *testing.T, s mm.Spotlight, seat *rules.Seat, ap int) (reaction bool) {
	t.Helper()
	reaction, err := s.Spend(seat, mm.Cost{Name: "Act", AP: ap, Repeats: true}, 3)
	check.NoError(t, err)
	return reaction
}

func TestBendLuckReachesNoCritical(t *testing.T) {
	for up, want := range map[bool][]mm.Outcome{
		true:  {mm.Miss, mm.WeakHit, mm.StrongHit, mm.StrongHit, mm.CriticalHit},
		false: {mm.CriticalMiss, mm.Miss, mm.Miss, mm.WeakHit, mm.StrongHit},
	} {
		check.Equal(t, "bent", rules.Each(ladder(), func(o mm.Outcome) mm.Outcome { return o.Bent(up) }), want)
	}
}

func TestAllRollsMustAgreeToMoveTheSpotlight(t *testing.T) {
	for _, c := range []struct {
		outcomes             []mm.Outcome
		saves, slips, atOnce bool
	}{
		{nil, false, false, false},
		{[]mm.Outcome{mm.Miss, mm.WeakHit}, false, false, false},
		{[]mm.Outcome{mm.Miss, mm.CriticalMiss}, false, true, false},
		{[]mm.Outcome{mm.CriticalMiss, mm.CriticalMiss}, false, true, true},
		{[]mm.Outcome{mm.StrongHit, mm.WeakHit}, true, false, false},
		{[]mm.Outcome{mm.StrongHit, mm.CriticalHit}, true, true, false},
		{[]mm.Outcome{mm.CriticalHit}, true, true, true},
	} {
		slips, atOnce := mm.Slips(c.outcomes, c.saves)
		check.Equal(t, rules.And(rules.Each(c.outcomes, mm.Outcome.String)), []bool{slips, atOnce}, []bool{c.slips, c.atOnce})
	}
}

func TestRecoveringTakesBackOneSlip(t *testing.T) {
	for slips, want := range []rules.Rank{mm.Party, mm.Party, mm.Foes, mm.Foes} {
		s, hero, _, _ := skirmish()
		act(t, s, hero, 1)
		for range slips {
			s.Slip(hero, false)
		}
		s.Recover(hero)
		check.Equal(t, "the turn is under way", s.Acting() == hero, true)
		s.EndTurn(hero)
		check.Equal(t, "the spotlight", s.Turn, want)
	}
}

func TestATurnThatWasCutShortResumesAsItStood(t *testing.T) {
	for _, holder := range []rules.Rank{mm.Party, mm.Foes} {
		s, hero, _, _ := skirmish()
		s.Turn = holder
		act(t, s, hero, 2)
		s.Slip(hero, true)
		check.Equal(t, "cut short", []any{hero.Acted, s.Turn}, []any{true, mm.Foes})
		check.Equal(t, "resumes, once", []bool{s.Resume(hero), s.Resume(hero)}, []bool{true, false})
		check.Equal(t, "resumed", []any{s.Acting() == hero, hero.Spent, s.Turn}, []any{true, 2, holder})
		s.EndTurn(hero)
		check.Equal(t, "the miss still counts", s.Turn, mm.Foes)
	}
}

func TestATurnDoesNotResumeOnceTheFightHasMovedOn(t *testing.T) {
	for name, since := range map[string]func(mm.Spotlight, *rules.Seat){
		"a foe is acting":        func(s mm.Spotlight, enemy *rules.Seat) { act(t, s, enemy, 2) },
		"a foe has gone":         func(s mm.Spotlight, enemy *rules.Seat) { s.EndTurn(enemy) },
		"the spotlight is moved": func(s mm.Spotlight, _ *rules.Seat) { s.Switch() },
		"a round has begun":      func(s mm.Spotlight, _ *rules.Seat) { s.Renew() },
	} {
		s, hero, _, enemy := skirmish()
		act(t, s, hero, 2)
		s.Slip(hero, true)
		since(s, enemy)
		check.Equal(t, name, s.Resume(hero), false)
	}
}

func TestATurnHasItsActionPointsAndEndsWhenAnotherBegins(t *testing.T) {
	s, hero, friend, _ := skirmish()
	act(t, s, hero, 2)
	_, err := s.Spend(hero, mm.Cost{Name: "Help", AP: 2}, 3)
	check.Equal(t, "4 AP of 3", refused(err), true)
	act(t, s, friend, 3)
	_, err = s.Spend(hero, mm.Cost{Name: "Move", AP: 1}, 3)
	check.Equal(t, "a second turn", refused(err), true)
	s.EndTurn(friend)
	check.Equal(t, "all of a side have gone", []any{s.Turn, s.Over()}, []any{mm.Foes, false})
}

func TestAnOpeningIsForOneAPOutsideOnesOwnTurn(t *testing.T) {
	s, hero, friend, enemy := skirmish()
	for _, seat := range s.Seats {
		s.Open(seat)
	}
	check.Equal(t, "with a turn to come in the spotlight", act(t, s, hero, 1), false)
	check.Equal(t, "out of the spotlight", act(t, s, enemy, 1), true)
	check.Equal(t, "a second opening", s.Open(enemy), false)
	check.Equal(t, "2 AP", act(t, s, s.Seats[3], 2), false)
	check.Equal(t, "after one's turn", act(t, s, hero, 1), true)
	s.Renew()
	s.Switch()
	check.Equal(t, "in the next round", act(t, s, friend, 1), false)
}

func TestWhoeverEndsARoundKeepsTheSpotlightIfTheyCanUseIt(t *testing.T) {
	s, _, _, _ := skirmish()
	for _, seat := range s.Seats {
		s.EndTurn(seat)
	}
	check.Equal(t, "over", s.Over(), true)
	s.Renew()
	check.Equal(t, "round 2", []any{s.Round, s.Turn, s.Over()}, []any{2, mm.Foes, false})
	s.Able = func(seat *rules.Seat) bool { return seat.Rank == mm.Party }
	s.Renew()
	check.Equal(t, "with no foe able", s.Turn, mm.Party)
}
