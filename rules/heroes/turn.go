package heroes

import (
	"fmt"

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

// BeginRound rolls initiative for those of a party who have yet to, ends the parries of
// the round before, gives each ally a turn, and lets creatures regenerate.
func (t Table) BeginRound(p *act.Play, f *Fight, party []*Character) {
	for _, h := range party {
		if f.Seat(h.ID).Rank == rules.Unranked {
			check, _ := t.InitiativeCheck(h, f, Circumstances{}) // Only an aid can be refused.
			p.Aside(check)
		}
		if f.Round > 1 {
			h.Effects.Cure(Parrying)
		}
	}
	f.RankAllies()
	for _, seat := range f.Ranked(rules.Unranked) {
		if seat.Ally { // There is no hero whose turn it could share.
			seat.Rank = After
		}
	}
	regenerate(p, f)
}

// EndFight ends what does not outlast a fight on a party. If none of them can act
// while foes still stand, the fallen are stranded.
func EndFight(f *Fight, party []*Character) {
	lost := len(f.Standing()) > 0 && len(act.Able(party)) == 0
	for _, h := range party {
		h.Stranded = lost && h.Down()
		h.Effects.Cure(Parrying, nauseated)
	}
}

// AmmunitionShot lists what the hero has shot in a fight and must now throw a usage die for.
func (h *Character) AmmunitionShot(f *Fight) []*rules.Item {
	var shot []*rules.Item
	for _, tag := range f.Seat(h.ID).Marks {
		if ammunition := h.Pack.Tagged(tag); ammunition != nil && ammunition.Usage != 0 {
			shot = append(shot, ammunition)
		}
	}
	return shot
}

// regenerate gives each creature in the fight that does so its HP for the round.
func regenerate(p *act.Play, f *Fight) {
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
		gained := foe.Heal(rate)
		if gained > 0 && !foe.Hidden {
			p.Record(foe, act.Event{Kind: Regenerated})
		}
	}
}

// ActIn notes an action other than an attack, and warns if the hero had none left
// in this round. The fight may be nil.
func (h *Character) ActIn(f *Fight) (warning string) {
	if f == nil || f.Seat(h.ID) == nil {
		return ""
	}
	seat := f.Seat(h.ID)
	seat.Spent = otherActions(seat) + 1
	seat.Acted = true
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
	seat := f.Seat(h.ID)
	allowed := max(actions(h), 1)
	perAction := max(h.Attacks()/allowed, 1)
	attackActions := (seat.Attacks + perAction - 1) / perAction // One that is begun counts in full.
	taken := otherActions(seat) + attackActions
	if f.Round == 0 || taken <= allowed {
		return ""
	}
	return fmt.Sprintf("That is action %d this round, and %s has %d.", taken, h.Name, allowed)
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
		lostLastTurn := seat.Unmark(lagged)
		if !lostLastTurn && a.Core().Effects.Has(Slowed) {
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

// Parry readies the hero against the next blow.
func (h *Character) Parry() error {
	feature, can := h.Class.Feature(Parry)
	if !can {
		return rules.Refuse("%s cannot parry: that is a Fighter's feature. Defend as usual.", h.Name)
	}
	h.Effects.Add(rules.Effect{
		Name:      feature.Name,
		Condition: Parrying,
		Edge:      rules.Advantage,
		Occasions: []rules.Occasion{rules.OnDefence},
	})
	return nil
}
