package dice

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Odds are the chance of each total that a roll can give, lowest total first.
type Odds []Chance

// A Chance is the probability of one total.
type Chance struct {
	Total int
	P     float64
}

// Mean is the average total.
func (o Odds) Mean() (mean float64) {
	for _, c := range o {
		mean += float64(c.Total) * c.P
	}
	return mean
}

// Percentile is the lowest total at or under which a share of all rolls fall.
func (o Odds) Percentile(share float64) int {
	const rounding = 1e-12
	for _, c := range o {
		share -= c.P
		if share <= rounding {
			return c.Total
		}
	}
	return o[len(o)-1].Total
}

// ExplosionDepth is how many explosions of one die a [Forecast] follows.
const ExplosionDepth = 20

// A Forecast is what one set of a roll can give.
type Forecast struct {
	Odds
	Read     string // the roll as it was understood
	Comment  string
	Sets     int
	Explodes bool // so the odds hold to ExplosionDepth

	Versus Comparison // empty if there is no target
	Target Odds
	Passes float64
	Sure   bool // to pass, which Passes can be too close to 1 to tell
}

// Forecast works out the exact odds of a single roll. It declines, with an
// [*Error], one that would take too long.
func (e Expression) Forecast() (Forecast, error) {
	if len(e.rolls) != 1 {
		return Forecast{}, &Error{Problem: "I work out the odds of one roll at a time", Example: "2d6+1>=8"}
	}
	roll, r, t := e.rolls[0], &reckoning{}, &throwing{}
	f := Forecast{Odds: roll.total.odds(r), Comment: roll.caption(), Sets: roll.sets, Versus: roll.versus}
	var read Result
	_, read.Parts = t.throw(roll.total)
	if roll.target != nil {
		f.Target, read.Target = roll.target.odds(r), &Target{Comparison: roll.versus}
		_, read.Target.Parts = t.throw(roll.target)
		leads := r.combine('-', f.Odds, f.Target)
		passing := leads.where(func(lead int) bool { return roll.versus.Holds(lead, 0) })
		f.Passes, f.Sure = passing.sum(), len(passing) == len(leads)
	}
	f.Read = read.String()
	f.Explodes = r.explodes
	if r.err != nil {
		return Forecast{}, r.err
	}
	return f, nil
}

// The limits on working out odds. A step is about one multiplication.
const (
	mostSteps  = 40_000_000
	mostTotals = 100_000
	sortSteps  = 25 // for each total that has to be sorted into place
)

// A reckoning counts the work done on odds, and keeps the first failure. After
// one, every step gives empty odds at once.
type reckoning struct {
	steps    int
	explodes bool
	err      *Error
}

func (r *reckoning) afford(steps, totals int) bool {
	r.steps += steps
	if r.steps > mostSteps || totals > mostTotals {
		r.decline()
	}
	return r.err == nil
}

func (r *reckoning) decline() {
	if r.err == nil {
		r.err = &Error{
			Problem: "That roll has too many ways to fall for me to work out exactly",
			Example: "fewer or smaller dice, such as 20d20",
		}
	}
}

func certain(total int) Odds { return Odds{{total, 1}} }

func (o Odds) sum() (p float64) {
	for _, c := range o {
		p += c.P
	}
	return p
}

func (o Odds) where(keep func(total int) bool) Odds {
	return slices.DeleteFunc(slices.Clone(o), func(c Chance) bool { return !keep(c.Total) })
}

func (o Odds) scaled(by float64) Odds {
	scaled := slices.Clone(o)
	for i := range scaled {
		scaled[i].P *= by
	}
	return scaled
}

// gather changes each total of some odds, and adds up the chances of like ones.
func (r *reckoning) gather(change func(int) int, parts ...Odds) Odds {
	all := slices.Concat(parts...)
	if !r.afford(sortSteps*len(all), len(all)/2) {
		return nil
	}
	for i := range all {
		all[i].Total = change(all[i].Total)
	}
	slices.SortFunc(all, func(a, b Chance) int { return cmp.Compare(a.Total, b.Total) })
	gathered := all[:0]
	for _, c := range all {
		if last := len(gathered) - 1; last >= 0 && gathered[last].Total == c.Total {
			gathered[last].P += c.P
		} else {
			gathered = append(gathered, c)
		}
	}
	return gathered
}

// either is the odds of a roll that can go any one of some ways.
func (r *reckoning) either(ways ...Odds) Odds {
	return r.gather(func(total int) int { return total }, ways...)
}

// merge adds one more way for a roll to go: as some odds say, and then with one
// more total at its chance. Both odds are in order, so nothing has to be sorted.
func (r *reckoning) merge(into, odds Odds, added Chance) Odds {
	if !r.afford(2*(len(into)+len(odds)), len(into)) {
		return nil
	}
	merged := make(Odds, 0, max(len(into), len(odds))+1)
	for _, c := range odds {
		total, err := apply('+', c.Total, added.Total)
		if err != nil {
			r.err = err
			return nil
		}
		next := Chance{total, max(c.P*added.P, slightest)}
		for len(into) > 0 && into[0].Total < total {
			merged = append(merged, into[0])
			into = into[1:]
		}
		if len(into) > 0 && into[0].Total == total {
			next.P += into[0].P
			into = into[1:]
		}
		merged = append(merged, next)
	}
	return append(merged, into...)
}

// combine is the odds of a sum, product or the like of two separate rolls.
func (r *reckoning) combine(sign byte, a, b Odds) Odds {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	if sign == '-' {
		sign, b = '+', r.gather(func(total int) int { return -total }, b)
	}
	if r.err == nil && sign == '+' && a.span()+b.span() <= min(mostTotals, sortSteps*len(a)*len(b)) {
		return r.add(a, b)
	}
	chances := map[int]float64{}
	for _, x := range a {
		for i := 0; i < len(b) && r.afford(sortSteps, len(chances)); i++ {
			total, err := apply(sign, x.Total, b[i].Total)
			chances[total], r.err = chances[total]+x.P*b[i].P, err
		}
	}
	var odds Odds
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		odds = append(odds, Chance{total, chances[total]})
	}
	return odds
}

func (o Odds) span() int { return o[len(o)-1].Total - o[0].Total + 1 }

// add is the quick way to a sum whose totals lie close together.
func (r *reckoning) add(a, b Odds) Odds {
	lowest, low := apply('+', a[0].Total, b[0].Total)
	_, high := apply('+', a[len(a)-1].Total, b[len(b)-1].Total)
	if r.err = cmp.Or(low, high); !r.afford(len(a)*len(b)+a.span()+b.span(), 0) {
		return nil
	}
	chances := make([]float64, a.span()+b.span()-1)
	for _, x := range a {
		for _, y := range b {
			// A total that can come up stays in, however slight its chance.
			chances[x.Total+y.Total-lowest] += max(x.P*y.P, slightest)
		}
	}
	odds := make(Odds, 0, len(chances))
	for i, p := range chances {
		if p > 0 {
			odds = append(odds, Chance{lowest + i, p})
		}
	}
	return odds
}

// slightest is too small to count, and can be squared without underflow.
var slightest = math.Ldexp(1, -500)

func (n number) odds(*reckoning) Odds { return certain(n.value) }

func (n negative) odds(r *reckoning) Odds { return r.combine('-', certain(0), n.inner.odds(r)) }

func (b bracket) odds(r *reckoning) Odds { return b.inner.odds(r) }

func (o operation) odds(r *reckoning) Odds { return r.combine(o.sign, o.left.odds(r), o.right.odds(r)) }
