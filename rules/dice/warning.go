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
	loneDie       = regexp.MustCompile(`^(?i)d(?:20\b|%)`)
	beforeWords   = regexp.MustCompile(`^ +\pL`)
	doubleSuccess = regexp.MustCompile(`(?i)(tl?\d+)ds`)
	signedSets    = regexp.MustCompile(`^(?i) *(\d+) +([-+])(d(?:20\b|%))`)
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
		p.warn("A sign before a die is only a plus or a minus. For advantage or disadvantage, try",
			maidenEdge(sign, die))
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

// noticePrecedence looks for "d6 + 2 * 3" and "d8 + 2d6 * 3", which Dice Maiden works from left to right.
func (p *parser) noticePrecedence(sign byte, left, right node) {
	product, isProduct := right.(operation)
	if sign != '+' && sign != '-' || !isProduct || p.latest == nil || !isPlain(product) {
		return
	}
	_, afterNumber := left.(number)
	_, beginsWithDice := product.left.(*pool)
	if !afterNumber || beginsWithDice { // Dice Maiden reads no roll that begins with two numbers.
		p.warn("Multiplying and dividing come before adding. To add first, use brackets, as in", "(d6+2)*3")
	}
}

// isPlain reports whether a piece has only dice and numbers. Someone who types a
// stat or a bracket is not writing for Dice Maiden.
func isPlain(n node) bool {
	switch n := n.(type) {
	case *pool:
		return true
	case number:
		return n.stat == ""
	case operation:
		return isPlain(n.left) && isPlain(n.right)
	}
	return false
}

// noticeTouching looks for "3d6e6" and "4d6r2". Dice Maiden reads them as it does after a space, and we do not.
func (p *parser) noticeTouching(dice *pool, operator, digits string) {
	switch {
	case dice.fudge:
	case operator == "e":
		example := fmt.Sprintf("%s e%d", notation(dice.count, dice.sides), count(digits, dice.highest()))
		p.warn("Here e explodes on that face alone, again and again. To explode once, on that or more, try", example)
	case operator == "r" && count(digits, 0) > dice.lowest():
		example := fmt.Sprintf("%s r%s", notation(dice.count, dice.sides), digits)
		p.warn("Here r rerolls that face alone. To reroll that or less, try", example)
	}
}

// noticeOrder is given each operator once it has been added. Dice Maiden plays
// operators one after another, so a later one acts on what an earlier one left.
func (p *parser) noticeOrder(dice *pool, operator string) {
	isReroll := operator[0] == 'r' || strings.HasPrefix(operator, "ir")
	if isReroll && len(dice.explodes) > 0 {
		p.warn("Rerolls come before explosions, so the added dice are not rerolled. The order is that of",
			"4d10 r7 ie10")
	}
	var alike int // the operators that act together with this one
	switch operator {
	case "r", "rg":
		alike = len(dice.rerollsOnce) + len(dice.rerolls)
	case "ir", "irg":
		alike = len(dice.rerolls) // After a single reroll, these come to the same in either way.
	case "e", "ie":
		alike = len(dice.explodes)
	case "f":
		alike = len(dice.failures)
	}
	if alike > 1 {
		p.warn("Two operators of one kind act together, and not one after the other. They act as they do in",
			"4d6ro1ro6")
	}
}

// noticeCommentMark looks for "2d6! fire", in which Dice Maiden takes the "!" for the start of a comment.
func (p *parser) noticeCommentMark(dice *pool, operators string) {
	if operators != "!" || !beforeWords.MatchString(p.rest()) || edgeToken.MatchString(p.rest()) {
		return
	}
	example := notation(dice.count, dice.sides) + " ! my comment"
	p.warn("A ! that touches its dice explodes them. To begin a comment, put a space before it, as in", example)
}

// noticeTarget looks for "10d10>=7", with which Roll20 counts dice. A target
// that no one die could show, as in "2d6>=8", can only be meant for the total.
func (p *parser) noticeTarget(r roll) {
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

// noticeStrictBounds looks for "2d6ro<2", in which Roll20 takes in the 2. Someone
// who meant only the 1 would more likely have typed that.
func (p *parser) noticeStrictBounds(dice *pool) {
	const strict = "Here < and > leave out the number itself. To take it in, use <= or >=, as in"
	for _, t := range slices.Concat(dice.rerollsOnce, dice.rerolls, dice.explodes) {
		if t.Comparison == Under && t.face <= dice.lowest()+1 {
			p.warn(strict, "2d6ro<=2")
		}
		if t.Comparison == Over && t.face >= dice.highest()-1 {
			p.warn(strict, "2d6!>=5")
		}
	}
}

// noticeCounts looks for ways of counting dice that mean something else elsewhere.
func (p *parser) noticeCounts(dice *pool, operators string) {
	if len(dice.counts) == 0 {
		return
	}
	if dice.countsOverlap() {
		p.warn("A die that meets both targets counts once. To count it twice, set them apart, as in", "5d10 t7 t10")
	}
	if token := doubleSuccess.FindStringSubmatch(operators); token != nil {
		example := fmt.Sprintf("%s %s %[2]s", notation(dice.count, dice.sides), token[1])
		p.warn("Here ds drops a die and sorts the rest. To count each success twice, try", example)
	}
	// On a d20, cs is a level of the Cypher System in Dice Maiden, and a critical range in Roll20.
	if dice.count == 1 && dice.sides == 20 && strings.Contains(strings.ToLower(operators), "cs") {
		p.warn("Here cs counts successes, so the die is worth 1 or 0. To keep its face and judge that, try", "d20>=15")
	}
}

// countsOverlap reports whether some face meets two of the pool's targets.
func (p *pool) countsOverlap() bool {
	for i, t := range p.counts {
		if t.Holds(t.face, t.face) && slices.Concat(p.counts[:i], p.counts[i+1:]).pick(t.face) {
			return true
		}
	}
	return false
}
