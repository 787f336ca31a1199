package dice

import (
	"regexp"
	"slices"
	"strings"
)

// Extend adds more, such as " +2 adv to hit", to a saved text. Advantage goes to
// each roll that has a single d20, and the rest to the last roll.
func Extend(text, more string) string {
	saved, unread := Parse(text, anyStat)
	added, err := readAddition(more)
	if err != nil || unread != nil {
		return text + more
	}
	text = added.to([]rune(text), saved.rolls[len(saved.rolls)-1].totalAt)
	if added.edges == "" {
		return text
	}
	return withEdges(text, added.edges)
}

// An addition is what is typed after the name of a saved roll.
type addition struct {
	edges  string
	change string // to the total
	rest   string // a target or a comment
}

func readAddition(more string) (a addition, err error) {
	const standIn = "99d1000" // enough dice and sides for any operator that is set apart, such as " k3"
	p := &parser{scanner: newScanner(standIn + more), stats: anyStat, repeats: 1}
	if _, err := p.sum(); err != nil {
		return a, err
	}
	from, end := len(standIn), p.since(0).to
	for _, edge := range p.edgesAt {
		a.change += string(p.typed[from:edge.from])
		a.edges += " " + strings.Trim(string(p.typed[edge.from:edge.to]), " ,")
		from = edge.to
	}
	a.change, a.rest = a.change+string(p.typed[from:end]), string(p.typed[end:])
	return a, nil
}

var scaling = regexp.MustCompile(`^(?i) *(?:[*/%]|x *\d)`)

// to puts the change in before the roll's target and comment, which would take it.
func (a addition) to(text []rune, total span) string {
	before, sum, after := string(text[:total.from]), string(text[total.from:total.to]), string(text[total.to:])
	if scaling.MatchString(strings.Map(plainSign, a.change)) {
		sum = "(" + strings.TrimSpace(sum) + ")"
	}
	if targetToken.MatchString(a.rest) {
		after = ""
	}
	return before + sum + a.change + after + a.rest
}

// withEdges gives edges to the rolls that can take them. If none can, the first
// gets them, and so the text is refused.
func withEdges(text, edges string) string {
	e, err := Parse(text, anyStat)
	if err != nil {
		return text + edges
	}
	takers := slices.DeleteFunc(slices.Clone(e.rolls), func(r roll) bool { return !r.takesEdge })
	if len(takers) == 0 {
		takers = e.rolls[:1]
	}
	typed := []rune(text)
	for _, r := range slices.Backward(takers) {
		typed = slices.Insert(typed, r.totalAt.to, []rune(edges)...)
	}
	return string(typed)
}
