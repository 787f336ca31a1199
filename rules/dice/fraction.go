package dice

import "cmp"

// A fraction is an exact number in its lowest terms, whose denominator is above zero.
type fraction struct{ numerator, denominator int }

func whole(n int) fraction { return fraction{n, 1} }

func newFraction(numerator, denominator int) fraction {
	divisor, rest := abs(numerator), abs(denominator)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if denominator < 0 {
		divisor = -divisor
	}
	return fraction{numerator / divisor, denominator / divisor}
}

func (f fraction) floor() int { return floorDivide(f.numerator, f.denominator) }

func (f fraction) ceil() int { return -floorDivide(-f.numerator, f.denominator) }

// compareTerms puts fractions in a fixed order, which is not that of their size.
func compareTerms(a, b fraction) int {
	return cmp.Or(cmp.Compare(a.numerator, b.numerator), cmp.Compare(a.denominator, b.denominator))
}

// applyExactly does one sum without rounding. It fails as [apply] does.
func applyExactly(sign byte, a, b fraction) (fraction, *Error) {
	switch {
	case sign == '*':
		return a.times(b)
	case sign == '/' && b.numerator == 0:
		return whole(0), dividesByZero()
	case sign == '/':
		return a.times(newFraction(b.denominator, b.numerator))
	}
	left, err := apply('*', a.numerator, b.denominator)
	if err != nil {
		return whole(0), err
	}
	right, err := apply('*', b.numerator, a.denominator)
	if err != nil {
		return whole(0), err
	}
	numerator, err := apply(sign, left, right)
	if err != nil {
		return whole(0), err
	}
	return fraction{numerator, a.denominator}.times(fraction{1, b.denominator})
}

func (f fraction) times(other fraction) (fraction, *Error) {
	numerator, err := apply('*', f.numerator, other.numerator)
	if err != nil {
		return whole(0), err
	}
	denominator, err := apply('*', f.denominator, other.denominator)
	if err != nil {
		return whole(0), err
	}
	return newFraction(numerator, denominator), nil
}
