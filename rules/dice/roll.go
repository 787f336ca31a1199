package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// A Result is an expression as it was thrown.
type Result struct {
	Total int
	Parts []Part // in reading order
}

// A Part is a number, a sign, a bracket, or a pool with the dice it threw.
type Part struct {
	Text string // as it was understood, such as "4d6kh3" or " + "
	Dice []Die
}

// Roll throws the expression. It fails, with an [*Error], on division by zero
// and on overflow.
func (e Expression) Roll(r Roller) (Result, error) {
	t := throwing{roller: r}
	total := e.root.throw(&t)
	return Result{total, t.parts}, t.err
}

// String gives the roll as it was understood, without its faces.
func (r Result) String() string {
	var text []byte
	for _, part := range r.Parts {
		text = append(text, part.Text...)
	}
	return string(text)
}

// throwing gathers the parts of a result, and the first failure.
type throwing struct {
	roller Roller
	parts  []Part
	err    error
}

func (t *throwing) write(text string) { t.parts = append(t.parts, Part{Text: text}) }

func (t *throwing) fail(problem string) int {
	if t.err == nil {
		t.err = &Error{Problem: problem, Example: "2d6/2"}
	}
	return 0
}

type node interface {
	throw(t *throwing) int
}

type number int

func (n number) throw(t *throwing) int {
	t.write(strconv.Itoa(int(n)))
	return int(n)
}

type negative struct{ inner node }

func (n negative) throw(t *throwing) int {
	t.write("-")
	return -n.inner.throw(t)
}

type bracket struct{ inner node }

func (b bracket) throw(t *throwing) int {
	t.write("(")
	defer t.write(")")
	return b.inner.throw(t)
}

type operation struct {
	sign        byte
	left, right node
}

var printedSigns = map[byte]string{'+': " + ", '-': " - ", '*': " × ", '/': " ÷ "}

func (o operation) throw(t *throwing) int {
	a := o.left.throw(t)
	t.write(printedSigns[o.sign])
	b := o.right.throw(t)
	switch {
	case o.sign == '/' && b == 0:
		return t.fail("The roll divides by zero")
	case o.sign == '/':
		return floorDivide(a, b)
	case o.sign == '*' && (b == 0 || abs(a) <= maxNumber/abs(b)):
		return a * b
	case o.sign == '+' && abs(a+b) <= maxNumber:
		return a + b
	case o.sign == '-' && abs(a-b) <= maxNumber:
		return a - b
	}
	return t.fail("The total is too large")
}

func abs(n int) int { return max(n, -n) }

func floorDivide(a, b int) int {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

type pool struct {
	count, sides int
	selection    selection
}

func (p pool) throw(t *throwing) int {
	thrown := make([]Die, p.count)
	for i := range thrown {
		thrown[i] = Die{Sides: p.sides, Face: p.face(t.roller)}
	}
	p.selection.apply(thrown)
	t.parts = append(t.parts, Part{p.String(), thrown})
	total := 0
	for _, die := range thrown {
		if !die.Dropped {
			total += die.Face
		}
	}
	return total
}

// tensAndUnits is the d66, which tables read as two d6.
const tensAndUnits = 66

func (p pool) face(r Roller) int {
	if p.sides == tensAndUnits {
		return 10*r.Roll(6) + r.Roll(6)
	}
	return r.Roll(p.sides)
}

func (p pool) String() string {
	text := notation(p.count, p.sides) + p.selection.String()
	if p.sides == tensAndUnits {
		text += " as tens and units"
	}
	return text
}

func notation(count, sides int) string {
	if count == 1 {
		return fmt.Sprintf("d%d", sides)
	}
	return fmt.Sprintf("%dd%d", count, sides)
}

// A selection keeps or drops the highest or lowest dice of a pool.
type selection struct {
	set, drops, highest bool
	count               int
}

func (s selection) apply(thrown []Die) {
	if !s.set {
		return
	}
	ranked := make([]*Die, len(thrown))
	for i := range thrown {
		ranked[i] = &thrown[i]
	}
	slices.SortStableFunc(ranked, func(a, b *Die) int {
		if s.highest {
			return cmp.Compare(b.Face, a.Face)
		}
		return cmp.Compare(a.Face, b.Face)
	})
	for rank, die := range ranked {
		die.Dropped = (rank < s.count) == s.drops
	}
}

func (s selection) String() string {
	if !s.set {
		return ""
	}
	verb, end := "k", "l"
	if s.drops {
		verb = "d"
	}
	if s.highest {
		end = "h"
	}
	return verb + end + strconv.Itoa(s.count)
}
