package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func TestHowManySpellsACasterKnows(t *testing.T) {
	for _, c := range []struct {
		class        string
		level, focus int
		want         []int
	}{
		{"Wizard", 1, 2, []int{3, 4}},
		{"Wizard", 5, -1, []int{3, 3}},
		{"Ranger", 1, 2, []int{2, 2}},
		{"Ranger", 1, 1, []int{2, 2}},
		{"Fighter", 1, 2, []int{0, 0}},
	} {
		pc := recruit(t, c.class, c.level, rules.Stats{mm.Focus: c.focus})
		book(t).Study(pc)
		check.Equal(t, c.class, []int{len(pc.Cantrips), len(pc.Charms)}, c.want)
	}
}

func TestMetamagicTakesItsFeat(t *testing.T) {
	b, pc := book(t), recruit(t, "Wizard", 2, nil)
	check.Equal(t, "without it", refused(b.Learn(pc, "Hasty")), true)
	check.NoError(t, pc.Take(entry(t, b.Feats, "Metamagic")))
	check.NoError(t, b.Learn(pc, "Hasty"))
	check.Equal(t, "twice", refused(b.Learn(pc, "Hasty")), true)
}

func TestWhatASpellCosts(t *testing.T) {
	b, pc := book(t), recruit(t, "Wizard", 2, nil)
	check.NoError(t, pc.Take(entry(t, b.Feats, "Metamagic")))
	for name, c := range map[string]struct {
		cantrip string
		charms  []string
		targets int
		ritual  bool
		want    []int // AP, fatigue and minutes; none if it is refused
	}{
		"plain":                      {"Fire Bolt", nil, 1, false, []int{2, 0, 0}},
		"summed":                     {"Fire Bolt", []string{"Sphere", "Upcast", "Doom"}, 1, false, []int{3, 5, 0}},
		"a condition on three":       {"Fire Bolt", []string{"Fork", "Doom"}, 3, false, []int{2, 5, 0}},
		"hasty":                      {"Ward", []string{"Hasty"}, 1, false, []int{0, 3, 0}},
		"a ritual":                   {"Ward", []string{"Fork"}, 2, true, []int{1, 0, 25}},
		"a ritual with no charm":     {"Ward", nil, 1, true, nil},
		"two targets with no charm":  {"Fire Bolt", nil, 2, false, nil},
		"two effects":                {"Fire Bolt", []string{"Chill", "Doom"}, 1, false, nil},
		"harm on a ward":             {"Ward", []string{"Upcast"}, 1, false, nil},
		"harm on what does not help": {"Glimmer", []string{"Chill"}, 1, false, []int{1, 1, 0}},
	} {
		charms := rules.Each(c.charms, func(charm string) mm.Charm { return entry(t, b.Charms, charm) })
		spell, err := b.Build(pc, entry(t, b.Cantrips, c.cantrip), charms, c.targets, c.ritual)
		if check.Equal(t, name+": refused", refused(err), c.want == nil); err == nil {
			check.Equal(t, name, []int{spell.AP, spell.Fatigue, int(spell.Takes / rules.Minute)}, c.want)
		}
	}
}

func TestNoSpellIsCastInUnfamiliarArmor(t *testing.T) {
	b := book(t)
	_, err := b.Build(recruit(t, "Wizard", 1, nil, "Ring Mail"), entry(t, b.Cantrips, "Glimmer"), nil, 1, false)
	check.Equal(t, "refused", refused(err), true)
}

func TestApplyingAConditionAgain(t *testing.T) {
	for _, c := range []struct {
		held, applied, want string
		until               rules.Time
		choices             []mm.Combo
	}{
		{"Prone", "Prone", "Prone", 18, nil},
		{"Slowed", "Slowed", "Slowed", 12, []mm.Combo{mm.Upgrade, mm.Extend}},
		{"Impaired", "Slowed", "Impaired", 12, []mm.Combo{mm.Upgrade, mm.Extend}},
		{"Stunned", "Slowed", "Stunned", 12, []mm.Combo{mm.Extend, mm.Detonate}},
		{"Slowed", "Stunned", "Stunned", 60, nil},
	} {
		effects := rules.Effects{{Name: c.held, Until: 12}}
		_, choices := book(t).Apply(&effects, rules.Effect{Name: c.applied, Until: 60})
		check.Equal(t, c.applied+" on "+c.held, []any{len(effects), effects[0].Name, effects[0].Until, choices}, []any{1, c.want, c.until, c.choices})
	}
}

func TestConcentrationRunsOutWithItsRounds(t *testing.T) {
	effects := rules.Effects{{Name: "Restrained", Source: "me", Until: 12, Count: 2}, {Name: "Charmed", Source: "you", Until: 12, Count: 2}}
	for round, want := range []rules.Time{12, 18, 24, 24} {
		kept := mm.Concentrate("me", effects, rules.Time(6*round))
		check.Equal(t, "kept", len(kept) == 1, round < 3)
		check.Equal(t, "ends", []rules.Time{effects[0].Until, effects[1].Until}, []rules.Time{want, 12})
	}
}
