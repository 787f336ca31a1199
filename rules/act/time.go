package act

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// An Order is where a fight has got to. The zero Order is no fight at all.
type Order struct {
	Round int
	Turn  rules.Rank
	Seats []*rules.Seat

	Simultaneous bool // those of one rank act at the same moment
}

// Seat finds an actor's place in the fight, or nil.
func (o Order) Seat(a Actor) *rules.Seat {
	if i := slices.IndexFunc(o.Seats, func(s *rules.Seat) bool { return s.ID == a.Core().ID }); i >= 0 {
		return o.Seats[i]
	}
	return nil
}

func (o Order) fellNow() rules.Tag { return rules.Tag(fmt.Sprint("fell ", o.Round, " ", o.Turn)) }

func (o Order) noteFall(a Actor) {
	if seat := o.Seat(a); seat != nil && o.Simultaneous && seat.Rank == o.Turn {
		seat.Mark(o.fellNow())
	}
}

// StillStrikes reports whether someone who has just fallen acts at the same
// moment as whoever felled them, and has yet to.
func (o Order) StillStrikes(a Actor) bool {
	seat := o.Seat(a)
	if seat == nil || seat.Rank == rules.Unranked || seat.Done() {
		return false
	}
	heldFast := slices.ContainsFunc(a.Core().Effects, func(e rules.Effect) bool {
		return disables(e) && e.Condition != "unconscious"
	})
	return seat.Marked(o.fellNow()) && !heldFast
}

// endOfRound is a turn that comes after every other.
const endOfRound rules.Rank = 99_999

// lastTurn is the turn through which an effect that begins now lasts, in its
// final round. That is this same turn, so that each round of it covers a turn of
// each side. If the other side has had its turn already, it is the whole round,
// as initiative may be rolled again.
func (p *Play) lastTurn() rules.Rank {
	order := p.World.Order()
	if order.Round == 0 {
		return rules.Unranked
	}
	now, later := map[rules.Side]bool{}, map[rules.Side]bool{}
	for _, a := range p.World.Everybody() {
		if seat := order.Seat(a); seat != nil && !Fallen(a) {
			now[a.Side()] = now[a.Side()] || seat.Rank == order.Turn
			later[a.Side()] = later[a.Side()] || seat.Rank > order.Turn
		}
	}
	if now[rules.PartySide] && later[rules.FoesSide] || now[rules.FoesSide] && later[rules.PartySide] {
		return order.Turn
	}
	return endOfRound
}

// Timed gives an effect as it runs if it begins now.
func (p *Play) Timed(e rules.Effect) rules.Effect {
	if e.Until != 0 {
		e.Turn = p.lastTurn()
	}
	if e.Every > 0 {
		e.Phase = rules.Span(p.World.Now()) % e.Every
	}
	return e
}

// Expire ends the effects whose time is up, as when the GM moves the clock.
func Expire(now rules.Time) func(rules.Effect) bool {
	return func(e rules.Effect) bool { return e.Until != 0 && e.Until <= now }
}

// ExpireAtTurn ends the effects whose time is up as a turn of a fight begins.
// At the top of a round, the turn is [rules.Unranked].
func ExpireAtTurn(now rules.Time, turn rules.Rank) func(rules.Effect) bool {
	return func(e rules.Effect) bool {
		lingers := e.Until == now && e.Turn != rules.Unranked && e.Turn >= turn
		return Expire(now)(e) && !lingers
	}
}

// ExpireWithFight ends the effects that do not outlast a fight.
func ExpireWithFight(now rules.Time) func(rules.Effect) bool {
	return func(e rules.Effect) bool { return e.WithFight || Expire(now)(e) }
}

// End removes the effects that fit from everybody.
func (p *Play) End(over func(rules.Effect) bool) {
	for _, a := range p.World.Everybody() {
		p.EndOn(a, over)
	}
}

// EndOn removes the effects that fit from one actor, and reports whether there were any.
func (p *Play) EndOn(a Actor, over func(rules.Effect) bool) bool {
	ended := a.Core().Effects.End(over)
	for _, e := range ended {
		p.Record(a, Event{Kind: Ended, What: e.Name})
	}
	return len(ended) > 0
}

// Recur deals the damage of each effect on an actor that has come round since a time.
func (p *Play) Recur(a Actor, since rules.Time) {
	const mostRepeats = 100
	for _, e := range slices.Clone(a.Core().Effects) {
		if e.Damage.IsZero() || e.Every <= 0 || Fallen(a) {
			continue
		}
		repeats := min(e.Repeats(since, p.World.Now(), e.Every), mostRepeats)
		if repeats == 0 {
			continue
		}
		harm := Harm{Tally: rules.Throw(e.Damage.Times(repeats), p.Dice), Direct: true}
		p.Wound(a, func() Wound {
			wound := p.World.Referee().Hurt(a, harm)
			wound.Details = append(wound.Details, e.Name)
			return wound
		})
	}
}
