package rules

import "slices"

// A Stash is what the party owns together. It weighs on nobody.
//
// Gold counts toward a level once. So the stash tells the coins that came out of
// somebody's purse, which have had their chance, from treasure that nobody has won yet.
type Stash struct {
	Holdings
	Deposits []Deposit `json:"deposits,omitempty"`
}

// A Deposit is the worth of the coins in the stash that came from one purse.
type Deposit struct {
	From   string `json:"from,omitempty"` // a character's ID, or none for the dead and for allies
	Copper int    `json:"copper" range:"0,1e15"`
}

// unwon is the worth, in copper, of the treasure in the stash that has counted for nobody yet.
func (s *Stash) unwon() int {
	return max(s.Purse.Worth()-Sum(s.Deposits, func(d Deposit) int { return d.Copper }), 0)
}

// Deposit takes coins from a character's purse.
func (s *Stash) Deposit(from *Sheet, coins Coins) error {
	if err := from.HandOver(coins); err != nil {
		return err
	}
	s.note(from.ID, coins.Worth())
	return s.Earn(coins)
}

// Inherit takes all that was held by someone who has left the party.
func (s *Stash) Inherit(held *Holdings) error {
	s.note("", held.Purse.Worth())
	return held.MoveTo(&s.Holdings)
}

func (s *Stash) note(from string, copper int) {
	i := slices.IndexFunc(s.Deposits, func(d Deposit) bool { return d.From == from })
	switch {
	case i >= 0:
		s.Deposits[i].Copper += copper
	case copper > 0:
		s.Deposits = append(s.Deposits, Deposit{From: from, Copper: copper})
	}
}

// Withdraw takes coins out for a character, and returns how much of them, in copper, is treasure
// that they win. What they parted with comes out first, then treasure, and then what others put in.
func (s *Stash) Withdraw(to *Sheet, coins Coins) (won int, err error) {
	unwon := s.unwon()
	if !s.Purse.Pay(coins) {
		return 0, Refuse("The stash holds only %s. Take less.", s.Purse)
	}
	own := s.release(coins.Worth(), func(d Deposit) bool { return d.From == to.ID })
	own += s.release(min(coins.Worth(), to.Entrusted)-own, anyDeposit)
	won = min(coins.Worth()-own, unwon)
	s.release(coins.Worth()-own-won, anyDeposit)
	return won, nil
}

// ShareOut divides the stash's coins, and keeps those that will not divide.
func (s *Stash) ShareOut(characters, hirelings int) Shares {
	unwon := s.unwon()
	shares := Share(s.Purse, characters, hirelings)
	gone := s.Purse.Worth() - shares.Rest.Worth()
	shares.won = min(unwon, gone)
	s.release(gone-shares.won, anyDeposit)
	s.Purse = shares.Rest
	return shares
}

func anyDeposit(Deposit) bool { return true }

// release takes up to so much off the deposits that fit, and returns how much that was.
func (s *Stash) release(copper int, fits func(Deposit) bool) (released int) {
	for i, deposit := range s.Deposits {
		if fits(deposit) {
			part := min(deposit.Copper, max(copper-released, 0))
			s.Deposits[i].Copper -= part
			released += part
		}
	}
	s.Deposits = slices.DeleteFunc(s.Deposits, func(d Deposit) bool { return d.Copper == 0 })
	return released
}

// Shares are coins that have been divided among a party.
type Shares struct {
	Each Coins // for each character
	Rest Coins // that would not divide

	halves int // two for each character, and one for each hireling
	won    int // in copper: how much of all that was divided is treasure
}

// Share divides new treasure among some characters, and hirelings who take half a share each.
func Share(coins Coins, characters, hirelings int) Shares {
	shares := Shares{halves: 2*characters + hirelings}
	if hirelings == 0 {
		shares.Each, shares.Rest = coins.Split(characters)
	} else {
		half, rest := coins.Split(shares.halves)
		shares.Each, shares.Rest = half.Times(2), rest
	}
	shares.won = coins.Worth() - shares.Rest.Worth()
	return shares
}

// Won is how much of one character's share, in copper, is treasure. Places count from 0, and
// differ only by a copper, so that none is lost in rounding.
func (s Shares) Won(place int) int {
	return s.won*2*(place+1)/s.halves - s.won*2*place/s.halves
}
