package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Warning says that part of a roll was not read as some other dice bot would read it.
type Warning struct {
	Text    string // whole sentences, the last of which the example ends
	Example string // how the other meaning is written here
}

// Warnings gives one of each kind that the rolls call for.
func (e Expression) Warnings() []Warning {
	all := slices.Clone(e.warnings)
	for _, r := range e.rolls {
		all = append(all, r.commentWarnings()...)
	}
	var distinct []Warning
	for _, w := range all {
		if !slices.ContainsFunc(distinct, func(earlier Warning) bool { return earlier.Text == w.Text }) {
			distinct = append(distinct, w)
		}
	}
	return distinct
}

func (p *parser) warn(text, example string) { p.warnings = append(p.warnings, Warning{text, example}) }

var (
	loneDie    = regexp.MustCompile(`^(?i)d(?:20\b|%)`)
	signedSets = regexp.MustCompile(`^(?i) *(\d+) +([-+])(d(?:20\b|%))`)
)

// maidenEdge spells out Dice Maiden's +d20, -d20, +d% and -d%. For the last two
// it throws the tens twice, and low is good.
func maidenEdge(sign byte, die string) string {
	percentile := strings.HasSuffix(die, "%")
	switch {
	case percentile && sign == '+':
		return "2d10kl1*10+d10-10"
	case percentile:
		return "2d10kh1*10+d10-10"
	case sign == '+':
		return "d20 adv"
	}
	return "d20 dis"
}

func (p *parser) noticeSignedDie(sign byte) {
	if sign != '+' && sign != '-' {
		return
	}
	if die := loneDie.FindString(p.rest()); die != "" {
		p.warn("A sign before a die is only a plus or a minus. For advantage or disadvantage, try", maidenEdge(sign, die))
	}
}

// noticeSignedSets looks for "3 +d20", which Dice Maiden rolls three times with advantage.
func (p *parser) noticeSignedSets() {
	if !strings.Contains(p.rest(), " +") && !strings.Contains(p.rest(), " -") {
		return
	}
	if token := signedSets.FindStringSubmatch(p.rest()); token != nil {
		example := token[1] + "#" + maidenEdge(token[2][0], token[3])
		p.warn("The first number is part of the sum. For sets with advantage or disadvantage, try", example)
	}
}

// noticeDoubledSign looks for "4d20 ++3", with which Rollem adds to each die.
func (p *parser) noticeDoubledSign(sign byte) {
	doubled := p.rest() != "" && p.rest()[0] == sign
	if !doubled || p.latest == nil || p.latest.count < 2 {
		return
	}
	amount := numberToken.FindString(strings.TrimLeft(p.rest()[1:], " "))
	if amount == "" {
		amount = "3"
	}
	example := fmt.Sprintf("%d#d%d%c%s", p.latest.count, p.latest.sides, sign, amount)
	p.warn("A doubled sign changes the total once, and not each die. To change each, try", example)
}

// noticePrecedence looks for "d6 + 2 * 3", which Dice Maiden works from left to
// right. Someone who meant the usual order would more likely have typed 6.
func (p *parser) noticePrecedence(sign byte, left, right node) {
	_, isProduct := right.(operation)
	_, afterNumber := left.(number)
	if sign != '+' && sign != '-' || !isProduct || afterNumber || p.latest == nil {
		return
	}
	if onlyNumbers(right) {
		p.warn("Multiplying and dividing come before adding. To add first, use brackets, as in", "(d6+2)*3")
	}
}

func onlyNumbers(n node) bool {
	switch n := n.(type) {
	case number:
		return n.stat == ""
	case operation:
		return onlyNumbers(n.left) && onlyNumbers(n.right)
	}
	return false
}

// noticeLateReroll looks for "4d10 ie10 r7", in which Dice Maiden also rerolls the dice that explosions add.
func (p *parser) noticeLateReroll(before, after *pool) {
	rerolls := func(dice *pool) int { return len(dice.rerollsOnce) + len(dice.rerolls) }
	if len(before.explodes) > 0 && rerolls(after) > rerolls(before) {
		p.warn("Rerolls come before explosions, so the added dice are not rerolled. The order is that of", "4d10 r7 ie10")
	}
}

// noticeCount looks for "10d10>=7", with which Roll20 counts dice. A target
// that no one die could show, as in "2d6>=8", can only be meant for the total.
func (p *parser) noticeCount(r roll) {
	dice, isPool := r.total.(*pool)
	target, isNumber := r.target.(number)
	if !isPool || !isNumber || target.stat != "" || len(dice.counts) > 0 {
		return
	}
	_, kept := window(dice.selections, dice.count)
	if kept < 2 || target.value > dice.highest() && !dice.compounds {
		return
	}
	counting := *dice
	counting.counts = triggers{{r.versus, target.value}}
	example := strings.NewReplacer("≥", ">=", "≤", "<=", tensAndUnitsLabel, "").Replace(counting.String())
	p.warn("The target is held against the total. To count the dice that meet it, try", example)
}

// noticeTriggers looks for operators that would be a roundabout way to say what they mean here.
func (p *parser) noticeTriggers(dice *pool) {
	// Roll20's "<2" takes in the 2.
	const strict = "Here < and > leave out the number itself. To take it in, use <= or >=, as in"
	for _, t := range slices.Concat(dice.rerollsOnce, dice.rerolls, dice.explodes) {
		if t.Comparison == Under && t.face <= dice.lowest()+1 {
			p.warn(strict, "2d6ro<=2")
		}
		if t.Comparison == Over && t.face >= dice.highest()-1 {
			p.warn(strict, "2d6!>=5")
		}
	}
	if len(dice.counts) > 1 && dice.counts[0].Comparison == AtLeast && dice.counts[1].Comparison == AtLeast {
		p.warn("A die that meets both targets counts once. To count it twice, set them apart, as in", "5d10 t7 t10")
	}
}
