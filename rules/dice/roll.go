package dice

import (
	"cmp"
	"slices"
	"strconv"
)

// A Result is one set of a roll, as it was thrown.
type Result struct {
	Total   int
	Parts   []Part // in reading order
	Target  *Target
	Comment string // with any label before it
}

// A Target is what a total was held against.
type Target struct {
	Comparison
	Total int
	Parts []Part
}

// Passed reports whether the result met its target.
func (r Result) Passed() bool { return r.Target != nil && r.Target.Holds(r.Total, r.Target.Total) }

// A Part is a number, a sign, a bracket, a tag, or a pool with its dice.
type Part struct {
	Text  string // as it was understood, such as "4d6kh3" or " + "
	Dice  []Rolled
	Usage int // the sides, if it is a usage die
}

// Rolled is one die of a pool, with all that became of it.
type Rolled struct {
	Rerolled []int // faces that were thrown again
	Faces    []int // that stand; several, if it compounded
	Value    int   // their sum, after any clamp
	Exploded bool
	Dropped  bool
	Counted  bool
	Failed   bool // so it takes a success away
}

// Roll throws each set of each roll. It fails, with an [*Error], on division by
// zero, on overflow, and when rerolls or explosions use up the budget.
func (e Expression) Roll(r Roller) ([]Result, error) {
	t := throwing{roller: r}
	var results []Result
	for _, roll := range e.rolls {
		for range roll.sets {
			result := Result{Comment: roll.caption()}
			result.Total, result.Parts = t.throw(roll.total)
			if roll.target != nil {
				result.Target = &Target{Comparison: roll.versus}
				result.Target.Total, result.Target.Parts = t.throw(roll.target)
			}
			results = append(results, result)
		}
	}
	if t.err != nil {
		return nil, t.err
	}
	return results, nil
}

// RollOne reads and throws a roll that must give just one number.
func RollOne(text string, stats Stats, r Roller) (Result, error) {
	e, err := parse(text, &parser{stats: stats, amount: true})
	if err != nil {
		return Result{}, err
	}
	if len(e.rolls) > 1 || e.rolls[0].sets > 1 || e.rolls[0].target != nil {
		return Result{}, &Error{Problem: "This takes one amount, with no sets or target", Example: "2d6+1"}
	}
	results, err := e.Roll(r)
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

// String gives the roll as it was understood, without its faces.
func (r Result) String() string {
	text := joined(r.Parts)
	if r.Target != nil {
		text += " " + string(r.Target.Comparison) + " " + joined(r.Target.Parts)
	}
	return text
}

func joined(parts []Part) (text string) {
	for _, part := range parts {
		text += part.Text
	}
	return text
}

// throwing gathers the parts of a result, and the first failure.
type throwing struct {
	roller Roller // nil to write a roll out without throwing it
	thrown int
	parts  []Part
	err    *Error
}

func (t *throwing) throw(n node) (int, []Part) {
	t.parts = nil
	total := n.throw(t)
	return total, t.parts
}

func (t *throwing) write(text string) { t.parts = append(t.parts, Part{Text: text}) }

// fail keeps a failure, if there is one and it is the first.
func (t *throwing) fail(err *Error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *throwing) apply(sign byte, a, b int) int {
	total, err := apply(sign, a, b)
	t.fail(err)
	return total
}

func (t *throwing) face(d die) int {
	t.thrown++
	if t.thrown > maxDice {
		t.fail(&Error{Problem: tooManyDice, Example: "10d6!"})
	}
	return d.roll(t.roller)
}

func (n number) throw(t *throwing) int {
	if n.stat != "" {
		t.write(n.stat + " ")
	}
	t.write(strconv.Itoa(n.value))
	return n.value
}

func (n negative) throw(t *throwing) int {
	t.write("-")
	return -n.inner.throw(t)
}

func (b bracket) throw(t *throwing) int {
	t.write("(")
	defer t.write(")")
	return b.inner.throw(t)
}

func (g tagged) throw(t *throwing) int {
	defer t.write(" [" + g.tag + "]")
	return g.node.throw(t)
}

var printedSigns = map[byte]string{'+': " + ", '-': " - ", '*': " × ", '/': " ÷ ", '%': " % "}

func (o operation) throw(t *throwing) int {
	a := o.left.throw(t)
	t.write(printedSigns[o.sign])
	return t.apply(o.sign, a, o.right.throw(t))
}

func (p *pool) throw(t *throwing) (total int) {
	part := Part{Text: p.String()}
	if p.usage {
		part.Usage = p.sides
	}
	if t.roller != nil {
		part.Dice = p.explode(t, p.first(t))
	}
	choose(p.selections, part.Dice)
	for i, die := range part.Dice {
		if !die.Dropped {
			total += p.score(die.Value)
			part.Dice[i].Counted = p.counts.pick(die.Value)
			part.Dice[i].Failed = p.failures.pick(die.Value)
		}
	}
	p.order.sort(part.Dice)
	t.parts = append(t.parts, part)
	return total
}

func (o order) sort(dice []Rolled) {
	switch o {
	case ascending:
		slices.SortStableFunc(dice, func(a, b Rolled) int { return cmp.Compare(a.Value, b.Value) })
	case descending:
		slices.SortStableFunc(dice, func(a, b Rolled) int { return cmp.Compare(b.Value, a.Value) })
	}
}

// first throws the whole pool, and then rerolls.
func (p *pool) first(t *throwing) []Rolled {
	dice := make([]Rolled, p.count)
	for i := range dice {
		dice[i].Value = t.face(p.die)
	}
	for i := range dice {
		die := &dice[i]
		for t.err == nil && (p.rerolls.pick(die.Value) || die.Rerolled == nil && p.rerollsOnce.pick(die.Value)) {
			die.Rerolled, die.Value = append(die.Rerolled, die.Value), t.face(p.die)
		}
	}
	return dice
}

// explode follows each die with those that it sets off, and then clamps them.
func (p *pool) explode(t *throwing, first []Rolled) []Rolled {
	dice := make([]Rolled, 0, len(first))
	for _, die := range first {
		die.Faces = []int{die.Value}
		for face := die.Value; t.err == nil && p.explodes.pick(face); {
			face = t.face(p.die)
			die.Exploded = true
			if !p.compounds {
				dice, die = append(dice, die), Rolled{}
			}
			die.Faces, die.Value = append(die.Faces, face), die.Value+face
			if p.explodesOnce {
				break
			}
		}
		dice = append(dice, die)
	}
	for i := range dice {
		dice[i].Value = p.clamp(dice[i].Value)
	}
	return dice
}

// choose marks the dice that the selections drop.
func choose(selections []selection, dice []Rolled) {
	if len(selections) == 0 {
		return
	}
	ranked := make([]*Rolled, len(dice))
	for i := range dice {
		ranked[i] = &dice[i]
	}
	slices.SortStableFunc(ranked, func(a, b *Rolled) int { return cmp.Compare(a.Value, b.Value) })
	for _, s := range selections {
		var gone []*Rolled
		if n := s.dropped(len(ranked)); s.dropsLowest() {
			gone, ranked = ranked[:n], ranked[n:]
		} else {
			ranked, gone = ranked[:len(ranked)-n], ranked[len(ranked)-n:]
		}
		for _, die := range gone {
			die.Dropped = true
		}
	}
}
