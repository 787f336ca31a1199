package rules

import "slices"

// A Creature is what characters and foes have in common.
type Creature struct {
	ID      string  `json:"id"`
	Name    string  `json:"name" need:"true"`
	Effects Effects `json:"effects,omitempty"`
}

// Core lets shared code reach the Creature that a character or a foe embeds.
func (c *Creature) Core() *Creature { return c }

// A Side is those who fight together.
type Side string

// The sides.
const (
	PartySide Side = "party"
	FoesSide  Side = "foes"
)

// Names implements [Named].
func (c *Creature) Names() []string { return []string{c.Name} }

// Holdings are the items and coins in one place.
type Holdings struct {
	Pack  Pack  `json:"pack,omitempty"`
	Purse Coins `json:"purse,omitzero"`
}

// Earn adds coins to the purse.
func (h *Holdings) Earn(coins Coins) error {
	if h.Purse.Count()+coins.Count() > maxCoins {
		return Refuse("One purse holds at most %d coins. Give a smaller amount.", maxCoins)
	}
	h.Purse = h.Purse.Plus(coins)
	return nil
}

// Bare reports whether there is neither an item nor a coin.
func (h *Holdings) Bare() bool { return len(h.Pack) == 0 && h.Purse.Count() == 0 }

// MoveTo hands everything over. If that is refused, what has not gone stays.
func (h *Holdings) MoveTo(other *Holdings) error {
	for len(h.Pack) > 0 {
		if _, err := other.Pack.Add(*h.Pack[0]); err != nil {
			return err
		}
		h.Pack = h.Pack[1:]
	}
	if err := other.Earn(h.Purse); err != nil {
		return err
	}
	h.Purse = Coins{}
	return nil
}

// A Status says why a character has left play. The zero Status is in play.
type Status string

// The ways to leave play. The sheet is kept.
const (
	Retired Status = "retired"
	Dead    Status = "dead"
)

// UnmarshalText accepts only the known statuses.
func (s *Status) UnmarshalText(text []byte) error { return OneOf(s, text, Retired, Dead) }

// A Sheet is the part of a character that every game has.
type Sheet struct {
	Creature
	Formerly []string `json:"formerly,omitempty"` // earlier names, by which the history knows them
	Player   string   `json:"player"`
	Status   Status   `json:"status,omitempty"`
	Absent   *bool    `json:"absent,omitempty"` // if it is not set, only a player's active character is present
	Stats    Stats    `json:"stats"`
	Holdings
	Earned    int    `json:"earned,omitempty" range:"0,1e15"`    // in copper: the part of the purse that was won, not given
	Entrusted int    `json:"entrusted,omitempty" range:"0,1e15"` // in copper: earnings that are with a friend or in the stash
	Works     []Work `json:"works,omitempty"`
	Outfitted bool   `json:"outfitted,omitempty"` // has taken the starter kit

	Notes    string `json:"notes,omitempty"`
	Portrait string `json:"portrait,omitempty"` // a link to a picture
}

// Base lets shared code reach the Sheet that a game's character embeds.
func (s *Sheet) Base() *Sheet { return s }

// Side is the party's, for every character.
func (s *Sheet) Side() Side { return PartySide }

// AllEffects lists the effects on the character, with those of what they carry.
func (s *Sheet) AllEffects() Effects {
	all := slices.Clip(s.Effects)
	for _, item := range s.Pack {
		if effect, gives := item.Gives(); gives {
			all = append(all, effect)
		}
	}
	return all
}

// Rename changes the name, and remembers the last few.
func (s *Sheet) Rename(name string) {
	const remembered = 10
	if s.Name != "" && s.Name != name {
		s.Formerly = append(s.Formerly[max(len(s.Formerly)-remembered+1, 0):], s.Name)
	}
	s.Name = name
}

// Score is a stat as it stands, with the effects on it.
func (s *Sheet) Score(stat Stat) int {
	return s.Stats[stat] + Sum(s.AllEffects(), func(e Effect) int { return e.Stats[stat] })
}

// Gain adds an item. The first weapon, armor and shield are equipped.
func (s *Sheet) Gain(item Item) (*Item, error) {
	held, err := s.Pack.Add(item)
	if err == nil && held.Kind != "" && held.Kind != Light && s.Pack.Equipped(held.Kind) == nil {
		held.Equipped = true
	}
	return held, err
}

// Win adds coins that the character earned.
func (s *Sheet) Win(coins Coins) error {
	s.Earned += coins.Worth()
	return s.Earn(coins)
}

// HandOver takes coins from the purse that stay within the party. Any that
// were earned count as earnings again once they come back.
func (s *Sheet) HandOver(coins Coins) error {
	earned := s.Earned
	if err := s.Pay(coins); err != nil {
		return err
	}
	s.Entrusted += earned - s.Earned
	return nil
}

// Receive adds coins from within the party, of which so much, in copper, is
// treasure that has counted for nobody yet. The rest is a gift, unless it
// makes good earnings that were handed over.
func (s *Sheet) Receive(coins Coins, won int) error {
	returned := min(coins.Worth()-won, s.Entrusted)
	s.Entrusted -= returned
	s.Earned += returned + won
	return s.Earn(coins)
}

// Pay takes a price from the purse, or refuses if there is too little.
func (s *Sheet) Pay(price Coins) error {
	if !s.Purse.Pay(price) {
		return Refuse("That costs %s, and %s has %s. Coins come from /coins add or /item sell.", price, s.Name, s.Purse)
	}
	s.Earned = min(s.Earned, s.Purse.Worth())
	return nil
}

// Shift moves the times on a sheet, as from one campaign's clock to another's.
func (s *Sheet) Shift(by Span) {
	s.Effects.Shift(by)
	for i, w := range s.Works {
		s.Works[i].Ready = max(w.Ready.Add(by), 0)
	}
}

// A Load is what a character carries against what they can.
type Load struct {
	Carried int
	Easy    int // the most that costs nothing
	Most    int // the most that can be taken on at all
}

// Encumbered reports whether the load is past the easy limit.
func (l Load) Encumbered() bool { return l.Carried > l.Easy }
