package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Fight is one of this game's.
type Fight = rules.Fight[*Foe]

// The marks that the rules put on a seat.
const (
	drew   rules.Tag = "drew"   // has had their Quick Draw
	lagged rules.Tag = "lagged" // lost their last turn to being slowed
)

// parried marks a hero who has given up this round's action.
func parried(f *Fight) rules.Tag { return rules.Tag(fmt.Sprintf("parried %d", f.Round)) }

// MayParry refuses a hero who has used this round's action. The fight may be nil.
func (h *Character) MayParry(f *Fight) error {
	if f != nil && f.Seat(h.ID) != nil && f.Seat(h.ID).Done() {
		return rules.Refuse("%s has used this round's action, and a parry takes it. Defend as usual.", h.Name)
	}
	return nil
}

// ParryIn gives up the hero's action in a fight, which may be nil, for a parry.
func (h *Character) ParryIn(f *Fight) error {
	if err := h.Parry(); err != nil {
		return err
	}
	if err := act.Ready(h); err != nil {
		return err
	}
	if err := h.MayParry(f); err != nil {
		return err
	}
	if f != nil {
		seat := f.Join(h.ID)
		seat.Acted = true
		seat.Mark(parried(f))
	}
	return nil
}

// SwingIn notes what an attack in a fight shoots, and refuses one by a hero who has parried.
func (h *Character) SwingIn(f *Fight, swing Swing) error {
	seat := f.Join(h.ID)
	if swing.Shoots != "" {
		seat.Mark(swing.Shoots)
	}
	if seat.Marked(parried(f)) {
		return rules.Refuse("%s gave up this round's action to parry. Attack again next round.", h.Name)
	}
	return nil
}

// DrawIn notes a Quick Draw, and refuses one that comes too late or a second time.
func (h *Character) DrawIn(f *Fight) error {
	seat := f.Join(h.ID)
	late := f.Round > 0 || seat.Marked(drew)
	seat.Mark(drew)
	if late {
		return rules.Refuse("Quick Draw comes once, before initiative, and not in an ambush. Make an ordinary attack.")
	}
	return nil
}

// HordeOn lists the foes that mob a hero and can still fight. The fight may be nil.
func HordeOn(f *Fight, h *Character) []*Foe {
	if f == nil {
		return nil
	}
	horde := rules.Where(f.Standing(), func(foe *Foe) bool { return foe.Horde == h.ID && foe.Active() })
	return horde[:min(len(horde), MaxHorde)]
}

// Regenerate gives each creature in the fight that does so its HP for the round.
func Regenerate(p *act.Play, f *Fight) {
	const regrowth = 3 // The book gives no rate for a hydra's heads, so it is a troll's.
	for _, a := range p.World.Everybody() {
		foe, isCreature := a.(*Foe)
		if !isCreature || f.Seat(foe.ID) == nil || foe.Down && !foe.MayRise() {
			continue
		}
		rate := foe.Regenerates
		if foe.Effects.Has(regenerating) {
			rate += regrowth
		}
		if foe.Heal(rate) > 0 && !foe.Hidden {
			p.Record(foe, act.Event{Kind: Regenerated})
		}
	}
}

// Settle ends what does not outlast a fight on a hero.
func (h *Character) Settle() { h.Effects.Cure(Parrying, nauseated) }

// ActIn notes an action other than an attack, and warns if the hero had none left
// in this round. The fight may be nil.
func (h *Character) ActIn(f *Fight) (warning string) {
	if f == nil || f.Seat(h.ID) == nil {
		return ""
	}
	seat := f.Seat(h.ID)
	seat.Spent, seat.Acted = otherActions(seat)+1, true
	return h.overspent(f)
}

// otherActions counts those besides attacks that a seat has taken in this round.
func otherActions(seat *rules.Seat) int {
	if seat.Acted {
		return max(seat.Spent, 1)
	}
	return 0
}

// AttackWarning warns of an attack by a hero whose action went on something else.
// The fight may be nil.
func (h *Character) AttackWarning(f *Fight) string {
	if f == nil || f.Seat(h.ID) == nil || !f.Seat(h.ID).Acted {
		return ""
	}
	return h.overspent(f)
}

func (h *Character) overspent(f *Fight) string {
	seat, allowed := f.Seat(h.ID), max(actions(h), 1)
	perAction := max(h.Attacks()/allowed, 1)
	taken := otherActions(seat) + (seat.Attacks+perAction-1)/perAction
	if f.Round == 0 || taken <= allowed {
		return ""
	}
	return fmt.Sprintf("That is action %d this round, and %s has %d.", taken, h.Name, allowed)
}

