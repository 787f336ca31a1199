package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

// resting is a Fighter of 23 HP in a rest, so that a supply heals 6.
func resting(t *testing.T, kind string, supplies int) *mm.Character {
	pc := recruit(t, "Fighter", 1, rules.Stats{mm.Power: 2})
	if supplies > 0 {
		_, err := pc.Gain(items(t, "Supplies")[0].Of(supplies))
		check.NoError(t, err)
	}
	_, err := pc.BeginRest(kind)
	check.NoError(t, err)
	return pc
}

func TestEachSupplyHealsAQuarter(t *testing.T) {
	for name, c := range map[string]struct {
		kind               string
		hp, carried, asked int
		spent, healedTo    int // none if it is refused
	}{
		"one that is asked for":       {mm.Long, 1, 5, 1, 1, 7},
		"one is just enough":          {mm.Long, 17, 5, 0, 1, 23},
		"one is just too few":         {mm.Long, 16, 5, 0, 2, 23},
		"as many as help":             {mm.Long, 0, 5, 0, 4, 23},
		"as many as are carried":      {mm.Long, 0, 3, 0, 3, 18},
		"three in a long rest":        {mm.Long, 1, 3, 3, 3, 19},
		"two in a short rest":         {mm.Short, 1, 5, 2, 2, 13},
		"a short rest stops at two":   {mm.Short, 1, 5, 0, 2, 13},
		"three in a short rest":       {mm.Short, 1, 5, 3, 0, 0},
		"more than are carried":       {mm.Long, 1, 2, 3, 0, 0},
		"with none":                   {mm.Long, 1, 0, 0, 0, 0},
		"for someone who is not hurt": {mm.Long, 23, 5, 1, 0, 0},
	} {
		pc := resting(t, c.kind, c.carried)
		pc.HP.Now = c.hp
		spent, err := pc.Tend(pc, c.asked)
		if check.Equal(t, name+": refused", refused(err), c.spent == 0); err == nil {
			check.Equal(t, name, []int{spent, pc.HP.Now, pc.Supplies()}, []int{c.spent, c.healedTo, c.carried - c.spent})
		}
	}
}

func TestClearingFatigue(t *testing.T) {
	for name, c := range map[string]struct {
		kind     string
		supplies int
		want     []int // fatigue, exhaustion and supplies, from 5, 2 and 4
	}{
		"short":                {mm.Short, 0, []int{3, 2, 4}},
		"long":                 {mm.Long, 0, []int{0, 2, 4}},
		"long, with a supply":  {mm.Long, 1, []int{0, 1, 3}},
		"long, with too many":  {mm.Long, 4, []int{0, 0, 2}},
		"short, with a supply": {mm.Short, 1, nil},
	} {
		pc := resting(t, c.kind, 4)
		pc.Fatigue, pc.Exhaustion = 5, 2
		err := pc.Unwind(c.supplies)
		if check.Equal(t, name+": refused", refused(err), c.want == nil); err == nil {
			check.Equal(t, name, []int{pc.Fatigue, pc.Exhaustion, pc.Supplies()}, c.want)
		}
	}
}

func TestRecuperatingClearsAllButDeepExhaustion(t *testing.T) {
	for before, after := range map[int]int{1: 0, 2: 0, 5: 3} {
		pc := &mm.Character{Body: mm.Body{HP: rules.Pool{Max: 12}, Fatigue: 4, Exhaustion: before}}
		pc.Recover()
		check.Equal(t, "body", pc.Body, mm.Body{HP: rules.Pool{Now: 12, Max: 12}, Exhaustion: after})
	}
}

func TestALongRestSettlesLuckAndWakesTheSpent(t *testing.T) {
	for points, want := range map[int][]int{0: {1, 1}, 2: {3, 1}, 3: {3, 1}, 5: {3, 3}} {
		pc := recruit(t, "Rogue", 1, rules.Stats{mm.Luck: 2})
		pc.LuckPoints, pc.Spent, pc.ShortRests, pc.Effects = points, true, 3, rules.Effects{{Name: "Prepared"}, {Name: "Doomed"}}
		doom, err := pc.BeginRest(mm.Long)
		check.NoError(t, err)
		check.Equal(t, "Luck Points and Doom", []int{pc.LuckPoints, doom}, want)
		check.Equal(t, "the rest", []any{pc.Spent, pc.ShortRests, rules.Each(pc.Effects, rules.NameOf)}, []any{false, 0, []string{"Doomed"}})
	}
}

func TestARestHasTwoActivitiesAndOnlyALongOneTakesMoreSupplies(t *testing.T) {
	tries := []mm.Activity{mm.Prepare, mm.Prepare, mm.TendWounds, mm.TendWounds, mm.ClearFatigue}
	for kind, want := range map[string][]bool{mm.Short: {true, false, true, false, false}, mm.Long: {true, false, true, true, false}} {
		pc := resting(t, kind, 0)
		check.Equal(t, kind, rules.Each(tries, func(a mm.Activity) bool { return !refused(pc.Undertake(a)) }), want)
	}
	check.Equal(t, "with no rest", mm.Downtime{}.Left(), 0)
}

func TestGatheringFindsUpToTwoSupplies(t *testing.T) {
	check.Equal(t, "supplies", rules.Each(ladder(), mm.Outcome.Supplies), []int{0, 0, 1, 2, 2})
}
