package dice

import "slices"

// mostHeld is the most dice that the selections of an exploding pool can name, for its odds.
const mostHeld = 16

// A hand is the dice thrown so far that a selection might yet pick, lowest first.
type hand struct {
	size   int
	values [mostHeld + 1]int32
}

// A holding says which dice stay in a hand. Explosions make a pool of any size,
// but its selections reach only so far in from its ends, so the fate of each
// further die is known as soon as it is pushed out.
type holding struct {
	size   int
	leaves int  // the place of the die that is pushed out
	kept   bool // whether that die adds to the total
}

func holdingFor(selections []selection) holding {
	h := holding{kept: true}
	for _, s := range selections {
		h.size += min(s.count, maxDice)
		switch {
		case s.drops && !s.highest:
			h.leaves += min(s.count, maxDice)
		case !s.drops && s.highest:
			return holding{size: h.size, leaves: 0}
		case !s.drops:
			return holding{size: h.size, leaves: h.size}
		}
	}
	return h
}

// hands are the odds of each hand, with those of what has been pushed out of it and kept.
type hands struct {
	order []hand // as they were first met, so that chances always add up to the same last digit
	sums  map[hand]Odds
}

func newHands() *hands { return &hands{sums: map[hand]Odds{}} }

func (all *hands) add(r *reckoning, h hand, sum Odds, added Chance) {
	before, known := all.sums[h]
	if !known {
		all.order = append(all.order, h)
	}
	all.sums[h] = r.merge(before, sum, added)
}

// selectedAfterExplosions is the odds of keeping or dropping among dice that explode into more.
func (p *pool) selectedAfterExplosions(r *reckoning) Odds {
	if holdingFor(p.selections).size > mostHeld {
		r.decline()
		return nil
	}
	fair := p.die.odds(r)
	first := p.rerolled(r, fair)
	settled := newHands()
	settled.add(r, hand{}, certain(0), Chance{0, 1})
	for range p.count {
		exploding := settled
		settled = newHands()
		exploding = p.throwInto(r, exploding, first, settled)
		for range p.depth() - 1 {
			exploding = p.throwInto(r, exploding, fair, settled)
		}
		last := p.throwInto(r, exploding, fair, settled)
		for _, h := range last.order {
			settled.add(r, h, last.sums[h], Chance{0, 1})
		}
	}
	var odds Odds
	for _, h := range settled.order {
		odds = r.merge(odds, settled.sums[h], Chance{p.scoreHand(h), 1})
	}
	return odds
}

// throwInto adds one die to each hand. It returns those in which the die
// explodes, and puts the rest among the settled.
func (p *pool) throwInto(r *reckoning, from *hands, faces Odds, settled *hands) *hands {
	const stepsEach = 2 * sortSteps // to find a hand among the others
	exploding := newHands()
	rule := holdingFor(p.selections)
	for _, h := range from.order {
		if !r.afford(stepsEach*len(faces), len(settled.order)+len(faces)) {
			break
		}
		sum := from.sums[h]
		for _, face := range faces {
			next, added := p.hold(rule, h, p.clamp(face.Total))
			into := settled
			if p.explodes.pick(face.Total) {
				into = exploding
			}
			into.add(r, next, sum, Chance{added, face.P})
		}
	}
	return exploding
}

// hold puts a die in a hand, and gives what any die that it pushes out adds to the total.
func (p *pool) hold(rule holding, h hand, value int) (next hand, added int) {
	h.values[h.size] = int32(value) //nolint:gosec // a die has at most maxSides
	h.size++
	slices.Sort(h.values[:h.size])
	if h.size <= rule.size {
		return h, 0
	}
	if rule.kept {
		added = p.score(int(h.values[rule.leaves]))
	}
	copy(h.values[rule.leaves:], h.values[rule.leaves+1:])
	h.size--
	h.values[h.size] = 0
	return h, added
}

func (p *pool) scoreHand(h hand) (total int) {
	held := h.values[:h.size]
	for _, s := range p.selections {
		gone := s.dropped(len(held))
		if s.dropsLowest() {
			held = held[gone:]
		} else {
			held = held[:len(held)-gone]
		}
	}
	for _, value := range held {
		total += p.score(int(value))
	}
	return total
}
