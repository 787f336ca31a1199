package dice

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// An Expression is one command's rolls, read but not thrown.
type Expression struct {
	rolls    []roll
	warnings []Warning // all but those about comments, which are looked for only when they are wanted
}

// A roll is the part of a command between semicolons or commas.
type roll struct {
	sets    int
	total   node
	versus  Comparison // empty if there is no target
	target  node
	label   string
	comment string
	marked  bool // the comment follows a "#" or a "!"

	totalAt   span
	takesEdge bool
	hasEdge   bool
}

// caption is the label and the comment together.
func (r roll) caption() string {
	if r.label == "" || r.comment == "" {
		return r.label + r.comment
	}
	return r.label + ": " + r.comment
}

// Stats gives the name and score of the stat that a word stands for.
type Stats func(word string) (name string, score int, found bool)

// Parse reads dice notation. Stats may be nil. Its error is an [*Error].
func Parse(text string, stats Stats) (Expression, error) {
	return parse(text, &parser{stats: stats})
}

func parse(text string, p *parser) (Expression, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return Expression{}, &Error{
			Problem: fmt.Sprintf("A roll can have at most %d characters", MaxLength),
			Example: "2d6+1",
		}
	}
	p.scanner = newScanner(text)
	return p.expression()
}

// IsRoll reports whether a text can be read, whatever stats it names.
func IsRoll(text string) bool {
	_, err := Parse(text, anyStat)
	return err == nil
}

func anyStat(word string) (string, int, bool) { return word, 0, true }

func (p *parser) expression() (e Expression, err error) {
	for more := true; more; more = p.separator() {
		next, err := p.roll()
		if err != nil {
			return Expression{}, err
		}
		e.rolls = append(e.rolls, next)
	}
	e.warnings = p.warnings
	return e, nil
}

// separator reads what stands between two rolls, and reports whether another follows.
func (p *parser) separator() bool {
	if p.atCommaBetweenRolls() {
		p.skipSpace()
		p.pos++
		return true
	}
	found := p.take(semicolon) != nil
	return found && p.rest() != ""
}

// atCommaBetweenRolls tells the comma of "d20, d4" from those of "d20 adv, from above" and "2d6*1,5".
func (p *parser) atCommaBetweenRolls() bool {
	return p.dice > 0 && p.peek() == ',' && commaBetweenRolls.MatchString(p.rest())
}

type parser struct {
	scanner
	stats      Stats
	dice, sets int // asked for so far
	warnings   []Warning

	// An amount can come from the middle of a sentence, where "Goblins 2d6" is
	// not a label, "two d6s" is not a sort, and "5 fire" is a fair number.
	amount bool

	// These are about the roll in hand.
	repeats   int
	depth     int // of open brackets
	begun     bool
	decimal   bool  // one has been read, and nothing rounds it yet
	latest    *pool // the last that was read
	d20       *pool // the first that is thrown alone
	adv, dis  bool
	edgeTyped int // where
	edgesAt   []span
}

const (
	diceStart = `(?:\d*d(?:\d|%|f\b|f\d|f[a-z]{1,3}\d)|ud\d)`
	diceAhead = `(?:[-({ ]|floor\(|ceil\()*` + diceStart
	setsAhead = `(?: *\d+ *[#x ])?`
)

var (
	semicolon = regexp.MustCompile(`^[; ]+`)
	comma     = regexp.MustCompile(`^,`)
	setsToken = regexp.MustCompile(`^(?i)( *(\d+))(?:` +
		` *#(` + diceAhead + `| *\d+ *(?:$|[-+*/]))|` +
		` *x( *\d*d[\d%f])|` +
		` ( *(?:[({]*|\([^()\d]+\) *)(?:\d*d(?:\d|%|f\b)|ud\d)))`)
	targetToken  = regexp.MustCompile(`^ *(` + comparisons + `)`)
	edgeToken    = regexp.MustCompile(`^(?i) *(adv|dis)(?:antage|advantage)?(?:$|[ ,;#)}+<>=≤≥]|-\d)`)
	commentMark  = regexp.MustCompile(`^(?: *#| +!)`)
	commentEnd   = regexp.MustCompile(`(?i);(?: *` + bracketedLabel + `)?` + setsAhead + diceAhead + `|[; ]*$`)
	strayOperand = regexp.MustCompile(`^(?i)[ ,&({]*(?:\d*d(?:\d|%|f\b)|ud\d|\d+ *(?:$|[-+*/);]))`)

	commaBetweenRolls = regexp.MustCompile(`^(?i) *,(?: *(?:` + bracketedLabel + `|` + plainLabel + `)?` +
		setsAhead + diceAhead + `| +\d+ *(?:$|[-+*/;,]))`)
)

