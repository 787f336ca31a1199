package act_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/internal/check"
)

func TestOneRoundCoversATurnOfEachSide(t *testing.T) {
	// Ada has turn 1 and the orc turn 2. A moment is the start of a turn, and turn 0 the top of a round.
	type moment struct {
		Round int
		Turn  rules.Rank
	}
	for begun, want := range map[rules.Rank]moment{1: {2, 2}, 2: {3, 0}} {
		p, w := newPlay(t, nil)
		w.fight(1, 2, begun)
		e := p.Timed(rules.Effect{Until: w.now.Add(round)})
		over := rules.Where([]moment{{1, 2}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}}, func(m moment) bool {
			return act.ExpireAtTurn(rules.Time(m.Round-1)*rules.Time(round), m.Turn)(e)
		})
		check.Equal(t, "the first moment without it", over[0], want)
	}
}

func TestTheClockAndTheEndOfAFightEndTheirOwnEffects(t *testing.T) {
	p, w := newPlay(t, nil)
	w.ada.Effects = rules.Effects{{Name: "Brief", Until: 60, Turn: 2}, {Name: "Long", Until: 61}, {Name: "Rage", WithFight: true}, {Name: "Scar"}}
	p.End(act.Expire(60))
	check.Equal(t, "after a minute", happened(p), []string{"ended Ada Brief"})
	p.End(act.ExpireWithFight(60))
	check.Equal(t, "left after the fight", rules.Each(w.ada.Effects, rules.NameOf), []string{"Long", "Scar"})
}

func TestARepeatCountsFromItsStart(t *testing.T) {
	p, w := newPlay(t, map[int][]int{4: {1, 2, 3}})
	w.now = rules.Time(50 * rules.Minute)
	p.Begin(act.Cause{On: w.ada}, rules.Effect{Name: "Rot", Damage: dice.D(1, 4), Every: rules.Hour, Until: w.now.Add(3 * rules.Hour)})
	for _, c := range []struct {
		passes rules.Span
		hp     int
	}{{59 * rules.Minute, 10}, {rules.Minute, 9}, {rules.Day, 4}} {
		since := w.now
		w.now = w.now.Add(c.passes)
		p.Recur(w.ada, since)
		check.Equal(t, "HP at "+w.now.String(), w.ada.hp, c.hp)
	}
}

func TestTimeDoesNotGiveAwayAHiddenFoe(t *testing.T) {
	p, w := newPlay(t, nil)
	p.Unprompted, w.orc.Hidden = true, true
	w.orc.Effects = rules.Effects{{Name: "Brief", Until: 6}}
	p.End(act.Expire(6))
	check.Equal(t, "effects and events", []int{len(w.orc.Effects), len(p.Events)}, []int{0, 0})
}
