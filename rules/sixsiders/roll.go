package sixsiders

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// passMark is what a check or a save must reach.
const passMark = 6

// A Test is a d6 that must reach a number. A natural 6 always does, and a 1 never.
type Test struct {
	Needs     int             `json:"needs"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
}

// Plus adds to the roll.
func (t Test) Plus(n int, reason string) Test {
	t.Modifiers = t.Modifiers.With(rules.Modifier{Reason: reason, Roll: n})
	return t
}

// Least is the lowest face that passes.
func (t Test) Least() int { return min(max(t.Needs-t.Modifiers.Roll(), 2), 6) }

// Chance is the probability of passing.
func (t Test) Chance() float64 { return float64(7-t.Least()) / 6 }

// A Roll is a test as it fell.
type Roll struct {
	Test
	Face int `json:"face"`
}

// Roll makes the test.
func (t Test) Roll(r dice.Roller) Roll { return Roll{t, r.Roll(6)} }

// Total is the die with everything added.
func (r Roll) Total() int { return r.Face + r.Modifiers.Roll() }

// Passed reports whether the roll succeeded.
func (r Roll) Passed() bool { return r.Face >= r.Least() }

func (t Table) throw() rules.Tally { return rules.Throw(dice.D(1, 6), t.Dice) }

// An Aid is something that a player names, as only the story says when it applies.
type Aid string

// The aids.
const (
	HalfLevel   Aid = "Half level"
	ThiefSkills Aid = "Thief skills"
	VsMagic     Aid = "Against magic"
	VsPoison    Aid = "Against poison"
	Backstab    Aid = "Backstab"
	DualWield   Aid = "Dual wield"
	Bane        Aid = "Bane"
	climbing    Aid = "Climbing"
	swimming    Aid = "Swimming"
)

// Names implements [rules.Named].
func (a Aid) Names() []string {
	return append([]string{string(a)}, map[Aid][]string{
		ThiefSkills: {"Thief skill", "Thieving", "Thieving abilities"},
		VsMagic:     {"Magic", "vs magic", "Spell"},
		VsPoison:    {"Poison", "vs poison"},
		DualWield:   {"Dual wielding"},
	}[a]...)
}

// Aids lists what the hero can name for a kind of roll.
func (h *Character) Aids(occasion rules.Occasion) (aids []Aid) {
	offer := func(aid Aid, can bool) {
		if can {
			aids = append(aids, aid)
		}
	}
	attacking := occasion == rules.OnAttack
	offer(HalfLevel, occasion == rules.OnTest)
	offer(ThiefSkills, !attacking && h.Class.Thieves())
	offer(VsMagic, occasion == rules.OnSave)
	offer(VsPoison, occasion == rules.OnSave)
	offer(Backstab, attacking && h.Class.Thieves())
	offer(DualWield, attacking && h.Class.Martial)
	offer(Bane, attacking && h.Pack.Tagged(rules.Tag(bane)) != nil)
	offer(climbing, occasion == rules.OnTest)
	offer(swimming, occasion == rules.OnTest)
	for _, e := range h.boons() {
		mayHelp := e.When != "" && e.Modifier != 0 && e.BearsOn(occasion)
		offer(Aid(e.Name), mayHelp && !slices.Contains(aids, Aid(e.Name)))
	}
	return aids
}

// Check sets up an ability check or a save.
func (h *Character) Check(stat rules.Stat, occasion rules.Occasion, using []Aid) (Test, error) {
	test := Test{Needs: passMark, Modifiers: h.bearing(using).Modifiers(occasion)}
	test, err := h.hindered(test, using)
	if err != nil {
		return test, err
	}
	if score := h.Score(stat); score <= 1 || score >= maxScore {
		test = test.Plus(min(max(score-2, -1), 1), fmt.Sprint(stat, " ", score))
	}
	switch {
	case slices.Contains(using, ThiefSkills):
		return test.Plus(h.Class.Skills.At(h.Level), "thief skills"), h.stealthy()
	case occasion == rules.OnSave:
		return h.save(test, stat, using), nil
	case slices.Contains(using, HalfLevel):
		test = test.Plus(rules.Half(h.Level), "half level")
	}
	return test, nil
}

// hindered adds what armor does to a climb or a swim. The −1 is ours.
func (h *Character) hindered(test Test, using []Aid) (Test, error) {
	const mediumArmor = 2
	climbs, swims := slices.Contains(using, climbing), slices.Contains(using, swimming) && !h.wears(aquatic)
	switch {
	case swims && h.burden() >= mediumArmor:
		return test, rules.Refuse("%s cannot swim in medium or heavy armor. Take it off with /item unequip.", h.Name)
	case climbs && h.burden() > mediumArmor:
		return test, rules.Refuse("%s cannot climb in heavy armor. Take it off with /item unequip.", h.Name)
	case climbs && h.burden() == mediumArmor:
		return test.Plus(-1, "medium armor"), nil
	}
	return test, nil
}

func (h *Character) save(test Test, stat rules.Stat, using []Aid) Test {
	test = test.Plus(rules.Half(h.Level), "half level")
	if slices.Contains(using, VsMagic) || slices.Contains(using, VsPoison) {
		test = test.Plus(h.Race.Resists, h.Race.Name)
	}
	if item := h.Pack.Tagged(scarab); item != nil && slices.Contains(using, VsMagic) {
		test = test.Plus(1, item.Name)
	}
	if item := h.Pack.Tagged(displacing); item != nil && stat == DEX {
		test = test.Plus(1, item.Name)
	}
	return dodging(test, stat, h.Effects)
}

// dodging adds what Haste and Slow do to a DEX save.
func dodging(test Test, stat rules.Stat, effects rules.Effects) Test {
	for _, e := range effects {
		if stat == DEX && (e.Condition == hasted || e.Condition == slowed) {
			test = test.Plus(e.Armor, e.Name)
		}
	}
	return test
}

func (h *Character) stealthy() error {
	weapon := h.Pack.Equipped(rules.Weapon)
	if h.burden() > 1 || h.Pack.Equipped(rules.Shield) != nil || weapon != nil && weapon.Is(large) {
		return rules.Refuse("A thief's skills need light armor at most, and no shield or large weapon. " +
			"Use /item unequip first.")
	}
	return nil
}
