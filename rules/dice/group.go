package dice

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
)

// A group keeps or drops among whole rolls, as in "(d8, d6)kh1".
type group struct {
	members    []node
	selections []selection
}

var (
	spacedSelection = regexp.MustCompile(`^(?i) +(k[hl]?|[dp][hl])(\d+)\b`)
	commaInGroup    = regexp.MustCompile(`^(?i), *(?:[^-+ ad)}]|d[^i])`)
)

// atCommaInGroup tells the comma of "(d20 adv, 10)" from that of "(d20 adv, +2)".
func (p *parser) atCommaInGroup() bool {
	return p.depth > 0 && commaInGroup.MatchString(p.rest())
}

// members reads the rest of a group. It gives none if no comma follows the first.
func (p *parser) members(first node) ([]node, error) {
	if p.peek() != ',' {
		return nil, nil
	}
	members := []node{p.roundDown(first, floor)}
	for p.peek() == ',' {
		p.sign(",")
		member, err := p.wholeSum(floor)
		if err != nil {
			return nil, err
		}
		members = append(members, member)
	}
	return members, nil
}

// group reads what is kept or dropped, after the closing bracket.
func (p *parser) group(start int, members []node) (node, error) {
	g := group{members: members}
	for !disadvantaged.MatchString(p.rest()) {
		if byValue.MatchString(p.rest()) {
			return nil, p.fail("I cannot keep or drop by value", "(d8, d6)kh1")
		}
		token := p.take(selectToken)
		if token == nil {
			token = p.take(spacedSelection)
		}
		if token == nil {
			break
		}
		g.selections = append(g.selections, readSelection(token[1], token[2]))
	}
	if len(g.selections) == 0 {
		return nil, p.failAt(start, "Rolls in brackets need to say which are kept", "(d8, d6)kh1, or d8+d6 to add them")
	}
	if _, kept := window(g.selections, len(members)); kept < 0 {
		return nil, p.failAt(start, "There are too few rolls to keep or drop so many", "(d8, d6)kh1")
	}
	return g, nil
}

func (g group) throw(t *throwing) (total int) {
	totals := make([]Rolled, len(g.members))
	parts := make([][]Part, len(g.members))
	t.write("(")
	for i, member := range g.members {
		if i > 0 {
			t.write(", ")
		}
		from := len(t.parts)
		totals[i].Value = member.throw(t)
		parts[i] = t.parts[from:]
	}
	closing := ")"
	for _, s := range g.selections {
		closing += s.String()
	}
	t.write(closing)

	choose(g.selections, totals)
	for i, member := range totals {
		if member.Dropped {
			dropAll(parts[i])
		} else {
			total = t.apply('+', total, member.Value)
		}
	}
	return total
}

func dropAll(parts []Part) {
	for _, part := range parts {
		for i := range part.Dice {
			part.Dice[i].Dropped = true
		}
	}
}

// odds deals out the totals from the lowest up. A set of members is a bit for
// each, and sums[set] is the odds of what is kept once just those have a total.
func (g group) odds(r *reckoning) Odds {
	type outcome struct {
		Chance
		member int
	}
	var outcomes []outcome
	for i, member := range g.members {
		for _, c := range member.odds(r) {
			outcomes = append(outcomes, outcome{c, i})
		}
	}
	const mostMembers = 24 // the sets of so many are already too much work, and of more would overflow
	sets := 1 << min(len(g.members), mostMembers)
	if !r.afford(len(outcomes)*(sets+sortSteps), sets) {
		return nil
	}
	slices.SortStableFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.Total, b.Total) })

	skipped, kept := window(g.selections, len(g.members))
	sums := make([]Odds, sets)
	sums[0] = certain(0)
	for _, o := range outcomes {
		for set, sum := range sums {
			next := set | 1<<o.member
			if next == set || len(sum) == 0 {
				continue
			}
			added := o.Chance
			if rank := bits.OnesCount(uint(set)); rank < skipped || rank >= skipped+kept {
				added.Total = 0
			}
			sums[next] = r.merge(sums[next], sum, added)
		}
	}
	return sums[sets-1]
}
