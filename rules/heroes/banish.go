package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

const banishedHDPerLevel = 3

// BanishBudget is how many HD of undead one action can drive off.
func (h *Character) BanishBudget() (int, error) {
	if !h.Class.Can(Banish) {
		return 0, rules.Refuse("%s cannot banish: only a Cleric can.", h.Name)
	}
	return banishedHDPerLevel * h.Might(), nil
}

// Strongest picks the foe with the most HD.
func Strongest(foes []*Foe) *Foe {
	return slices.MaxFunc(foes, func(a, b *Foe) int { return cmp.Compare(a.HD, b.HD) })
}

// Banishing sets up the test against one group: WIS, harder by its highest HD.
func (t Table) Banishing(h *Character, group []*Foe, c Circumstances) (Test, error) {
	c.Against = Strongest(group)
	test, err := t.Test(h, WIS, rules.OnBanish, c)
	if err != nil {
		return Test{}, err
	}
	if h.Pack.Tagged(silverSymbol) != nil {
		test = test.With(rules.Modifier{Reason: "silver holy symbol", Stat: 2})
	}
	return test.With(rules.Modifier{Reason: c.Against.Might(), Roll: c.Against.HD}), nil
}

// A Rout is the result of a successful banishing.
type Rout struct {
	Fled   []*Foe
	Rounds dice.Throw
	Left   int // of the budget
}

// Rout drives off whole undead, weakest first, as far as the budget goes.
func (t Table) Rout(group []*Foe, budget int) Rout {
	rout := Rout{Left: budget}
	for _, foe := range weakestFirst(group, func(f *Foe) int { return f.HD }) {
		if foe.Is(Undead) && foe.HD <= rout.Left {
			rout.Fled = append(rout.Fled, foe)
			rout.Left -= foe.HD
		}
	}
	if len(rout.Fled) == 0 {
		return rout
	}
	rout.Rounds = dice.D(2, 4).Roll(t.Dice)
	until := t.Now.Add(rules.Span(rout.Rounds.Total()) * Round)
	for _, foe := range rout.Fled {
		foe.Effects.Add(rules.Effect{Name: "Banished", Condition: fleeing, Until: until})
	}
	return rout
}

// Banish has a hero try to drive off one group of undead. The budget of HD is a
// pointer because all the groups of one action share it.
func (t Table) Banish(p *act.Play, h *Character, group []*Foe, label string, budget *int, c Circumstances) error {
	test, err := t.Banishing(h, group, c)
	if err != nil {
		return err
	}
	undead := act.Actors(group)
	rout := act.Steps{DriveOff{Budget: budget}}
	p.Roll(act.Check{Label: label, By: h, On: undead[0], Behind: undead[1:], Test: test, Pass: rout})
	return nil
}

// DriveOff is the step that routs undead, and takes their HD from a budget.
type DriveOff struct {
	Budget *int `json:"budget"`
}

// Do implements [act.Step].
func (d DriveOff) Do(p *act.Play, cause act.Cause) {
	group := Opponents(targetsOf(cause))
	rout := tableOf(p).Rout(group, *d.Budget)
	for _, foe := range rout.Fled {
		banished := &foe.Effects[len(foe.Effects)-1]
		*banished = p.Timed(*banished)
	}
	if len(rout.Fled) > 0 {
		fled := rules.Each(rout.Fled, rules.NameOf)
		p.Record(nil, act.Event{Kind: Routed, Amount: &rules.Tally{Throw: rout.Rounds}, Details: fled})
	}
	for _, foe := range group {
		if !slices.Contains(rout.Fled, foe) {
			p.Record(foe, act.Event{Kind: act.Spared})
		}
	}
	*d.Budget = rout.Left
}

func weakestFirst[T any](all []T, hd func(T) int) []T {
	return slices.SortedStableFunc(slices.Values(all), func(a, b T) int { return cmp.Compare(hd(a), hd(b)) })
}
