package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Circumstances are what the table says about one test.
type Circumstances struct {
	Edge     rules.Edge
	Modifier int
	Using    Aids
	Against  *Foe
	Threats  []Threat
}

// Test gathers everything that bears on a hero's test. It spends Lucky if
// that is among the aids, and refuses an aid that cannot help.
func (t Table) Test(h *Character, stat rules.Stat, occasion rules.Occasion, c Circumstances) (Test, error) {
	if err := c.Using.check(h, stat, occasion); err != nil {
		return Test{}, err
	}
	test := t.test(h, stat, occasion, c)
	if test.Lucky = c.Using.Has(Lucky); test.Lucky {
		return test, h.Spend(Lucky, t.Now)
	}
	return test, nil
}

// Plain is a test that the rules call for, with nothing said about it.
func (t Table) Plain(h *Character, stat rules.Stat, occasion rules.Occasion) Test {
	return t.test(h, stat, occasion, Circumstances{})
}

func (t Table) test(h *Character, stat rules.Stat, occasion rules.Occasion, c Circumstances) Test {
	test := Test{Stat: stat, Score: h.Score(stat), Level: h.Level, Modifiers: c.Using.effects(h).Modifiers(occasion)}
	for _, feature := range h.Class.Features {
		resists := slices.ContainsFunc(feature.Resists, func(threat Threat) bool { return slices.Contains(c.Threats, threat) })
		if slices.Contains(feature.Stats, stat) && (resists || c.Using.names(feature.Name)) {
			test = test.With(advantage(feature.Name))
		}
	}
	for _, aid := range c.Using {
		if aid.Tool != "" {
			test = test.With(advantage(aid.Tool))
		}
	}
	if !t.Weightless && h.Load().Encumbered() {
		test = test.With(disadvantage("encumbered"))
	}
	if h.hampered() && slices.Contains([]rules.Occasion{rules.OnInitiative, rules.OnAttack, rules.OnDefence}, occasion) {
		test = test.With(disadvantage("armor not for the class"))
	}
	return test.amid(occasion, c)
}

// amid adds what comes from outside the hero.
func (t Test) amid(occasion rules.Occasion, c Circumstances) Test {
	t = t.With(rules.Modifier{Reason: "the situation", Edge: c.Edge, Roll: c.Modifier})
	if c.Against == nil {
		return t
	}
	if occasion != rules.OnBanish {
		t = t.With(rules.Modifier{Reason: c.Against.Might(), Roll: max(c.Against.HD-t.Level, 0)})
	}
	for _, m := range act.Opposite(c.Against.Effects, occasion) {
		t = t.With(m)
	}
	for _, quirk := range c.Against.Edges {
		if quirk.Stat == t.Stat || slices.Contains(quirk.Tests, occasion) {
			t = t.With(rules.Modifier{Reason: c.Against.Name, Edge: quirk.Edge})
		}
	}
	return t
}

// hampered reports whether the hero wears armor or a shield that the class
// is not trained with.
func (h *Character) hampered() bool {
	return h.Pack.First(func(item *rules.Item) bool {
		return item.Equipped && (item.Kind == rules.Armor || item.Kind == rules.Shield) && !h.Class.trainedWith(*item)
	}) != nil
}

func advantage(reason string) rules.Modifier {
	return rules.Modifier{Reason: reason, Edge: rules.Advantage}
}

func disadvantage(reason string) rules.Modifier {
	return rules.Modifier{Reason: reason, Edge: rules.Disadvantage}
}

// horde makes a test 1 harder for each member after the first.
func horde(size int) rules.Modifier {
	return rules.Modifier{Reason: fmt.Sprintf("horde of %d", size), Roll: max(size-1, 0)}
}

// Understanding is the test to learn what an item's magic does.
func (t Table) Understanding(h *Character) Test {
	return t.test(h, INT, rules.OnTest, Circumstances{Threats: []Threat{ofMystery}})
}

// Recurring is the test that an effect asks for as time passes: a victim's to
// shake it off, or a caster's to keep it up.
func (t Table) Recurring(h *Character, e rules.Effect) Test {
	c := Circumstances{Against: &Foe{Figures: Figures{HD: e.Against}}}
	if e.Source == h.ID {
		return t.test(h, e.Test, rules.OnSpell, c)
	}
	c.Threats = []Threat{ofParalysis}
	if e.Source == string(Undead) {
		c.Threats = append(c.Threats, ofUndeadParalysis)
	}
	return t.test(h, e.Test, rules.OnSave, c)
}
