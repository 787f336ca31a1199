package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// numberedOperator is any operator with its number. One that is set apart from
// its dice needs the number, or a comment's first word could be taken for it.
const numberedOperator = `(?:(?:k[hl]?|[dp][hl]|d|min?|max?)\d+|` +
	`(?:i?rg|i[re]|r[ro]?|e|cs|tl?|f|>>|<<)(?:` + comparisons + `)?\d+)`

var (
	spacedToken = regexp.MustCompile(`^(?i)( +` + numberedOperator + `+)(?:$|[- ;,)}\[#+*/%<>=≤≥]|x\d)`)
	dropOrDie   = regexp.MustCompile(`^(?i) +d(\d+)`)
)

// spacedOperators reads those that follow their dice after a space, as Dice Maiden writes them.
func (p *parser) spacedOperators(dice *pool) error {
	for !dice.usage && strings.HasPrefix(p.rest(), " ") {
		token := spacedToken.FindStringSubmatch(p.rest())
		if token == nil {
			return nil
		}
		if err := p.checkSpacedDrop(dice); err != nil {
			return err
		}
		end := p.pos + len(token[1])
		p.skipSpace()
		for more := true; more && p.pos < end; {
			more = p.operator(dice, true)
		}
	}
	return nil
}

// checkSpacedDrop refuses a "d4" that could as well be a die whose sign was left out.
func (p *parser) checkSpacedDrop(dice *pool) error {
	token := dropOrDie.FindStringSubmatch(p.rest())
	if token == nil {
		return nil
	}
	n := count(token[1], 0)
	if n >= dice.count {
		return p.missingSign()
	}
	if slices.Contains([]int{4, 6, 8, 10, 12, 20, 100}, n) {
		typed := notation(dice.count, dice.sides)
		example := fmt.Sprintf("%[1]s+d%[2]d to add a die, or %[1]sdl%[2]d to drop %[2]d", typed, n)
		return p.fail("I cannot tell a die from a number to drop", example)
	}
	return nil
}

// maidenTrigger adds an operator as Dice Maiden means it. There a number is a
// bound and not one face, and "e" explodes a die only once.
func (p *pool) maidenTrigger(operator string, how Comparison, face string) {
	on := func(usual Comparison) trigger {
		if how != "" {
			return trigger{how, count(face, 0)}
		}
		return trigger{usual, count(face, 0)}
	}
	switch operator {
	case "r", "ro":
		p.rerollsOnce = append(p.rerollsOnce, p.simplest(on(AtMost)))
	case "rg":
		p.rerollsOnce = append(p.rerollsOnce, p.simplest(on(AtLeast)))
	case "ir", "rr":
		p.rerolls = append(p.rerolls, p.simplest(on(AtMost)))
	case "irg":
		p.rerolls = append(p.rerolls, p.simplest(on(AtLeast)))
	case "e":
		p.explodes = append(p.explodes, on(AtLeast))
		p.explodesOnce = true
	case "ie":
		p.explodes = append(p.explodes, p.simplest(on(AtLeast)))
		p.chains = true
	case "f":
		p.failures = append(p.failures, on(AtMost))
	case "t":
		p.countAgain(on(AtLeast))
	case "tl":
		p.countAgain(on(AtMost))
	default:
		p.trigger(operator, how, face)
	}
}

// countAgain lets each target count by itself, so that in "5d10 t7 t10" a 10 is two successes.
func (p *pool) countAgain(t trigger) {
	if len(p.counts) == 0 {
		p.counts = triggers{t}
		return
	}
	p.bonuses = append(p.bonuses, t)
}

// simplest names the one face that a bound at an end of the die picks.
func (d die) simplest(t trigger) trigger {
	if t == (trigger{AtMost, d.lowest()}) || t == (trigger{AtLeast, d.highest()}) {
		t.Comparison = Equal
	}
	return t
}
