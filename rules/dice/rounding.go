package dice

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The ways to round, as they are typed.
const (
	floor = "floor"
	ceil  = "ceil"
)

// A decimal is a number such as 1.5. It is always somewhere inside a rounding,
// which asks for its exact value.
type decimal struct {
	text  string
	value fraction
}

// A rounding works out what is inside it in fractions, and makes a whole number of it.
type rounding struct {
	inner node
	name  string // empty for the rounding down of a whole roll, which is not shown

	// Inside a floor() or ceil() that was typed, division does not round, or
	// ceil(d6/2) would have nothing left to round up.
	typed bool
}

var roundingToken = regexp.MustCompile(`^(?i)(floor|ceil) *\(`)

func (p *parser) readDecimal(start int, digits string) (node, error) {
	const mostPlaces = 6
	units, places, _ := strings.Cut(digits, ".")
	if len(places) > mostPlaces {
		return nil, p.failAt(start, "A decimal can have at most 6 places", "2d6*1.5")
	}
	numerator := count(units+places, 0)
	if numerator > maxNumber {
		return nil, p.failAt(start, "That number is too large", "2d6+100")
	}
	p.decimal = true
	denominator := count("1"+strings.Repeat("0", len(places)), 1)
	if units == "" {
		digits = "0" + digits
	}
	return decimal{digits, newFraction(numerator, denominator)}, nil
}

// wholeSum reads a sum that must come to a whole number. The name is shown if it has to be rounded.
func (p *parser) wholeSum(name string) (node, error) {
	start := p.pos
	sum, err := p.sum()
	if err != nil {
		return nil, err
	}
	if p.amount && p.decimal && p.dice == 0 {
		return nil, p.failAt(start, "This takes a whole number or dice", "5 or 2d6")
	}
	return p.roundDown(sum, name), nil
}

// roundDown rounds the sum that has just been read, if it had a decimal.
func (p *parser) roundDown(sum node, name string) node {
	if !p.decimal {
		return sum
	}
	p.decimal = false
	return rounding{inner: sum, name: name}
}

// rounding reads "floor(…)" or "ceil(…)".
func (p *parser) rounding() (node, error) {
	name := strings.ToLower(p.take(roundingToken)[1])
	decimalBefore := p.decimal
	inner, err := p.bracket(")")
	if err != nil {
		return nil, err
	}
	p.decimal = decimalBefore
	if brackets, plain := inner.(bracket); plain {
		inner = brackets.inner
	}
	return rounding{inner: inner, name: name, typed: true}, nil
}

func (n rounding) round(f fraction) int {
	if n.name == ceil {
		return f.ceil()
	}
	return f.floor()
}

func (n rounding) apply(sign byte, a, b fraction) (fraction, *Error) {
	result, err := applyExactly(sign, a, b)
	if sign == '/' && !n.typed {
		result = whole(result.floor())
	}
	return result, err
}

func (d decimal) throw(t *throwing) int {
	t.write(d.text)
	return d.value.floor()
}

func (d decimal) odds(*reckoning) Odds { return certain(d.value.floor()) }

func (n rounding) throw(t *throwing) int {
	if n.name != "" {
		t.write(n.name + "(")
		defer t.write(")")
	}
	return n.round(n.throwExactly(t, n.inner))
}

func (n rounding) throwExactly(t *throwing, piece node) fraction {
	switch piece := piece.(type) {
	case decimal:
		piece.throw(t)
		return piece.value
	case negative:
		t.write("-")
		value := n.throwExactly(t, piece.inner)
		return fraction{-value.numerator, value.denominator}
	case bracket:
		t.write("(")
		defer t.write(")")
		return n.throwExactly(t, piece.inner)
	case tagged:
		defer t.write(" [" + piece.tag + "]")
		return n.throwExactly(t, piece.node)
	case operation:
		left := n.throwExactly(t, piece.left)
		t.write(printedSigns[piece.sign])
		right := n.throwExactly(t, piece.right)
		result, err := n.apply(piece.sign, left, right)
		t.fail(err)
		return result
	}
	return whole(piece.throw(t))
}

// fractionOdds are the chance of each exact value.
type fractionOdds map[fraction]float64

// values are in a fixed order, so that chances always add up to the same last digit.
func (o fractionOdds) values() []fraction { return slices.SortedFunc(maps.Keys(o), compareTerms) }

func (n rounding) odds(r *reckoning) Odds {
	exact := n.exactOdds(r, n.inner)
	var odds Odds
	for _, value := range exact.values() {
		odds = append(odds, Chance{n.round(value), exact[value]})
	}
	return r.either(odds)
}

func (n rounding) exactOdds(r *reckoning, piece node) fractionOdds {
	switch piece := piece.(type) {
	case decimal:
		return fractionOdds{piece.value: 1}
	case negative:
		return n.combine(r, '-', fractionOdds{whole(0): 1}, n.exactOdds(r, piece.inner))
	case bracket:
		return n.exactOdds(r, piece.inner)
	case tagged:
		return n.exactOdds(r, piece.node)
	case operation:
		return n.combine(r, piece.sign, n.exactOdds(r, piece.left), n.exactOdds(r, piece.right))
	}
	odds := fractionOdds{}
	for _, c := range piece.odds(r) {
		odds[whole(c.Total)] = c.P
	}
	return odds
}

func (n rounding) combine(r *reckoning, sign byte, a, b fractionOdds) fractionOdds {
	const stepsEach = 4 * sortSteps // for a pair of fractions
	if !r.afford(stepsEach*(len(a)*len(b)+len(a)+len(b)), 0) {
		return nil
	}
	odds := fractionOdds{}
	rights := b.values()
	for _, left := range a.values() {
		for _, right := range rights {
			value, err := n.apply(sign, left, right)
			if err != nil {
				r.err = err
				return nil
			}
			odds[value] += a[left] * b[right]
		}
	}
	return odds
}
