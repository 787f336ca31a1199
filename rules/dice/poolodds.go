package dice

import (
	"math"
	"slices"
)

func (p *pool) odds(r *reckoning) Odds {
	r.explodes = r.explodes || p.chains
	skipped, kept := window(p.selections, p.count)
	scored := func(value int) int { return p.score(p.clamp(value)) }
	switch {
	case p.grows() && len(p.selections) > 0:
		return p.selectedAfterExplosions(r)
	case p.grows():
		return r.repeat(p.chain(r, scored), p.count)
	}
	one := p.chain(r, func(face int) int { return face })
	if kept == p.count {
		return r.repeat(r.gather(scored, one), p.count)
	}
	return r.middle(one, p.count, skipped, kept, scored)
}

func (d die) odds(r *reckoning) (odds Odds) {
	if !r.afford(d.sides, d.sides) {
		return nil
	}
	for face := d.lowest(); face <= d.highest(); face++ {
		if d.shows(face) {
			odds = append(odds, Chance{face, 1})
		}
	}
	return odds.scaled(1 / float64(len(odds)))
}

// split parts the faces that triggers pick from the rest.
func (o Odds) split(by triggers) (picked, rest Odds) {
	return o.where(by.pick), o.where(func(face int) bool { return !by.pick(face) })
}

// rerolled is the odds of a die once its rerolls are done.
func (p *pool) rerolled(r *reckoning, fair Odds) Odds {
	again, stays := fair.split(slices.Concat(p.rerollsOnce, p.rerolls))
	if len(again) == 0 {
		return fair
	}
	_, lasts := fair.split(p.rerolls)
	return r.either(stays, lasts.scaled(again.sum()/lasts.sum()))
}

// depth is how many explosions of one die are followed.
func (p *pool) depth() int {
	if p.explodesOnce {
		return 1
	}
	return ExplosionDepth
}

// chain is the odds of one die with all that it sets off, each face at its worth.
func (p *pool) chain(r *reckoning, worth func(face int) int) Odds {
	fair := p.die.odds(r)
	then := func(die, rest Odds) Odds {
		explodes, stops := die.split(p.explodes)
		return r.either(r.gather(worth, stops), r.combine('+', r.gather(worth, explodes), rest))
	}
	var rest Odds
	if len(p.explodes) > 0 {
		rest = r.gather(worth, fair)
		for range p.depth() - 1 {
			rest = then(fair, rest)
		}
	}
	return then(p.rerolled(r, fair), rest)
}

// repeat is the odds of the sum of n like rolls.
func (r *reckoning) repeat(one Odds, n int) Odds {
	if n == 0 {
		return certain(0)
	}
	half := r.repeat(one, n/2)
	if n%2 == 0 {
		return r.combine('+', half, half)
	}
	return r.combine('+', r.combine('+', half, half), one)
}

// middle is the odds of n like dice when the lowest are skipped and only so
// many of the next are kept. It deals out the values from the lowest up, and
// sums[placed] is the odds of what is kept once so many dice have theirs.
func (r *reckoning) middle(one Odds, n, skipped, kept int, worth func(int) int) Odds {
	sums := make([]Odds, n+1)
	sums[0] = certain(0)
	for i, value := range one {
		if !r.afford(len(one)+n*n*sortSteps, 0) {
			return nil
		}
		share := min(value.P/one[i:].sum(), 1) // of the dice that are not lower
		ways := make([][]Odds, n+1)
		for placed, sum := range sums {
			for k := 0; len(sum) > 0 && placed+k <= n; k++ {
				counted := max(min(placed+k, skipped+kept)-max(placed, skipped), 0)
				if chance := binomial(n-placed, k, share); chance > 0 {
					added := Odds{{counted * worth(value.Total), chance}}
					ways[placed+k] = append(ways[placed+k], r.combine('+', sum, added))
				}
			}
		}
		for placed := range sums {
			sums[placed] = r.either(ways[placed]...)
		}
	}
	return sums[n]
}

// binomial is the chance that just k of n tries come off.
func binomial(n, k int, p float64) float64 {
	factorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	return math.Exp(factorial(n)-factorial(k)-factorial(n-k)) * math.Pow(p, float64(k)) * math.Pow(1-p, float64(n-k))
}