func (p *parser) roll() (r roll, err error) {
	p.begun, p.d20, p.latest, p.adv, p.dis, p.edgesAt = false, nil, nil, false, false, nil
	if err := p.opening(&r); err != nil {
		return r, err
	}
	start := p.pos
	p.noticeSignedSets()
	if r.total, err = p.wholeSum(""); err != nil {
		return r, err
	}
	r.totalAt, r.takesEdge = p.since(start), p.d20 != nil
	if token := p.take(targetToken); token != nil {
		r.versus = readComparison(token[1])
		if r.target, err = p.wholeSum(floor); err != nil {
			return r, err
		}
		p.noticeTarget(r)
	}
	if err := p.applyEdge(r.versus); err != nil {
		return r, err
	}
	r.hasEdge = p.adv || p.dis
	if p.atCommaBetweenRolls() {
		return r, nil
	}
	r.marked = p.take(commentMark) != nil
	if r.comment, err = p.comment(r.marked); err != nil {
		return r, err
	}
	return r, p.checkBareNumber(start, r)
}

// opening reads the label and the number of sets, which come in either order.
func (p *parser) opening(r *roll) (err error) {
	if r.label, err = p.label(); err != nil {
		return err
	}
	if r.sets, err = p.countSets(); err != nil {
		return err
	}
	if r.label == "" && r.sets > 1 {
		r.label, err = p.label()
	}
	return err
}

// checkBareNumber refuses "3 sw8", which elsewhere is three sets of a named roll.
func (p *parser) checkBareNumber(start int, r roll) error {
	_, bare := r.total.(number)
	if !bare || r.target != nil || r.comment == "" || r.marked || p.amount {
		return nil
	}
	return p.failAt(start, "There is a number but no dice that I know", "3d8, or 3#d8 for three sets")
}

// countSets reads the "6#", "6x" or "6 " before dice.
func (p *parser) countSets() (int, error) {
	start, token := p.pos, setsToken.FindStringSubmatch(p.rest())
	p.repeats = 1
	if token != nil {
		p.repeats = count(token[2], 1)
		p.pos += len(token[0]) - len(token[3]+token[4]+token[5])
	}
	if p.repeats < 1 || p.repeats > maxSets-p.sets {
		return 0, p.failAt(start, fmt.Sprintf("One command rolls from 1 to %d sets", maxSets), "6#4d6k3")
	}
	p.sets += p.repeats
	return p.repeats, nil
}

// edges reads any "adv" and "dis" that come next.
func (p *parser) edges() {
	for token := edgeToken.FindStringSubmatch(p.rest()); token != nil; token = edgeToken.FindStringSubmatch(p.rest()) {
		adv := strings.EqualFold(token[1], "adv")
		p.adv, p.dis, p.edgeTyped = p.adv || adv, p.dis || !adv, p.pos
		p.skipSpace()
		p.take(wordToken)
		if !p.atCommaBetweenRolls() && !p.atCommaInGroup() {
			p.take(comma)
		}
		p.edgesAt = append(p.edgesAt, p.since(p.edgeTyped))
	}
}

// applyEdge adds the second d20. Low is good against a target to roll under.
func (p *parser) applyEdge(versus Comparison) error {
	switch {
	case p.adv == p.dis:
		return nil
	case p.d20 == nil:
		return p.failAt(p.edgeTyped, "Advantage and disadvantage need a single d20",
			"d20+1 adv, or 2d6kh1 for other dice")
	}
	under := versus == Under || versus == AtMost
	p.d20.count, p.d20.selections = 2, []selection{{highest: p.adv != under, count: 1}}
	return p.spend(p.edgeTyped, 1)
}

// spend takes dice from the budget, once for each set.
func (p *parser) spend(at, dice int) error {
	if dice > (maxDice-p.dice)/p.repeats {
		return p.failAt(at, tooManyDice, "100d6")
	}
	p.dice += dice * p.repeats
	return nil
}

func (p *parser) missingSign() error {
	return p.fail("A sign is missing", "d8+d4 to add them, or d8; d4 to roll them apart")
}

// comment takes all up to the next roll, unless it looks like more of this one.
func (p *parser) comment(marked bool) (string, error) {
	p.skipSpace()
	switch spaced := strings.HasSuffix(p.text[:p.pos], " "); {
	case marked:
	case p.rest() == "" || p.rest()[0] == ';':
		return "", nil
	case strayOperand.MatchString(p.rest()):
		return "", p.missingSign()
	case !spaced || strings.ContainsAny(p.rest()[:1], ")<>=["):
		return "", p.fail("I cannot read the roll", "4d6k3+2, with a space before any comment")
	}
	return strings.TrimSpace(p.asTyped(commentEnd.FindStringIndex(p.rest())[0])), nil
}
