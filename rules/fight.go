package rules

import (
	"fmt"
	"slices"
)

// MaxFoes is the most that one fight holds.
const MaxFoes = 60

// A Foe is the part of an opponent that every game has.
type Foe struct {
	Creature
	Kind   string `json:"kind"` // its name before it was numbered
	Plural string `json:"plural,omitempty"`
	Hidden bool   `json:"hidden,omitempty"` // from the players
	Down   bool   `json:"down,omitempty"`

	Powers []Power `json:"powers,omitempty"`
	Used   Daily   `json:"used,omitzero"` // of those powers

	Ally     bool   `json:"ally,omitempty"`   // it fights for the party
	Leader   string `json:"leader,omitempty"` // the ID of the character whose player runs it
	Bond     string `json:"bond,omitempty"`   // the name of the effect that keeps it where it is, if one does
	Summoned bool   `json:"summoned,omitempty"`
	Holdings
}

// NewFoe is one of a kind, before it has a place in a fight.
func NewFoe(kind, plural string) Foe {
	return Foe{Creature: Creature{Name: kind}, Kind: kind, Plural: plural}
}

// Base lets shared code reach the Foe that a game's own embeds.
func (f *Foe) Base() *Foe { return f }

// Side is the one that the creature fights for.
func (f *Foe) Side() Side {
	if f.Ally {
		return PartySide
	}
	return FoesSide
}

// Unbound reports whether the effect that kept the creature where it is has ended.
func (f *Foe) Unbound() bool {
	return f.Bond != "" && !slices.ContainsFunc(f.Effects, func(e Effect) bool { return e.Name == f.Bond })
}

// An Opponent is a pointer to any game's foe.
type Opponent interface {
	Named
	Base() *Foe
}

// A Rank is a place in the order of play, lowest first. Those of one rank
// share a turn, and act in whatever order they like.
type Rank int

// Unranked is the rank of someone who has yet to roll initiative.
const Unranked Rank = 0

// A Seat is one combatant's place in a fight.
type Seat struct {
	ID      string `json:"id"`
	Rank    Rank   `json:"rank,omitempty"`
	Attacks int    `json:"attacks,omitempty"` // made in this round
	Acted   bool   `json:"acted,omitempty"`   // in this round, other than by attacking
	Spent   int    `json:"spent,omitempty"`   // action points, in this round
	Ally    bool   `json:"ally,omitempty"`
	Quarry  string `json:"quarry,omitempty"` // the ID of whoever a foe last attacked
	Marks   []Tag  `json:"marks,omitempty"`  // what a game notes for the whole fight
}

// Marked reports whether the seat has a mark.
func (s *Seat) Marked(mark Tag) bool { return slices.Contains(s.Marks, mark) }

// Mark notes something for the rest of the fight.
func (s *Seat) Mark(mark Tag) {
	if !s.Marked(mark) {
		s.Marks = append(s.Marks, mark)
	}
}

// Unmark takes a mark away, and reports whether it was there.
func (s *Seat) Unmark(mark Tag) bool {
	was := s.Marked(mark)
	s.Marks = slices.DeleteFunc(s.Marks, func(other Tag) bool { return other == mark })
	return was
}

// Done reports whether the combatant has had their go in this round.
func (s *Seat) Done() bool { return s.Acted || s.Attacks > 0 && s.Spent == 0 }

// A Fight is the roster and the order of play. It holds its foes, but knows
// characters only by ID, so their sheets are never copied.
type Fight[F Opponent] struct {
	ID    string  `json:"id"`
	Round int     `json:"round"`           // 0 while initiative is rolled
	Turn  Rank    `json:"turn"`            // not a position, so nobody's leaving moves it
	Beat  int     `json:"beat,omitempty"`  // counts turns, where one rank takes several
	Place string  `json:"place,omitempty"` // the channel in which it began
	Duel  bool    `json:"duel,omitempty"`
	Seats []*Seat `json:"seats"`
	Foes  []F     `json:"foes,omitempty"`
	Came  int     `json:"came,omitempty"` // foes that have ever joined

	// Allies are those that have seats. They are stored apart, as they outlast the fight.
	Allies []F `json:"-"`
}

// Check reports a fight that play could not have made.
func (f Fight[F]) Check() error {
	if len(f.Foes) > MaxFoes || slices.ContainsFunc(f.Foes, func(foe F) bool { return f.Seat(foe.Base().ID) == nil }) {
		return fmt.Errorf("foes holds up to %d, each with a place in seats", MaxFoes)
	}
	return nil
}

// Seat finds a combatant's seat, or nil.
func (f *Fight[F]) Seat(id string) *Seat {
	if i := slices.IndexFunc(f.Seats, func(s *Seat) bool { return s.ID == id }); i >= 0 {
		return f.Seats[i]
	}
	return nil
}

// Foe finds a foe or an ally by ID, or nil.
func (f *Fight[F]) Foe(id string) (none F) {
	for _, side := range [][]F{f.Foes, f.Allies} {
		if i := slices.IndexFunc(side, func(foe F) bool { return foe.Base().ID == id }); i >= 0 {
			return side[i]
		}
	}
	return none
}

// Standing lists the foes that the players know of and have not beaten.
func (f *Fight[F]) Standing() []F {
	return Where(f.Enemies(), func(foe F) bool { return !foe.Base().Down && !foe.Base().Hidden })
}

