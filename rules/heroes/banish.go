package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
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
	if h.Pack.Tagged(silverSymbol) != nil {
		test = test.With(rules.Modifier{Reason: "silver holy symbol", Stat: 2})
	}
	return test.With(rules.Modifier{Reason: c.Against.Might(), Roll: c.Against.HD}), err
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
			rout.Fled, rout.Left = append(rout.Fled, foe), rout.Left-foe.HD
		}
	}
	if len(rout.Fled) > 0 {
		rout.Rounds = dice.D(2, 4).Roll(t.Dice)
	}
	for _, foe := range rout.Fled {
		foe.Effects.Add(rules.Effect{Name: "Banished", Condition: fleeing, Until: t.Now.Add(rules.Span(rout.Rounds.Total()) * Round)})
	}
	return rout
}

func weakestFirst[T any](all []T, hd func(T) int) []T {
	return slices.SortedStableFunc(slices.Values(all), func(a, b T) int { return cmp.Compare(hd(a), hd(b)) })
}
