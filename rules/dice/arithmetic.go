package dice

import (
	"fmt"
	"regexp"
	"strings"
)

// A node is a piece of a roll, which can be thrown or have its odds worked out.
type node interface {
	throw(t *throwing) int
	odds(r *reckoning) Odds
}

type (
	number struct {
		value int
		stat  string // that it came from, if any
	}
	negative  struct{ inner node }
	bracket   struct{ inner node }
	operation struct {
		sign        byte
		left, right node
	}
	tagged struct {
		node
		tag string
	}
)

var (
	numberToken = regexp.MustCompile(`^(?:\d*\.)?\d+`)
	wordToken   = regexp.MustCompile(`^\pL+`)
	timesToken  = regexp.MustCompile(`^(?i)x *(?:[\d(]|d[\d%])`)
	modToken    = regexp.MustCompile(`^(?i)% *(?:[\d(]|d[\d%])`)
	tagToken    = regexp.MustCompile(`^ *\[[^\[\]]*\]`)
)

// sign consumes the next character if it is one of signs.
func (p *parser) sign(signs string) (byte, bool) {
	p.skipSpace()
	if p.rest() == "" {
		return 0, false
	}
	next := p.text[p.pos]
	if next|' ' == 'x' && timesToken.MatchString(p.rest()) {
		next = '*'
	}
	if strings.IndexByte(signs, next) < 0 {
		return 0, false
	}
	if next == '%' && !modToken.MatchString(p.rest()) {
		return 0, false
	}
	p.pos++
	return next, true
}

func (p *parser) sum() (node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (node, error) { return p.chain("*/%", p.term) }

// chain reads operands joined by signs of one precedence, from the left.
func (p *parser) chain(signs string, operand func() (node, error)) (node, error) {
	left, err := operand()
	for err == nil {
		before := p.pos
		sign, more := p.sign(signs)
		if !more {
			p.pos = before // a space decides what a "!" or a word after it means
			return left, nil
		}
		p.noticeDoubledSign(sign)
		var right node
		right, err = operand()
		p.noticePrecedence(sign, left, right)
		left = join(sign, left, right)
	}
	return nil, err
}

// join makes an operation, in which "+ -2" has become "- 2".
func join(sign byte, left, right node) operation {
	positive, negated := withoutMinus(right)
	switch {
	case negated && sign == '+':
		return join('-', left, positive)
	case negated && sign == '-':
		return join('+', left, positive)
	}
	return operation{sign, left, right}
}

func withoutMinus(n node) (positive node, negated bool) {
	switch n := n.(type) {
	case negative:
		return n.inner, true
	case tagged:
		n.node, negated = withoutMinus(n.node)
		return n, negated
	}
	return n, false
}

// term is an operand, with any tag and edge after it.
func (p *parser) term() (node, error) {
	operand, err := p.operand()
	if err != nil {
		return nil, err
	}
	if p.peek() == '[' {
		operand = p.tag(operand)
	}
	p.edges()
	return operand, nil
}

func (p *parser) tag(operand node) node {
	tag := tagToken.FindString(p.rest())
	if tag == "" {
		return operand
	}
	return tagged{operand, strings.Trim(p.asTyped(len(tag)), " []")}
}

func (p *parser) operand() (node, error) {
	sign, _ := p.sign("+-({")
	p.noticeSignedDie(sign)
	first := !p.begun
	p.begun = true
	switch {
	case sign == '+':
		return p.operand()
	case sign == '-':
		inner, err := p.operand()
		return negative{inner}, err
	case sign == '(':
		return p.bracket(")")
	case sign == '{':
		return p.bracket("}")
	case startsPool(p.rest()):
		return p.pool()
	case numberToken.MatchString(p.rest()):
		return p.number()
	case p.rest() == "":
		return nil, p.fail("The roll ends where dice or a number should follow", "2d6+1")
	case roundingToken.MatchString(p.rest()):
		return p.rounding()
	case !first && wordToken.MatchString(p.rest()):
		return p.stat()
	}
	return nil, p.fail("I expected dice or a number", "2d6+1, with any comment after it")
}

// bracket reads up to the closing bracket: one sum, or a group of them.
func (p *parser) bracket(closing string) (node, error) {
	start := p.pos - 1
	p.depth++
	if p.depth > maxDepth {
		return nil, p.fail(fmt.Sprintf("Brackets can nest only %d deep", maxDepth), "(2d6+1)*2")
	}
	decimalBefore := p.decimal
	p.decimal = false
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	members, err := p.members(inner)
	if err != nil {
		return nil, err
	}
	p.decimal = p.decimal || decimalBefore
	if _, closed := p.sign(closing); !closed {
		return nil, p.fail("A closing bracket is missing", "(2d6+1)*2")
	}
	p.depth--
	if members != nil {
		return p.group(start, members)
	}
	return bracket{inner}, nil
}

func (p *parser) number() (node, error) {
	start := p.pos
	digits := p.take(numberToken)[0]
	if strings.Contains(digits, ".") {
		return p.readDecimal(start, digits)
	}
	n := count(digits, 0)
	if n > maxNumber {
		return nil, p.failAt(start, "That number is too large", "2d6+100")
	}
	return number{value: n}, nil
}

func (p *parser) stat() (node, error) {
	start := p.pos
	word := p.take(wordToken)[0]
	if p.stats != nil {
		if name, score, found := p.stats(word); found {
			return number{score, name}, nil
		}
	}
	return nil, p.failAt(start, "I expected dice, a number or a stat of your active character",
		"d20+2, with no sign before a comment")
}

// apply does one sum. It fails on division by zero and on overflow.
func apply(sign byte, a, b int) (int, *Error) {
	switch {
	case (sign == '/' || sign == '%') && b == 0:
		return 0, dividesByZero()
	case sign == '/':
		return floorDivide(a, b), nil
	case sign == '%':
		return a - b*floorDivide(a, b), nil
	case sign == '*' && (b == 0 || abs(a) <= maxNumber/abs(b)):
		return a * b, nil
	case sign == '+' && abs(a+b) <= maxNumber:
		return a + b, nil
	case sign == '-' && abs(a-b) <= maxNumber:
		return a - b, nil
	}
	return 0, &Error{Problem: "The total is too large", Example: "2d6*100"}
}

func dividesByZero() *Error { return &Error{Problem: "The roll divides by zero", Example: "2d6/2"} }

func abs(n int) int { return max(n, -n) }

func floorDivide(a, b int) int {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}