// InitiativeCheck is a hero's test for a place in the order of a fight.
func (t Table) InitiativeCheck(h *Character, f *Fight, c Circumstances) (act.Check, error) {
	test, err := t.Test(h, DEX, rules.OnInitiative, c)
	for _, kin := range rules.Group(f.Standing(), func(foe *Foe) string { return foe.Kind }) {
		test = test.facing(rules.OnInitiative, kin[0].Kind, kin[0])
	}
	steps := act.Steps{takePlace{f.Duel}}
	return act.Check{Label: "initiative", By: h, Test: Prompt{test}, Pass: steps, Fail: steps}, err
}

// takePlace is the step that gives a hero the place which their initiative has earned.
type takePlace struct {
	Duel bool `json:"duel,omitempty"`
}

func (g takePlace) Do(p *act.Play, cause act.Cause) {
	if seat := p.World.Order().Seat(cause.From); seat != nil {
		seat.Rank = RankOf(cause.Roll, g.Duel)
	}
}

// Reorder gives the first turn of a fight to a hero whom Lucky has put before
// those who are up, as long as none of them has acted.
func Reorder(f *Fight, h *Character) {
	seat := f.Seat(h.ID)
	if seat != nil && f.Round == 1 && seat.Rank < f.Turn && !slices.ContainsFunc(f.Seats, (*rules.Seat).Done) {
		f.Turn = seat.Rank
	}
}

// BeginTurn takes every other turn from the slowed, starting with their next, and
// makes the tests that come round with a hero's turn.
func (t Table) BeginTurn(p *act.Play, f *Fight) {
	up := func(a act.Actor) bool { return f.Seat(a.Core().ID) != nil && f.Seat(a.Core().ID).Rank == f.Turn }
	for _, a := range rules.Where(p.World.Everybody(), up) {
		if foe := act.FoeOf(a); act.Fallen(a) || foe != nil && foe.Hidden {
			continue
		}
		seat := f.Seat(a.Core().ID)
		if rested := seat.Unmark(lagged); !rested && a.Core().Effects.Has(Slowed) {
			seat.Mark(lagged)
			seat.Acted = true
			p.Record(a, act.Event{Kind: Lagged})
		}
	}
	for _, r := range retests(p) {
		if up(r.tester) && r.effect.Every == Round {
			p.Aside(t.retest(r))
		}
	}
}

// An Ambush is a fight that has yet to be seen, and the step by which one hero's
// test decides how it begins.
type Ambush struct {
	Foes []*Foe     `json:"foes"`
	By   rules.Side `json:"by"`
	Edge rules.Edge `json:"edge,omitempty"`
}

// Stat is the one that is tested.
func (a Ambush) Stat() rules.Stat {
	if a.By == rules.FoesSide {
		return WIS
	}
	return DEX
}

// LookOut is the test that a hero makes for the whole party. Its reasons do not name the foes.
func (t Table) LookOut(h *Character, a Ambush, using Aids) (act.Check, error) {
	test, err := t.Test(h, a.Stat(), rules.OnTest, Circumstances{Edge: a.Edge, Using: using})
	test = test.facing(rules.OnTest, "what waits there", a.Foes...).stalking(a.Foes...)
	return act.Check{Label: string(a.Stat()) + " test", By: h, Test: test, Pass: act.Steps{a}, Fail: act.Steps{a}, Final: true}, err
}

// Do implements [act.Step]. The event names the side that goes first, if either does.
func (a Ambush) Do(p *act.Play, cause act.Cause) {
	sprung := act.Event{Kind: Sprung, Step: a}
	if cause.Roll.Passed == (a.By == rules.PartySide) {
		sprung.What = string(a.By)
	}
	p.Record(nil, sprung)
}

// Press divides some foes into those that can reach a hero with an attack and
// those for whom there is no room, who keep their action. The fight may be nil.
func Press(f *Fight, foes []*Foe, h *Character, attack string) (reaching, crowdedOut []*Foe) {
	if picked, has := rules.Exactly(foes[0].Repertoire(), attack); has && picked.Kind != "" {
		return foes, nil
	}
	if f == nil {
		return foes[:min(len(foes), MaxHorde)], foes[min(len(foes), MaxHorde):]
	}
	on := rules.Tag(fmt.Sprintf("on %s %d", h.ID, f.Round))
	room := MaxHorde - len(rules.Where(f.Standing(), func(foe *Foe) bool { return f.Seat(foe.ID).Marked(on) }))
	for _, foe := range foes {
		seat := cmp.Or(f.Seat(foe.ID), &rules.Seat{})
		switch {
		case seat.Marked(on):
		case room > 0:
			room--
			seat.Marks = rules.Where(seat.Marks, func(mark rules.Tag) bool { return !strings.HasPrefix(string(mark), "on ") })
			seat.Mark(on)
		default:
			seat.Acted = false
			crowdedOut = append(crowdedOut, foe)
			continue
		}
		reaching = append(reaching, foe)
	}
	return reaching, crowdedOut
}
