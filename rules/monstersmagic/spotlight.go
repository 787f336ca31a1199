package monstersmagic

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// The two sides of a fight. Its Turn is the one that has the spotlight.
const (
	Party rules.Rank = iota + 1
	Foes
)

// A Spotlight runs a fight. A seat has Acted once its creature has gone in this
// round, and is in the middle of its turn while it has only Spent.
type Spotlight struct {
	*rules.Fight[*Foe]
	Able func(*rules.Seat) bool // to take a turn
}

// note makes a mark that holds for this round.
func (s Spotlight) note(what string) rules.Tag { return rules.Tag(fmt.Sprint(s.Round, " ", what)) }

// Acting is the seat whose turn is under way, or nil.
func (s Spotlight) Acting() *rules.Seat {
	for _, seat := range s.Seats {
		if seat.Marked(s.note("turn")) && !seat.Acted {
			return seat
		}
	}
	return nil
}

// Waiting lists those of a side who have yet to go.
func (s Spotlight) Waiting(side rules.Rank) []*rules.Seat {
	return rules.Where(s.Ranked(side), func(seat *rules.Seat) bool { return !seat.Acted && s.Able(seat) })
}

// Other is the side that lacks the spotlight.
func (s Spotlight) Other() rules.Rank { return Party + Foes - s.Turn }

// Switch hands the spotlight over, if anyone on the other side has yet to go.
func (s Spotlight) Switch() bool {
	switches := len(s.Waiting(s.Other())) > 0
	s.Beat++
	if switches {
		s.Turn = s.Other()
	}
	return switches
}

// EndTurn ends a creature's turn, and moves the spotlight if that is due.
func (s Spotlight) EndTurn(seat *rules.Seat) {
	seat.Acted = true
	s.Beat++
	if seat.Rank == s.Turn && (seat.Marked(s.note("slipped")) || len(s.Waiting(s.Turn)) == 0) {
		s.Switch()
	}
}

// Over reports whether everyone has gone.
func (s Spotlight) Over() bool { return len(s.Waiting(Party))+len(s.Waiting(Foes)) == 0 }

// Renew begins a round. Whoever ended the last with the spotlight keeps it.
func (s Spotlight) Renew() {
	holder := s.Turn
	s.NewRound()
	for _, seat := range s.Seats {
		seat.Marks = nil
	}
	s.Turn = holder
	if len(s.Waiting(holder)) == 0 {
		s.Switch()
	}
}

// Slip costs a side the spotlight: at the end of the turn, or at once.
func (s Spotlight) Slip(seat *rules.Seat, atOnce bool) {
	if seat.Marked(s.note("slipped")) {
		seat.Mark(s.note("slipped again"))
	}
	if seat.Mark(s.note("slipped")); atOnce && !seat.Acted {
		holder := s.Turn
		s.EndTurn(seat)
		seat.Mark(s.cutShort(holder))
	}
}

// cutShort marks a turn that a slip has just ended, with the side that had the
// spotlight. It names the beat, so it lapses when the fight moves on.
func (s Spotlight) cutShort(holder rules.Rank) rules.Tag {
	return s.note(fmt.Sprint("cut short ", s.Beat, " ", holder))
}

// Resume gives back a turn that a slip ended at once, and the spotlight with it,
// unless anyone has begun a turn since. The slip still counts when the turn ends.
func (s Spotlight) Resume(seat *rules.Seat) bool {
	for _, holder := range []rules.Rank{Party, Foes} {
		if seat.Marked(s.cutShort(holder)) && s.Acting() == nil {
			seat.Acted, s.Turn = false, holder
			s.Beat++
			return true
		}
	}
	return false
}

// Recover takes back the latest slip, if it has not yet cost anything.
func (s Spotlight) Recover(seat *rules.Seat) {
	if !seat.Unmark(s.note("slipped again")) {
		seat.Unmark(s.note("slipped"))
	}
}

// Open gives a creature an opening for its reaction, and reports whether it has one to use.
func (s Spotlight) Open(seat *rules.Seat) bool {
	seat.Mark(s.note("opening"))
	return !seat.Marked(s.note("reacted"))
}

// A Cost is what one use of a technique or a spell takes in a fight.
type Cost struct {
	Name    string
	AP      int
	Repeats bool
}

// Spend pays for an action, and ends the turn of anyone else who was acting. A
// 1 AP move by someone who has an opening is their reaction, and is free.
func (s Spotlight) Spend(seat *rules.Seat, cost Cost, ap int) (reaction bool, err error) {
	acting := s.Acting()
	hasOpening := seat.Marked(s.note("opening")) && !seat.Marked(s.note("reacted"))
	isOutOfTurn := acting != seat && (seat.Acted || seat.Rank != s.Turn)
	if hasOpening && isOutOfTurn && cost.AP == 1 {
		seat.Mark(s.note("reacted"))
		return true, nil
	}
	switch {
	case seat.Acted:
		return false, rules.Refuse("Nobody goes twice in a round, and that turn is over. " +
			"The GM's Next moves the round on.")
	case seat.Marked(s.note(cost.Name)) && !cost.Repeats:
		return false, rules.Refuse("%s can be used once in a turn.", cost.Name)
	case seat.Spent+cost.AP > ap:
		return false, rules.Refuse("%s takes %d AP, and %d of this turn's %d are left.",
			cost.Name, cost.AP, ap-seat.Spent, ap)
	case acting != nil && acting != seat:
		s.EndTurn(acting)
	}
	seat.Spent += cost.AP
	seat.Mark(s.note(cost.Name))
	seat.Mark(s.note("turn"))
	return false, nil
}

// Slips says what some outcomes do to the roller's hold on the spotlight. They
// are attacks, or else the saves of those attacked. All must agree.
func Slips(outcomes []Outcome, saves bool) (slips, atOnce bool) {
	if len(outcomes) == 0 {
		return false, false
	}
	if saves {
		return slices.Min(outcomes) >= StrongHit, slices.Min(outcomes) == CriticalHit
	}
	return slices.Max(outcomes) <= Miss, slices.Max(outcomes) == CriticalMiss
}
