package act_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/internal/check"
)

func TestWhoCannotActIsRefusedWithTheReason(t *testing.T) {
	const overrule = " The GM can end that with /effect remove."
	under := func(e rules.Effect) func(*hero) { return func(h *hero) { h.Effects.Add(e) } }
	for want, befall := range map[string]func(*hero){
		"Ada is dead, and so cannot act.":                  func(h *hero) { h.Status = rules.Dead },
		"Ada is retired, and so cannot act.":               func(h *hero) { h.Status = rules.Retired },
		"Ada is out cold.":                                 func(h *hero) { h.hp = 0 },
		"Ada cannot act while Held." + overrule:            under(rules.Effect{Name: "Held", Condition: "held"}),
		"Ada cannot act while asleep (Drowse)." + overrule: under(rules.Effect{Name: "Drowse", Condition: "asleep"}),
		"Ada cannot act while Stunned." + overrule:         under(rules.Effect{Name: "Stunned", Condition: "no actions"}),
	} {
		_, w := newPlay(t, nil)
		befall(w.ada)
		check.Equal(t, "the refusal", fmt.Sprint(act.Ready(w.ada)), want)
		check.Equal(t, "the able", rules.Each(act.Able(w.Everybody()), rules.NameOf), []string{"Orc"})
	}
}

func TestALabelOrALesserConditionStopsNobody(t *testing.T) {
	_, w := newPlay(t, nil)
	w.ada.Effects = rules.Effects{{Name: "Asleep"}, {Name: "Poisoned", Condition: "poisoned"}}
	check.NoError(t, act.Ready(w.ada))
}

func TestABlowAtTheHelplessNeedsNoRoll(t *testing.T) {
	p, w := newPlay(t, nil)
	w.ada.Effects.Add(rules.Condition("held").Effect())
	harm := act.Steps{act.Damage{Amount: act.Thrown(rules.Flat(3))}}
	p.Roll(act.Check{Label: "attack", By: w.orc, On: w.ada, Test: d20{}, Pass: harm, Attack: true})
	p.Roll(act.Check{Label: "defence", By: w.ada, From: w.orc, On: w.ada, Test: d20{}, Fail: harm, Defence: true})
	check.Equal(t, "events", happened(p), []string{"rolled Orc attack", "damaged Ada 3", "rolled Ada defence", "damaged Ada 3"})
	check.Equal(t, "the deciding roll", p.Decided, nil)
}

func TestOnlyThoseWhoFallInTheirOwnMomentStillStrike(t *testing.T) {
	for _, c := range []struct {
		name         string
		simultaneous bool
		rank         rules.Rank
		then         func(*world)
		strikes      bool
	}{
		{"in the same moment", true, 1, func(*world) {}, true},
		{"in a game of separate turns", false, 1, func(*world) {}, false},
		{"before its turn", true, 2, func(w *world) { w.order.Turn = 2 }, false},
		{"a round ago", true, 1, func(w *world) { w.order.Round++ }, false},
		{"having struck", true, 1, func(w *world) { w.order.Seat(w.orc).Acted = true }, false},
		{"and held", true, 1, func(w *world) { w.orc.Effects.Add(rules.Condition("held").Effect()) }, false},
	} {
		p, w := newPlay(t, nil)
		w.fight(1, c.rank, 1)
		w.order.Simultaneous = c.simultaneous
		p.Hurt(w.orc, act.Harm{Tally: rules.Flat(10)})
		c.then(w)
		check.Equal(t, "felled "+c.name, p.Ready(w.orc) == nil, c.strikes)
	}
}
