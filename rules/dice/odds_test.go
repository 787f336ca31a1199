package dice_test

import (
	"math"
	"strings"
	"testing"

	"tablekeeper/rules/dice"
)

func forecast(text string) (dice.Forecast, error) {
	expression, err := dice.Parse(text, strength)
	if err != nil {
		return dice.Forecast{}, err
	}
	return expression.Forecast()
}

func chance(odds dice.Odds, how dice.Comparison, target int) (p float64) {
	for _, c := range odds {
		if how.Holds(c.Total, target) {
			p += c.P
		}
	}
	return p
}

// An odometer throws every sequence of faces in turn.
type odometer struct {
	faces, sides []int
	at           int
}

func (o *odometer) Roll(sides int) int {
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at++
	return o.faces[o.at-1]
}

func (o *odometer) chance() float64 {
	p := 1.0
	for _, sides := range o.sides {
		p /= float64(sides)
	}
	return p
}

// turn moves to the next sequence. It passes over the unlikely, so that it ends.
func (o *odometer) turn() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.at = 0; o.faces[last] < o.sides[last] && o.chance() > 1e-8 {
			o.faces[last]++
			return true
		}
		o.faces, o.sides = o.faces[:last], o.sides[:last]
	}
	return false
}

// enumerate gives the chance of each total and of passing, and what it passed over.
func enumerate(text string) (totals map[int]float64, passes, missed float64) {
	totals, missed = map[int]float64{}, 1
	expression, _ := dice.Parse(text, strength)
	for o, more := (&odometer{}), true; more; more = o.turn() {
		if results, err := expression.Roll(o); err == nil {
			totals[results[0].Total] += o.chance()
			if missed -= o.chance(); results[0].Passed() {
				passes += o.chance()
			}
		}
	}
	return totals, passes, missed
}

func TestOddsMatchEveryWayThatTheDiceCanFall(t *testing.T) {
	for _, text := range []string{
		"7", "0d6", "3d6+2", "4dF", "d66", "-d4*d6/3", "2d6x1000", "d8[fire]-d4", "4d6k3", "4d6kl2", "5d4dh1dl1", "3d6k0", "d20+STR adv", "d20<12 dis",
		"2d6ro<=2", "d10rr<3", "d6ro6rr1", "3d6min2max5", "4d6t5", "4d6k2cs>=5", "d6!", "2d8!", "d10!>=9", "2d8!!k1", "2d8!t6", "d6r1!!max8", "d8!min3", "2d6>d12", "d20=d20",
		"3d6 e5", "2d6 r2 e6 k2", "3d6t5f1", "3d6 t4 t6 f1", "d10 ie10", "3d6sd", "d20%6", "-d8%d4",
		"2d6*1.5", "d6*1.5/2+.5", "ceil(d20/d4)", "floor(-d6/4*3)",
		"(d8, d6)kh1", "{2d4, d6+1, 4}dl1", "(d4, d4, d6, d6)dh1dl1", "(d4*1.5, -d4)kl1>=d4",
		"2d8!k1", "2d8!k3", "2d8!kl2", "2d8!dl1", "2d8!dh1", "2d8!dh1dl1", "2d8!dl1kh2", "2d8!dh1kl1",
		"2d8!k2dh1", "2d8!k0", "d8r1!k1", "2d8!max7k2t5f2", "3d4 e1 d1",
	} {
		f, err := forecast(text)
		totals, passes, missed := enumerate(text)
		if err != nil || missed > 1e-5 {
			t.Fatalf("%s: %v, with %g passed over", text, err, missed)
		}
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9+2*missed+1e-7*float64(strings.Count(text, "!")) }
		for total, want := range totals {
			if got := chance(f.Odds, dice.Equal, total); !near(got, want) {
				t.Errorf("%s gives %d with chance %g; want %g", text, total, got, want)
			}
		}
		if !near(f.Passes, passes) || !near(chance(f.Odds, dice.AtMost, math.MaxInt), 1) {
			t.Errorf("%s passes with chance %g; want %g, and all chances to make 1", text, f.Passes, passes)
		}
	}
}

func TestLargePoolsHaveTheirKnownMeansAndBounds(t *testing.T) {
	for text, want := range map[string][3]float64{
		"4d6k3": {3, 15869.0 / 1296, 18}, "1000d6": {1000, 3500, 6000}, "100d100": {100, 5050, 10000}, "d6!": {1, 4.2, 126}, "21d20dh10dl10": {1, 10.5, 20},
		"4d6!k1": {1, 6797.0 / 1296, 6}, // An explosion cannot raise the highest die.
	} {
		f, err := forecast(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if least, most := f.Odds[0].Total, f.Odds[len(f.Odds)-1].Total; float64(least) != want[0] || float64(most) != want[2] || math.Abs(f.Mean()-want[1]) > 1e-6 {
			t.Errorf("%s runs from %d to %d with mean %v; want %v", text, least, most, f.Mean(), want)
		}
	}
}

func TestCommonPoolsThatExplodeAndKeepAreWithinTheWorkLimit(t *testing.T) {
	for _, text := range []string{"4d6!k3", "4d6!dl1", "10d10!k5", "10d6 e6 k8", "5d10!dl1"} {
		f, err := forecast(text)
		if err != nil || math.Abs(chance(f.Odds, dice.AtMost, math.MaxInt)-1) > 1e-9 {
			t.Errorf("%s gave %v, or chances that do not make 1", text, err)
		}
	}
}

func BenchmarkOddsOfKeepingAfterExplosions(b *testing.B) {
	for b.Loop() {
		_, _ = forecast("10d10!k5")
	}
}

func TestOddsThatCannotBeExactAreDeclined(t *testing.T) {
	for text, want := range map[string]string{
		"1000d1000": "too many ways", "d1000000": "too many ways", "1000d100k500": "too many ways", "d1000*d1000*d1000": "too many ways",
		"100d6!k50": "too many ways", "12d100!k8": "too many ways", "ceil(d6/(d2-1))": "zero",
		"d6; d8": "one roll", "d6/(d2-1)": "zero", "999999999999999+d6": "too large",
	} {
		if _, err := forecast(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want a mention of %q", text, err, want)
		}
	}
}
