package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	poolToken     = regexp.MustCompile(`^(?i)(\d*)(u?)d(\d+|%|f)`)
	selectToken   = regexp.MustCompile(`^(?i)(k[hl]?|[dp][hl]|d)(\d*)`)
	clampToken    = regexp.MustCompile(`^(?i)(mi|ma)[nx]?(\d+)`)
	triggerToken  = regexp.MustCompile(`^(?i)(rr|ro|r|!!|!|e|cs|t|>>|<<)(?:(` + comparisons + `)?(\d+))?`)
	byValue       = regexp.MustCompile(`^(?i)[kdp][<>≤≥]`)
	disadvantaged = regexp.MustCompile(`^(?i)dis`)
)

func startsPool(text string) bool { return poolToken.MatchString(text) }

// pool reads dice and the operators that touch them.
func (p *parser) pool() (node, error) {
	start := p.pos
	token := p.take(poolToken)
	dice := &pool{count: count(token[1], 1), die: readDie(token[3]), usage: token[2] != ""}
	switch {
	case dice.sides < 1 || dice.sides > maxSides:
		return nil, p.failAt(start, "A die has from 1 to 1,000,000 sides", "d20")
	case dice.usage && (dice.count != 1 || !slices.Contains(UsageChain(), dice.sides)):
		return nil, p.failAt(start, "A usage die is one d4, d6, d8, d10, d12 or d20", "ud8")
	}
	bare := p.pos
	for more := !dice.usage; more; {
		// Elsewhere k>3 keeps the dice over 3. Here it would keep one, against a target.
		if byValue.MatchString(p.rest()) {
			return nil, p.fail("I cannot keep or drop by value", "4d6k3, or 4d6cs>3 to count the dice over 3")
		}
		more = p.operator(dice)
	}
	if p.d20 == nil && dice.count == 1 && dice.sides == 20 && !dice.usage && len(dice.selections) == 0 {
		p.d20 = dice
	}
	if err := p.spend(start, dice.count); err != nil || p.pos == bare {
		return dice, err
	}
	return dice, p.checkOperators(start, dice)
}

func readDie(sides string) die {
	switch strings.ToLower(sides) {
	case "%":
		return die{sides: 100}
	case "f":
		return die{sides: 3, fudge: true}
	}
	return die{sides: count(sides, 0)}
}

// operator reads one, and reports whether there was one.
func (p *parser) operator(dice *pool) bool {
	if p.rest() == "" || strings.ContainsAny(p.rest()[:1], " +-") || disadvantaged.MatchString(p.rest()) {
		return false
	}
	if token := p.take(selectToken); token != nil {
		word := strings.ToLower(token[1])
		dice.selections = append(dice.selections, selection{drops: word[0] != 'k', highest: word == "k" || strings.HasSuffix(word, "h"), count: count(token[2], 1)})
	} else if token := p.take(clampToken); token != nil && strings.EqualFold(token[1], "mi") {
		dice.least = new(min(count(token[2], 0), maxSides))
	} else if token != nil {
		dice.most = new(min(count(token[2], 0), maxSides))
	} else if token := p.take(triggerToken); token != nil {
		dice.trigger(strings.ToLower(token[1]), readComparison(token[2]), token[3])
	} else {
		return false
	}
	return true
}

// trigger adds an operator that acts on some faces. With none named, a reroll
// takes the lowest, and the others the highest.
func (p *pool) trigger(operator string, how Comparison, face string) {
	on := func(usual Comparison, otherwise int) trigger {
		return trigger{cmp.Or(how, usual), count(face, otherwise)}
	}
	switch operator {
	case "r", "ro":
		p.rerollsOnce = append(p.rerollsOnce, on(Equal, p.lowest()))
	case "rr":
		p.rerolls = append(p.rerolls, on(Equal, p.lowest()))
	case "!", "e", "!!":
		p.explodes, p.compounds = append(p.explodes, on(Equal, p.highest())), p.compounds || operator == "!!"
	case "<<":
		p.counts = append(p.counts, on(AtMost, p.lowest()))
	default:
		p.counts = append(p.counts, on(AtLeast, p.highest()))
	}
}

func (p *parser) checkOperators(start int, dice *pool) error {
	_, kept := dice.window()
	switch {
	case dice.always(dice.rerolls):
		return p.failAt(start, "Every face would be rerolled, without end", "d6rr1")
	case dice.always(dice.explodes):
		return p.failAt(start, "Every face would explode, without end", "d6!")
	case dice.least != nil && dice.most != nil && *dice.least > *dice.most:
		return p.failAt(start, "The minimum is above the maximum", "d6min2max5")
	case kept < 0 && !dice.grows():
		return p.failAt(start, fmt.Sprintf("There are only %d dice to keep or drop", dice.count), "4d6k3, or d8+d4 for two kinds of dice")
	}
	return nil
}

// UsageChain lists the sides of the usage dice, smallest first.
func UsageChain() []int { return []int{4, 6, 8, 10, 12, 20} }
