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
	maidenToken   = regexp.MustCompile(`^(?i)(i?rg|ir|ie|tl|f)(` + comparisons + `)?(\d+)`)
	sortToken     = regexp.MustCompile(`^(?i)(s[ad]?)(?:$|[^\pL\d])`)
	byValue       = regexp.MustCompile(`^(?i)[kdp][<>≤≥]`)
	disadvantaged = regexp.MustCompile(`^(?i)dis`)
)

func startsPool(text string) bool { return poolToken.MatchString(text) }

// pool reads dice and their operators.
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
		more = p.operator(dice, false)
	}
	if err := p.spacedOperators(dice); err != nil {
		return nil, err
	}
	p.latest = dice
	if p.d20 == nil && dice.count == 1 && dice.sides == 20 && !dice.usage && len(dice.selections) == 0 {
		p.d20 = dice
	}
	if err := p.spend(start, dice.count); err != nil {
		return nil, err
	}
	if p.pos == bare {
		return dice, nil
	}
	p.noticeStrictBounds(dice)
	p.noticeCounts(dice, p.text[bare:p.pos])
	p.noticeCommentMark(dice, p.text[bare:p.pos])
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
func (p *parser) operator(dice *pool, spaced bool) bool {
	if p.rest() == "" || strings.ContainsAny(p.rest()[:1], " +-") || disadvantaged.MatchString(p.rest()) {
		return false
	}
	if token := p.take(selectToken); token != nil {
		dice.selections = append(dice.selections, readSelection(token[1], token[2]))
		return true
	}
	if token := p.take(clampToken); token != nil {
		bound := new(min(count(token[2], 0), maxSides))
		if strings.EqualFold(token[1], "mi") {
			dice.least = bound
		} else {
			dice.most = bound
		}
		return true
	}
	if token := p.take(maidenToken); token != nil {
		p.addTrigger(dice, token, true)
		return true
	}
	if token := p.take(triggerToken); token != nil {
		p.addTrigger(dice, token, spaced)
		return true
	}
	return p.sort(dice)
}

// addTrigger adds an operator that acts on some faces, with our meaning or else with Dice Maiden's.
func (p *parser) addTrigger(dice *pool, token []string, asMaiden bool) {
	operator := strings.ToLower(token[1])
	how := readComparison(token[2])
	face := token[3]
	if asMaiden {
		dice.maidenTrigger(operator, how, face)
	} else {
		dice.trigger(operator, how, face)
	}
	if !asMaiden && how == "" {
		p.noticeTouching(dice, operator, face)
	}
	p.noticeOrder(dice, operator)
}

func readSelection(operator, digits string) selection {
	word := strings.ToLower(operator)
	highest := word == "k" || strings.HasSuffix(word, "h")
	return selection{drops: word[0] != 'k', highest: highest, count: count(digits, 1)}
}

// sort reads "s", "sa" or "sd", and reports whether there was one.
func (p *parser) sort(dice *pool) bool {
	token := sortToken.FindStringSubmatch(p.rest())
	if token == nil || p.amount || dice.count < 2 {
		return false
	}
	p.pos += len(token[1])
	dice.order = ascending
	if strings.EqualFold(token[1], string(descending)) {
		dice.order = descending
	}
	return true
}

// trigger adds an operator with our own meaning. With no face named, a reroll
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
		p.explodes = append(p.explodes, on(Equal, p.highest()))
		p.compounds = p.compounds || operator == "!!"
		p.chains = true
	case "<<":
		p.counts = append(p.counts, on(AtMost, p.lowest()))
	default:
		p.counts = append(p.counts, on(AtLeast, p.highest()))
	}
}

func (p *parser) checkOperators(start int, dice *pool) error {
	_, kept := window(dice.selections, dice.count)
	switch {
	case dice.always(dice.rerolls):
		return p.failAt(start, "Every face would be rerolled, without end", "d6rr1")
	case dice.explodesOnce && dice.chains:
		return p.failAt(start, "Dice can explode once or until they stop, but not both", "4d6 e6 for once, or 4d6!")
	case len(dice.failures) > 0 && len(dice.counts) == 0:
		return p.failAt(start, "Failures are taken from successes, and none are counted", "6d10t7f1")
	case dice.chains && dice.always(dice.explodes):
		return p.failAt(start, "Every face would explode, without end", "d6!")
	case dice.least != nil && dice.most != nil && *dice.least > *dice.most:
		return p.failAt(start, "The minimum is above the maximum", "d6min2max5")
	case kept < 0 && !dice.grows():
		problem := fmt.Sprintf("There are only %d dice to keep or drop", dice.count)
		return p.failAt(start, problem, "4d6k3, or d8+d4 for two kinds of dice")
	}
	return nil
}

// UsageChain lists the sides of the usage dice, smallest first.
func UsageChain() []int { return []int{4, 6, 8, 10, 12, 20} }