// Enemies lists the foes that are against the party, standing or not.
func (f *Fight[F]) Enemies() []F {
	return Where(f.Foes, func(foe F) bool { return !foe.Base().Ally })
}

// SideOf gives the side that a seat is on.
func (f *Fight[F]) SideOf(seat *Seat) Side {
	for _, foe := range f.Foes {
		if foe.Base().ID == seat.ID {
			return foe.Base().Side()
		}
	}
	return PartySide
}

// Join seats a combatant, unless they are seated already.
func (f *Fight[F]) Join(id string) *Seat {
	if f.Seat(id) == nil {
		f.Seats = append(f.Seats, &Seat{ID: id})
	}
	return f.Seat(id)
}

// Reinforce adds foes, and gives each an ID and a name of its own.
func (f *Fight[F]) Reinforce(foes []F, rank Rank) error {
	if len(f.Foes)+len(foes) > MaxFoes {
		return Refuse("A fight holds at most %d foes. Clear the fallen with /fight remove.", MaxFoes)
	}
	for _, foe := range foes {
		f.Came++
		foe.Base().ID, foe.Base().Name = fmt.Sprintf("%s.%d", f.ID, f.Came), ""
		f.Join(foe.Base().ID).Rank = rank
	}
	f.Foes = append(f.Foes, foes...)
	for _, foe := range foes {
		f.name(foe.Base())
	}
	return nil
}

// Unveil shows a hidden foe to the players.
func (f *Fight[F]) Unveil(foe *Foe) {
	if foe.Hidden {
		foe.Hidden, foe.Name = false, ""
		f.name(foe)
	}
}

// name numbers a foe among its kind. The hidden are counted apart, or a gap
// in the numbers would give them away.
func (f *Fight[F]) name(foe *Foe) {
	kind := foe.Kind
	if foe.Hidden {
		kind = "Hidden " + kind
	}
	kin := Where(f.Foes, func(other F) bool {
		return other.Base().Kind == foe.Kind && other.Base().Hidden == foe.Hidden
	})
	taken := func(name string) bool {
		everyone := slices.Concat(f.Foes, f.Allies)
		return slices.ContainsFunc(everyone, func(other F) bool { return other.Base().Name == name })
	}
	n, name := 1, kind
	if taken(kind) {
		n++ // the one without a number was the first
	}
	for ; len(kin) > 1 && name == kind || taken(name); n++ {
		name = fmt.Sprintf("%s %d", kind, n)
	}
	foe.Name = name
}

// Remove takes a combatant out of the fight.
func (f *Fight[F]) Remove(id string) {
	f.Seats = slices.DeleteFunc(f.Seats, func(s *Seat) bool { return s.ID == id })
	f.unlist(id)
}

func (f *Fight[F]) unlist(id string) {
	f.Foes = slices.DeleteFunc(f.Foes, func(foe F) bool { return foe.Base().ID == id })
	f.Allies = slices.DeleteFunc(f.Allies, func(ally F) bool { return ally.Base().ID == id })
}

// Befriend seats a creature on the party's side, whether or not it was a foe.
func (f *Fight[F]) Befriend(ally F) {
	f.unlist(ally.Base().ID)
	f.Allies = append(f.Allies, ally)
	seat := f.Join(ally.Base().ID)
	seat.Ally, seat.Rank = true, Unranked
	if f.Round > 0 {
		f.RankAllies()
	}
}

// Estrange makes a foe of an ally that has a seat.
func (f *Fight[F]) Estrange(foe F, rank Rank) {
	f.unlist(foe.Base().ID)
	f.Foes = append(f.Foes, foe)
	f.Duel = false
	foe.Base().Leader = ""
	seat := f.Seat(foe.Base().ID)
	seat.Ally, seat.Rank = false, rank
}

// RankAllies gives each ally that has no turn that of its leader or, with none,
// of the first of the party to have one.
func (f *Fight[F]) RankAllies() {
	ranked := Where(f.Seats, func(s *Seat) bool { return s.Rank != Unranked && f.SideOf(s) == PartySide })
	for _, ally := range f.Allies {
		switch seat, leader := f.Seat(ally.Base().ID), f.Seat(ally.Base().Leader); {
		case seat.Rank != Unranked:
		case leader != nil && leader.Rank != Unranked:
			seat.Rank = leader.Rank
		case len(ranked) > 0:
			seat.Rank = ranked[0].Rank
		}
	}
}

// Ranked lists the seats of one rank.
func (f *Fight[F]) Ranked(rank Rank) []*Seat {
	return Where(f.Seats, func(s *Seat) bool { return s.Rank == rank })
}

// Pass gives the turn to the next rank in which someone has a turn to take,
// and reports whether there was one left in this round.
func (f *Fight[F]) Pass(takesTurn func(*Seat) bool) bool {
	later := Where(f.Seats, func(s *Seat) bool { return s.Rank > f.Turn && takesTurn(s) })
	if len(later) > 0 {
		f.Turn = slices.Min(Each(later, func(s *Seat) Rank { return s.Rank }))
	}
	return len(later) > 0
}

// NewRound begins a round in which nobody has had a turn.
func (f *Fight[F]) NewRound() {
	f.Round, f.Turn = f.Round+1, Unranked
	for _, seat := range f.Seats {
		seat.Attacks, seat.Spent, seat.Acted = 0, 0, false
	}
}
