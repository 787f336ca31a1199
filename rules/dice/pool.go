package dice

import (
	"fmt"
	"slices"
	"strconv"
)

// A die is one shape of die.
type die struct {
	sides int
	fudge bool // its three faces are -1, 0 and 1
}

// tensAndUnits is the d66, which tables read as two d6.
const tensAndUnits = 66

const tensAndUnitsLabel = " as tens and units"

func (d die) roll(r Roller) int {
	if d.sides == tensAndUnits {
		return 10*r.Roll(6) + r.Roll(6)
	}
	return r.Roll(d.sides) + d.lowest() - 1
}

func (d die) lowest() int {
	switch {
	case d.fudge:
		return -1
	case d.sides == tensAndUnits:
		return 11
	}
	return 1
}

func (d die) highest() int {
	if d.fudge {
		return 1
	}
	return d.sides
}

func (d die) shows(face int) bool {
	return face >= d.lowest() && face <= d.highest() && (d.sides != tensAndUnits || face%10 >= 1 && face%10 <= 6)
}

// always reports whether triggers pick every face. Any that they miss is at an
// end of the die, or at or beside a number that one of them names.
func (d die) always(all triggers) bool {
	faces := []int{d.lowest(), d.highest()}
	for _, t := range all {
		faces = append(faces, t.face-1, t.face, min(t.face, maxSides)+1)
	}
	return !slices.ContainsFunc(faces, func(face int) bool { return d.shows(face) && !all.pick(face) })
}

// A pool is like dice, with what is done to them. The fields are in the order
// in which that is done.
type pool struct {
	die
	count int
	usage bool

	rerollsOnce, rerolls triggers
	explodes             triggers
	compounds            bool
	chains, explodesOnce bool // whether a die that an explosion adds can explode too, or cannot
	least, most          *int
	selections           []selection
	counts               triggers
	bonuses              triggers // each is one more success
	failures             triggers
	order                order
}

// An order is how a pool's dice are listed. It is empty for the order in which they fell.
type order string

const (
	ascending  order = "sa"
	descending order = "sd"
)

// grows reports whether explosions add dice to the pool.
func (p *pool) grows() bool { return len(p.explodes) > 0 && !p.compounds }

func (p *pool) clamp(value int) int {
	if p.least != nil {
		value = max(value, *p.least)
	}
	if p.most != nil {
		value = min(value, *p.most)
	}
	return value
}

// score is what a die that is kept adds to the total.
func (p *pool) score(value int) int {
	if len(p.counts) == 0 {
		return value
	}
	successes := 0
	if p.counts.pick(value) {
		successes++
	}
	for _, bonus := range p.bonuses {
		if bonus.Holds(value, bonus.face) {
			successes++
		}
	}
	if p.failures.pick(value) {
		successes--
	}
	return successes
}

// window gives how many of the lowest of so many dice are dropped, and how many
// of those above them are kept. That is negative if there are too few.
func window(selections []selection, of int) (skipped, kept int) {
	kept = of
	for _, s := range selections {
		if s.count > kept {
			return 0, -1
		}
		dropped := s.dropped(kept)
		kept -= dropped
		if s.dropsLowest() {
			skipped += dropped
		}
	}
	return skipped, kept
}

func (p *pool) String() string {
	text := notation(p.count, p.sides)
	switch {
	case p.usage:
		return "u" + text
	case p.fudge:
		text = text[:len(text)-1] + "F"
	}
	text += p.rerollsOnce.written("ro", Equal) + p.rerolls.written("rr", Equal)
	if p.chains {
		text += p.explosions()
	}
	if p.least != nil {
		text += "min" + strconv.Itoa(*p.least)
	}
	if p.most != nil {
		text += "max" + strconv.Itoa(*p.most)
	}
	for _, s := range p.selections {
		text += s.String()
	}
	text += p.counts.written("cs", "") + p.failures.written("f", AtMost) + string(p.order)
	// These two have their meaning only after a space.
	text += p.bonuses.written(" t", AtLeast)
	if p.explodesOnce {
		text += p.explodes.written(" e", AtLeast)
	}
	if p.sides == tensAndUnits {
		text += tensAndUnitsLabel
	}
	return text
}

func (p *pool) explosions() string {
	operator := "!"
	if p.compounds {
		operator = "!!"
	}
	if slices.Equal(p.explodes, triggers{{Equal, p.highest()}}) {
		return operator
	}
	return p.explodes.written(operator, Equal)
}

func notation(count, sides int) string {
	if count == 1 {
		return fmt.Sprintf("d%d", sides)
	}
	return fmt.Sprintf("%dd%d", count, sides)
}

// A selection keeps or drops the highest or lowest dice of a pool.
type selection struct {
	drops, highest bool
	count          int
}

func (s selection) dropsLowest() bool { return s.drops != s.highest }

// dropped is how many go, of so many.
func (s selection) dropped(of int) int {
	if s.drops {
		return min(s.count, of)
	}
	return max(of-s.count, 0)
}

func (s selection) String() string {
	verb, end := "k", "l"
	if s.drops {
		verb = "d"
	}
	if s.highest {
		end = "h"
	}
	return verb + end + strconv.Itoa(s.count)
}
